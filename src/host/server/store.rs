//! Where rooms are kept, and for how long. Their games are among the other saves.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use super::limits;
use super::secret::{self, RoomName};
use crate::host::files::journal_file::{JournalFile, read_journal};
use crate::host::files::{disk, folder};
use crate::play::journal::{Format, OpenError};
use crate::play::room::{self, RoomStore, SECRET_LENGTH};
use crate::play::save;
use crate::play::session::{OnFailure, Session};
use crate::play::storage::{Storage, StorageNotice};
use crate::view::saves;

const FOLDER: &str = "rooms";
const EXTENSION: &str = "room";

#[derive(Clone)]
pub struct RoomFolder(PathBuf);

impl RoomFolder {
    pub fn new(home: &Path) -> io::Result<Self> {
        let path = home.join(FOLDER);
        disk::create_folder(&path).map(|()| Self(path))
    }

    pub fn has(&self, name: &RoomName) -> bool {
        self.journal(name).is_file()
    }

    pub fn store(&self, name: &RoomName) -> Box<dyn RoomStore> {
        Box::new(RoomFiles { journal: self.journal(name), was_opened: false })
    }

    /// Deletes the rooms that no one has opened for [`limits::ROOM_LIFE`], but not their games. Counts the rest.
    pub fn expire(&self, now: SystemTime) -> usize {
        journals(&self.0).filter(|path| !(has_expired(path, now) && fs::remove_file(path).is_ok())).count()
    }

    fn journal(&self, name: &RoomName) -> PathBuf {
        self.0.join(name.as_str()).with_extension(EXTENSION)
    }
}

/// The name of the room whose present game is kept in `save`, and whether a server has that room open.
pub fn room_using(save: &Path) -> Option<(String, bool)> {
    let uses_it = |journal: &PathBuf| {
        let name = read_journal(journal, room::FORMAT).ok().and_then(|bytes| room::current_save(&bytes));
        name.is_some_and(|name| same_file::is_same_file(folder::saves().join(name), save).unwrap_or(false))
    };
    let journal = journals(&folder::home().join(FOLDER)).filter(|_| save.is_file()).find(uses_it)?;
    Some((journal.file_stem()?.to_string_lossy().into_owned(), disk::is_locked(&journal)))
}

fn journals(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.is_file() && path.extension().is_some_and(|found| found == EXTENSION))
}

fn has_expired(journal: &Path, now: SystemTime) -> bool {
    let used = fs::metadata(journal).and_then(|file| file.modified()).ok();
    let age = used.and_then(|used| now.duration_since(used).ok());
    age.is_some_and(|age| age >= limits::ROOM_LIFE) && !disk::is_locked(journal)
}

struct RoomFiles {
    journal: PathBuf,
    was_opened: bool,
}

impl RoomFiles {
    /// The file's date is when the room was last in use, from which it expires.
    fn touch(&self) {
        _ = File::options().write(true).open(&self.journal).and_then(|file| file.set_modified(SystemTime::now()));
    }
}

impl RoomStore for RoomFiles {
    fn write_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        let new = self.journal.with_extension("new");
        // An interrupted attempt may have left one.
        _ = fs::remove_file(&new);
        let mut file = disk::create_locked(&new)?;
        let written = file.write_all(bytes).and_then(|()| disk::sync(&file));
        drop(file);
        let is_synced = written.and_then(|is_synced| fs::rename(&new, &self.journal).map(|()| is_synced));
        if !is_synced.inspect_err(|_| _ = fs::remove_file(&new))? {
            report(&self.journal.to_string_lossy(), &StorageNotice::NotSynced);
        }
        disk::sync_name(&self.journal);
        Ok(())
    }

    fn open_journal(&mut self) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        self.touch();
        open(&self.journal, room::FORMAT).inspect(|_| self.was_opened = true)
    }

    fn create_save(&mut self, session: &mut Session) -> io::Result<String> {
        loop {
            let path = folder::new_save(session.edition().game().key());
            match session.keep(Reporting::boxed(JournalFile::new(path.clone())), OnFailure::TakeBack) {
                // Another room took the name in the same instant.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                kept => return kept.map(|()| path.file_name().unwrap_or_default().to_string_lossy().into_owned()),
            }
        }
    }

    fn open_save(&mut self, name: &str) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        open(&folder::saves().join(name), save::FORMAT)
    }

    fn read_save(&self, name: &str) -> Option<Vec<u8>> {
        read_journal(&folder::saves().join(name), save::FORMAT).ok()
    }

    fn delete_save(&mut self, name: &str) {
        _ = fs::remove_file(folder::saves().join(name));
    }

    fn random(&mut self) -> io::Result<[u8; SECRET_LENGTH]> {
        secret::random()
    }
}

impl Drop for RoomFiles {
    fn drop(&mut self) {
        if self.was_opened {
            self.touch();
        }
    }
}

fn open(path: &Path, format: Format) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
    JournalFile::open(path, format).map(|(file, bytes)| (Reporting::boxed(file), bytes))
}

/// A room's file. Its notices are for whoever runs the server, not for the players.
struct Reporting(JournalFile);

impl Reporting {
    fn boxed(file: JournalFile) -> Box<dyn Storage> {
        Box::new(Self(file.with_fixed_name()))
    }
}

impl Storage for Reporting {
    fn append(&mut self, bytes: &[u8]) -> io::Result<Option<StorageNotice>> {
        self.0.append(bytes)?.inspect(|notice| report(&self.location(), notice));
        Ok(None)
    }

    fn keep_only(&mut self, length: usize) {
        self.0.keep_only(length);
    }

    fn location(&self) -> String {
        self.0.location()
    }
}

/// Tells the server's terminal. That the disk cannot sync holds for every room, and is said once.
pub fn report(location: &str, notice: &StorageNotice) {
    static HAS_WARNED: AtomicBool = AtomicBool::new(false);
    if !matches!(notice, StorageNotice::NotSynced) || !HAS_WARNED.swap(true, Ordering::Relaxed) {
        _ = writeln!(io::stderr(), "{}", saves::notice(crate::host::language(), location, notice));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_room_expires_after_thirty_days_unless_it_is_open() {
        let home = tempfile::tempdir().unwrap();
        let folder = RoomFolder::new(home.path()).unwrap();
        let mut store = folder.store(&RoomName::made_with("token"));
        store.write_journal(b"pasa room 2\n").unwrap();
        let open = store.open_journal().unwrap();
        let in_days = |days: u64| SystemTime::now() + Duration::from_secs(days * 24 * 60 * 60);
        assert_eq!(folder.expire(in_days(31)), 1);
        drop(open);
        assert_eq!([29, 31].map(|days| folder.expire(in_days(days))), [1, 0]);
    }
}
