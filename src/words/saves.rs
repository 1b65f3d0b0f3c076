//! Saved games: how they stand, and why one cannot be used.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::SystemTime;

use super::{Line, Tone, list, path as shown, title};
use crate::session::{LoadError, SaveNews, Session};
use crate::store::{Damage, Flaw, MAX_SAVE_BYTES, OpenError, folder};

pub const REPLAY_CUE: &str = "turn, round, all or quit [Enter: next turn]";
pub const UNFINISHED: &str = "The story ends here: this game is not finished.";
pub const NO_SAVES: &str = "There are no saved games yet. Start one with: pasa";

/// What the system said, without its error number.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::WouldBlock => "another pasa is using the file".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

/// "Business (Classic): Asha and Ravi, round 12".
pub fn summary(session: &Session) -> String {
    let players = list(session.seats().map(|seat| session.name(seat)), "and");
    format!("{}: {players}, round {}", title(session.edition()), session.game().round().max(1))
}

/// In local time.
pub fn when(time: SystemTime) -> String {
    let local = jiff::Timestamp::try_from(time).unwrap_or_default().to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%-d %b %Y, %H:%M").to_string()
}

/// What to call a save on the command line: its bare name if it is in the data folder.
pub fn handle(path: &Path) -> String {
    argument(folder::short_name(path))
}

/// A path as a shell needs it.
fn argument(path: &Path) -> String {
    let text = shown(path);
    let is_plain = text.chars().all(|character| character.is_alphanumeric() || "-_./:\\".contains(character));
    if is_plain { text } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

pub fn news(session: &Session, news: &SaveNews) -> String {
    let path = session.save_path().map(shown).unwrap_or_default();
    match news {
        SaveNews::Failing(error) => format!(
            "Warning: the game is not being saved, because {path} cannot be written ({}). You can play on, and \
             every move will be saved as soon as that is possible.",
            cause(error)
        ),
        SaveNews::CaughtUp => "The game is being saved again, and no move was lost.".to_owned(),
    }
}

/// How to come back to a game that is being left; none if it is over.
pub fn farewell(session: &Session) -> Option<String> {
    session.game().outcome().is_none().then(|| match session.save_path() {
        None => "The game was left unfinished, and is not saved.".to_owned(),
        Some(path) if session.is_behind() => format!("The latest moves could not be saved in {}.", shown(path)),
        Some(path) => format!("The game is saved. To go on:\n  pasa resume {}", handle(path)),
    })
}

pub fn cannot_create(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AlreadyExists => format!(
            "{} exists already, and is never overwritten. Choose another name, or if it is a saved game: pasa resume {}",
            shown(path),
            handle(path)
        ),
        _ => format!("{} cannot be created: {}. Choose another place.", shown(path), cause(error)),
    }
}

/// What is wrong with a save, in a few words.
pub fn trouble(error: &LoadError) -> String {
    match error {
        LoadError::Open(OpenError::Unreadable(error)) => format!("cannot be read: {}", cause(error)),
        LoadError::Open(OpenError::NotASave) => "is not a pasa save".to_owned(),
        LoadError::Open(OpenError::Newer) => "was saved by a newer pasa".to_owned(),
        LoadError::Open(OpenError::TooLarge) => format!("is over the {} MiB limit for a save", MAX_SAVE_BYTES >> 20),
        LoadError::Open(OpenError::InUse) => "is in use by another pasa".to_owned(),
        LoadError::Open(OpenError::NoGameYet) => "is empty, or cut short before its game begins".to_owned(),
        LoadError::Open(OpenError::DamagedHeader { line }) | LoadError::Damaged(Damage { line, .. }) => {
            format!("is damaged at line {line}")
        }
    }
}

pub fn load_error(path: &Path, error: &LoadError) -> String {
    let way_out = match error {
        LoadError::Open(OpenError::Newer) => "Update pasa to open it.".to_owned(),
        LoadError::Open(OpenError::InUse) => {
            "Leave the game there first; pasa replay can read it meanwhile.".to_owned()
        }
        LoadError::Open(OpenError::DamagedHeader { .. }) => {
            "That line sets the game up, so --recover has nothing to go on from. The file is untouched.".to_owned()
        }
        LoadError::Open(_) => "To list your games: pasa saves".to_owned(),
        LoadError::Damaged(Damage { flaw, .. }) => {
            let flaw = match flaw {
                Flaw::Checksum => "That line was changed, or the one before it was lost.",
                Flaw::Unreadable => "That line is no record that this pasa knows.",
                Flaw::Impossible => "That move does not fit the game before it.",
            };
            format!(
                "{flaw} The file is untouched. To go on from the moves before it:\n  pasa resume {} --recover {}",
                handle(path),
                argument(&folder::recovered_name(path))
            )
        }
    };
    format!("{} {}. {way_out}", shown(path), trouble(error))
}

pub fn passed_over(path: &Path, error: &LoadError) -> String {
    format!("This is an earlier game, because {}", load_error(path, error))
}

/// One save, as `pasa saves` lists it.
pub fn listing(path: &Path, played: SystemTime, game: &Result<Session, LoadError>) -> Vec<Line> {
    let (standing, about) = match game {
        Ok(game) => (if game.game().outcome().is_some() { "finished" } else { "unfinished" }, summary(game)),
        Err(error) => ("unusable", format!("This file {}.", trouble(error))),
    };
    vec![Tone::Heading.line(format!("{}   {}   {standing}", handle(path), when(played))), format!("  {about}").into()]
}

pub fn listing_footer() -> Vec<Line> {
    vec![
        Tone::Aside.line("Use a name with pasa resume, pasa replay or pasa saves delete. They are kept in"),
        Tone::Verbatim.line(shown(&folder::saves())),
    ]
}

pub fn deleted(path: &Path) -> String {
    format!("Deleted {}.", handle(path))
}
