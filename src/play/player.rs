//! Who has a seat.

use serde::{Deserialize, Serialize};

use crate::engine::business::bots::Level;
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
}

impl Player {
    pub fn person(name: &str) -> Result<Self, BadText> {
        names::name(name).map(Self::Person)
    }

    pub fn bot(level: Level) -> Self {
        Self::Bot { level, number: None }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Bot { level, .. } = self { Some(*level) } else { None }
    }

    /// As saves and JSON spell it, whatever the language.
    pub fn stored_name(&self) -> String {
        match self {
            Self::Person(name) => name.clone(),
            Self::Bot { level, number } => {
                let (initial, rest) = level.key().split_at(1);
                let number = number.map(|number| format!(" ({number})")).unwrap_or_default();
                format!("{}{rest} bot{number}", initial.to_uppercase())
            }
        }
    }

    /// The player whose [stored name](Self::stored_name) this is.
    pub fn from_stored(name: &str, bot: Option<Level>) -> Self {
        let number = || name.rsplit_once('(')?.1.strip_suffix(')')?.parse().ok();
        bot.map_or_else(|| Self::Person(name.to_owned()), |level| Self::Bot { level, number: number() })
    }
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

    use crate::engine::business::bots::Level;

    pub fn serialize<S: Serializer>(level: &Level, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(level.key())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Level, D::Error> {
        Level::named(&String::deserialize(input)?).ok_or_else(|| D::Error::custom("no such level"))
    }
}
