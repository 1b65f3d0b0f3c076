//! What a room holds, what can be read of it, and how it makes a step.

use crate::play::journal::Journal;
use crate::play::room::format::{Line, Notice};
use crate::play::room::lobby::Lobby;
use crate::play::room::note::{self, Note};
use crate::play::room::presence::Presence;
use crate::play::room::replay::{Past, sittings};
use crate::play::room::request::{Caller, Millis, Refusal, Reply};
use crate::play::room::secret::Digest;
use crate::play::room::state::{Cause, News, RoomState, Step, Venue};
use crate::play::room::store::RoomStore;
use crate::play::session::Session;

/// Changes to one room other than moves.
const MOST_LINES: usize = 2000;
/// Those of them that bring a board, and are far longer.
const MOST_BOARDS: usize = 50;

pub struct Room {
    pub(super) state: RoomState,
    pub(super) journal: Journal,
    /// After the storage that it has given out, so that it is dropped last.
    pub(super) store: Box<dyn RoomStore>,
    pub(super) lines: Vec<Line>,
    /// Of this game, or this stay in the lobby, with the step of each entry.
    pub(super) log: Vec<(u64, News)>,
    /// The steps that were not bots' moves.
    pub(super) causes: Vec<(u64, Cause)>,
    pub(super) last_game: Option<LastGame>,
    pub(super) codes: Vec<Code>,
    pub(super) presence: Presence,
}

/// The game before the present one, or before this stay in the lobby.
pub struct LastGame {
    /// The step at which it started.
    pub began: u64,
    pub session: Session,
}

/// Lets whoever shows it take over one person's seat, once.
pub(super) struct Code {
    pub digest: Digest,
    /// When that seat was joined.
    pub joined: u64,
    pub expires: Millis,
    pub is_spent: bool,
}

impl Room {
    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub(in crate::play::room) fn set_venue(&mut self, venue: Venue) {
        self.state.venue = venue;
    }

    /// All the news of this game, or of this stay in the lobby, with the step of each.
    pub fn log(&self) -> &[(u64, News)] {
        &self.log
    }

    /// The step at which this game, or this stay in the lobby, began.
    pub fn began(&self) -> u64 {
        sittings(&self.lines).next_back().map_or(0, |lines| lines[0].step)
    }

    /// Where in the [`log`](Self::log) the latest step's news begins.
    pub fn latest(&self) -> usize {
        self.log.partition_point(|(step, _)| *step < self.state.step)
    }

    pub fn last_game(&self) -> Option<&LastGame> {
        self.last_game.as_ref()
    }

    pub fn note_for(&self, token: &Digest) -> Option<(u64, Note)> {
        note::latest(&self.lines, token)
    }

    /// Notes that the caller is there. [`handle`](Self::handle) does so too.
    pub fn hear(&mut self, caller: &Caller) {
        self.presence.hear(caller.token.as_ref(), caller.now);
    }

    /// For each seat, whether its device had long been silent at the latest request.
    pub fn away(&self) -> Vec<bool> {
        let is_away = |token: &Digest| self.presence.is_away(token);
        self.state.lobby.seats.iter().map(|place| place.token.as_ref().is_some_and(is_away)).collect()
    }

    /// The steps after `seen`, which is no later than the latest. None if a save has gone.
    pub fn since(&self, seen: u64) -> Option<Past> {
        let steps = seen + 1..=self.state.step;
        if steps.is_empty() {
            return Some(Past { steps, sittings: Vec::new() });
        }
        let first = self.lines.partition_point(|line| line.step <= seen + 1).checked_sub(1)?;
        let needed = sittings(&self.lines).filter(|lines| lines[lines.len() - 1].step >= self.lines[first].step);
        let with_save = |lines: &[Line]| match &lines[0].lobby.save {
            Some(name) => Some((lines.to_vec(), Some(self.store.read_save(name)?))),
            None => Some((lines.to_vec(), None)),
        };
        Some(Past { steps, sittings: needed.map(with_save).collect::<Option<_>>()? })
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
    pub(super) fn commit(&mut self, caller: &Caller, lobby: Lobby, notice: Notice) -> Result<Reply, Refusal> {
        self.commit_with(None, caller, lobby, notice)
    }

    /// The same, for a step that may start the game `begun`.
    pub(super) fn commit_with(
        &mut self,
        begun: Option<Session>,
        caller: &Caller,
        lobby: Lobby,
        notice: Notice,
    ) -> Result<Reply, Refusal> {
        let brings_board = |notice: &Notice| matches!(notice, Notice::BoardBrought { .. });
        let boards = self.lines.iter().filter(|line| brings_board(&line.notice));
        if self.lines.len() >= MOST_LINES || (brings_board(&notice) && boards.count() >= MOST_BOARDS) {
            return Err(Refusal::TooManyChanges);
        }
        let (before, goes_on) = (&self.lines[self.lines.len() - 1], lobby.save == self.state.lobby.save);
        let records = if goes_on { before.records + (self.state.step - before.step) as usize } else { 0 };
        let draft = self.state.draft_for(&lobby);
        let line = Line { step: self.state.step + 1, records, notice, key: caller.key.clone(), lobby };
        // The line counts on the records of the save.
        self.state.session.iter_mut().for_each(Session::catch_up);
        self.journal.commit(&line.following(before)).map_err(Refusal::NotStored)?;

        if !goes_on {
            if let Some(ended) = std::mem::replace(&mut self.state.session, begun) {
                self.last_game = Some(LastGame { began: self.began(), session: ended.closed() });
            }
            self.log.clear();
        }
        (self.state.step, self.state.lobby, self.state.draft) = (line.step, line.lobby.clone(), draft);
        self.presence.expect(&line.lobby);
        self.record(line.step, self.state.step_of(&line));
        self.lines.push(line);
        Ok(Reply::Done)
    }

    pub(super) fn record(&mut self, number: u64, Step { cause, news }: Step) {
        self.causes.extend((cause != Cause::Bot).then_some((number, cause)));
        self.log.extend(news.into_iter().map(|news| (number, news)));
    }
}
