//! All of a room but its moves: the game that is set up, and who sits where. These types are part of the stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::face::Animal;
use super::hosting::Hosting;
use super::own_board::OwnBoard;
use crate::engine::edition::Rule;
use crate::engine::names;
use crate::play::draft::{Draft, SetAside};
use crate::play::player::{Player, told_apart};
use crate::play::room::secret::Digest;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// The [key](crate::play::draft::Offer::key) of its edition.
    pub edition: String,
    /// The edition itself, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<OwnBoard>,
    /// Changes to its house rules, as `--rule` takes them.
    pub rules: BTreeMap<String, String>,
    pub by_lot: bool,
    /// See [`Draft::counts_seats`].
    pub counts_seats: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_hints: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
    #[serde(default, skip_serializing_if = "SetAside::is_empty")]
    pub set_aside: SetAside,
    #[serde(default, skip_serializing_if = "Hosting::is_usual")]
    pub hosting: Hosting,
    /// In the order of play. Exactly one is the host's.
    pub seats: Vec<Place>,
    /// The name of the game's save; none before the start.
    pub save: Option<String>,
}

/// A seat, with whoever has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The step at which it was taken, by which it is known when seats change their order.
    pub joined: u64,
    /// Not yet told apart from a twin.
    pub player: Player,
    /// The device that plays it; none for a bot. One that is passed round holds several seats.
    #[serde(rename = "token_sha256")]
    pub token: Option<Digest>,
    #[serde(rename = "host")]
    pub is_host: bool,
    /// The one that its person has chosen, if they have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Animal>,
}

impl Place {
    pub fn is_held_by(&self, token: Option<&Digest>) -> bool {
        token.is_some() && self.token.as_ref() == token
    }
}

impl Lobby {
    /// `seats` are those of the draft's players.
    pub fn of(draft: &Draft, seats: Vec<Place>) -> Self {
        let changed = draft.changed_rules().into_iter();
        Self {
            edition: draft.chosen().key(),
            board: draft.chosen().is_own().then(|| OwnBoard(draft.chosen().edition.clone())),
            rules: changed.map(|setting| (setting.rule().key().to_owned(), setting.value().to_string())).collect(),
            by_lot: draft.by_lot,
            counts_seats: draft.counts_seats,
            hides_hints: false,
            real_dice: draft.real_dice == Some(true),
            set_aside: draft.set_aside.clone(),
            hosting: Hosting::default(),
            seats,
            save: None,
        }
    }

    /// None if no draft could have come to this, as may happen to one that was stored.
    pub fn draft(&self) -> Option<Draft> {
        let own = self.board.as_ref().map(|board| Draft::own(board.0.clone()));
        self.fill_in(own.or_else(|| Draft::built_in(&self.edition))?)
    }

    /// `draft` is of this edition, with these house rules or none.
    pub fn fill_in(&self, mut draft: Draft) -> Option<Draft> {
        (draft.counts_seats, draft.real_dice) = (self.counts_seats, Some(self.real_dice));
        let own_rule = |key: &str| Rule::of(draft.edition().game()).find(|rule| rule.key() == key);
        let settings = self.rules.iter().map(|(key, value)| own_rule(key)?.set_to(value).ok());
        draft.set_rules(&settings.collect::<Option<Vec<_>>>()?).ok()?;
        draft.seat_all(self.seats.iter().map(|place| place.player.clone()).collect()).ok()?;
        // Setting a rule may have changed either.
        (draft.by_lot, draft.set_aside) = (self.by_lot, self.set_aside.clone());
        Some(draft)
    }

    /// Whether its seats and its save's name are such as a room makes.
    pub fn is_sound(&self) -> bool {
        let is_bare = |save: &String| save.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        let is_sound = |place: &Place| match &place.player {
            Player::Person(name) => names::name(name).is_ok() && place.token.is_some(),
            Player::Bot { .. } | Player::Rival { .. } => place.token.is_none() && !place.is_host,
        };
        self.seats.iter().filter(|place| place.is_host).count() == 1
            && self.seats.iter().all(is_sound)
            && self.hosting.is_sound()
            && self.save.as_ref().is_none_or(is_bare)
    }

    pub fn players(&self) -> Vec<Player> {
        told_apart(&self.seats.iter().map(|place| place.player.clone()).collect::<Vec<_>>())
    }

    /// The host's seat.
    pub fn host(&self) -> usize {
        self.seats.iter().position(|place| place.is_host).expect("a sound lobby has a host")
    }

    /// The seat that was taken at this step, if it still is.
    pub fn seat_joined(&self, joined: u64) -> Option<usize> {
        self.seats.iter().position(|place| place.joined == joined && place.token.is_some())
    }

    pub fn is_hosted_by(&self, token: Option<&Digest>) -> bool {
        self.seats[self.host()].is_held_by(token)
    }

    /// Whether this device may look in.
    pub fn admits(&self, token: Option<&Digest>) -> bool {
        let is_guest = |guests: &Vec<_>| token.is_some_and(|token| guests.contains(token));
        self.hosting.guests.as_ref().is_none_or(is_guest) || self.seats_of(token).next().is_some()
    }

    pub fn seats_of<'a>(&'a self, token: Option<&'a Digest>) -> impl Iterator<Item = usize> + 'a {
        (0..self.seats.len()).filter(move |&seat| self.seats[seat].is_held_by(token))
    }
}
