//! Computer players: a state and its legal moves in, a move out.
//!
//! A bot sees what a person at the table sees: the board, the state, and which seats are bots of what level. It is
//! never handed the game's dice.
//!
//! A plain game has little to decide, and its bots are in `heuristic` and `look_ahead`. In one with sets, mortgages,
//! auctions or deals, `normal` and `hard` weigh every choice by an `appraisal` of the holdings that it leads to.

mod appraisal;
mod bargain;
mod easy;
mod heuristic;
mod hindsight;
mod hint;
mod look_ahead;
mod planner;
mod playout;
mod rollout;
mod steady;
mod strategists;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
mod weights;

pub use crate::engine::Objection;
pub use crate::engine::{Level, Levels};
pub use bargain::objection;
pub use easy::{EasyBots, by_default};
pub use heuristic::HeuristicBots;
pub use hindsight::{answers_to_weigh, imagine};
pub use hint::advise;
pub use look_ahead::Bots;
pub use playout::{Policy, play_out};
use steady::Steady;
pub use strategists::Strategists;
pub use survey::Survey;
