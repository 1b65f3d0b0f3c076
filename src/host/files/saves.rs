//! Games in files: keeping a new one, and opening a saved one.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::folder;
use super::journal_file::{JournalFile, read_journal};
use crate::play::journal::OpenError;
use crate::play::save::FORMAT;
use crate::play::session::{OnFailure, Session};
use crate::view::review::record::Tally;
use crate::view::saves::SaveName;
use crate::view::wording::language::Language;
use crate::view::wording::text::harmless;

/// Where new games are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keeping {
    Nowhere,
    DataFolder,
    /// In this file, or if that exists, in a numbered one beside it.
    File(PathBuf),
}

impl Keeping {
    /// Beside a game that is kept already.
    pub fn beside(session: &Session) -> Self {
        match session.location().map(PathBuf::from) {
            None => Self::Nowhere,
            Some(path) if path.parent() == Some(&folder::saves()) => Self::DataFolder,
            Some(path) => Self::File(path),
        }
    }

    /// If the game cannot be written, it has a notice that says so.
    pub fn keep(&self, session: &mut Session) {
        loop {
            let path = match self {
                Self::Nowhere => return,
                Self::DataFolder => folder::new_save(session.edition().game().key()),
                Self::File(path) => folder::free_name(path),
            };
            match session.keep(Box::new(JournalFile::new(path)), OnFailure::PlayOn) {
                // Another game took the name in the same instant.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                _ => return session.catch_up(),
            }
        }
    }
}

/// Opens a save only to look at it, without a lock.
pub fn read(path: &Path) -> Result<Session, OpenError> {
    Session::open(&read_journal(path, FORMAT)?)
}

/// What the saves in the data folder add to the family's record, the latest first.
pub fn tallies(language: Language) -> Vec<Tally> {
    folder::list_saves().iter().filter_map(|file| Tally::of(language, &read(&file.path).ok()?)).collect()
}

/// Opens a save to play on, and locks it.
pub fn resume(path: &Path) -> Result<Session, OpenError> {
    let (file, bytes) = JournalFile::open(path, FORMAT)?;
    Session::resume(&FORMAT.parse(&bytes)?, Box::new(file), OnFailure::PlayOn)
}

/// Copies the valid beginning of a save to `new`, and goes on there. The inner error is from writing.
pub fn recover(path: &Path, new: PathBuf) -> Result<io::Result<Session>, OpenError> {
    Session::recover(&read_journal(path, FORMAT)?, Box::new(JournalFile::new(new)))
}

pub fn name(path: impl AsRef<Path>) -> SaveName {
    let path = path.as_ref();
    let recovered = shell_word(&folder::recovered_name(path));
    SaveName { path: harmless(&path.to_string_lossy()), handle: handle(path), recovered }
}

/// What to type for a save: its bare name if it is in the data folder.
pub fn handle(path: &Path) -> String {
    shell_word(folder::short_name(path))
}

fn shell_word(path: &Path) -> String {
    let text = harmless(&path.to_string_lossy());
    let is_plain = text.chars().all(|character| character.is_alphanumeric() || "-_./:\\".contains(character));
    if is_plain { text } else { format!("'{}'", text.replace('\'', "'\\''")) }
}
