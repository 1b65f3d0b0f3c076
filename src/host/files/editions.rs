//! Finds editions: the built-in ones, those in the data folder, and files.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::engine::edition::{self, BUILT_IN, BadFile, Edition, Fault, GameKind, MAX_FILE_BYTES};
use crate::engine::names::{self, fold};
use crate::host::files::folder;
use crate::view::editions::{Listed, LoadError};

/// Loads `NAME` from the data folder or the built-in editions, or else a `FILE`. Without a `game`, Business is tried
/// first.
pub fn load(wanted: &Path, game: Option<GameKind>) -> Result<Arc<Edition>, LoadError> {
    let name = wanted.to_string_lossy();
    let own = own_files();
    let built_in = || BUILT_IN.iter().filter(|file| game.is_none_or(|game| game == file.game));
    let is_wanted = |other: &str| fold(other) == fold(&name);
    let own_file = own.iter().find(|(own, _)| is_wanted(own)).map(|(_, path)| load_file(path, game));
    match (own_file, built_in().find(|file| is_wanted(file.name))) {
        // A Business `classic.toml` does not hide Race's `classic`.
        (Some(Err(error)), Some(file)) if is_for_other_game(&error) => return Ok(file.edition()),
        (Some(loaded), _) => return loaded,
        (None, Some(file)) => return Ok(file.edition()),
        (None, None) => {}
    }
    if wanted.exists() || wanted.extension().is_some() || wanted.components().count() > 1 {
        return load_file(wanted, game);
    }
    if let Some(other) = BUILT_IN.iter().find(|file| is_wanted(file.name)) {
        return Err(LoadError::OtherGame { name: name.into_owned(), game: other.game });
    }
    let mut known: Vec<_> =
        built_in().map(|file| file.name.to_owned()).chain(own.into_iter().map(|own| own.0)).collect();
    known.sort();
    known.dedup();
    Err(LoadError::Unknown { name: name.into_owned(), known })
}

fn is_for_other_game(error: &LoadError) -> bool {
    let LoadError::Bad { why: BadFile::Mistakes { mistakes, .. }, .. } = error else { return false };
    mistakes.iter().any(|mistake| matches!(mistake.fault, Fault::OtherGame { .. }))
}

/// The built-in editions, then those in the data folder. One that hides a built-in edition takes its place.
pub fn list() -> Vec<Listed> {
    let built_in =
        BUILT_IN.iter().map(|file| Listed { name: file.name.into(), path: None, edition: Ok(file.edition()) });
    let mut listed: Vec<Listed> = built_in.collect();
    for (name, path) in own_files() {
        let own = Listed { edition: load_file(&path, None), name, path: Some(path) };
        let game = |listed: &Listed| listed.edition.as_ref().ok().map(|edition| edition.game());
        match listed.iter_mut().find(|other| other.name == fold(&own.name) && game(other) == game(&own)) {
            Some(hidden) => *hidden = own,
            None => listed.push(own),
        }
    }
    listed
}

fn own_files() -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder::boards()).into_iter().flatten().flatten();
    let named = entries.map(|entry| entry.path()).filter_map(|path| {
        let name = names::name(path.file_stem()?.to_str()?).ok()?;
        path.extension()?.eq_ignore_ascii_case("toml").then_some((name, path))
    });
    let mut files: Vec<_> = named.collect();
    files.sort();
    files
}

fn load_file(path: &Path, game: Option<GameKind>) -> Result<Arc<Edition>, LoadError> {
    let unreadable = |cause| LoadError::Unreadable { path: path.to_owned(), cause };
    // Opening a pipe or reading a device could wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(LoadError::NotAFile(path.to_owned()));
    }
    let (mut bytes, one_too_many) = (Vec::new(), MAX_FILE_BYTES as u64 + 1);
    fs::File::open(path).and_then(|file| file.take(one_too_many).read_to_end(&mut bytes)).map_err(unreadable)?;
    edition::read_bytes(&bytes, game).map(Arc::new).map_err(|why| LoadError::Bad { path: path.to_owned(), why })
}
