//! A room inside one device, which holds every seat. Only its saves are worth keeping, and they are ordinary ones: the
//! room is made anew round whichever is opened.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::format::{self, Line, Notice};
use super::lobby::{Lobby, Place};
use super::machine::Room;
use super::memory::MemoryStore;
use super::request::{Caller, Refusal};
use super::secret::Digest;
use super::state::{Playback, Venue};
use super::store::RoomStore;
use crate::engine::MAX_SEATS;
use crate::engine::edition::Rule;
use crate::play::draft::{Draft, Offer};
use crate::play::player::Player;
use crate::play::save::{self, Record, Save};
use crate::play::session::Session;

/// What a save that is opened is called in memory.
const OPENED: &str = "opened";

/// What a device keeps from one visit to the next, besides its saves. These types are a stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// As the last game was set up.
    lobby: Option<Lobby>,
    hides_hints: bool,
}

/// Bytes that a save has gained.
pub struct Appended {
    pub bytes: Vec<u8>,
    /// Whether they are the first of a new save.
    pub is_new: bool,
}

pub struct LocalRoom {
    pub room: Room,
    store: MemoryStore,
    /// The save, and how much of it has been handed out.
    taken: (Option<String>, usize),
    /// The records that a replay has yet to show.
    coming: VecDeque<Record>,
}

/// How a room begins.
pub struct Opening<'a> {
    /// The last step of the device's room before. This one's steps follow it, so that no request can mean both.
    pub after: u64,
    /// For the dice of new games.
    pub seed: &'a [u8],
    pub preferences: &'a Preferences,
}

impl Opening<'_> {
    /// The last lobby, with those who played in it, after a `change`. `nickname` names a person for each seat that has
    /// to be filled.
    pub fn lobby(
        self,
        change: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
        nickname: impl Fn(&[Player]) -> Player,
    ) -> Result<LocalRoom, Refusal> {
        let last = self.preferences.lobby.as_ref().filter(|lobby| lobby.is_sound()).and_then(Lobby::draft);
        let mut draft = last.unwrap_or_else(|| first_draft(&Offer::built_in()[0]));
        change(&mut draft)?;
        while *draft.people_wanted().start() > 0 {
            draft.seat(nickname(draft.players())).map_err(Refusal::CannotSit)?;
        }
        self.open(&draft, draft.players(), None)
    }

    /// The game in a [clean](Session::clean_save) save, to play on.
    pub fn game(self, bytes: &[u8]) -> Result<LocalRoom, Refusal> {
        let session = Session::open(bytes).map_err(Refusal::bad_save)?;
        let mut draft = draft_of(&session);
        (draft.counts_seats, draft.real_dice) = (true, Some(session.dice().real));
        self.open(&draft, session.players(), Some(bytes))
    }

    /// The same game, to watch from its beginning.
    pub fn replay(self, bytes: &[u8]) -> Result<LocalRoom, Refusal> {
        let save: Save = save::FORMAT.parse(bytes).map_err(Refusal::bad_save)?;
        let mut local = self.game(&save::FORMAT.encode(&[&save.header]))?;
        local.coming = save.records.into_iter().map(|(_, record)| record).collect();
        local.set_playback(Playback::Playing);
        Ok(local)
    }

    fn open(self, draft: &Draft, players: &[Player], save: Option<&[u8]>) -> Result<LocalRoom, Refusal> {
        let lobby = Lobby {
            hides_hints: self.preferences.hides_hints,
            save: save.map(|_| OPENED.to_owned()),
            ..Lobby::of(draft, places(players))
        };
        let notice = match save {
            Some(_) => Notice::Started { order: players.to_vec(), by_lot: false },
            None => Notice::Reopened,
        };
        // A seat is known by the step at which it was taken, and the steps before this one are those of `places`.
        let step = self.after + MAX_SEATS as u64;
        let journal = format::FORMAT.encode(&[Line { step, records: 0, notice, key: None, lobby }]);
        let (mut store, bytes) = (MemoryStore::new(self.seed), save.unwrap_or_default());
        store.put(OPENED, bytes).and_then(|_| store.write_journal(&journal)).map_err(Refusal::NotStored)?;
        let mut room = Room::open(Box::new(store.clone()), 0).map_err(Refusal::Unopened)?;
        room.set_venue(Venue::OneDevice);
        Ok(LocalRoom { taken: (room.state().lobby.save.clone(), bytes.len()), room, store, coming: VecDeque::new() })
    }
}

