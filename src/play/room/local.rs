//! A room inside one device, which holds every seat. Only its saves are worth keeping, and they are ordinary ones: the
//! room is made anew round whichever is opened.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::machine::Room;
use super::request::Refusal;
use super::secret::Digest;
use super::state::{Playback, Venue};
use super::stored::face::Animal;
use super::stored::format::{Line, Notice};
use super::stored::lobby::{Lobby, Place};
use super::stored::memory::MemoryStore;
use crate::engine::MAX_SEATS;
use crate::play::draft::{Draft, Offer};
use crate::play::player::Player;
use crate::play::save::{self, Save};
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
    /// Those that people have chosen, by their names. A save has none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    faces: BTreeMap<String, Animal>,
}

/// Bytes that a save has gained.
pub struct Appended {
    pub bytes: Vec<u8>,
    /// Whether they are the first of a new save.
    pub is_new: bool,
}

/// The saves that such a room writes.
pub struct DeviceSaves {
    store: MemoryStore,
    /// The save, and how much of it has been handed out.
    taken: (Option<String>, usize),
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
    ) -> Result<(Room, DeviceSaves), Refusal> {
        let last = self.preferences.lobby.as_ref().filter(|lobby| lobby.is_sound()).and_then(Lobby::draft);
        let mut draft = last.unwrap_or_else(|| first_draft(&Offer::built_in()[0]));
        // The computer is given anew to whoever is still alone at the start.
        _ = draft.seat_all(draft.players().iter().filter(|&player| *player != Player::RIVAL).cloned().collect());
        change(&mut draft)?;
        while *draft.people_wanted().start() > 0 {
            draft.seat(nickname(draft.players())).map_err(Refusal::CannotSit)?;
        }
        self.open(&draft, draft.players(), None, Venue::OneDevice)
    }

    /// The game in a [clean](Session::clean_save) save, to play on.
    pub fn game(self, bytes: &[u8]) -> Result<(Room, DeviceSaves), Refusal> {
        self.open_save(bytes, Venue::OneDevice)
    }

    /// The same game, to watch from its beginning.
    pub fn replay(self, bytes: &[u8]) -> Result<(Room, DeviceSaves), Refusal> {
        let save: Save = save::FORMAT.parse(bytes).map_err(Refusal::bad_save)?;
        let (room, saves) = self.open_save(&save::FORMAT.encode(&[&save.header]), Venue::Replay(Playback::Playing))?;
        Ok((room.replaying(Session::whole(&save).map_err(Refusal::bad_save)?), saves))
    }

    fn open_save(self, bytes: &[u8], venue: Venue) -> Result<(Room, DeviceSaves), Refusal> {
        let session =
            save::FORMAT.parse(bytes).and_then(|save| Session::beginning(&save)).map_err(Refusal::bad_save)?;
        let mut draft = draft_of(&session).made_fair();
        (draft.counts_seats, draft.real_dice) = (true, Some(session.dice().real));
        self.open(&draft, session.players(), Some(bytes), venue)
    }

    fn open(
        self,
        draft: &Draft,
        players: &[Player],
        save: Option<&[u8]>,
        venue: Venue,
    ) -> Result<(Room, DeviceSaves), Refusal> {
        let lobby = Lobby {
            hides_hints: self.preferences.hides_hints,
            save: save.map(|_| OPENED.to_owned()),
            ..Lobby::of(draft, places(players, &self.preferences.faces))
        };
        let notice = match save {
            Some(_) => Notice::Started { order: players.to_vec(), by_lot: false },
            None => Notice::Reopened,
        };
        // A seat is known by the step at which it was taken, and the steps before this one are those of `places`.
        let step = self.after + MAX_SEATS as u64;
        let (store, bytes) = (MemoryStore::new(self.seed), save.unwrap_or_default());
        store.put(OPENED, bytes).map_err(Refusal::NotStored)?;
        let taken = (lobby.save.clone(), bytes.len());
        let lines = vec![Line { step, records: 0, notice, key: None, lobby }];
        let room = Room::after(lines, Box::new(store.clone()), venue).map_err(Refusal::Unopened)?;
        Ok((room, DeviceSaves { store, taken }))
    }
}

impl DeviceSaves {
    /// What the save of the room's game has gained since this was last called. A replay writes nothing.
    pub fn take_appended(&mut self, room: &Room) -> Option<Appended> {
        let name = room.state().lobby.save.clone().filter(|_| room.state().venue == Venue::OneDevice)?;
        let start = if self.taken.0.as_ref() == Some(&name) { self.taken.1 } else { 0 };
        let bytes = self.store.get(&name)?.bytes_from(start);
        self.taken = (Some(name), start + bytes.len());
        (!bytes.is_empty()).then_some(Appended { bytes, is_new: start == 0 })
    }
}

impl Preferences {
    pub fn follow(&mut self, room: &Room) {
        let lobby = &room.state().lobby;
        self.hides_hints = lobby.hides_hints;
        let chosen = room.state().players().into_iter().zip(&lobby.seats);
        self.faces.extend(chosen.filter_map(|(player, place)| Some((player.stored_name(), place.face?))));
        if lobby.save.is_none() {
            self.lobby = Some(lobby.clone());
        }
    }
}

/// It holds every person's seat.
pub fn device_token() -> Digest {
    Digest::of("this device")
}

/// A room needs a person for its host, so in a game of bots alone the first seat counts as a person's.
fn places(players: &[Player], faces: &BTreeMap<String, Animal>) -> Vec<Place> {
    let host = players.iter().position(|player| player.level().is_none()).unwrap_or(0);
    let places = players.iter().enumerate().map(|(seat, player)| {
        let (is_host, name) = (seat == host, player.stored_name());
        // A twin's number may have made a name too long for a lobby.
        let unnumbered = name.rsplit_once(" (").map_or(&*name, |(name, _)| name);
        let person = Player::person(&name).or_else(|_| Player::person(unnumbered)).ok();
        let person = person.filter(|_| is_host || player.level().is_none());
        let token = person.is_some().then(device_token);
        let face = faces.get(&name).copied();
        Place { joined: seat as u64, player: person.unwrap_or_else(|| player.clone()), token, is_host, face }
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
    let mut rules = edition.settings();
    let is_same = |draft: &Draft| draft.edition().with(&rules).is_ok_and(|varied| varied == **edition);
    let Some(same) = drafts.iter().position(is_same) else { return Draft::own(edition.clone()) };
    rules.retain(|setting| Some(setting.rule()) != edition.game().has().player_count);
    _ = drafts[same].set_rules(&rules);
    drafts.swap_remove(same)
}
