//! Exact probabilities of a board, calculated from the moves that the engine allows.

mod business;
mod race;

pub use business::{landing_shares, payback};
pub use race::{RaceOdds, race_odds};
