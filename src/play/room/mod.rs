//! A room: a lobby and its games, for people at several devices. It is a state machine with no I/O of its own. A
//! [`Request`] and its [`Caller`] go in; a [`Reply`] or a [`Refusal`] comes out, and the log gains [`News`].
//!
//! A step is a line in the room's journal or a record in its game's save. Both only grow, so a step's number never
//! comes again, and a move costs one write. A step is stored before anything shows it.

mod format;
mod lobby;
mod local;
mod machine;
mod memory;
mod migration;
mod note;
mod own_board;
mod presence;
mod replay;
mod request;
mod secret;
mod state;
mod store;
#[cfg(test)]
pub mod tests;

pub use format::{FORMAT, Notice};
pub use local::{LocalRoom, Opening, Preferences};
pub use machine::{BotTurn, Room};
pub use migration::current_save;
pub use note::Note;
pub use own_board::MAX_BOARD_BYTES;
pub use request::{Caller, Millis, Refusal, Reply, Request};
pub use secret::{Digest, SECRET_LENGTH, as_letters, is_letter};
pub use state::{News, Playback, RoomState, Venue};
pub use store::{RoomStore, Trouble};
