//! The data folder, and the names of the saves in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

const EXTENSION: &str = "pasa";

/// `PASA_HOME`, or else the platform's data folder; `.pasa` here if the user has no home.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os("PASA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.unwrap_or_else(|| choose_native_strategy().map_or(".pasa".into(), |base| base.data_dir().join("pasa")))
}

pub fn boards() -> PathBuf {
    home().join("boards")
}

pub fn saves() -> PathBuf {
    home().join("saves")
}

pub fn finished_cache() -> PathBuf {
    home().join("finished-saves.cache")
}

/// A free name in the saves folder, such as `business-2031-05-17-193005.pasa`.
pub fn new_save(game: &str) -> PathBuf {
    let now = jiff::ZonedDateTime::now();
    free_name(&saves().join(format!("{game}-{}.{EXTENSION}", now.strftime("%Y-%m-%d-%H%M%S"))))
}

/// `path` if nothing is there, else the first free one of `game-2.pasa`, `game-3.pasa` and so on.
pub fn free_name(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    });
    let mut candidates = std::iter::once(path.to_owned()).chain(numbered);
    candidates.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// A free name beside a damaged save, for what can be recovered of it.
pub fn recovered_name(damaged: &Path) -> PathBuf {
    let stem = damaged.file_stem().unwrap_or_default();
    free_name(&damaged.with_file_name(format!("{}-recovered.{EXTENSION}", stem.display())))
}

/// A free name for what was found in the place of `path`. Its ending keeps it from being taken for a save or a room.
pub fn name_for_stranger(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".found");
    free_name(Path::new(&name))
}

/// The least that [`find_save`] needs to find `path`.
pub fn short_name(path: &Path) -> &Path {
    let is_listed = path.parent() == Some(&saves()) && path.extension().is_some_and(|extension| extension == EXTENSION);
    path.file_stem().filter(|_| is_listed).map_or(path, Path::new)
}

pub struct SaveFile {
    pub path: PathBuf,
    pub played: SystemTime,
    pub length: u64,
}

/// The saves in the data folder, latest first.
pub fn list_saves() -> Vec<SaveFile> {
    let paths = fs::read_dir(saves()).into_iter().flatten().flatten().map(|entry| entry.path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)).map(|path| {
        let facts = fs::metadata(&path).and_then(|file| Ok((file.modified()?, file.len())));
        let (played, length) = facts.unwrap_or((SystemTime::UNIX_EPOCH, 0));
        SaveFile { path, played, length }
    });
    let mut saves: Vec<_> = files.collect();
    saves.sort_by(|one, other| (other.played, other.path.as_os_str()).cmp(&(one.played, one.path.as_os_str())));
    saves
}

/// The file that `given` names: a path, or else a save in the data folder as `pasa saves` lists it.
pub fn find_save(given: &Path) -> PathBuf {
    let listed = [saves().join(given), saves().join(format!("{}.{EXTENSION}", given.display()))];
    let is_bare_name = !given.exists() && given.components().count() == 1;
    listed.into_iter().find(|path| is_bare_name && path.is_file()).unwrap_or_else(|| given.to_owned())
}
