//! What is stored of a room, and where.

pub mod face;
pub mod format;
pub mod hosting;
pub mod lobby;
pub mod memory;
pub mod migration;
pub mod own_board;
pub mod store;
