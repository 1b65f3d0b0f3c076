//! Where rooms are kept, and for how long.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::store::folder;
use crate::web::limits;
use crate::web::secret::RoomName;

const EXTENSION: &str = "room";

/// The folder of the rooms' own files. Their games are among the other saves.
#[derive(Clone)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn new(home: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&home)?;
        let (path, mut builder) = (home.join("rooms"), DirBuilder::new());
        // A file's name is its room's, which lets anyone who knows it watch.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path)?;
        Ok(Self(path))
    }

    pub fn has(&self, name: &RoomName) -> bool {
        self.log(name).is_file()
    }

    pub(super) fn log(&self, name: &RoomName) -> PathBuf {
        self.0.join(name.as_str()).with_extension(EXTENSION)
    }

    /// Deletes the rooms that no one has opened for [`limits::ROOM_LIFE`], but not their games. Counts the rest.
    pub fn expire(&self, now: SystemTime) -> usize {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let logs = paths.filter(|path| path.is_file() && path.extension().is_some_and(|found| found == EXTENSION));
        logs.filter(|path| !(has_expired(path, now) && fs::remove_file(path).is_ok())).count()
    }
}

pub(super) fn save(name: &str) -> PathBuf {
    folder::saves().join(name)
}

fn has_expired(log: &Path, now: SystemTime) -> bool {
    let age = fs::metadata(log).and_then(|file| file.modified()).ok().and_then(|used| now.duration_since(used).ok());
    let is_open = || File::open(log).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
    age.is_some_and(|age| age >= limits::ROOM_LIFE) && !is_open()
}
