//! What a throw does before anyone's holdings matter. A board works that out once, for every square and total.

use super::{Cards, Deck, Effect, Kind, Position, Reason, Rules, Square};
use crate::engine::Rupees;

/// Aligned to a cache line, which also makes its place in a table a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Route {
    /// The square that the throw counts out; none if the player must stay on Start.
    pub landing: Option<Position>,
    /// Whether the way there reaches or passes Start.
    pub crosses: bool,
    pub card: Option<Deck>,
    /// Whether the card counts as a crossing of its own.
    pub via_start: bool,
    pub prize: Option<Rupees>,
    /// Where the token rests.
    pub to: Position,
    /// The salaries and the prize together.
    pub income: Rupees,
    pub visit: Visit,
}

/// What is left to do once the token rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Visit {
    Site,
    Toll(Toll),
    Assessment(Assessment),
}

impl Default for Visit {
    fn default() -> Self {
        Self::Toll(Toll::default())
    }
}

/// A payment to the bank that ends a turn. Where nothing is due, the amount is zero and there is no reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Toll {
    pub amount: Rupees,
    pub reason: Option<Reason>,
    /// Whether it also costs the next turn.
    pub detains: bool,
}

impl Toll {
    pub fn new(amount: Rupees, reason: Reason) -> Self {
        Self { amount, reason: Some(reason), detains: false }
    }

    fn detaining(self) -> Self {
        Self { detains: true, ..self }
    }
}

/// Payments that depend on how the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assessment {
    IncomeTax,
    Gifts(Rupees),
    Repairs(Rupees),
}

impl Route {
    pub fn new(rules: &Rules, squares: &[Square], cards: &Cards, from: Position, total: u8) -> Self {
        let (landing, crosses) = from.advanced(total, squares.len());
        let mut route = Self { landing: Some(landing), crosses, to: landing, ..Self::default() };
        match squares[landing.index()].kind {
            Kind::GoTo(to) => route.to = to,
            Kind::Card(deck) => route.draw(deck, cards[&(deck, total)].effect),
            _ => {}
        }
        match squares[route.to.index()].kind {
            Kind::City { .. } | Kind::Service { .. } => route.visit = Visit::Site,
            Kind::Fee { amount } => route.visit = Visit::Toll(Toll::new(amount, Reason::Fee(route.to))),
            Kind::Rest { amount } => route.visit = Visit::Toll(Toll::new(amount, Reason::Fee(route.to)).detaining()),
            Kind::Jail => route.visit = Visit::Toll(Toll::new(rules.bail, Reason::Bail).detaining()),
            Kind::IncomeTax => route.visit = Visit::Assessment(Assessment::IncomeTax),
            Kind::Start | Kind::Free | Kind::Card(_) | Kind::GoTo(_) => {}
        }
        route.income = rules.salary * route.crossings() + route.prize.unwrap_or_default();
        route
    }

    pub fn crossings(&self) -> u32 {
        u32::from(self.crosses) + u32::from(self.via_start)
    }

    fn draw(&mut self, deck: Deck, effect: Effect) {
        self.card = Some(deck);
        match effect {
            Effect::Pay(amount) => self.visit = Visit::Toll(Toll::new(amount, Reason::Card)),
            Effect::Receive(amount) => self.prize = Some(amount),
            Effect::CollectFromEach(amount) => self.visit = Visit::Assessment(Assessment::Gifts(amount)),
            Effect::PayPerHouse(each) => self.visit = Visit::Assessment(Assessment::Repairs(each)),
            Effect::GoTo { to, via_start } => (self.to, self.via_start) = (to, via_start),
        }
    }
}
