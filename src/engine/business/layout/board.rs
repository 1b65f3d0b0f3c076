use std::sync::Arc;

use super::position::SLOTS;
use super::route::Route;
use crate::engine::business::{Card, Cards, Colour, Deck, Kind, Position, Rules, Sites, Square, Title};
use crate::engine::{Rupees, Throw};

/// The length of a table with a slot for every total. A power of two lets indexing do without a check.
const TOTALS: usize = (*Throw::TOTALS.end() as usize + 1).next_power_of_two();

/// Why some rules cannot be played on some squares and cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// The smallest note does not divide this amount.
    NotInNotes(Rupees),
    /// Building needs a set, and there are none.
    NoSets,
}

/// The cities of one colour, in a game with sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub colour: Colour,
    pub cities: Sites,
    /// How many of them make a set.
    pub needed: u32,
}

impl Group {
    pub fn is_set_among(&self, sites: Sites) -> bool {
        (sites & self.cities).len() >= self.needed
    }
}

/// The fixed part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    squares: Arc<[Square]>,
    cards: Arc<Cards>,
    titles: Arc<[Title; SLOTS]>,
    /// Cheapest first, and in board order among equals.
    sites_by_price: Vec<Position>,
    all_sites: Sites,
    cities: Sites,
    groups: Vec<Group>,
    /// Where a third double leads, if the board has a jail.
    to_jail: Option<Route>,
    /// By total thrown, for a player who has yet to start.
    entries: [Route; TOTALS],
    /// The same from each square.
    routes: Arc<[[Route; TOTALS]]>,
}

impl Board {
    /// For the edition reader, which has checked that there are 12 to 120 squares, that each deck in use
    /// is complete, and that nothing sends a player to a square that would send them on.
    pub fn new(rules: Rules, squares: Arc<[Square]>, cards: Arc<Cards>) -> Result<Self, Misfit> {
        check_fit(&rules, &squares, &cards)?;
        let positions = Position::all().take(squares.len());
        let mut titles = [Title::default(); SLOTS];
        let mut sites_by_price = Vec::new();
        for position in positions.clone() {
            if let Some(title) = Title::of(position, &squares, &rules) {
                titles[position.index()] = title;
                sites_by_price.push(position);
            }
        }
        sites_by_price.sort_by_key(|site| titles[site.index()].price);
        sites_by_price.iter().zip(0..).for_each(|(site, rank)| titles[site.index()].price_rank = rank);
        let routes = |from, needed| {
            std::array::from_fn(|slot| {
                let total = slot as u8;
                if Throw::TOTALS.contains(&total) && u32::from(total) >= needed {
                    Route::new(&rules, &squares, &cards, from, total)
                } else {
                    Route::default()
                }
            })
        };
        let entries = routes(Position::START, rules.entry_throw);
        let routes = positions.clone().map(|from| routes(from, 0)).collect();
        let jail = positions.clone().find(|square| squares[square.index()].kind == Kind::Jail);
        let to_jail = jail.map(|jail| Route::straight_to(&rules, &squares, jail));
        let cities: Sites = positions.filter(|square| titles[square.index()].is_city()).collect();
        let groups = cities.iter().filter_map(|city| {
            let Title { partners: cities, partners_needed: needed, .. } = titles[city.index()];
            let Kind::City { colour, .. } = squares[city.index()].kind else { return None };
            (cities.iter().next() == Some(city)).then_some(Group { colour: colour?, cities, needed })
        });
        let (groups, all_sites) = (groups.collect(), sites_by_price.iter().copied().collect());
        let titles = Arc::new(titles);
        Ok(Self { rules, squares, cards, titles, sites_by_price, all_sites, cities, groups, to_jail, entries, routes })
    }

    /// It shares each table that the change leaves as it is, since a server holds a board for every room.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, Misfit> {
        fn shared<T: PartialEq + ?Sized>(new: Arc<T>, old: &Arc<T>) -> Arc<T> {
            if new == *old { old.clone() } else { new }
        }
        let new = Self::new(rules, self.squares.clone(), self.cards.clone())?;
        Ok(Self { titles: shared(new.titles, &self.titles), routes: shared(new.routes, &self.routes), ..new })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + ExactSizeIterator + Clone + use<> {
        Position::all().take(self.squares.len())
    }

    pub fn kind(&self, position: Position) -> Kind {
        self.squares[position.index()].kind
    }

    pub fn name(&self, position: Position) -> &str {
        &self.squares[position.index()].name
    }

    pub fn is_site(&self, position: Position) -> bool {
        matches!(self.kind(position), Kind::City { .. } | Kind::Service { .. })
    }

    /// In board order.
    pub fn sites(&self) -> impl Iterator<Item = Position> + Clone {
        self.positions().filter(|&position| self.is_site(position))
    }

    /// Cheapest first, and in board order among equals.
    pub fn sites_by_price(&self) -> &[Position] {
        &self.sites_by_price
    }

    pub fn all_sites(&self) -> Sites {
        self.all_sites
    }

    pub fn cities(&self) -> Sites {
        self.cities
    }

    /// In the order of their first cities. There are none without sets.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn group_of(&self, city: Position) -> Option<&Group> {
        self.groups.iter().find(|group| group.cities.contains(city))
    }

    /// The sets that a player makes (true) or breaks (false), whose sites change from `before` to `after`.
    pub fn set_changes(&self, before: Sites, after: Sites) -> impl Iterator<Item = (Colour, bool)> {
        let changed = self.groups.iter().filter(move |group| group.is_set_among(before) != group.is_set_among(after));
        changed.map(move |group| (group.colour, group.is_set_among(after)))
    }

    /// All zeros for a square that is no site.
    pub fn title(&self, site: Position) -> &Title {
        &self.titles[site.index()]
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    /// Some for every total, if the board has a square of that deck.
    pub fn card(&self, deck: Deck, total: u8) -> Option<&Card> {
        self.cards.get(&(deck, total))
    }

    pub fn uses(&self, deck: Deck) -> bool {
        self.squares.iter().any(|square| square.kind == Kind::Card(deck))
    }

    /// Where a token rests after throwing `total` from `from`, once any card or square has sent it on.
    pub fn resting_place(&self, from: Position, total: u8) -> Position {
        self.route(from, true, total).to
    }

    pub(in crate::engine::business) fn route_to_jail(&self) -> Option<&Route> {
        self.to_jail.as_ref()
    }

    /// A player who has not `started` is on Start.
    #[inline(always)]
    pub(in crate::engine::business) fn route(&self, from: Position, started: bool, total: u8) -> &Route {
        let routes = std::hint::select_unpredictable(started, &self.routes[from.index()], &self.entries);
        &routes[usize::from(total) % TOTALS]
    }
}

fn check_fit(rules: &Rules, squares: &[Square], cards: &Cards) -> Result<(), Misfit> {
    if rules.build_needs_set && rules.set_size == 0 {
        return Err(Misfit::NoSets);
    }
    let in_rules = [rules.starting_cash, rules.salary, rules.decline_fine, rules.house_cost, rules.bail];
    let on_cards = cards.values().filter_map(|card| card.effect.amount());
    let mut amounts = in_rules.into_iter().chain(squares.iter().flat_map(Square::amounts)).chain(on_cards);
    amounts.find(|&amount| !rules.smallest_note.divides(amount)).map_or(Ok(()), |odd| Err(Misfit::NotInNotes(odd)))
}
