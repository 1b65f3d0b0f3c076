use std::collections::BTreeMap;

use super::route::Route;
use crate::rules::{Rupees, Throw, UNATTENDED_ROUNDS};

pub const MAX_SQUARES: usize = 120;

/// The length of a table with a slot for every position. A power of two lets indexing do without a check.
pub(super) const SLOTS: usize = MAX_SQUARES.next_power_of_two();

/// Likewise for a table with a slot for every total.
const TOTALS: usize = (*Throw::TOTALS.end() as usize + 1).next_power_of_two();

/// A place on the ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u8);

impl Position {
    pub const START: Self = Self(0);

    /// Every position that the largest board has.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..MAX_SQUARES as u8).map(Self)
    }

    pub(super) fn at(index: u32) -> Option<Self> {
        (index < MAX_SQUARES as u32).then_some(Self(index as u8))
    }

    /// Counts from 0.
    pub fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

/// The house rules of Business. The default has each of them off or zero; the usual values are in the `classic`
/// edition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub starting_cash: Rupees,
    pub salary: Rupees,
    pub entry_throw: u32,
    pub decline_fine: Rupees,
    pub fine_on_services: bool,
    pub rent_percent: u32,
    pub house_rent_percent: u32,
    pub house_after_crossings: u32,
    pub house_cost: Rupees,
    pub bail: Rupees,
    pub income_tax_percent: u32,
    pub sale_percent: u32,
    pub last_player_standing: bool,
    /// Zero is no limit.
    pub max_rounds: u32,
}

impl Rules {
    /// Whether any throw at all leaves Start.
    pub fn all_start_at_once(&self) -> bool {
        self.entry_throw <= u32::from(*Throw::TOTALS.start())
    }

    /// The round after which a game between computers ends, at the latest.
    pub fn last_round(&self) -> u32 {
        if self.max_rounds > 0 { self.max_rounds } else { UNATTENDED_ROUNDS }
    }
}

/// A city's colour, which is for display only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Pink,
    Brown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    City {
        price: Rupees,
        colour: Option<Colour>,
    },
    Service {
        price: Rupees,
    },
    Fee {
        amount: Rupees,
    },
    /// A fee that also costs the next turn.
    Rest {
        amount: Rupees,
    },
    Jail,
    IncomeTax,
    Card(Deck),
    GoTo(Position),
    Free,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deck {
    Chance,
    Chest,
}

impl Deck {
    pub const ALL: [Self; 2] = [Self::Chance, Self::Chest];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Pay(Rupees),
    Receive(Rupees),
    CollectFromEach(Rupees),
    PayPerHouse(Rupees),
    GoTo { to: Position, via_start: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub text: String,
    pub effect: Effect,
}

/// The cards of both decks, by deck and total thrown.
pub type Cards = BTreeMap<(Deck, u8), Card>;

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
    /// For the edition reader, which has checked that there are 12 to [`MAX_SQUARES`] squares, that each deck in use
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
        let mut board = Self { rules, squares, cards, titles, sites_by_price, routes: Vec::new() };
        let routes = |from, needed| {
            std::array::from_fn(|slot| {
                let total = slot as u8;
                if Throw::TOTALS.contains(&total) && u32::from(total) >= needed {
                    Route::new(&board, from, total)
                } else {
                    Route::default()
                }
            })
        };
        let entries = routes(Position::START, rules.entry_throw);
        board.routes = [entries].into_iter().chain(board.positions().map(|from| routes(from, 0))).collect();
        board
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

    /// The square `steps` further on, and whether the way there reaches or passes Start.
    pub fn advance(&self, from: Position, steps: u8) -> (Position, bool) {
        let (ahead, length) = (from.0 + steps, self.squares.len() as u8);
        let crosses = ahead >= length;
        (Position(if crosses { ahead - length } else { ahead }), crosses)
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
