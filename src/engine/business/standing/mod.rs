//! The changing part of a game, and what may be done next.

pub mod decks;
pub mod holdings;
pub mod legal;
pub mod notes;
pub mod state;
