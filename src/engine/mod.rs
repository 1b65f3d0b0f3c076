//! The rules of the games.
//!
//! Everything here is pure: no I/O, clock, random generator or wording. A state says what it awaits, and a move gives
//! events, or a typed error and an unchanged state.

pub mod business;
mod correction;
pub mod dice;
pub mod edition;
mod face;
pub mod game;
pub mod games;
mod level;
mod markov;
mod money;
pub mod names;
mod objection;
mod outcome;
pub mod race;
pub mod revision;
pub mod rules;
mod seat;
pub mod simulation;
mod sink;
mod spelling;

pub use correction::Correction;
pub use face::{Face, Throw};
pub use level::{Level, Levels};
pub use money::{Note, Rupees};
pub use objection::Objection;
pub use outcome::{Ending, Outcome, UNATTENDED_ROUNDS};
pub use revision::Revision;
pub use seat::{MAX_SEATS, MIN_SEATS, Seat, Seats};
pub use sink::{NoEvents, Sink};
pub use spelling::{Side, Spelling, Terms};
