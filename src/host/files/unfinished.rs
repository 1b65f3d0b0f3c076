//! Finding the game to go on with, however many finished ones lie in the data folder.
//!
//! Only playing a save again tells whether it is finished. So those that were found to be are noted in a cache, by
//! length, date and name, and are not opened while they stay as they are. The cache can be deleted at any time.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rayon::prelude::*;

use super::disk;
use super::folder::{self, SaveFile};
use super::journal_file::{JournalFile, read_journal};
use crate::play::journal::{End, OpenError};
use crate::play::save::{FORMAT, Save};
use crate::play::session::{OnFailure, Session};

/// How many saves are in memory at once, at most.
const LARGEST_BATCH: usize = 64;

/// A game that has been read, but is not locked.
pub struct Unfinished {
    pub path: PathBuf,
    pub session: Session,
    /// The later saves that cannot be used, or that another process has. One of them may be the game that was meant.
    pub passed_over: Vec<(PathBuf, OpenError)>,
    bytes: Vec<u8>,
    end: End,
}

impl Unfinished {
    /// The latest one in the data folder that is free, or else the latest that is in use.
    pub fn latest() -> Option<Self> {
        let cache = fs::read_to_string(folder::finished_cache()).unwrap_or_default();
        let known: HashSet<&str> = cache.lines().collect();
        let listed = folder::list_saves().into_iter().map(|file| (cache_line(&file), file.path));
        let (mut finished, unknown): (Vec<_>, Vec<_>) = listed.partition(|(line, _)| known.contains(line.as_str()));
        let (still_known, mut passed_over) = (finished.len(), Vec::new());
        let (mut free, mut in_use) = (None, None);
        for (file, game) in read_in_batches(&unknown) {
            match game {
                Err(error) => passed_over.push((file.1.clone(), error)),
                Ok(game) if game.session.game().outcome().is_some() => finished.push(file.clone()),
                Ok(game) if disk::is_locked(&game.path) => {
                    in_use.get_or_insert((game, passed_over.len()));
                    passed_over.push((file.1.clone(), OpenError::InUse));
                }
                Ok(game) => {
                    free = Some((game, passed_over.len()));
                    break;
                }
            }
        }
        if finished.len() > still_known {
            let lines: String = finished.into_iter().map(|(line, _)| line + "\n").collect();
            // A cache that is missing or cut short only costs time.
            _ = fs::write(folder::finished_cache(), lines);
        }
        let (game, later) = free.or(in_use)?;
        passed_over.truncate(later);
        Some(Self { passed_over, ..game })
    }

    fn read(path: &Path) -> Result<Self, OpenError> {
        let bytes = read_journal(path, FORMAT)?;
        let save: Save = FORMAT.parse(&bytes)?;
        Ok(Self {
            path: path.to_owned(),
            session: Session::whole(&save)?,
            passed_over: Vec::new(),
            bytes,
            end: save.end,
        })
    }

    /// Locks the save to play on. Its moves are played again only if it has changed since it was read.
    pub fn resume(self) -> Result<Session, OpenError> {
        let (file, bytes) = JournalFile::open(&self.path, FORMAT)?;
        if bytes == self.bytes {
            return Ok(self.session.kept_in(Box::new(file), self.end, OnFailure::PlayOn));
        }
        Session::resume(&FORMAT.parse(&bytes)?, Box::new(file), OnFailure::PlayOn)
    }
}

fn cache_line(SaveFile { path, played, length }: &SaveFile) -> String {
    let played = played.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    format!("{length} {played} {}", path.file_name().unwrap_or_default().display())
}

/// In order. The first is usually the one that is wanted, so the batches start small.
fn read_in_batches(
    mut files: &[(String, PathBuf)],
) -> impl Iterator<Item = (&(String, PathBuf), Result<Unfinished, OpenError>)> {
    let sizes = std::iter::successors(Some(1), |size| Some(LARGEST_BATCH.min(size * 2)));
    let batches =
        sizes.map_while(move |size| files.split_off(..size.min(files.len())).filter(|batch| !batch.is_empty()));
    batches.flat_map(|batch| batch.par_iter().map(|file| (file, Unfinished::read(&file.1))).collect::<Vec<_>>())
}
