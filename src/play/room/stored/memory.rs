//! A room's files in memory.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use sha2::{Digest as _, Sha256};

use super::store::RoomStore;
use crate::play::journal::OpenError;
use crate::play::room::secret::SECRET_LENGTH;
use crate::play::session::{OnFailure, Session};
use crate::play::storage::{MemoryStorage, Storage};

pub const JOURNAL: &str = "journal";

/// Its clones share the same files.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    by_name: BTreeMap<String, MemoryStorage>,
    is_full: bool,
    /// Each draw is the digest of the one before.
    last_draw: Vec<u8>,
}

impl MemoryStore {
    /// Its random bytes follow from `seed`.
    pub fn new(seed: &[u8]) -> Self {
        Self(Arc::new(Mutex::new(Files { last_draw: seed.to_vec(), ..Files::default() })))
    }

    pub fn put(&self, name: &str, bytes: &[u8]) -> io::Result<Box<dyn Storage>> {
        let (mut files, mut file) = (self.files(), MemoryStorage::default());
        file.set_full(files.is_full);
        file.append(bytes)?;
        files.by_name.insert(name.to_owned(), file.clone());
        Ok(file.boxed())
    }

    pub fn get(&self, name: &str) -> Option<MemoryStorage> {
        self.files().by_name.get(name).cloned()
    }

    #[cfg(test)]
    pub fn set_full(&self, is_full: bool) {
        let mut files = self.files();
        files.is_full = is_full;
        files.by_name.values().for_each(|file| file.set_full(is_full));
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().expect("nothing panics while it is held")
    }
}

impl RoomStore for MemoryStore {
    fn write_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.put(JOURNAL, bytes).map(drop)
    }

    fn open_journal(&mut self) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        self.open_save(JOURNAL)
    }

    fn create_save(&mut self, session: &mut Session) -> io::Result<String> {
        let name = format!("game-{}", self.files().by_name.len());
        session.keep(self.put(&name, &[])?, OnFailure::TakeBack).map(|()| name)
    }

    fn open_save(&mut self, name: &str) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        self.get(name).map(|file| (file.boxed(), file.bytes())).ok_or(OpenError::Unreadable(ErrorKind::NotFound.into()))
    }

    fn read_save(&self, name: &str) -> Option<Vec<u8>> {
        self.get(name).map(|file| file.bytes())
    }

    fn delete_save(&mut self, name: &str) {
        self.files().by_name.remove(name);
    }

    fn delete_journal(&mut self) -> io::Result<()> {
        self.files().by_name.remove(JOURNAL).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn random(&mut self) -> io::Result<[u8; SECRET_LENGTH]> {
        let mut files = self.files();
        let draw: [u8; SECRET_LENGTH] = Sha256::digest(&files.last_draw).into();
        files.last_draw = draw.to_vec();
        Ok(draw)
    }
}
