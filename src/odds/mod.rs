//! Exact probabilities of a board, calculated from the moves that the engine allows.

mod business;
mod race;

pub use business::{SquareOdds, landing_shares, square_odds};
pub use race::{RaceOdds, race_odds};
