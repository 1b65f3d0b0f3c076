//! How a sitting's games are started, once it is known who plays.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use super::{BadSeating, Entrant, OnFailure, SaveNews, Session, Setup};
use crate::dice::Dice;
use crate::edition::Edition;
use crate::store::folder;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keeping {
    Nowhere,
    DataFolder,
    /// In this file, or if that exists, in a numbered one beside it.
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub edition: Arc<Edition>,
    pub dice: Dice,
    pub shuffle: bool,
    pub keeping: Keeping,
}

impl Plan {
    /// For new games after a resumed one: the same edition, kept beside it.
    pub fn after(resumed: &Session) -> Self {
        let keeping = match resumed.save_path() {
            None => Keeping::Nowhere,
            Some(path) if path.parent() == Some(&folder::saves()) => Keeping::DataFolder,
            Some(path) => Keeping::File(path.to_owned()),
        };
        Self { edition: resumed.edition().clone(), dice: resumed.dice().clone(), shuffle: false, keeping }
    }

    /// A new game, and the news if it is not being saved.
    pub fn start(&self, entrants: &[Entrant]) -> Result<(Session, Option<SaveNews>), BadSeating> {
        let setup = Setup::new(self.edition.clone(), entrants, self.dice.clone())?;
        let mut session = Session::new(if self.shuffle { setup.shuffled() } else { setup });
        loop {
            let path = match &self.keeping {
                Keeping::Nowhere => return Ok((session, None)),
                Keeping::DataFolder => folder::new_save(self.edition.game().key()),
                Keeping::File(path) => folder::free_name(path),
            };
            match session.keep(path, OnFailure::PlayOn) {
                // Another game took the name in the same instant.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                kept => return Ok((session, kept.err().map(SaveNews::Failing))),
            }
        }
    }
}

/// The latest game in the data folder that can be played on.
pub fn latest_unfinished() -> Option<(PathBuf, Session)> {
    folder::list_saves().into_iter().find_map(|(path, _)| {
        let session = Session::read(&path).ok().filter(|session| session.game().outcome().is_none())?;
        Some((path, session))
    })
}
