//! What a room holds, what can be read of it, and how it makes a step.

use crate::play::journal::Journal;
use crate::play::room::log::Log;
use crate::play::room::note::{self, Note};
use crate::play::room::past::{Past, sittings};
use crate::play::room::request::{Caller, Outcome, Refusal};
use crate::play::room::secret::Digest;
use crate::play::room::state::RoomState;
use crate::play::room::stored::format::{Line, Notice};
use crate::play::room::stored::lobby::Lobby;
use crate::play::room::stored::store::RoomStore;
use crate::play::session::Session;

/// Changes to one room other than moves.
const MOST_LINES: usize = 2000;
/// Those of them that bring a board, and are far longer.
const MOST_BOARDS: usize = 50;

pub struct Room {
    pub(super) state: RoomState,
    /// None inside one device, which keeps only the saves.
    pub(super) journal: Option<Journal>,
    /// After the storage that it has given out, so that it is dropped last.
    pub(super) store: Box<dyn RoomStore>,
    pub(super) lines: Vec<Line>,
    pub(super) log: Log,
    pub(super) last_game: Option<LastGame>,
    /// In a replay, the whole game.
    pub(super) replayed: Option<Box<Session>>,
}

/// The game before the present one, or before this stay in the lobby.
pub struct LastGame {
    /// The step at which it started.
    pub began: u64,
    pub session: Session,
}

impl Room {
    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The step at which this game, or this stay in the lobby, began.
    pub fn began(&self) -> u64 {
        sittings(&self.lines).next_back().map_or(0, |lines| lines[0].step)
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    /// The game that began at this step, if it is this one or the last, and is over.
    pub fn finished_game(&self, began: u64) -> Option<&Session> {
        let present = self.state.session.as_ref().filter(|_| self.began() == began && self.state.is_over());
        present.or(self.last_game().filter(|last| last.began == began).map(|last| &last.session))
    }

    pub fn note_for(&self, token: &Digest) -> Option<(u64, Note)> {
        note::latest(&self.lines, token)
    }

    /// The sittings from the one with this step on. None if there is no such step, or a save has gone.
    pub fn past_from(&self, step: u64) -> Option<Past> {
        let first = self.lines.partition_point(|line| line.step <= step).checked_sub(1)?;
        let needed = sittings(&self.lines).filter(|lines| lines[lines.len() - 1].step >= self.lines[first].step);
        let with_save = |lines: &[Line]| match &lines[0].lobby.save {
            None => Some((lines.to_vec(), None)),
            save if *save == self.state.lobby.save => Some((lines.to_vec(), self.state.session.as_ref()?.saved())),
            Some(name) => Some((lines.to_vec(), Some(self.store.read_save(name)?))),
        };
        Some(Past { venue: self.state.venue, sittings: needed.map(with_save).collect::<Option<_>>()? })
    }

    pub fn check_seated(&self, caller: &Caller) -> Result<(), Refusal> {
        self.state.lobby.seats_of(caller.token.as_ref()).next().map(drop).ok_or(Refusal::NoSeat)
    }

    pub(super) fn check_host(&self, caller: &Caller) -> Result<(), Refusal> {
        self.check_seated(caller)?;
        let is_host = self.state.lobby.is_hosted_by(caller.token.as_ref());
        if is_host { Ok(()) } else { Err(Refusal::NotHost { host: self.state.host() }) }
    }

    /// Passes only for a seat that exists.
    pub(super) fn check_host_or_holder(&self, caller: &Caller, seat: usize) -> Result<(), Refusal> {
        match self.state.lobby.seats.get(seat) {
            Some(place) if place.is_held_by(caller.token.as_ref()) => Ok(()),
            place => self.check_host(caller).and(place.map(drop).ok_or(Refusal::NoSuchSeat)),
        }
    }

    /// Makes a step of a changed lobby.
    pub(super) fn commit(&mut self, caller: &Caller, lobby: Lobby, notice: Notice) -> Result<Outcome, Refusal> {
        self.commit_with(None, caller, lobby, notice)
    }

    /// The same, for a step that may start the game `begun`, whose save has so many records already.
    pub(super) fn commit_with(
        &mut self,
        begun: Option<(Session, usize)>,
        caller: &Caller,
        lobby: Lobby,
        notice: Notice,
    ) -> Result<Outcome, Refusal> {
        let brings_board = |notice: &Notice| matches!(notice, Notice::BoardBrought { .. });
        let boards = self.lines.iter().filter(|line| brings_board(&line.notice));
        if self.lines.len() >= MOST_LINES || (brings_board(&notice) && boards.count() >= MOST_BOARDS) {
            return Err(Refusal::TooManyChanges);
        }
        let (before, goes_on) = (&self.lines[self.lines.len() - 1], lobby.save == self.state.lobby.save);
        let (begun, records) = begun.unzip();
        let records =
            if goes_on { before.records + (self.state.step - before.step) as usize } else { records.unwrap_or(0) };
        let draft = self.state.draft_for(&lobby).expect("a draft has accepted it");
        let line = Line { step: self.state.step + 1, records, notice, key: caller.key.clone(), lobby };
        // The line counts on the records of the save.
        self.state.session.iter_mut().for_each(Session::catch_up);
        self.journal
            .iter_mut()
            .try_for_each(|journal| journal.commit(&line.following(before)))
            .map_err(Refusal::NotStored)?;

        if !goes_on {
            if let Some(ended) = std::mem::replace(&mut self.state.session, begun) {
                self.last_game = Some(LastGame { began: self.began(), session: ended.closed() });
            }
            self.log.begin_again();
        }
        (self.state.step, self.state.lobby, self.state.draft) = (line.step, line.lobby.clone(), draft);
        self.log.record(line.step, self.state.step_of(&line));
        self.lines.push(line);
        Ok(Outcome::Done)
    }
}
