//! A room as anyone with its link sees it, and what each step adds to its log.

use std::sync::Arc;

use super::secret::Digest;
use super::stored::format::{Line, Notice};
use super::stored::lobby::Lobby;
use crate::engine::edition::Edition;
use crate::engine::{Ending, Seat};
use crate::play::draft::Draft;
use crate::play::history::{Action, Entry, Played};
use crate::play::player::Player;
use crate::play::session::{Change, Session, Waiting};

pub struct RoomState {
    pub step: u64,
    pub lobby: Lobby,
    /// The lobby's, which says what may be set and who may sit.
    pub draft: Draft,
    /// None before the start.
    pub session: Option<Session>,
    pub venue: Venue,
}

/// Where a room is. This is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// On a server, for several devices.
    Shared,
    /// Inside the one device that holds every seat.
    OneDevice,
    /// Inside a device that watches a save being played again.
    Replay(Playback),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    Playing,
    Paused,
    Ended,
}

/// An entry of a room's log. Unlike a game's story, that keeps what was undone, and the undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Notice(Notice),
    Story(Entry),
    /// Oldest first.
    Undone(Vec<Played>),
    Finished {
        host: Player,
    },
    /// The turn clock has run out, and a bot answers for this person.
    TimedOut {
        player: Player,
    },
    StandIn {
        player: Player,
        by_bot: bool,
    },
}

/// What made a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Bot,
    /// A move by the person who [joined](super::stored::lobby::Place::joined) at this step.
    Person(u64),
    Correction,
    Undo,
    Finish,
    Other,
}

pub struct Step {
    pub cause: Cause,
    pub news: Vec<News>,
}

impl RoomState {
    /// In the order of the seats, and told apart.
    pub fn players(&self) -> Vec<Player> {
        self.session.as_ref().map_or_else(|| self.lobby.players(), |session| session.players().to_vec())
    }

    pub fn host(&self) -> Player {
        self.players().swap_remove(self.lobby.host())
    }

    pub fn edition(&self) -> &Arc<Edition> {
        self.session.as_ref().map_or(self.draft.edition(), Session::edition)
    }

    pub fn is_over(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.game().outcome().is_some())
    }

    /// With real dice the host keeps the bank, and may answer for any person.
    pub fn is_banker(&self, token: Option<&Digest>) -> bool {
        self.lobby.is_hosted_by(token) && self.session.as_ref().is_some_and(|session| session.dice().real)
    }

    /// The seat of the person whose answer the game awaits.
    pub fn person_asked(&self) -> Option<usize> {
        if let Waiting::Person(seat) = self.session.as_ref()?.waiting() { Some(seat.index()) } else { None }
    }

    /// Whether it goes on with no person to wait for, so that only those who look on can set its pace.
    pub fn plays_itself(&self) -> bool {
        matches!(self.venue, Venue::Replay(_)) || self.session.as_ref().is_some_and(|session| !session.has_people())
    }

    /// Whether a bot plays this seat for its person.
    pub fn has_stand_in(&self, seat: usize) -> bool {
        self.lobby.seats[seat].token.is_some()
            && self.session.as_ref().is_some_and(|session| session.bot(Seat::ALL[seat]).is_some())
    }

    /// The draft of a lobby that follows this one. It shares this one's board if it can: that is most of a room's memory.
    pub(super) fn draft_for(&self, lobby: &Lobby) -> Option<Draft> {
        let Lobby { edition, board, rules, .. } = &self.lobby;
        let has_same_board = (edition, board, rules) == (&lobby.edition, &lobby.board, &lobby.rules);
        if has_same_board { lobby.fill_in(self.draft.clone()) } else { lobby.draft() }
    }

    /// The step of the `line` that has led to this state.
    pub(super) fn step_of(&self, line: &Line) -> Step {
        let opening = self.session.iter().filter(|_| matches!(line.notice, Notice::Started { .. }));
        // What a copy begins with has been told before.
        let told = |session: &Session| if session.moves().is_empty() { usize::MAX } else { 1 };
        let opening = opening.flat_map(|session| session.story().iter().take(told(session))).cloned().map(News::Story);
        Step { cause: Cause::Other, news: std::iter::once(News::Notice(line.notice.clone())).chain(opening).collect() }
    }

    /// Makes a step of one `call` to the session, which adds one record to its save.
    pub(super) fn advance<E>(&mut self, call: impl FnOnce(&mut Session) -> Result<Change, E>) -> Result<Step, E> {
        let host = self.lobby.host();
        let session = self.session.as_mut().expect("only a game has records");
        let player = |session: &Session, seat: usize| session.players()[seat].clone();
        let (cause, first, entries) = match call(session)? {
            Change::Undid(moves) => (Cause::Undo, Some(News::Undone(moves)), 0..0),
            Change::HandedOver(seat, entries) => {
                let news = News::StandIn { player: player(session, seat.index()), by_bot: session.bot(seat).is_some() };
                (Cause::Other, Some(news), entries)
            }
            Change::Acted(entries) => match session.moves().last().map(|played| &played.action) {
                Some(Action::Move { made, .. }) if made.is_correction() => (Cause::Correction, None, entries),
                Some(Action::Move { seat, by_bot: false, .. }) => {
                    (Cause::Person(self.lobby.seats[seat.index()].joined), None, entries)
                }
                Some(&Action::Move { seat, .. }) if session.bot(seat).is_none() && self.venue == Venue::Shared => {
                    (Cause::Bot, Some(News::TimedOut { player: player(session, seat.index()) }), entries)
                }
                Some(Action::End(Ending::Agreed)) => {
                    (Cause::Finish, Some(News::Finished { host: player(session, host) }), entries)
                }
                _ => (Cause::Bot, None, entries),
            },
        };
        self.step += 1;
        let story = session.story()[entries].iter().cloned().map(News::Story);
        Ok(Step { cause, news: first.into_iter().chain(story).collect() })
    }
}
