//! What each player looks like.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::value::{Error, StrDeserializer};

use crate::play::player::Player;
use crate::play::room::{Animal, RoomState};
use crate::view::wording::language::Language;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Portrait {
    Person {
        animal: Animal,
    },
    /// `number` tells it from a twin, and begins at 1.
    Bot {
        level: &'static str,
        number: u32,
    },
    Rival,
}

/// By what any language calls them, in lower case.
static NAMESAKES: LazyLock<HashMap<String, Animal>> = LazyLock::new(|| {
    let animal = |key| serde::Deserialize::deserialize(StrDeserializer::<Error>::new(key)).ok();
    Language::all()
        .flat_map(Language::animals)
        .filter_map(|(key, name)| Some((name.to_lowercase(), animal(key)?)))
        .collect()
});

/// For each seat. Someone who has chosen no face has that of the animal they are called after, or else one that no one
/// else has. That follows from their name, so it stays theirs when seats are drawn by lot, and from game to game.
pub fn portraits(state: &RoomState) -> Vec<Portrait> {
    let players = state.players();
    let names: Vec<_> = players.iter().map(|player| player.stored_name().to_lowercase()).collect();
    let given = state.lobby.seats.iter().zip(&names).map(|(place, name)| place.face.or(NAMESAKES.get(name).copied()));
    let mut faces: Vec<_> = given.collect();
    let mut faceless: Vec<_> =
        (0..players.len()).filter(|&seat| faces[seat].is_none() && players[seat].level().is_none()).collect();
    faceless.sort_by_key(|&seat| &names[seat]);
    for seat in faceless {
        let first = names[seat].bytes().map(usize::from).sum::<usize>() % Animal::ALL.len();
        let mut wanted = Animal::ALL[first..].iter().chain(&Animal::ALL).copied();
        faces[seat] = wanted.find(|&animal| !faces.contains(&Some(animal)));
    }
    let portrait = |(player, face): (Player, Option<Animal>)| match player {
        Player::Person(_) => Portrait::Person { animal: face.unwrap_or(Animal::Tiger) },
        Player::Bot { level, number } => Portrait::Bot { level: level.key(), number: number.unwrap_or(1).max(1) },
        Player::Rival { .. } => Portrait::Rival,
    };
    players.into_iter().zip(faces).map(portrait).collect()
}
