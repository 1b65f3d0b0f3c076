//! Finds editions: the built-in ones, those in the data folder, and files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::{Edition, Fault, GameKind, Mistake, read, read_saved};
use crate::names::{self, fold};

pub const MAX_FILE_BYTES: u64 = 1 << 20;
const CLASSIC: &str = "classic";

pub struct BuiltIn {
    pub game: GameKind,
    pub name: &'static str,
    text: &'static str,
    edition: OnceLock<Arc<Edition>>,
}

pub static BUILT_IN: [BuiltIn; 5] = [
    BuiltIn::new(GameKind::Business, CLASSIC, include_str!("../../boards/business/classic.toml")),
    BuiltIn::new(GameKind::Business, "family", include_str!("../../boards/business/family.toml")),
    BuiltIn::new(GameKind::Business, "metro", include_str!("../../boards/business/metro.toml")),
    BuiltIn::new(GameKind::Race, CLASSIC, include_str!("../../boards/race/classic.toml")),
    BuiltIn::new(GameKind::Race, "snakes", include_str!("../../boards/race/snakes.toml")),
];

impl BuiltIn {
    const fn new(game: GameKind, name: &'static str, text: &'static str) -> Self {
        Self { game, name, text, edition: OnceLock::new() }
    }

    pub fn edition(&self) -> Arc<Edition> {
        // The others take their defaults from `classic`, which has nowhere to take any from.
        let read = || if self.name == CLASSIC { read_saved(self.text) } else { read(self.text, Some(self.game)) };
        self.edition.get_or_init(|| Arc::new(read().expect("the tests read every built-in edition"))).clone()
    }
}

/// Touches no file, whatever the name.
pub fn built_in(game: GameKind, name: &str) -> Option<Arc<Edition>> {
    BUILT_IN.iter().find(|file| file.game == game && file.name == fold(name)).map(BuiltIn::edition)
}

pub fn classic(game: GameKind) -> Arc<Edition> {
    built_in(game, CLASSIC).expect("both games have a classic edition")
}

/// The Business edition that every chooser keeps one key away.
pub fn family() -> Arc<Edition> {
    built_in(GameKind::Business, "family").expect("it is built in")
}

#[derive(Debug)]
pub enum LoadError {
    Unknown { name: String, known: Vec<String> },
    OtherGame { name: String, game: GameKind },
    Unreadable { path: PathBuf, cause: io::Error },
    NotAFile(PathBuf),
    TooLarge(PathBuf),
    NotText { path: PathBuf, line: usize },
    Mistakes { path: PathBuf, text: String, mistakes: Vec<Mistake> },
}

/// Loads `NAME` from `folder` or the built-in editions, or else a `FILE`. Without a `game`, Business is tried first.
pub fn load(wanted: &Path, game: Option<GameKind>, folder: Option<&Path>) -> Result<Arc<Edition>, LoadError> {
    let name = wanted.to_string_lossy();
    let own = own_files(folder);
    let built_in = GameKind::ALL.into_iter().filter(|&kind| game.is_none_or(|game| game == kind));
    let built_in = built_in.into_iter().find_map(|game| self::built_in(game, &name));
    if let Some((_, path)) = own.iter().find(|(own, _)| fold(own) == fold(&name)) {
        return match (load_file(path, game), built_in) {
            // A Business `classic.toml` does not hide Race's `classic`.
            (Err(error), Some(edition)) if error.is_for_other_game() => Ok(edition),
            (loaded, _) => loaded,
        };
    }
    if let Some(edition) = built_in {
        return Ok(edition);
    }
    if wanted.exists() || wanted.extension().is_some() || wanted.components().count() > 1 {
        return load_file(wanted, game);
    }
    if let Some(other) = BUILT_IN.iter().find(|file| file.name == fold(&name)) {
        return Err(LoadError::OtherGame { name: name.into_owned(), game: other.game });
    }
    let built_in = BUILT_IN.iter().filter(|file| game.is_none_or(|game| game == file.game));
    let mut known: Vec<String> =
        built_in.map(|file| file.name.to_owned()).chain(own.into_iter().map(|own| own.0)).collect();
    known.sort();
    known.dedup();
    Err(LoadError::Unknown { name: name.into_owned(), known })
}

impl LoadError {
    fn is_for_other_game(&self) -> bool {
        let Self::Mistakes { mistakes, .. } = self else { return false };
        mistakes.iter().any(|mistake| matches!(mistake.fault, Fault::OtherGame { .. }))
    }
}

/// An edition that `--board` finds by name.
pub struct Listed {
    pub name: String,
    /// None for a built-in edition.
    pub path: Option<PathBuf>,
    pub edition: Result<Arc<Edition>, LoadError>,
}

/// The built-in editions, then those in `folder`. One that hides a built-in edition takes its place.
pub fn list(folder: Option<&Path>) -> Vec<Listed> {
    let built_in =
        BUILT_IN.iter().map(|file| Listed { name: file.name.into(), path: None, edition: Ok(file.edition()) });
    let mut listed: Vec<Listed> = built_in.collect();
    for (name, path) in own_files(folder) {
        let own = Listed { edition: load_file(&path, None), name, path: Some(path) };
        let game = |listed: &Listed| listed.edition.as_ref().ok().map(|edition| edition.game());
        match listed.iter_mut().find(|other| other.name == fold(&own.name) && game(other) == game(&own)) {
            Some(hidden) => *hidden = own,
            None => listed.push(own),
        }
    }
    listed
}

fn own_files(folder: Option<&Path>) -> Vec<(String, PathBuf)> {
    let entries = folder.and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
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
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(LoadError::TooLarge(path.to_owned()));
    }
    let text = decode(&bytes).map_err(|line| LoadError::NotText { path: path.to_owned(), line })?;
    read(&text, game).map(Arc::new).map_err(|mistakes| LoadError::Mistakes { path: path.to_owned(), text, mistakes })
}

/// UTF-8 or UTF-16, with any line endings and the no-break spaces of a web page; or the line on which it is neither.
fn decode(bytes: &[u8]) -> Result<String, usize> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut text = String::new();
        for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
            text.push(character.map_err(|_| text.matches('\n').count() + 1)?);
        }
        if odd_byte.is_empty() { Ok(text) } else { Err(text.matches('\n').count() + 1) }
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes)?,
        _ => str::from_utf8(bytes)
            .map_err(|error| bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count())?
            .to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}
