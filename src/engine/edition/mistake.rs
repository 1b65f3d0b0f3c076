use std::ops::Range;

use super::{BadValue, Expected, GameKind};
use crate::engine::business::Deck;
use crate::engine::names::BadText;
use crate::engine::{Note, Rupees};

/// A fault in an edition's text, and the bytes at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub span: Range<usize>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With the TOML parser's own description.
    Syntax(String),
    CurlyQuotes,
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    RepeatedKey,
    MissingKey(&'static str),
    WrongShape(Shape),
    UnknownWord {
        word: String,
        known: Vec<&'static str>,
    },
    Value {
        expected: Expected,
        why: BadValue,
    },
    Text(BadText),
    OtherGame {
        found: GameKind,
        wanted: GameKind,
    },
    SquareCount(usize),
    FirstIsNotStart,
    SecondStart,
    SameSiteName(String),
    NumberAsSiteName,
    Destination(BadDestination),
    MissingCards {
        deck: Deck,
        totals: Vec<u8>,
    },
    /// A card from `based_on` leads to a square that these squares lack.
    InheritedCard {
        deck: Deck,
        total: u8,
        to: String,
        instead: Option<String>,
    },
    /// The same in a shuffled deck, which is replaced only as a whole.
    InheritedDeck {
        deck: Deck,
        to: String,
    },
    CardCount(usize),
    /// A table by totals has a card that is kept.
    KeptByTotal,
    /// Two keys of which only one can be given.
    Rivals([&'static str; 2]),
    GroupRents,
    NoSuchGroup {
        name: String,
        nearest: Option<String>,
    },
    /// With the effects that it could have.
    NotOneEffect(&'static [&'static str]),
    /// A key that goes only with one of its `partners`.
    Lonely {
        key: &'static str,
        partners: &'static [&'static str],
    },
    /// A card moves a token by too many squares, or by none.
    Steps,
    HouseRents,
    NoSuchPair {
        name: String,
        nearest: Option<String>,
    },
    /// The smallest note does not divide an amount from `based_on`.
    InheritedAmount(Rupees, Note),
    /// House rules that do not fit each other, or the squares.
    NoSets,
    NoJailTurns,
    NoFreeSquare,
    DeadEnd(u32),
    /// A table of translations is named by something other than a language's tag.
    LanguageTag(String),
    TooManyLanguages,
    NothingToTranslate {
        text: String,
        nearest: Option<String>,
    },
}

/// What is wrong with the square to which a card or a `go_to` square leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadDestination {
    Nowhere {
        name: String,
        nearest: Option<String>,
    },
    Several(String),
    /// It would send a token on, or it is Start, to which only a card can lead.
    Onward(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    Table,
    List,
}

impl Fault {
    /// Whether a line that could not be parsed may be all that is behind this.
    pub(super) fn may_follow_from_syntax(&self) -> bool {
        !matches!(self, Self::UnknownKey { .. } | Self::UnknownWord { .. } | Self::Value { .. } | Self::SameSiteName(_))
    }
}
