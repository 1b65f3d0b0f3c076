//! Where a journal's bytes are kept. Each host hands in its own kind.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

/// Something about storage that players are told at once.
#[derive(Debug)]
pub enum StorageNotice {
    Failing(io::Error),
    /// What could not be written has been now.
    CaughtUp,
    /// The bytes are stored, but might not outlast a power cut.
    NotSynced,
    /// Something else is at the old location, so all the bytes are now at a new one.
    Moved {
        from: String,
    },
    /// Something else was at the location, and has been moved.
    SetAside {
        to: String,
    },
}

pub trait Storage: Send {
    /// Adds `bytes` after those stored, and returns once all of them would outlast a power cut. After a failure none
    /// has been added. With no bytes, it only makes sure of those stored, which may take reading them all.
    fn append(&mut self, bytes: &[u8]) -> io::Result<Option<StorageNotice>>;

    /// Puts the bytes back if they look meddled with. It costs the same however many there are.
    fn mend(&mut self) -> io::Result<Option<StorageNotice>> {
        Ok(None)
    }

    /// All that is stored.
    fn contents(&self) -> Vec<u8>;

    /// Marks all after the first `length` bytes, such as a half-written line, to be written over.
    fn keep_only(&mut self, length: usize);

    /// Where the bytes are now, such as a path.
    fn location(&self) -> String;
}

/// Its clones share the same bytes.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    bytes: Arc<Mutex<Vec<u8>>>,
    is_full: Arc<AtomicBool>,
}

impl MemoryStorage {
    /// Those from this offset on.
    pub fn bytes_from(&self, start: usize) -> Vec<u8> {
        self.lock()[start..].to_vec()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.bytes_from(0)
    }

    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn boxed(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("nothing panics while it is held")
    }
}

impl Storage for MemoryStorage {
    fn append(&mut self, bytes: &[u8]) -> io::Result<Option<StorageNotice>> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.lock().extend(bytes);
        Ok(None)
    }

    fn contents(&self) -> Vec<u8> {
        self.bytes()
    }

    fn keep_only(&mut self, length: usize) {
        self.lock().truncate(length);
    }

    fn location(&self) -> String {
        "memory".to_owned()
    }
}
