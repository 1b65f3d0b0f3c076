//! What goes into any game, and what comes of it.

pub mod correction;
pub mod objection;
pub mod outcome;
pub mod sink;
pub mod spelling;
