//! Making a room, and opening one that is stored.

use super::lobby::check_size;
use super::room::{LastGame, Room};
use crate::play::draft::Draft;
use crate::play::journal::{Journal, OpenError};
use crate::play::player::Player;
use crate::play::room::format::{self, FORMAT, Line, Notice};
use crate::play::room::lobby::{Lobby, Place};
use crate::play::room::migration;
use crate::play::room::presence::Presence;
use crate::play::room::replay::{replay, sittings};
use crate::play::room::request::{Caller, Millis, Refusal};
use crate::play::room::state::{Cause, RoomState, Venue};
use crate::play::room::store::{RoomStore, Trouble};
use crate::play::save::{self, Save};
use crate::play::session::{OnFailure, Session};

impl Room {
    /// A lobby for the `draft`, with the caller as its host.
    pub fn create(mut store: Box<dyn RoomStore>, draft: &Draft, caller: &Caller, name: &str) -> Result<Self, Refusal> {
        let (host, token) = (Player::person(name).map_err(Refusal::BadName)?, caller.token.clone());
        let place =
            Place { joined: 1, player: host.clone(), token: Some(token.ok_or(Refusal::NoSeat)?), is_host: true };
        let lobby = Lobby::of(draft, vec![place]);
        check_size(&lobby)?;
        let line = Line { step: 1, records: 0, notice: Notice::Opened { host }, key: None, lobby };
        store.write_journal(&FORMAT.encode(&[line])).map_err(Refusal::NotStored)?;
        Self::open(store, caller.now).map_err(Refusal::Unopened)
    }

    pub fn open(mut store: Box<dyn RoomStore>, now: Millis) -> Result<Self, Trouble> {
        let (journal, lines) = open_journal(&mut *store)?;
        let sitting = sittings(&lines).next_back().expect("a journal has a line").to_vec();
        let Line { step, records, lobby, .. } = sitting[sitting.len() - 1].clone();
        let damaged = || Trouble::Journal(format::impossible(lines.len() + 1));
        let draft = lobby.draft().ok_or_else(damaged)?;
        let mut state = RoomState { step, draft, lobby, session: None, venue: Venue::Shared };
        let game = state.lobby.save.as_deref().map(|name| open_game(&mut *store, name));
        let (session, save) = game.transpose().map_err(Trouble::Game)?.unzip();
        if let Some((session, save)) = session.as_ref().zip(save.as_ref()) {
            (session.players().len() == state.lobby.seats.len()).then_some(()).ok_or_else(damaged)?;
            state.step += save.records.len().checked_sub(records).ok_or(Trouble::MovesLost)? as u64;
        }
        state.session = session;

        let mut presence = Presence::default();
        presence.hear(None, now);
        presence.expect(&state.lobby);
        let last_game = last_game(&*store, &lines[..lines.len() - sitting.len()]);
        let (log, causes, codes) = (Vec::new(), Vec::new(), Vec::new());
        let mut room = Self { state, store, journal, lines, log, causes, last_game, codes, presence };
        // The game itself has been checked. A fault in what was undone costs only the rest of the log.
        if replay(&sitting, save.as_ref(), |state, step| room.record(state.step, step)).is_none() {
            room.causes.push((room.state.step, Cause::Other));
        }
        Ok(room)
    }
}

/// A journal of version 1 is first written again as version 2.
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

fn open_game(store: &mut dyn RoomStore, name: &str) -> Result<(Session, Save), OpenError> {
    let (storage, bytes) = store.open_save(name)?;
    let save = save::FORMAT.parse(&bytes)?;
    Ok((Session::resume(&save, storage, OnFailure::TakeBack)?, save))
}

/// None also if its save has since been deleted, or played on elsewhere.
fn last_game(store: &dyn RoomStore, earlier: &[Line]) -> Option<LastGame> {
    let first = sittings(earlier).map(|lines| &lines[0]).rfind(|line| line.lobby.save.is_some())?;
    let session = Session::open(&store.read_save(first.lobby.save.as_ref()?)?).ok()?;
    session.game().outcome().map(|_| LastGame { began: first.step, session })
}
