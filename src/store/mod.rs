//! The save format and the data folder. `docs/saves.md` describes the format.

pub mod folder;
mod format;
mod journal;
mod records;

pub use format::{Contents, Damage, Flaw, MAX_SAVE_BYTES, OpenError};
pub use journal::{Journal, read};
pub use records::{Header, Record, SavedDice, SavedMove, SavedSeat, Verb};
