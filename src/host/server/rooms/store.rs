//! Where rooms are kept, and for how long. Their games are among the other saves.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use super::clock;
use super::payer::Payer;
use super::secret::{self, RoomName};
use crate::host::files::journal_file::{JournalFile, read_journal};
use crate::host::files::{self, disk, folder};
use crate::host::server::clients::Resource;
use crate::host::server::limits;
use crate::host::server::refusal::OverQuota;
use crate::play::journal::{Format, OpenError};
use crate::play::room::{self, RoomStore, SECRET_LENGTH, Summary};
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

    pub(super) fn store(&self, name: &RoomName, payer: Payer) -> Box<dyn RoomStore> {
        Box::new(RoomFiles { journal: self.journal(name), was_opened: false, payer })
    }

    /// Whether a file can be made and synced both here and among the saves.
    pub fn check_writable(&self) -> io::Result<()> {
        [self.0.clone(), folder::saves()].iter().try_for_each(|folder| {
            let probe = disk::create_folder(folder).map(|()| folder.join(".health"))?;
            let written = File::create(&probe).and_then(|mut file| file.write_all(b"ok").and(disk::sync(&file)));
            written.and(fs::remove_file(probe))
        })
    }

    /// The one in the data folder, which need not exist.
    pub fn at_home() -> Self {
        Self(folder::home().join(FOLDER))
    }

    pub fn count(&self) -> usize {
        self.journals().count()
    }

    /// Those that can be read, the one that was used last first.
    pub fn list(&self) -> impl Iterator<Item = StoredRoom> {
        self.by_age(SystemTime::now()).into_iter().filter_map(|(_, journal)| StoredRoom::read(journal))
    }

    /// Deletes the rooms that have had their time, and others while there are more than `most`.
    ///
    /// A room with an unfinished game goes only for space, after all those without one.
    pub fn tidy(&self, now: SystemTime, most: usize, with_games: bool) {
        let mut rooms = self.by_age(now);
        let mut excess = rooms.len().saturating_sub(most);
        rooms.reverse();
        for spares_games in [true, false] {
            rooms.retain(|(age, journal)| {
                let is_due = match spares_games {
                    true => *age >= if excess > 0 { limits::ROOM_LIFE_IF_FULL } else { limits::ROOM_LIFE },
                    false => *age >= limits::ROOM_LIFE && excess > 0,
                };
                let is_spared =
                    || spares_games && StoredRoom::read(journal.clone()).is_none_or(|room| room.may_go_on());
                let is_gone = is_due && !is_spared() && delete(journal, with_games);
                excess = excess.saturating_sub(is_gone.into());
                !is_gone
            });
        }
    }

    /// How long ago each was last used, the least first.
    fn by_age(&self, now: SystemTime) -> Vec<(Duration, PathBuf)> {
        let age = |journal: &Path| now.duration_since(fs::metadata(journal).ok()?.modified().ok()?).ok();
        let mut rooms: Vec<_> = self.journals().map(|journal| (age(&journal).unwrap_or_default(), journal)).collect();
        rooms.sort();
        rooms
    }

    fn journals(&self) -> impl Iterator<Item = PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|found| found == EXTENSION))
    }

    fn journal(&self, name: &RoomName) -> PathBuf {
        self.0.join(name.as_str()).with_extension(EXTENSION)
    }
}

/// Says whether it could.
fn delete(journal: &Path, with_games: bool) -> bool {
    let games = with_games.then(|| StoredRoom::read(journal.to_owned())).flatten().map(|room| room.saves);
    let is_gone = JournalFile::delete(journal, room::FORMAT).is_ok();
    games.iter().flatten().filter(|_| is_gone).for_each(|save| _ = JournalFile::delete(save, save::FORMAT));
    is_gone
}

/// A room as its files show it. A server may have it open.
pub struct StoredRoom {
    pub name: String,
    pub journal: PathBuf,
    /// Of its present game.
    pub save: Option<PathBuf>,
    saves: Vec<PathBuf>,
    pub summary: Summary,
}

impl StoredRoom {
    fn read(journal: PathBuf) -> Option<Self> {
        let summary = Summary::of(&read_journal(&journal, room::FORMAT).ok()?, clock::now())?;
        let saves = journal.parent()?.with_file_name(folder::saves().file_name()?);
        let (name, save) = (journal.file_stem()?.to_string_lossy().into_owned(), summary.save.as_ref());
        let (save, saves) = (save.map(|save| saves.join(save)), summary.saves.iter().map(|save| saves.join(save)));
        Some(Self { name, save, saves: saves.collect(), journal, summary })
    }

    pub fn game(&self) -> Option<Result<Session, OpenError>> {
        self.save.as_deref().map(files::saves::read)
    }

    /// Whether it has a game that is not known to be over.
    fn may_go_on(&self) -> bool {
        self.game().is_some_and(|game| game.ok().is_none_or(|session| session.game().outcome().is_none()))
    }
}

struct RoomFiles {
    journal: PathBuf,
    was_opened: bool,
    payer: Payer,
}

impl RoomFiles {
    /// The file's date is when the room was last in use, from which it expires.
    fn touch(&self) {
        _ = File::options().write(true).open(&self.journal).and_then(|file| file.set_modified(SystemTime::now()));
    }

    fn open(&self, path: &Path, format: Format) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        JournalFile::open(path, format).map(|(file, bytes)| (self.keep(file), bytes))
    }

    fn keep(&self, file: JournalFile) -> Box<dyn Storage> {
        Box::new(RoomFile(file.with_fixed_name(), self.payer.clone()))
    }
}

fn pay(payer: &Payer, bytes: &[u8]) -> io::Result<()> {
    if payer.client().spend(Resource::Bytes, bytes.len() as f64) { Ok(()) } else { Err(io::Error::other(OverQuota)) }
}

