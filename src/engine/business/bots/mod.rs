//! Computer players: a state and its legal moves in, a move out.
//!
//! A bot sees what a person at the table sees: the board, the state, and which seats are bots of what level. It is
//! never handed the game's dice.

mod heuristic;
mod level;
mod look_ahead;
mod playout;
mod rollout;

pub use heuristic::{HeuristicBots, easy};
pub use level::{Level, Levels};
pub use look_ahead::{Bots, advise};
pub use playout::{Policy, play_out};
