//! A room's copy of a board that is not built in. It is stored as TOML, as in a save.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::edition::{self, Edition};

/// The most that a board may come to as TOML, in a room and in the editor.
pub const MAX_BOARD_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnBoard(pub Arc<Edition>);

impl OwnBoard {
    pub fn is_too_large(&self) -> bool {
        self.toml().len() > MAX_BOARD_BYTES
    }

    fn toml(&self) -> String {
        edition::to_toml(&self.0, |_| None)
    }
}

impl Serialize for OwnBoard {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.toml())
    }
}

impl<'de> Deserialize<'de> for OwnBoard {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let edition =
            edition::read_saved(&String::deserialize(input)?).map_err(|_| D::Error::custom("not an edition"))?;
        Ok(Self(edition.into()))
    }
}
