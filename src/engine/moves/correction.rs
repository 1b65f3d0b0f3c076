//! How a table that plays with real dice puts a game right. Each game takes those corrections that apply to it.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// In numbers, as programs write it after its [verb](Self::verb). A seat of none is the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Correction {
    Transfer {
        // Serde would take a key that is left out for the bank.
        #[serde(deserialize_with = "Option::deserialize")]
        from: Option<usize>,
        #[serde(deserialize_with = "Option::deserialize")]
        to: Option<usize>,
        amount: u64,
    },
    Place {
        player: usize,
        square: u32,
    },
    /// Hands a site over as it stands. The bank takes it back bare and free of mortgage.
    Deed {
        square: u32,
        #[serde(deserialize_with = "Option::deserialize")]
        to: Option<usize>,
    },
    /// Ends an auction as it ended aloud, whatever bids and passes were entered. With no winner, the site stays unsold.
    Sale {
        #[serde(deserialize_with = "Option::deserialize")]
        winner: Option<usize>,
        amount: u64,
    },
}

impl Correction {
    pub const TRANSFER: &str = "transfer";
    pub const PLACE: &str = "place";
    pub const DEED: &str = "deed";
    pub const SALE: &str = "result";

    pub fn verb(self) -> &'static str {
        match self {
            Self::Transfer { .. } => Self::TRANSFER,
            Self::Place { .. } => Self::PLACE,
            Self::Deed { .. } => Self::DEED,
            Self::Sale { .. } => Self::SALE,
        }
    }
}

impl Display for Correction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seat = serde_json::Value::from;
        match *self {
            Self::Transfer { from, to, amount } => {
                write!(out, r#"{{"from": {}, "to": {}, "amount": {amount}}}"#, seat(from), seat(to))
            }
            Self::Place { player, square } => write!(out, r#"{{"player": {player}, "square": {square}}}"#),
            Self::Deed { square, to } => write!(out, r#"{{"square": {square}, "to": {}}}"#, seat(to)),
            Self::Sale { winner, amount } => write!(out, r#"{{"winner": {}, "amount": {amount}}}"#, seat(winner)),
        }
    }
}
