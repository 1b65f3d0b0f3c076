//! Whole rooms, against storage in memory and a clock that the tests turn.

mod absence;
mod lobby;
mod own_table;
pub mod party;
mod playing;
mod stored;

pub use super::stored::memory::MemoryStore;
