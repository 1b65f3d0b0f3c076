//! The server's rooms: in memory, where each has a [hub](crate::view::hub), and on disk.

mod clock;
mod live;
mod payer;
mod registry;
mod secret;
mod slot;
mod store;

pub use live::{Letters, LiveRoom};
pub use registry::{Rooms, Visitor};
pub use secret::{RoomName, random};
pub use store::{RoomFolder, report};
