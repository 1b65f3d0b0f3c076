//! How an edition spells the kinds of square, the colours, the decks and what cards do.

use std::mem::discriminant;

use crate::engine::Rupees;
use crate::engine::business::{Colour, Deck, Effect, Kind, Position};

/// Each kind of square by its word, with its figures still blank.
pub const KINDS: [(&str, Kind); 12] = [
    ("start", Kind::Start),
    ("city", Kind::City { price: Rupees::ZERO, colour: None }),
    ("service", Kind::Service { price: Rupees::ZERO }),
    ("fee", Kind::Fee { amount: Rupees::ZERO }),
    ("rest", Kind::Rest { amount: Rupees::ZERO }),
    ("go_to", Kind::GoTo(Position::START)),
    ("jail", Kind::Jail),
    ("income_tax", Kind::IncomeTax),
    ("chance", Kind::Card(Deck::Chance)),
    ("chest", Kind::Card(Deck::Chest)),
    ("event", Kind::Event(Effect::Pay(Rupees::ZERO))),
    ("free", Kind::Free),
];

pub const COLOURS: [(&str, Colour); 8] = [
    ("red", Colour::Red),
    ("orange", Colour::Orange),
    ("yellow", Colour::Yellow),
    ("green", Colour::Green),
    ("cyan", Colour::Cyan),
    ("blue", Colour::Blue),
    ("pink", Colour::Pink),
    ("brown", Colour::Brown),
];

/// What a card can do.
pub const EFFECTS: [&str; 10] = [
    "pay",
    "receive",
    "collect_from_each",
    "pay_each",
    "pay_per_site",
    "pay_per_house",
    "go_to",
    "move",
    "go_to_nearest",
    "jail_free",
];
/// What a card of a table by totals can do: all but be kept.
pub const TABLE_EFFECTS: &[&str] = EFFECTS.split_at(9).0;
/// What an event square can do: all but move a token, or be kept.
pub const EVENT_EFFECTS: &[&str] = EFFECTS.split_at(6).0;

pub fn deck_key(deck: Deck) -> &'static str {
    match deck {
        Deck::Chance => "chance",
        Deck::Chest => "chest",
    }
}

pub fn kind_key(kind: Kind) -> &'static str {
    if let Kind::Card(deck) = kind {
        return deck_key(deck);
    }
    KINDS.iter().find(|(_, blank)| discriminant(blank) == discriminant(&kind)).map_or("", |(key, _)| key)
}

pub fn colour_key(colour: Colour) -> &'static str {
    COLOURS[colour as usize].0
}
