//! How a table that plays with real dice puts the bank's books right.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Board, Party, Position, Question, State};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCorrection {
    /// It names a seat that is empty or bankrupt.
    NotPlaying,
    SameParty,
    OutOfRange,
    NotInNotes(Rupees),
    ShortOfCash(Seat),
    NoSuchSquare,
    NoSuchSite,
    /// An offer awaits its answer, or there is no auction to end.
    NotNow,
    /// It would change what the open question is about: the token that has landed, its site, or a standing bid.
    InQuestion,
    BidTooLow {
        least: Rupees,
    },
    WinnerIsShort {
        winner: Seat,
        by: Rupees,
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

impl State {
    pub(super) fn check_correction(&self, board: &Board, correction: Correction) -> Result<(), BadCorrection> {
        let question = match self.asked() {
            None | Some((_, Question::Trade(_))) => return Err(BadCorrection::NotNow),
            Some((_, &question)) => question,
        };
        let square_at = |index| board.positions().nth(index as usize);
        let is_in_question = match correction {
            Correction::Transfer { from, to, amount } => {
                let (from, amount) = (self.party(from)?, Rupees(amount));
                self.check_transfer(board, from, self.party(to)?, amount)?;
                let lead = if let Question::Bid(auction) = question { auction.lead } else { None };
                lead.is_some_and(|(leader, bid)| from.seat() == Some(leader) && self.player(leader).cash < bid + amount)
            }
            Correction::Place { player, square } => {
                let player = self.party(Some(player))?;
                square_at(square).ok_or(BadCorrection::NoSuchSquare)?;
                question != Question::Throw && player.seat() == Some(self.turn)
            }
            Correction::Deed { square, to } => {
                let site = square_at(square).filter(|&site| board.is_site(site)).ok_or(BadCorrection::NoSuchSite)?;
                if self.party(to)?.seat() == self.holdings.owner(site) {
                    return Err(BadCorrection::SameParty);
                }
                question != Question::Throw && site == self.player(self.turn).position
            }
            Correction::Sale { winner, amount } => {
                let Question::Bid(auction) = question else { return Err(BadCorrection::NotNow) };
                let Party::Player(winner) = self.party(winner)? else { return Ok(()) };
                return self.check_winning_bid(board, auction.site, winner, Rupees(amount));
            }
        };
        if is_in_question { Err(BadCorrection::InQuestion) } else { Ok(()) }
    }

    fn check_transfer(&self, board: &Board, from: Party, to: Party, amount: Rupees) -> Result<(), BadCorrection> {
        match from {
            _ if from == to => Err(BadCorrection::SameParty),
            _ if amount == Rupees::ZERO || amount > MAX_AMOUNT => Err(BadCorrection::OutOfRange),
            _ if !board.rules().smallest_note.divides(amount) => Err(BadCorrection::NotInNotes(amount)),
            Party::Player(payer) if self.player(payer).cash < amount => Err(BadCorrection::ShortOfCash(payer)),
            _ => Ok(()),
        }
    }

    fn check_winning_bid(&self, board: &Board, site: Position, winner: Seat, bid: Rupees) -> Result<(), BadCorrection> {
        let least = board.title(site).opening_bid;
        match self.player(winner).cash.short_of(bid) {
            _ if bid < least => Err(BadCorrection::BidTooLow { least }),
            _ if bid != least && !board.rules().smallest_note.divides(bid) => Err(BadCorrection::NotInNotes(bid)),
            Rupees::ZERO => Ok(()),
            by => Err(BadCorrection::WinnerIsShort { winner, by }),
        }
    }

    pub(super) fn party(&self, seat: Option<usize>) -> Result<Party, BadCorrection> {
        let Some(seat) = seat else { return Ok(Party::Bank) };
        Seat::new(seat).filter(|&seat| self.solvent.contains(seat)).map(Party::Player).ok_or(BadCorrection::NotPlaying)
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
