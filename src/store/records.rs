//! What a save's lines hold. These types are the format, and owe nothing to the engine's, so that the engine can change.

use serde::{Deserialize, Serialize};

/// All that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The revision of the rules under which the game is played.
    pub revision: u32,
    pub seats: Vec<SavedSeat>,
    pub dice: SavedDice,
    /// The whole edition, as TOML.
    pub edition: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDice {
    pub seed: u64,
    pub listed: Vec<u8>,
    /// How many faces earlier games of the same sitting used.
    pub drawn: u64,
    pub real: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Move(SavedMove),
    /// The players agreed to end the game.
    Finish {
        round: u32,
    },
    /// Only computers were playing, and they reached their round limit.
    Stop {
        round: u32,
    },
    /// Takes back this many of the moves that stand, counting a finish or a stop as one.
    Undo {
        moves: usize,
    },
    /// From now on a bot of this level plays the seat, or else a person.
    Seat {
        seat: usize,
        bot: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMove {
    pub round: u32,
    pub seat: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    pub answer: Verb,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    /// Where the move left the player. With `cash`, it shows when a replay goes another way.
    pub position: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cash: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Throw,
    Buy,
    Decline,
    Build,
    Skip,
    Sell,
}
