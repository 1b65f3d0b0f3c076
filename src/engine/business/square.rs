//! The squares and cards of which a board is made.

use std::collections::BTreeMap;

use super::Position;
use crate::engine::Rupees;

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