impl LocalRoom {
    /// The device. In a replay it holds no seat.
    pub fn caller(&self) -> Caller {
        Caller { token: (self.room.state().venue == Venue::OneDevice).then(token), key: None, now: 0 }
    }

    /// Whether a step is due that no person makes: a bot's, or a replay's next.
    pub fn is_due(&self) -> bool {
        match self.room.state().venue {
            Venue::Replay(playback) => playback == Playback::Playing,
            _ => self.room.awaits_bot(),
        }
    }

    /// Makes the step that is due, if one is.
    pub fn go_on(&mut self) -> Result<(), Refusal> {
        if !self.is_due() {
            return Ok(());
        }
        match self.coming.pop_front() {
            Some(record) => self.room.repeat(&record).map(|_| self.set_playback(Playback::Playing)),
            None => self.room.bot_turn().map_or(Ok(()), |turn| self.room.play_bot(turn.step, turn.snapshot.bot_move())),
        }
    }

    pub fn pause_replay(&mut self, is_paused: bool) {
        if let Venue::Replay(_) = self.room.state().venue {
            self.set_playback(if is_paused { Playback::Paused } else { Playback::Playing });
        }
    }

    pub fn finish_replay(&mut self) -> Result<(), Refusal> {
        self.pause_replay(false);
        while !self.coming.is_empty() {
            self.go_on()?;
        }
        Ok(())
    }

    fn set_playback(&mut self, wanted: Playback) {
        self.room.set_venue(Venue::Replay(if self.coming.is_empty() { Playback::Ended } else { wanted }));
    }

    /// What the game's save has gained since this was last called. A replay writes nothing.
    pub fn take_appended(&mut self) -> Option<Appended> {
        let state = self.room.state();
        let name = state.lobby.save.clone().filter(|_| state.venue == Venue::OneDevice)?;
        let start = if self.taken.0.as_ref() == Some(&name) { self.taken.1 } else { 0 };
        let bytes = self.store.get(&name)?.bytes_from(start);
        self.taken = (Some(name), start + bytes.len());
        (!bytes.is_empty()).then_some(Appended { bytes, is_new: start == 0 })
    }

    pub fn update(&self, preferences: &mut Preferences) {
        let lobby = &self.room.state().lobby;
        preferences.hides_hints = lobby.hides_hints;
        if lobby.save.is_none() {
            preferences.lobby = Some(lobby.clone());
        }
    }
}

fn token() -> Digest {
    Digest::of("this device")
}

/// A room needs a person for its host, so in a game of bots alone the first seat counts as a person's.
fn places(players: &[Player]) -> Vec<Place> {
    let host = players.iter().position(|player| player.level().is_none()).unwrap_or(0);
    let places = players.iter().enumerate().map(|(seat, player)| {
        let (is_host, name) = (seat == host, player.stored_name());
        // A twin's number may have made a name too long for a lobby.
        let unnumbered = name.rsplit_once(" (").map_or(&*name, |(name, _)| name);
        let person = Player::person(&name).or_else(|_| Player::person(unnumbered)).ok();
        let person = person.filter(|_| is_host || player.level().is_none());
        let token = person.is_some().then(token);
        Place { joined: seat as u64, player: person.unwrap_or_else(|| player.clone()), token, is_host }
    });
    places.collect()
}

fn first_draft(offer: &Offer) -> Draft {
    let mut draft = Draft::new(offer.clone()).offering(Offer::built_in());
    draft.counts_seats = true;
    draft
}

/// The built-in edition and house rules that make this game's edition; failing that, the edition itself.
fn draft_of(session: &Session) -> Draft {
    let edition = session.edition();
    let offers = Offer::built_in().into_iter().filter(|offer| offer.edition.game() == edition.game());
    let mut drafts: Vec<Draft> = offers.map(|offer| first_draft(&offer)).collect();
    let mut rules = edition.rules().settings();
    let is_same = |draft: &Draft| draft.edition().with(&rules).is_ok_and(|varied| varied == **edition);
    let Some(same) = drafts.iter().position(is_same) else { return Draft::own(edition.clone()) };
    rules.retain(|setting| setting.rule() != Rule::Players);
    _ = drafts[same].set_rules(&rules);
    drafts.swap_remove(same)
}
