use std::sync::Arc;

use super::position::SLOTS;
use super::route::{Reckoning, Route, Router, Visit};
use super::square::group_of;
use crate::engine::business::{Card, Cards, Colour, Deck, Kind, Position, Rules, Sites, Square, Title};
use crate::engine::order::lowest_first;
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
    NoJailTurns,
    NoFreeSquare,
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
    /// The services whose rent goes by their group.
    grouped: Sites,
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
        lowest_first(&mut sites_by_price, |site| titles[site.index()].price.0 as f64);
        sites_by_price.iter().zip(0..).for_each(|(site, rank)| titles[site.index()].price_rank = rank);
        let router = Router { rules: &rules, squares: &squares, cards: &cards };
        let routes = |from, needed| {
            std::array::from_fn(|slot| {
                let total = slot as u8;
                if Throw::TOTALS.contains(&total) && u32::from(total) >= needed {
                    router.by_throw(from, total)
                } else {
                    Route::default()
                }
            })
        };
        let entries = routes(Position::START, rules.entry_throw);
        let routes = positions.clone().map(|from| routes(from, 0)).collect();
        let jail = positions.clone().find(|square| squares[square.index()].kind == Kind::Jail);
        let to_jail = jail.map(|jail| router.straight_to(jail));
        let grouped = positions.clone().filter(|square| titles[square.index()].is_grouped).collect();
        let cities: Sites = positions.filter(|square| titles[square.index()].is_city()).collect();
        let groups = cities.iter().filter_map(|city| {
            let Title { partners: cities, partners_needed: needed, .. } = titles[city.index()];
            let Kind::City { colour, .. } = squares[city.index()].kind else { return None };
            (cities.iter().next() == Some(city)).then_some(Group { colour: colour?, cities, needed })
        });
        let (groups, all_sites) = (groups.collect(), sites_by_price.iter().copied().collect());
        let titles = Arc::new(titles);
        Ok(Self {
            rules,
            squares,
            cards,
            titles,
            sites_by_price,
            all_sites,
            cities,
            grouped,
            groups,
            to_jail,
            entries,
            routes,
        })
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

    /// The services whose rent goes by how many of their group their owner has.
    pub fn grouped_services(&self) -> Sites {
        self.grouped
    }

    /// Those in the group of a service, itself among them.
    pub fn services_with(&self, service: Position) -> Sites {
        group_of(&self.squares, service)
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

    /// By its total, or in a shuffled deck by its number. A deck that a square draws from has no gaps.
    pub fn card(&self, deck: Deck, key: u8) -> Option<&Card> {
        self.cards[deck].cards.get(&key)
    }

    pub fn uses(&self, deck: Deck) -> bool {
        self.squares.iter().any(|square| square.kind == Kind::Card(deck))
    }

    /// The routes that throwing `total` from `from` can take, each with its chance: one, or one for each card of a
    /// shuffled deck.
    pub(in crate::engine::business) fn outcomes(
        &self,
        from: Position,
        total: u8,
    ) -> impl Iterator<Item = (Route, f64)> {
        let thrown = *self.route(from, true, total);
        let deck = if let Visit::Reckoning(Reckoning::Draw(deck)) = thrown.visit { Some(deck) } else { None };
        let cards = deck.map_or(1, |deck| self.cards[deck].cards.len());
        (1..=cards as u8).map(move |number| {
            let Some(deck) = deck else { return (thrown, 1.0) };
            let mut drawn = self.route_by_card(thrown.to, deck, number);
            (drawn.crosses, drawn.income) = (thrown.crosses, thrown.income + drawn.income);
            (drawn, 1.0 / cards as f64)
        })
    }

    pub(in crate::engine::business) fn route_by_card(&self, square: Position, deck: Deck, number: u8) -> Route {
        Router { rules: &self.rules, squares: &self.squares, cards: &self.cards }.by_card(square, deck, number)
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
    if rules.jail_doubles && rules.jail_turns == 0 {
        return Err(Misfit::NoJailTurns);
    }
    if rules.pot && squares.iter().all(|square| square.kind != Kind::Free) {
        return Err(Misfit::NoFreeSquare);
    }
    let in_rules = [rules.starting_cash, rules.salary, rules.decline_fine, rules.house_cost, rules.bail];
    let on_cards = cards.all().filter_map(|card| card.effect.amount());
    let mut amounts = in_rules.into_iter().chain(squares.iter().flat_map(Square::amounts)).chain(on_cards);
    amounts.find(|&amount| !rules.smallest_note.divides(amount)).map_or(Ok(()), |odd| Err(Misfit::NotInNotes(odd)))
}
