//! Computer players: a state and its legal moves in, a move out.
//!
//! A bot sees what a person at the table sees: the board, the state, and which seats are bots of what level. It is
//! never handed the game's dice.

mod futures;
mod look_ahead;
mod playout;
mod thumb;

pub use look_ahead::{Advice, advise};
pub use playout::{Players, play_out};
pub use thumb::{Glancing, easy};

use crate::rules::business::{Board, Choice, Question, State};
use crate::rules::{MAX_SEATS, Seat};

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

/// The bots at a table. The same `seed` gives the same moves.
pub struct Bots {
    pub company: Company,
    pub seed: u64,
}

impl Players for Bots {
    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: Question) -> Choice {
        if self.company[seat.index()] != Some(Level::Hard) {
            return thumb::Glancing(self.company).choose(board, state, seat, question);
        }
        self.seed = self.seed.wrapping_add(1);
        look_ahead::choose(board, state, &self.company, self.seed)
    }
}
