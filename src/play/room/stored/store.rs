//! What a room needs from whoever hosts it.

use std::io;

use crate::play::journal::OpenError;
use crate::play::room::secret::SECRET_LENGTH;
use crate::play::session::Session;
use crate::play::storage::Storage;

/// Keeps one room's journal and the saves of its games. Whoever has a [`Storage`] is its only writer.
pub trait RoomStore: Send {
    /// Makes `bytes` the whole journal. If it is interrupted, what was there before is still there.
    fn write_journal(&mut self, bytes: &[u8]) -> io::Result<()>;

    fn open_journal(&mut self) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError>;

    /// [Keeps](Session::keep) a new game, so that a move which cannot be stored is taken back. Gives the save's name,
    /// which has only letters, digits, dashes and dots. A failure leaves nothing behind.
    fn create_save(&mut self, session: &mut Session) -> io::Result<String>;

    fn open_save(&mut self, name: &str) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError>;

    /// Reads a save that may be open, here or elsewhere.
    fn read_save(&self, name: &str) -> Option<Vec<u8>>;

    /// One that is not open.
    fn delete_save(&mut self, name: &str);

    /// Likewise.
    fn delete_journal(&mut self) -> io::Result<()>;

    /// Bytes that no one can guess.
    fn random(&mut self) -> io::Result<[u8; SECRET_LENGTH]>;
}

/// Why a stored room cannot be opened.
#[derive(Debug)]
pub enum Trouble {
    Journal(OpenError),
    Game(OpenError),
    /// The game's save is shorter than the room knows it to have been.
    MovesLost,
    NotStored(io::Error),
}
