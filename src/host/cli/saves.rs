//! `pasa saves`.

use std::path::Path;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::Failure;
use super::args::{SavesArgs, SavesCommand};
use crate::host::files::disk;
use crate::host::files::folder::{self, SaveFile};
use crate::host::files::journal_file::JournalFile;
use crate::host::lines::Printer;
use crate::host::server::RoomFolder;
use crate::host::{files, language};
use crate::play::journal::OpenError;
use crate::play::player::Player;
use crate::play::session::Session;
use crate::play::{room, save};
use crate::view::review::record::{self, Tally};
use crate::view::saves;
use crate::view::wording::language::Language;

pub fn run(args: SavesArgs) -> Result<(), Failure> {
    match args.command {
        Some(SavesCommand::Delete { file, with_room }) => delete(language(), &folder::find_save(&file), with_room),
        None => list(language(), args.json),
    }
}

/// A room cannot be opened without its present game, so that goes only together with the room.
fn delete(language: Language, path: &Path, with_room: bool) -> Result<(), Failure> {
    let name = files::saves::name(path);
    let is_it = |save: &Path| same_file::is_same_file(save, path).unwrap_or(false);
    let room = RoomFolder::at_home().list().find(|room| room.save.as_deref().is_some_and(is_it));
    if let Some(room) = &room {
        if disk::is_locked(&room.journal) {
            return Err(Failure::File(saves::in_open_room(language, &name, &room.name)));
        } else if !with_room {
            return Err(Failure::File(saves::in_room(language, &name, &room.name)));
        }
    }
    let failure = |error| Failure::File(saves::cannot_open(language, &name, &error));
    JournalFile::delete(path, save::FORMAT).map_err(failure)?;
    room.iter().try_for_each(|stored| JournalFile::delete(&stored.journal, room::FORMAT)).map_err(failure)?;
    let said = saves::deleted(language, &name, room.as_ref().map(|room| room.name.as_str()));
    Ok(Printer::default().print(&[said.into()])?)
}

fn list(language: Language, is_json: bool) -> Result<(), Failure> {
    let (mut printer, listed, mut tallies) = (Printer::default(), folder::list_saves(), Vec::new());
    for file in &listed {
        let (game, handle) = (files::saves::read(&file.path), files::saves::handle(&file.path));
        tallies.extend(game.iter().filter_map(|session| Tally::of(language, session)));
        if is_json {
            printer.json(&json_line(language, file, &handle, &game))?;
        } else {
            let played = timestamp(file.played).to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
            printer.print(&saves::listing(language, &handle, &played.to_string(), &game))?;
        }
    }
    if !is_json {
        if !tallies.is_empty() {
            printer.print(&record::sheet(language, &tallies).lines())?;
        }
        printer.gap()?;
        printer.print(&match listed.is_empty() {
            true => vec![saves::none_yet(language).into()],
            false => saves::listing_footer(language, &folder::saves().to_string_lossy()),
        })?;
    }
    Ok(())
}

fn json_line(language: Language, file: &SaveFile, handle: &str, game: &Result<Session, OpenError>) -> Value {
    let (path, played) = (file.path.to_string_lossy(), timestamp(file.played).strftime("%Y-%m-%dT%H:%M:%SZ"));
    match game {
        Err(error) => {
            json!({"file": path, "played": played.to_string(), "error": saves::trouble(language, handle, error)})
        }
        Ok(session) => json!({
            "file": path,
            "played": played.to_string(),
            "game": session.edition().game().key(),
            "edition": session.edition().name,
            "players": session.players().iter().map(Player::stored_name).collect::<Vec<_>>(),
            "round": session.game().round(),
            "finished": session.game().outcome().is_some(),
        }),
    }
}

fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or_default()
}
