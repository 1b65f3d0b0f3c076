//! Saved games: how they stand, and why one cannot be used.

use std::io::{self, ErrorKind};

use super::wording::language::{Language, say};
use super::wording::text::{Line, Tone, harmless};
use super::wording::titles;
use crate::play::journal::{Damage, Flaw, MAX_BYTES, OpenError};
use crate::play::session::Session;
use crate::play::storage::StorageNotice;

/// What a save is called, in text that is safe to show.
pub struct SaveName {
    pub path: String,
    /// What to type for it in a shell.
    pub handle: String,
    /// What to type for a new file beside it, into which it can be recovered.
    pub recovered: String,
}

/// What the system said, without its error number.
pub fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// "Business (Classic): Asha and Ravi, round 12".
pub fn summary(language: Language, session: &Session) -> String {
    let players = language.and(session.players().iter().map(|player| titles::player(language, player)));
    let (edition, round) = (titles::edition(language, session.edition()), session.game().round().max(1));
    say!(language, save_summary, edition, players, round)
}

/// `location` is the storage's own, after what the notice tells of.
pub fn notice(language: Language, location: &str, notice: &StorageNotice) -> String {
    let path = harmless(location);
    match notice {
        StorageNotice::Failing(error) => say!(language, save_failing, path, cause = cause(error)),
        StorageNotice::CaughtUp => say!(language, save_caught_up),
        StorageNotice::NotSynced => say!(language, save_not_synced, path),
        StorageNotice::Moved { from } => say!(language, save_moved, path, from = harmless(from)),
        StorageNotice::SetAside { to } => say!(language, save_set_aside, path, to = harmless(to)),
    }
}

/// How to come back to a game that is being left, just after [`Session::catch_up`]. None if it is over and not kept.
pub fn farewell(language: Language, session: &Session, name: Option<&SaveName>) -> Option<String> {
    match name {
        Some(name) if session.is_behind() => Some(say!(language, save_left_behind, path = name.path)),
        _ if session.game().outcome().is_some() => {
            name.map(|name| with_command(say!(language, review_invitation), &format!("pasa review {}", name.handle)))
        }
        Some(name) => Some(with_command(say!(language, save_left_saved), &format!("pasa resume {}", name.handle))),
        None => Some(say!(language, save_left_unsaved)),
    }
}

pub fn cannot_create(language: Language, SaveName { path, handle, .. }: &SaveName, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AlreadyExists => say!(language, save_exists, path, command = format!("pasa resume {handle}")),
        _ => say!(language, save_cannot_create, path, cause = cause(error)),
    }
}

/// What is wrong with a save, which is called `file`.
pub fn trouble(language: Language, file: &str, error: &OpenError) -> String {
    match error {
        OpenError::Unreadable(error) => say!(language, save_unreadable, file, cause = cause(error)),
        OpenError::WrongKind => say!(language, save_wrong_kind, file),
        OpenError::Newer => say!(language, save_newer, file),
        OpenError::TooLarge => say!(language, save_too_large, file, mebibytes = MAX_BYTES >> 20),
        OpenError::InUse => say!(language, save_in_use, file),
        OpenError::Empty => say!(language, save_empty, file),
        OpenError::DamagedHeader { line } | OpenError::Damaged(Damage { line, .. }) => {
            say!(language, save_damaged, file, line = line.to_string())
        }
    }
}

/// What is wrong with a save, and the way out.
pub fn cannot_open(language: Language, name: &SaveName, error: &OpenError) -> String {
    let recover = |advice| with_command(advice, &format!("pasa resume {} --recover {}", name.handle, name.recovered));
    let way_out = match error {
        OpenError::Newer => say!(language, save_update),
        OpenError::InUse => say!(language, save_leave_there, command = "pasa replay"),
        OpenError::DamagedHeader { .. } => say!(language, save_header_lost, flag = "--recover"),
        OpenError::Damaged(Damage { flaw: Flaw::Checksum, .. }) => recover(say!(language, save_line_changed)),
        OpenError::Damaged(Damage { flaw: Flaw::Unreadable, .. }) => recover(say!(language, save_line_unknown)),
        OpenError::Damaged(Damage { flaw: Flaw::Impossible, .. }) => recover(say!(language, save_line_impossible)),
        _ => say!(language, save_see_list, command = "pasa saves"),
    };
    format!("{} {way_out}", trouble(language, &name.path, error))
}

/// Why the game that is offered is not this later one.
pub fn passed_over(language: Language, name: &SaveName, error: &OpenError) -> String {
    match error {
        OpenError::InUse => say!(language, save_passed_in_use, file = name.handle),
        _ => format!("{} {}", say!(language, save_passed_unusable), cannot_open(language, name, error)),
    }
}

pub fn no_such_move(language: Language, name: &SaveName, moves: usize) -> String {
    say!(language, review_no_such_move, file = name.path, moves, command = format!("pasa review {}", name.handle))
}

pub fn none_yet(language: Language) -> String {
    say!(language, save_none_yet, command = "pasa")
}

/// One save, as `pasa saves` lists it.
pub fn listing(language: Language, handle: &str, played: &str, game: &Result<Session, OpenError>) -> Vec<Line> {
    let (standing, about) = match game {
        Ok(game) if game.game().outcome().is_some() => (say!(language, save_finished), summary(language, game)),
        Ok(game) => (say!(language, save_unfinished), summary(language, game)),
        Err(error) => (say!(language, save_unusable), trouble(language, handle, error)),
    };
    vec![Tone::Heading.line(format!("{handle}   {played}   {standing}")), format!("  {about}").into()]
}

pub fn listing_footer(language: Language, folder: &str) -> Vec<Line> {
    let commands = language.or(["pasa resume", "pasa replay", "pasa saves delete"]);
    vec![Tone::Aside.line(say!(language, save_list_footer, commands)), Tone::Verbatim.line(harmless(folder))]
}

/// `room` is the one whose present game it was.
pub fn deleted(language: Language, name: &SaveName, room: Option<&str>) -> String {
    match room {
        None => say!(language, save_deleted, file = name.handle),
        Some(room) => say!(language, save_deleted_from_room, file = name.handle, room = harmless(room)),
    }
}

pub fn in_room(language: Language, name: &SaveName, room: &str) -> String {
    let sentence = say!(language, save_in_room, file = name.handle, room = harmless(room));
    with_command(sentence, &format!("pasa saves delete {} --with-room", name.handle))
}

pub fn in_open_room(language: Language, name: &SaveName, room: &str) -> String {
    say!(language, save_in_open_room, file = name.handle, room = harmless(room), command = "pasa serve")
}

/// A command to copy stands indented on a line of its own, which front ends do not wrap.
fn with_command(sentence: String, command: &str) -> String {
    format!("{sentence}\n  {command}")
}
