//! What a throw does before anyone's holdings matter. A board works that out once, for every square and total.

use crate::engine::Rupees;
use crate::engine::business::{Cards, Deck, Effect, Kind, Position, Reason, Rules, Square};

/// Two fill a cache line, and its place in a table is a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::engine::business) struct Route {
    /// The square that the throw counts out; none if the player must stay on Start.
    pub landing: Option<Position>,
    /// Whether the way there reaches or passes Start.
    pub crosses: bool,
    pub card: Option<Deck>,
    /// Whether the card counts as a crossing of its own.
    pub via_start: bool,
    /// Whether the card, or the event square, pays a [prize](Self::prize).
    has_prize: bool,
    /// Where the token rests.
    pub to: Position,
    /// The salaries and the prize together.
    pub income: Rupees,
    /// Whether a double that takes this route earns another throw.
    pub rewards_double: bool,
    pub visit: Visit,
}

const _: () = assert!(size_of::<Route>() == 32);

/// What is left to do once the token rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Visit {
    Site,
    Toll(Toll),
    Reckoning(Reckoning),
}

impl Default for Visit {
    fn default() -> Self {
        Self::Toll(Toll::default())
    }
}

/// A payment to the bank. Where nothing is due, the amount is zero and there is no levy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine::business) struct Toll {
    pub amount: Rupees,
    pub levy: Option<Levy>,
    /// Whether it also costs the next turn.
    pub detains: bool,
}

/// The reasons that a toll can have. For a sink that counts none of them, telling of a toll then compiles to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Levy {
    Fine(Position),
    Fee(Position),
    Card,
    Bail,
    IncomeTax,
}

impl Levy {
    #[inline(always)]
    pub fn reason(self) -> Reason {
        match self {
            Self::Fine(site) => Reason::Fine(site),
            Self::Fee(square) => Reason::Fee(square),
            Self::Card => Reason::Card,
            Self::Bail => Reason::Bail,
            Self::IncomeTax => Reason::IncomeTax,
        }
    }
}

impl Toll {
    pub fn new(amount: Rupees, levy: Levy) -> Self {
        Self { amount, levy: Some(levy), detains: false }
    }

    fn detaining(self) -> Self {
        Self { detains: true, ..self }
    }
}

/// What depends on how the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine::business) enum Reckoning {
    IncomeTax,
    JailChoice,
    /// The effect of the card for this total.
    Card(Deck, u8),
    /// The effect of the event square on which the token rests.
    Event,
}

impl Reckoning {
    /// What an effect's payment to the bank is for, when the token is on `square`.
    pub fn levy(self, square: Position) -> Levy {
        if self == Self::Event { Levy::Fee(square) } else { Levy::Card }
    }
}

impl Route {
    pub fn new(rules: &Rules, squares: &[Square], cards: &Cards, from: Position, total: u8) -> Self {
        let (landing, crosses) = from.advanced(total, squares.len());
        let rewards_double = rules.doubles;
        let mut route = Self { landing: Some(landing), crosses, to: landing, rewards_double, ..Self::default() };
        match squares[landing.index()].kind {
            Kind::GoTo(to) => route.to = to,
            Kind::Card(deck) => {
                route.card = Some(deck);
                route.follow(cards[&(deck, total)].effect, Reckoning::Card(deck, total), squares.len());
            }
            _ => {}
        }
        route.arrive(rules, squares)
    }

    /// For a token that is put on a square.
    pub fn straight_to(rules: &Rules, squares: &[Square], to: Position) -> Self {
        Self { to, ..Self::default() }.arrive(rules, squares)
    }

    pub fn crossings(&self) -> u32 {
        u32::from(self.crosses) + u32::from(self.via_start)
    }

    pub fn prize(&self, rules: &Rules) -> Option<Rupees> {
        self.has_prize.then(|| self.income - rules.salary * self.crossings())
    }

    fn arrive(mut self, rules: &Rules, squares: &[Square]) -> Self {
        let (kind, fee) = (squares[self.to.index()].kind, Levy::Fee(self.to));
        match kind {
            Kind::City { .. } | Kind::Service { .. } => self.visit = Visit::Site,
            Kind::Fee { amount } => self.visit = Visit::Toll(Toll::new(amount, fee)),
            Kind::Rest { amount } => self.visit = Visit::Toll(Toll::new(amount, fee).detaining()),
            Kind::Jail if rules.jail_turns > 0 => self.visit = Visit::Reckoning(Reckoning::JailChoice),
            Kind::Jail => self.visit = Visit::Toll(Toll::new(rules.bail, Levy::Bail).detaining()),
            Kind::IncomeTax => self.visit = Visit::Reckoning(Reckoning::IncomeTax),
            Kind::Event(effect) => self.follow(effect, Reckoning::Event, squares.len()),
            Kind::Start | Kind::Free | Kind::Card(_) | Kind::GoTo(_) => {}
        }
        self.rewards_double &= !matches!(kind, Kind::Jail | Kind::Rest { .. });
        self.income += rules.salary * self.crossings();
        self
    }

    /// Takes in the `effect` of a card or an event square, on a ring of `length`.
    fn follow(&mut self, effect: Effect, source: Reckoning, length: usize) {
        match effect {
            Effect::Pay(amount) => self.visit = Visit::Toll(Toll::new(amount, source.levy(self.to))),
            Effect::Receive(amount) => (self.has_prize, self.income) = (true, amount),
            Effect::GoTo { to, via_start } => (self.to, self.via_start) = (to, via_start || to == Position::START),
            Effect::Move(steps @ 0..) => (self.to, self.via_start) = self.to.advanced(steps.unsigned_abs(), length),
            Effect::Move(steps) => self.to = self.to.set_back(steps.unsigned_abs(), length),
            Effect::CollectFromEach(_) | Effect::PayEach(_) | Effect::PayPerSite(_) | Effect::PayPerHouse { .. } => {
                self.visit = Visit::Reckoning(source)
            }
        }
    }
}
