//! Computer players: a state and its legal moves in, a move out.
//!
//! A bot sees what a person at the table sees: the board, the state, and which seats are bots of what level. It is
//! never handed the game's dice.

mod look_ahead;
mod playout;
mod thumb;

pub use look_ahead::{Advice, advise};
pub use playout::play_out;
pub use thumb::easy;

use crate::rules::MAX_SEATS;
use crate::rules::Seat;
use crate::rules::business::{Board, Choice, Question, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Miser,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Miser, Self::Normal, Self::Hard];

    /// As commands and saves spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Miser => "miser",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key.trim()))
    }
}

/// The bot in each seat; none for a person.
pub type Company = [Option<Level>; MAX_SEATS];

/// The move that the bot in `seat` makes. The same `seed` gives the same move.
#[inline(always)]
pub fn choose(
    board: &Board,
    state: &State,
    (seat, question): (Seat, Question),
    company: &Company,
    seed: u64,
) -> Choice {
    match company[seat.index()] {
        Some(Level::Hard) => look_ahead::choose(board, state, (seat, question), company, seed),
        level => thumb::choose(level, board, state, seat, question),
    }
}
