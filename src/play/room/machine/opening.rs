//! Making a room, and opening one that is stored.

use super::lobby::check_size;
use super::room::{LastGame, Room};
use crate::play::draft::Draft;
use crate::play::journal::Journal;
use crate::play::player::Player;
use crate::play::room::log::Log;
use crate::play::room::past::{replay, sittings};
use crate::play::room::request::Refusal;
use crate::play::room::secret::Digest;
use crate::play::room::state::Venue;
use crate::play::room::stored::format::{self, FORMAT, Line, Notice};
use crate::play::room::stored::hosting::Hosting;
use crate::play::room::stored::lobby::{Lobby, Place};
use crate::play::room::stored::migration;
use crate::play::room::stored::store::{RoomStore, Trouble};
use crate::play::save::{self, Save};
use crate::play::session::{OnFailure, Session};

pub struct NewRoom {
    /// Their name, as it was typed.
    pub host: String,
    pub draft: Draft,
    pub turn_seconds: Option<u32>,
}

impl Room {
    /// A lobby whose host has this `token`.
    pub fn create(mut store: Box<dyn RoomStore>, token: Digest, wanted: &NewRoom) -> Result<Self, Refusal> {
        let host = Player::person(&wanted.host).map_err(Refusal::BadName)?;
        let seats = vec![Place { joined: 1, player: host.clone(), token: Some(token), is_host: true, face: None }];
        let hosting =
            Some(Hosting { turn_seconds: wanted.turn_seconds, ..Hosting::default() }).filter(Hosting::is_sound);
        let lobby = Lobby { hosting: hosting.ok_or(Refusal::BadClock)?, ..Lobby::of(&wanted.draft, seats) };
        check_size(&lobby)?;
        let line = Line { step: 1, records: 0, notice: Notice::Opened { host }, key: None, lobby };
        store.write_journal(&FORMAT.encode(&[line])).map_err(Refusal::NotStored)?;
        Self::open(store).map_err(Refusal::Unopened)
    }

    pub fn open(mut store: Box<dyn RoomStore>) -> Result<Self, Trouble> {
        let (journal, lines) = open_journal(&mut *store)?;
        Self::after(lines, store, Venue::Shared).map(|room| Self { journal: Some(journal), ..room })
    }

    /// As these `lines` leave it, with no journal. Its game is played once.
    pub(in crate::play::room) fn after(
        lines: Vec<Line>,
        mut store: Box<dyn RoomStore>,
        venue: Venue,
    ) -> Result<Self, Trouble> {
        let open = |name| {
            let (storage, bytes) = store.open_save(name)?;
            save::FORMAT.parse(&bytes).map(|save: Save| (storage, save))
        };
        let name = lines.last().and_then(|line| line.lobby.save.as_deref());
        let (storage, save) = name.map(open).transpose().map_err(Trouble::Game)?.unzip();
        let mut log = Log::default();
        let mut state = replay(&lines, save.as_ref(), venue, |state, step| log.record(state.step, step))?;
        let kept = state.session.take().zip(storage).zip(save);
        state.session = kept.map(|((session, storage), save)| session.kept_in(storage, save.end, OnFailure::TakeBack));
        let last_game = last_game(&*store, &lines);
        Ok(Self { state, journal: None, store, lines, log, last_game, replayed: None })
    }
}

/// A journal of version 1 is first written again in the latest version.
fn open_journal(store: &mut dyn RoomStore) -> Result<(Journal, Vec<Line>), Trouble> {
    let (mut storage, mut bytes) = store.open_journal().map_err(Trouble::Journal)?;
    if FORMAT.version_of(&bytes).map_err(Trouble::Journal)? == 1 {
        let lines = migration::from_version_1(&bytes).map_err(Trouble::Journal)?;
        // It would take the new journal for a stranger's doing, and put the old one back.
        drop(storage);
        store.write_journal(&FORMAT.encode(&lines)).map_err(Trouble::NotStored)?;
        (storage, bytes) = store.open_journal().map_err(Trouble::Journal)?;
    }
    let (lines, end) = format::parse(&bytes).map_err(Trouble::Journal)?;
    Ok((Journal::reopen(storage, end), lines))
}

/// None also if its save has since been deleted, or played on elsewhere.
fn last_game(store: &dyn RoomStore, lines: &[Line]) -> Option<LastGame> {
    let first = sittings(lines).rev().skip(1).map(|lines| &lines[0]).find(|line| line.lobby.save.is_some())?;
    let session = Session::open(&store.read_save(first.lobby.save.as_ref()?)?).ok()?;
    session.game().outcome().map(|_| LastGame { began: first.step, session })
}
