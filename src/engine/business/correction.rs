//! How a table that plays with real dice puts the bank's books right.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Board, Party, State};
use crate::engine::edition::MAX_AMOUNT;
use crate::engine::{Rupees, Seat};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCorrection {
    /// It names a seat that is empty or bankrupt.
    NotPlaying,
    SameParty,
    OutOfRange,
    NotInNotes(Rupees),
    ShortOfCash(Seat),
    NoSuchSquare,
}

impl Correction {
    pub const TRANSFER: &str = "transfer";
    pub const PLACE: &str = "place";

    pub fn verb(self) -> &'static str {
        match self {
            Self::Transfer { .. } => Self::TRANSFER,
            Self::Place { .. } => Self::PLACE,
        }
    }
}

impl State {
    pub(super) fn check_correction(&self, board: &Board, correction: Correction) -> Result<(), BadCorrection> {
        match correction {
            Correction::Place { player, square } => {
                self.party(Some(player))?;
                ((square as usize) < board.squares().len()).then_some(()).ok_or(BadCorrection::NoSuchSquare)
            }
            Correction::Transfer { from, to, amount } => match (self.party(from)?, self.party(to)?, Rupees(amount)) {
                (from, to, _) if from == to => Err(BadCorrection::SameParty),
                (.., amount) if amount == Rupees::ZERO || amount > MAX_AMOUNT => Err(BadCorrection::OutOfRange),
                (.., amount) if !board.rules().smallest_note.divides(amount) => Err(BadCorrection::NotInNotes(amount)),
                (Party::Player(payer), _, amount) if self.player(payer).cash < amount => {
                    Err(BadCorrection::ShortOfCash(payer))
                }
                _ => Ok(()),
            },
        }
    }

    pub(super) fn party(&self, seat: Option<usize>) -> Result<Party, BadCorrection> {
        let Some(seat) = seat else { return Ok(Party::Bank) };
        Seat::new(seat).filter(|&seat| self.solvent.contains(seat)).map(Party::Player).ok_or(BadCorrection::NotPlaying)
    }
}

impl Display for Correction {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Transfer { from, to, amount } => {
                let [from, to] = [from, to].map(serde_json::Value::from);
                write!(out, r#"{{"from": {from}, "to": {to}, "amount": {amount}}}"#)
            }
            Self::Place { player, square } => write!(out, r#"{{"player": {player}, "square": {square}}}"#),
        }
    }
}
