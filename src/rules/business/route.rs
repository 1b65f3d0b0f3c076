//! What a throw does before anyone's holdings matter. A board works that out once, for every square and total.

use super::{Board, Deck, Effect, Kind, Position, Reason};
use crate::rules::Rupees;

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
    Reckoning(Reckoning),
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
pub(super) enum Reckoning {
    IncomeTax,
    Gifts(Rupees),
    Repairs(Rupees),
}

impl Route {
    pub fn new(board: &Board, from: Position, total: u8) -> Self {
        let (landing, crosses) = board.advance(from, total);
        let mut route = Self { landing: Some(landing), crosses, ..Self::default() };
        route.arrive(board, landing, total);
        route.income = board.rules().salary * route.crossings() + route.prize.unwrap_or_default();
        route
    }

    pub fn crossings(&self) -> u32 {
        u32::from(self.crosses) + u32::from(self.via_start)
    }

    fn arrive(&mut self, board: &Board, square: Position, total: u8) {
        self.to = square;
        match board.kind(square) {
            Kind::Start | Kind::Free => {}
            Kind::City { .. } | Kind::Service { .. } => self.visit = Visit::Site,
            Kind::Fee { amount } => self.visit = Visit::Toll(Toll::new(amount, Reason::Fee(square))),
            Kind::Rest { amount } => self.visit = Visit::Toll(Toll::new(amount, Reason::Fee(square)).detaining()),
            Kind::Jail => self.visit = Visit::Toll(Toll::new(board.rules().bail, Reason::Bail).detaining()),
            Kind::IncomeTax => self.visit = Visit::Reckoning(Reckoning::IncomeTax),
            Kind::GoTo(to) => self.arrive(board, to, total),
            Kind::Card(deck) => self.draw(board, deck, total),
        }
    }

    fn draw(&mut self, board: &Board, deck: Deck, total: u8) {
        let Some(card) = board.card(deck, total) else { return };
        self.card = Some(deck);
        match card.effect {
            Effect::Pay(amount) => self.visit = Visit::Toll(Toll::new(amount, Reason::Card)),
            Effect::Receive(amount) => self.prize = Some(amount),
            Effect::CollectFromEach(amount) => self.visit = Visit::Reckoning(Reckoning::Gifts(amount)),
            Effect::PayPerHouse(each) => self.visit = Visit::Reckoning(Reckoning::Repairs(each)),
            Effect::GoTo { to, via_start } => {
                self.via_start = via_start;
                self.arrive(board, to, total);
            }
        }
    }
}
