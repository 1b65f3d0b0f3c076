//! All of a room but its moves: the edition, and who sits where. These types are part of the stored format.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bots::Level;
use crate::edition::{self, BUILT_IN, Edition, GameKind, Setting};
use crate::names;
use crate::rules::MAX_SEATS;
use crate::session::Entrant;
use crate::web::refusal::Refusal;
use crate::web::secret::{Digest, new_secret};
use crate::words::{editions, refusals, rooms as words};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrangement {
    #[serde(flatten)]
    pub settings: Settings,
    /// In the order of play. Exactly one is the host's.
    pub seats: Vec<Sitter>,
    /// The game's file in the saves folder; none in the lobby.
    pub save: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub game: String,
    /// A built-in edition.
    pub board: String,
    /// Changes to its house rules, as `--rule` takes them.
    pub rules: BTreeMap<String, String>,
    /// Whether the order of the seats is drawn at the start.
    pub by_lot: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Person(Person),
    Bot(#[serde(with = "level")] Level),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    /// The step at which the seat was taken. It stays the same when seats change places.
    pub joined: u64,
    pub name: String,
    pub host: bool,
    #[serde(flatten)]
    pub holder: Holder,
}

/// Stands for a token in public. It is the step at which the token was given out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Device(pub u64);

/// The device that plays a seat. One that is passed round holds several.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Holder {
    pub device: Device,
    pub token_sha256: Digest,
}

impl Holder {
    /// A holder, and the token that only they are told.
    pub fn new(step: u64) -> Result<(Self, String), Refusal> {
        let token = new_secret()?;
        Ok((Self { device: Device(step), token_sha256: Digest::of(&token) }, token))
    }
}

impl Settings {
    pub fn edition(&self) -> Result<Arc<Edition>, Refusal> {
        let game = GameKind::named(&self.game).ok_or_else(|| Refusal::illegal(words::unknown_game(&self.game)))?;
        let edition = edition::built_in(game, &self.board).ok_or_else(|| {
            let known = BUILT_IN.iter().filter(|file| file.game == game).map(|file| file.name);
            Refusal::illegal(words::unknown_board(&self.board, known))
        })?;
        let settings = self.rules.iter().map(|(key, value)| {
            let written = format!("{key}={value}");
            Setting::parse(game, &written).map_err(|why| Refusal::illegal(editions::bad_setting(&written, &why)))
        });
        match settings.collect::<Result<Vec<_>, _>>()? {
            // A board is most of a room's memory, so rooms share a built-in one where they can.
            settings if settings.iter().all(|&setting| edition.setting(setting.rule()) == setting) => Ok(edition),
            settings => (edition.with(&settings).map(Arc::new))
                .map_err(|dead_end| Refusal::illegal(editions::unplayable_rules(dead_end.0))),
        }
    }

    /// The same settings, if they make an edition, spelled in the one way that is stored and shown.
    pub fn checked(self) -> Result<Self, Refusal> {
        let edition = self.edition()?;
        let rules = self.rules.keys().filter_map(|key| edition::Rule::named(key));
        let rules = rules.map(|rule| (rule.key().to_owned(), edition.setting(rule).value().to_string())).collect();
        Ok(Self { game: edition.game().key().to_owned(), board: names::fold(&self.board), rules, by_lot: self.by_lot })
    }
}

impl Sitter {
    pub fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub fn entrant(&self) -> Entrant {
        match self {
            Self::Person(person) => Entrant::Person(person.name.clone()),
            Self::Bot(level) => Entrant::Bot(*level),
        }
    }
}

impl Person {
    pub fn new(name: &str, joined: u64, holder: Holder) -> Result<Self, Refusal> {
        let name = names::name(name).map_err(|why| Refusal::illegal(refusals::bad_name(why)))?;
        Ok(Self { joined, name, host: false, holder })
    }
}

impl Arrangement {
    pub const FIRST_STEP: u64 = 1;

    /// A lobby with only its host, and the host's token.
    pub fn new(settings: Settings, host: &str) -> Result<(Self, String), Refusal> {
        let (holder, token) = Holder::new(Self::FIRST_STEP)?;
        let host = Person { host: true, ..Person::new(host, Self::FIRST_STEP, holder)? };
        Ok((Self { settings: settings.checked()?, seats: vec![Sitter::Person(host)], save: None }, token))
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.seats.iter().filter_map(Sitter::person)
    }

    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|sitter| if let Sitter::Person(person) = sitter { Some(person) } else { None })
    }

    pub fn host(&self) -> Option<&Person> {
        self.people().find(|person| person.host)
    }

    pub fn devices(&self) -> Vec<Device> {
        self.people().map(|person| person.holder.device).collect()
    }

    pub fn holds(&self, device: Device, seat: usize) -> bool {
        self.seats.get(seat).and_then(Sitter::person).is_some_and(|person| person.holder.device == device)
    }

    /// With equal names told apart.
    pub fn names(&self) -> Vec<String> {
        names::tell_apart(&self.seats.iter().map(|sitter| sitter.entrant().name()).collect::<Vec<_>>())
    }

    /// Whether this could have been made here, as one that is read from disk must be.
    pub fn is_sound(&self) -> bool {
        let is_bare = |save: &String| save.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        self.seats.len() <= MAX_SEATS
            && self.people().filter(|person| person.host).count() == 1
            && self.people().all(|person| names::name(&person.name).is_ok())
            && self.save.as_ref().is_none_or(is_bare)
    }
}

/// A bot's level, as saves spell it.
mod level {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::bots::Level;

    pub fn serialize<S: Serializer>(level: &Level, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(level.key())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Level, D::Error> {
        Level::named(&String::deserialize(input)?).ok_or_else(|| D::Error::custom("no such level"))
    }
}
