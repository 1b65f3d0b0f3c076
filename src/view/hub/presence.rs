//! Who is away, and what that means for the host's role. None of this is stored.

use std::collections::HashMap;

use crate::play::room::{Digest, Millis, Room, Venue};

/// A device is away once it has had no page connected, and made no request, for this long.
pub const SILENCE: Millis = 15_000;
/// How long a player is kept waiting by a host who is away, before they become the host.
pub const HOST_ABSENCE: Millis = 2 * 60_000;

/// Of the devices that hold seats in a shared room.
#[derive(Default)]
pub struct Presence(HashMap<Digest, Device>);

#[derive(Clone, Copy)]
struct Device {
    heard: Millis,
    /// When it last came back from being away.
    arrived: Millis,
    has_page: bool,
}

impl Device {
    fn is_away(self, now: Millis) -> bool {
        !self.has_page && now >= self.heard + SILENCE
    }
}

impl Presence {
    pub fn hear(&mut self, token: Option<&Digest>, now: Millis) {
        if let Some(device) = token.and_then(|token| self.0.get_mut(token)) {
            device.arrived = if device.is_away(now) { now } else { device.arrived };
            device.heard = now;
        }
    }

    /// Takes in the seats, and the devices with a page. A new device is taken to be here, until it has had time to come.
    pub fn follow<'a>(&mut self, room: &Room, connected: impl IntoIterator<Item = &'a Digest>, now: Millis) {
        let seats = if room.state().venue == Venue::Shared { &room.state().lobby.seats[..] } else { &[] };
        let seated = || seats.iter().filter_map(|place| place.token.as_ref());
        self.0.retain(|token, _| seated().any(|held| held == token));
        let connected = Vec::from_iter(connected);
        for token in seated() {
            let device = self.0.entry(token.clone()).or_insert(Device { heard: now, arrived: now, has_page: false });
            device.has_page = connected.contains(&token);
            device.heard = if device.has_page { now } else { device.heard };
        }
    }

    /// For each seat.
    pub fn away(&self, room: &Room, now: Millis) -> Vec<bool> {
        let seats = 0..room.state().lobby.seats.len();
        seats.map(|seat| self.device(room, seat).is_some_and(|device| device.is_away(now))).collect()
    }

    pub fn next_absence(&self, now: Millis) -> Option<Millis> {
        let going = self.0.values().filter(|device| !device.has_page && !device.is_away(now));
        going.map(|device| device.heard + SILENCE).min()
    }

    /// Who is to become the host if nothing changes, and when. The latest step was made at `stepped`.
    ///
    /// A sleeping phone alone costs no one the role: the room has to be waiting for something that takes a host. And
    /// whoever has lost it has it again when they are back.
    pub fn next_host(&self, room: &Room, stepped: Millis, now: Millis) -> Option<(usize, Millis)> {
        let (state, here) = (room.state(), |seat| self.device(room, seat).filter(|device| device.has_page));
        if let Some(back) = room.absent_hosts().into_iter().find(|&seat| here(seat).is_some()) {
            return Some((back, now));
        }
        let host = self.device(room, state.lobby.host()).filter(|host| host.is_away(now))?;
        let awaits_absentee = state.person_asked().is_some_and(|seat| self.away(room, now)[seat]);
        (state.session.is_none() || state.is_over() || awaits_absentee).then_some(())?;
        let waiting = (0..state.lobby.seats.len()).filter_map(|seat| Some((seat, here(seat)?.arrived)));
        waiting
            .map(|(seat, arrived)| (seat, arrived.max(host.heard).max(stepped) + HOST_ABSENCE))
            .min_by_key(|heir| heir.1)
    }

    fn device(&self, room: &Room, seat: usize) -> Option<Device> {
        self.0.get(room.state().lobby.seats[seat].token.as_ref()?).copied()
    }
}
