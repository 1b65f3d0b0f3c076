//! Who is in a shared room, and what goes on between them beside the game. None of it is a step, or stored.

use serde::{Deserialize, Serialize};

use crate::play::room::{Caller, Digest, Millis, Room, Venue};
use crate::view::wording::language::{Language, say};
use crate::view::wording::titles;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Company {
    /// For each seat.
    pub away: Vec<bool>,
    /// The devices that have the page open, and no seat.
    pub watchers: Vec<Digest>,
    /// Of the person who is asked, if the room has a turn clock.
    pub countdown: Option<Countdown>,
    /// The devices that have yet to agree to an undo, if one has been asked for.
    pub undecided: Vec<Digest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    Running { until: Millis },
    Stopped { left: Millis },
}

impl Countdown {
    pub fn left(self, now: Millis) -> Millis {
        match self {
            Self::Running { until } => until.saturating_sub(now),
            Self::Stopped { left } => left,
        }
    }
}

/// All that players can say to each other. Each page words it in its own language.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Laugh,
    Clap,
    Shock,
    Tears,
    Party,
    Thanks,
    WellPlayed,
    BadLuck,
    YourTurn,
    OneMinute,
    Deal,
    Again,
}

/// The company, as one device sees it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CompanyView {
    turn_seconds: Option<u32>,
    is_clock_paused: bool,
    clock: Option<Clock>,
    is_locked: bool,
    /// The [tags](Digest::tag) of all who watch, for the host; a watcher's own, for them.
    watchers: Vec<String>,
    may_delete: bool,
    vote: Option<Vote>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Clock {
    /// In milliseconds, when this was sent. At first it is more than `turn_seconds`, while earlier moves are shown.
    left: Millis,
    is_running: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Vote {
    text: String,
    is_asked: bool,
}

impl Company {
    /// None for a room inside one device.
    pub(super) fn seen_by(&self, language: Language, room: &Room, caller: &Caller) -> Option<CompanyView> {
        let (state, token) = (room.state(), caller.token.as_ref());
        let (hosting, is_host) = (&state.lobby.hosting, state.lobby.is_hosted_by(token));
        let watchers = self.watchers.iter().filter(|&watcher| is_host || Some(watcher) == token);
        (state.venue == Venue::Shared).then(|| CompanyView {
            turn_seconds: hosting.turn_seconds,
            is_clock_paused: hosting.is_clock_paused,
            clock: self.countdown.map(|countdown| Clock {
                left: countdown.left(caller.now),
                is_running: matches!(countdown, Countdown::Running { .. }),
            }),
            is_locked: hosting.guests.is_some(),
            watchers: watchers.map(Digest::tag).collect(),
            may_delete: is_host && room.check_owner(caller).is_ok(),
            vote: (!self.undecided.is_empty()).then(|| self.vote(language, room, token)),
        })
    }

    fn vote(&self, language: Language, room: &Room, token: Option<&Digest>) -> Vote {
        let (state, is_asked) = (room.state(), token.is_some_and(|token| self.undecided.contains(token)));
        let name = |seat: usize| titles::player(language, &state.players()[seat]);
        let seats = self.undecided.iter().filter_map(|device| state.lobby.seats_of(Some(device)).next());
        let text = match is_asked {
            true => say!(language, room_undo_asked, host = name(state.lobby.host())),
            false => say!(language, room_undo_awaited, names = language.and(seats.map(name))),
        };
        Vote { text, is_asked }
    }
}
