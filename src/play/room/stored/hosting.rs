//! How the host runs a room, whatever game it plays. These types are part of the stored format.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::play::room::secret::Digest;

pub const TURN_SECONDS: RangeInclusive<u32> = 5..=600;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hosting {
    /// The time for each answer; none for no clock.
    pub turn_seconds: Option<u32>,
    pub is_clock_paused: bool,
    /// Some while the room is locked: the devices without a seat that may still watch.
    #[serde(rename = "guests_sha256")]
    pub guests: Option<Vec<Digest>>,
}

impl Hosting {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_sound(&self) -> bool {
        self.turn_seconds.is_none_or(|seconds| TURN_SECONDS.contains(&seconds))
    }
}
