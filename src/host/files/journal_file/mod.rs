//! A journal on disk: locked, appended to, synced, and mended when something else changes it.
//!
//! A file that is deleted is written again, and one that holds a beginning of the journal is completed. Anything else
//! in its place is a stranger, and is never written over.

mod mirror;

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use same_file::Handle;

use super::disk;
use crate::play::journal::{Format, MAX_BYTES, OpenError};
use crate::play::storage::{Storage, StorageNotice};
use mirror::Mirror;

/// Every journal of this process, so that a signal can reach them while a game waits for its players.
static OPEN: Mutex<Vec<Weak<Mutex<Mirror>>>> = Mutex::new(Vec::new());

/// Reads a journal without locking it. A file of another kind is refused from its first bytes.
pub fn read_journal(path: &Path, format: Format) -> Result<Vec<u8>, OpenError> {
    let metadata = fs::metadata(path).map_err(OpenError::Unreadable)?;
    // Opening a pipe or reading a device could wait for ever.
    if !metadata.is_file() {
        return Err(OpenError::WrongKind);
    }
    let file = File::open(path).map_err(OpenError::Unreadable)?;
    let mut bytes = Vec::new();
    (&file).take(64).read_to_end(&mut bytes).map_err(OpenError::Unreadable)?;
    format.version_of(&bytes)?;
    if metadata.len() > MAX_BYTES {
        return Err(OpenError::TooLarge);
    }
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(OpenError::Unreadable)?;
    Ok(bytes)
}

/// Checks and mends every open journal, before the process ends without closing them. Gives what there is to tell,
/// with each journal's location.
pub fn verify_all() -> Vec<(String, StorageNotice)> {
    let open: Vec<_> = lock(&OPEN).iter().filter_map(Weak::upgrade).map(JournalFile).collect();
    let verify = |mut journal: JournalFile| {
        let notice = journal.append(&[]).unwrap_or_else(|error| Some(StorageNotice::Failing(error)))?;
        Some((journal.location(), notice))
    };
    open.into_iter().filter_map(verify).collect()
}

/// The file is checked cheaply before each append, and in full on an empty append and when this is dropped.
pub struct JournalFile(Arc<Mutex<Mirror>>);

impl JournalFile {
    /// The first append creates the file, and never replaces one.
    pub fn new(path: PathBuf) -> Self {
        Self::of(Mirror::new(path, None, Vec::new()))
    }

    /// Locks and reads a journal. The file is untouched until something is written.
    pub fn open(path: &Path, format: Format) -> Result<(Self, Vec<u8>), OpenError> {
        let file = lock_if_writable(path)?.and_then(|file| Handle::from_file(file).ok());
        let bytes = read_journal(path, format)?;
        Ok((Self::of(Mirror::new(path.to_owned(), file, bytes.clone())), bytes))
    }

    /// For a file that is found by its name. A stranger in its place is moved aside; otherwise the journal would leave
    /// it there, and go on in a new file beside it.
    pub fn with_fixed_name(self) -> Self {
        self.mirror().has_fixed_name = true;
        self
    }

    /// Fails unless a new journal can be made at `path`. It leaves nothing behind.
    pub fn probe(path: &Path) -> io::Result<()> {
        File::create_new(path)?;
        fs::remove_file(path)
    }

    /// Deletes a journal, damaged or not, unless it is in use. Any other file is refused.
    pub fn delete(path: &Path, format: Format) -> Result<(), OpenError> {
        if let Err(error @ (OpenError::WrongKind | OpenError::Unreadable(_))) = read_journal(path, format) {
            return Err(error);
        }
        let _held_until_gone = lock_if_writable(path)?;
        fs::remove_file(path).map_err(OpenError::Unreadable)
    }

    fn of(mirror: Mirror) -> Self {
        let (mirror, mut open) = (Arc::new(Mutex::new(mirror)), lock(&OPEN));
        open.retain(|other| other.strong_count() > 0);
        open.push(Arc::downgrade(&mirror));
        Self(mirror)
    }

    fn mirror(&self) -> MutexGuard<'_, Mirror> {
        lock(&self.0)
    }
}

impl Storage for JournalFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<Option<StorageNotice>> {
        let mut mirror = self.mirror();
        if bytes.is_empty() { mirror.verify() } else { mirror.append(bytes) }?;
        Ok(mirror.notices.pop_front())
    }

    fn mend(&mut self) -> io::Result<Option<StorageNotice>> {
        let mut mirror = self.mirror();
        mirror.append(&[]).map(|()| mirror.notices.pop_front())
    }

    fn contents(&self) -> Vec<u8> {
        self.mirror().bytes.clone()
    }

    fn keep_only(&mut self, length: usize) {
        self.mirror().keep_only(length);
    }

    fn location(&self) -> String {
        self.mirror().path.to_string_lossy().into_owned()
    }
}

fn lock_if_writable(path: &Path) -> Result<Option<File>, OpenError> {
    match path.is_file().then(|| disk::open_locked(path, &mut OpenOptions::new())) {
        Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
        opened => Ok(opened.and_then(Result::ok)),
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

// Windows lets no one else write to a file that is open, and so has few of these faults.
#[cfg(all(test, unix))]
mod tests;
