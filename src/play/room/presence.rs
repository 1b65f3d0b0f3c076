//! Which devices have been heard from lately. None of this is stored, and none of it is a step.

use std::collections::HashMap;

use super::lobby::Lobby;
use super::request::Millis;
use super::secret::Digest;

/// A page says that it is there every few seconds. After this much silence, it is away.
const SILENCE: Millis = 15_000;

#[derive(Default)]
pub struct Presence {
    /// Those that hold seats.
    devices: HashMap<Digest, Device>,
    /// The time of the latest request.
    now: Millis,
}

#[derive(Clone, Copy)]
struct Device {
    heard: Millis,
    /// When it last came back from being away.
    arrived: Millis,
}

impl Presence {
    pub fn hear(&mut self, token: Option<&Digest>, now: Millis) {
        self.now = now;
        let was_away = token.is_some_and(|token| self.is_away(token));
        if let Some(device) = token.and_then(|token| self.devices.get_mut(token)) {
            *device = Device { heard: now, arrived: if was_away { now } else { device.arrived } };
        }
    }

    /// Follows a change of seats. A new device is taken to be here, until it has had time to say so.
    pub fn expect(&mut self, lobby: &Lobby) {
        let newcomer = Device { heard: self.now, arrived: self.now };
        let tokens = lobby.seats.iter().filter_map(|place| place.token.as_ref());
        self.devices = tokens.map(|token| (token.clone(), *self.devices.get(token).unwrap_or(&newcomer))).collect();
    }

    pub fn is_away(&self, token: &Digest) -> bool {
        self.devices.get(token).is_some_and(|device| self.now.saturating_sub(device.heard) > SILENCE)
    }

    /// How long `waiting` has been here without a word from `awaited`. A break that everyone took does not count.
    pub fn wait(&self, waiting: &Digest, awaited: &Digest) -> Millis {
        let both = self.devices.get(waiting).zip(self.devices.get(awaited));
        both.map_or(0, |(waiting, awaited)| self.now.saturating_sub(waiting.arrived.max(awaited.heard)))
    }
}
