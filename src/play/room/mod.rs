//! A room: a lobby and its games, for people at several devices. It is a state machine with no I/O and no timers. A
//! [`Request`] and its [`Caller`] go in; an [`Outcome`] or a [`Refusal`] comes out, and the log gains [`News`].
//!
//! A step is a line in the room's journal or a record in its game's save. Both only grow, so a step's number never
//! comes again, and a move costs one write. A step is stored before anything shows it.

mod code;
mod local;
mod log;
mod machine;
mod note;
mod past;
mod request;
mod secret;
mod state;
mod stored;
#[cfg(test)]
pub mod tests;

pub use code::Summary;
pub use local::{DeviceSaves, Opening, Preferences, device_token};
pub use machine::{BotTurn, NewRoom, Room};
pub use note::Note;
pub use past::Past;
pub use request::{Caller, Millis, Outcome, Refusal, Request};
pub use secret::{Digest, SECRET_LENGTH, as_letters, is_letter};
pub use state::{News, Playback, RoomState, Venue};
pub use stored::face::Animal;
pub use stored::format::{FORMAT, Notice};
pub use stored::hosting::TURN_SECONDS;
pub use stored::own_board::MAX_BOARD_BYTES;
pub use stored::store::{RoomStore, Trouble};
