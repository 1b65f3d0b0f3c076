//! The rules of the games.
//!
//! Everything here is pure: no I/O, clock, random generator or wording. A state says what it awaits, and a move gives
//! events, or a typed error and an unchanged state.

pub mod business;
pub mod edition;
pub mod game;
pub mod games;
mod level;
mod markov;
mod moves;
pub mod names;
pub mod order;
mod pieces;
pub mod race;
pub mod revision;
pub mod rules;
pub mod simulation;
pub mod unicode;

pub use level::{Level, Levels};
pub use moves::correction::Correction;
pub use moves::objection::Objection;
pub use moves::outcome::{Ending, Outcome, UNATTENDED_ROUNDS};
pub use moves::sink::{NoEvents, Sink};
pub use moves::spelling::{Side, Spelling, Terms};
pub use pieces::dice;
pub use pieces::face::{Face, Throw};
pub use pieces::money::{Note, Rupees};
pub use pieces::seat::{Chances, MAX_SEATS, MIN_SEATS, Seat, Seats, USUAL_SEATS};
pub use revision::Revision;
