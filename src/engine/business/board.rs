use super::position::SLOTS;
use super::route::Route;
use super::{Card, Cards, Deck, Kind, Position, Rules, Square};
use crate::engine::{Rupees, Throw};

/// The length of a table with a slot for every total. A power of two lets indexing do without a check.
const TOTALS: usize = (*Throw::TOTALS.end() as usize + 1).next_power_of_two();

/// The figures on a site's title card, under the rules in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Title {
    pub price: Rupees,
    pub rent: Rupees,
    /// The same as `rent` for a service.
    pub house_rent: Rupees,
    pub sale_value: Rupees,
    /// What it costs to land here and not buy; none where there is no such fine.
    pub fine: Option<Rupees>,
    pub takes_house: bool,
}

impl Title {
    fn of(kind: Kind, rules: &Rules) -> Option<Self> {
        let (price, is_city) = match kind {
            Kind::City { price, .. } => (price, true),
            Kind::Service { price } => (price, false),
            _ => return None,
        };
        let is_fined = (is_city || rules.fine_on_services) && rules.decline_fine > Rupees::ZERO;
        Some(Self {
            price,
            rent: price.percent(rules.rent_percent),
            house_rent: price.percent(if is_city { rules.house_rent_percent } else { rules.rent_percent }),
            sale_value: price.percent(rules.sale_percent),
            fine: is_fined.then_some(rules.decline_fine),
            takes_house: is_city,
        })
    }

    pub fn rent_with(&self, house: bool) -> Rupees {
        if house { self.house_rent } else { self.rent }
    }
}

/// The fixed part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    squares: Vec<Square>,
    cards: Cards,
    titles: [Title; SLOTS],
    /// Cheapest first, and in board order among equals.
    sites_by_price: Vec<Position>,
    /// By total thrown: first for a player who has yet to start, then from each square.
    routes: Vec<[Route; TOTALS]>,
}

impl Board {
    /// For the edition reader, which has checked that there are 12 to 120 squares, that each deck in use
    /// is complete, and that nothing sends a player to a square that would send them on.
    pub fn new(rules: Rules, squares: Vec<Square>, cards: Cards) -> Self {
        let mut titles = [Title::default(); SLOTS];
        let mut sites_by_price = Vec::new();
        for (position, square) in Position::all().zip(&squares) {
            if let Some(title) = Title::of(square.kind, &rules) {
                titles[position.index()] = title;
                sites_by_price.push(position);
            }
        }
        sites_by_price.sort_by_key(|site| titles[site.index()].price);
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
        let onward = Position::all().take(squares.len()).map(|from| routes(from, 0));
        let routes = [entries].into_iter().chain(onward).collect();
        Self { rules, squares, cards, titles, sites_by_price, routes }
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self::new(rules, self.squares.clone(), self.cards.clone())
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

    /// A player who has not `started` is on Start.
    #[inline(always)]
    pub(super) fn route(&self, from: Position, started: bool, total: u8) -> &Route {
        &self.routes[from.index() + usize::from(started)][usize::from(total) % TOTALS]
    }
}