impl RoomStore for RoomFiles {
    fn write_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        pay(&self.payer, bytes)?;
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
        self.open(&self.journal, room::FORMAT).inspect(|_| self.was_opened = true)
    }

    fn create_save(&mut self, session: &mut Session) -> io::Result<String> {
        loop {
            let path = folder::new_save(session.edition().game().key());
            match session.keep(self.keep(JournalFile::new(path.clone())), OnFailure::TakeBack) {
                // Another room took the name in the same instant.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                kept => return kept.map(|()| path.file_name().unwrap_or_default().to_string_lossy().into_owned()),
            }
        }
    }

    fn open_save(&mut self, name: &str) -> Result<(Box<dyn Storage>, Vec<u8>), OpenError> {
        self.open(&folder::saves().join(name), save::FORMAT)
    }

    fn read_save(&self, name: &str) -> Option<Vec<u8>> {
        read_journal(&folder::saves().join(name), save::FORMAT).ok()
    }

    fn delete_save(&mut self, name: &str) {
        _ = fs::remove_file(folder::saves().join(name));
    }

    fn delete_journal(&mut self) -> io::Result<()> {
        fs::remove_file(&self.journal).inspect(|()| disk::sync_name(&self.journal))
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

/// Its notices are for whoever runs the server, not for the players.
struct RoomFile(JournalFile, Payer);

impl Storage for RoomFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<Option<StorageNotice>> {
        pay(&self.1, bytes)?;
        self.0.append(bytes)?.inspect(|notice| report(&self.location(), notice));
        Ok(None)
    }

    fn mend(&mut self) -> io::Result<Option<StorageNotice>> {
        self.0.mend()?.inspect(|notice| report(&self.location(), notice));
        Ok(None)
    }

    fn contents(&self) -> Vec<u8> {
        self.0.contents()
    }

    fn keep_only(&mut self, length: usize) {
        self.0.keep_only(length);
    }

    fn location(&self) -> String {
        self.0.location()
    }
}

/// Tells the server's terminal. That the disk cannot sync holds for every room, and is said once.
/// A room's name is the key to it, so that is left out.
pub fn report(location: &str, notice: &StorageNotice) {
    static HAS_WARNED: AtomicBool = AtomicBool::new(false);
    if !matches!(notice, StorageNotice::NotSynced) || !HAS_WARNED.swap(true, Ordering::Relaxed) {
        let mut told = saves::notice(crate::host::language(), location, notice);
        if let Some(room) = Path::new(location).file_stem().and_then(|stem| RoomName::parse(stem.to_str()?)) {
            told = told.replace(room.as_str(), "…");
        }
        _ = writeln!(io::stderr(), "{told}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::room::Request;
    use crate::play::room::tests::party::Party;

    /// The rooms that are left, when there may be `most`. Each is called after its state and its age in days.
    fn left(most: usize) -> Vec<String> {
        let home = tempfile::tempdir().unwrap();
        let (folder, now) = (RoomFolder::new(home.path()).unwrap(), SystemTime::now());
        fs::create_dir(home.path().join("saves")).unwrap();
        let rooms = [("lobby", 0), ("lobby", 2), ("lobby", 31), ("over", 29), ("over", 31)];
        for (state, days) in rooms.into_iter().chain([29, 400, 500].map(|days| ("playing", days))) {
            let mut party = Party::new("race/classic", &["Asha", "Ravi"]);
            if state == "over" {
                party.must("Asha", Request::Start);
                party.play(usize::MAX);
                party.must("Asha", Request::Rematch);
                party.play(usize::MAX);
            } else if state == "playing" {
                party.must("Asha", Request::Start);
            }
            if let Some(save) = &party.room.state().lobby.save {
                fs::write(home.path().join("saves").join(save), party.store.read_save(save).unwrap()).unwrap();
            }
            let mut journal = File::create(folder.0.join(format!("{state} {days}.room"))).unwrap();
            journal.write_all(&party.journal()).unwrap();
            journal.set_modified(now - Duration::from_secs(days * 24 * 60 * 60)).unwrap();
        }
        folder.tidy(now, most, false);
        let mut names: Vec<_> = folder.list().map(|room| room.name).collect();
        names.sort();
        names
    }

    #[test]
    fn a_rooms_games_go_with_it_only_if_that_is_wanted() {
        let mut party = Party::new("race/classic", &["Asha", "Ravi"]);
        party.must("Asha", Request::Start);
        party.play(usize::MAX);
        let (home, name) = (tempfile::tempdir().unwrap(), party.room.state().lobby.save.clone().unwrap());
        let (folder, save) = (RoomFolder::new(home.path()).unwrap(), home.path().join("saves").join(&name));
        fs::create_dir(home.path().join("saves")).unwrap();
        fs::write(&save, party.store.read_save(&name).unwrap()).unwrap();
        for with_games in [false, true] {
            fs::write(folder.0.join("old.room"), party.journal()).unwrap();
            folder.tidy(SystemTime::now() + 2 * limits::ROOM_LIFE, 9, with_games);
            assert_eq!((folder.count(), save.exists()), (0, !with_games));
        }
    }

    #[test]
    fn an_unfinished_room_goes_only_for_space_and_after_the_others() {
        assert_eq!(left(8), ["lobby 0", "lobby 2", "over 29", "playing 29", "playing 400", "playing 500"]);
        assert_eq!(left(5), ["lobby 0", "lobby 2", "playing 29", "playing 400", "playing 500"]);
        assert_eq!(left(3), ["lobby 0", "playing 29", "playing 400"]);
        assert_eq!(left(0), ["lobby 0", "playing 29"]);
    }
}
