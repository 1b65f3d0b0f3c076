//! Who has a seat.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::engine::edition::GameKind;
use crate::engine::names::{self, BadText};

/// Rooms store it as it is serialized here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(String),
    /// A bot is called after its level, in each reader's language. `number` tells it from a twin.
    Bot {
        #[serde(with = "level")]
        level: Level,
        number: Option<u32>,
    },
    /// The computer, in a game that has no bots to choose from. It goes by no level.
    Rival {
        number: Option<u32>,
    },
}

const RIVAL_NAME: &str = "Computer";

impl Player {
    pub const RIVAL: Self = Self::Rival { number: None };

    pub fn person(name: &str) -> Result<Self, BadText> {
        names::name(name).map(Self::Person)
    }

    pub fn bot(level: Level) -> Self {
        Self::Bot { level, number: None }
    }

    /// None for a person.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) => None,
            Self::Bot { level, .. } => Some(*level),
            Self::Rival { .. } => Some(Level::Normal),
        }
    }

    /// As saves and JSON spell it, whatever the language.
    pub fn stored_name(&self) -> String {
        match self {
            Self::Person(name) => name.clone(),
            Self::Bot { level, number } => {
                let (initial, rest) = level.key().split_at(1);
                numbered(&format!("{}{rest} bot", initial.to_uppercase()), *number)
            }
            Self::Rival { number } => numbered(RIVAL_NAME, *number),
        }
    }

    /// The player whose [stored name](Self::stored_name) this is.
    pub fn from_stored(name: &str, bot: Option<Level>) -> Self {
        let number = name.rsplit_once('(').and_then(|(_, end)| end.strip_suffix(')')?.parse().ok());
        match bot {
            None => Self::Person(name.to_owned()),
            Some(_) if name.starts_with(RIVAL_NAME) => Self::Rival { number },
            Some(level) => Self::Bot { level, number },
        }
    }

    /// Whether this kind of player can have a seat in that game.
    pub fn can_play(&self, game: GameKind) -> bool {
        match self {
            Self::Person(_) => true,
            Self::Bot { level, .. } => game.has().bots.contains(level),
            Self::Rival { .. } => game.has().bots.is_empty(),
        }
    }
}

/// "Easy bot (2)".
pub fn numbered(name: &str, number: Option<u32>) -> String {
    number.map_or_else(|| name.to_owned(), |number| format!("{name} ({number})"))
}

/// The same players, with those of equal names numbered in this order.
pub fn told_apart(players: &[Player]) -> Vec<Player> {
    let names = names::tell_apart(&players.iter().map(Player::stored_name).collect::<Vec<_>>());
    names.iter().zip(players).map(|(name, player)| Player::from_stored(name, player.level())).collect()
}

/// A bot's level, as saves spell it.
mod level {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::Level;

    pub fn serialize<S: Serializer>(level: &Level, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(level.key())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Level, D::Error> {
        Level::named(&String::deserialize(input)?).ok_or_else(|| D::Error::custom("no such level"))
    }
}
