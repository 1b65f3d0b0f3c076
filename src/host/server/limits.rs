//! Every limit of the server. `docs/server.md` states them.

use std::time::{Duration, Instant};

pub const BODY_BYTES: usize = 16 << 10;
/// A page's message can hold a board.
pub const MESSAGE_BYTES: usize = 256 << 10;
pub const HEADER_BYTES: usize = 32 << 10;
pub const BODY_TIME: Duration = Duration::from_secs(10);
/// How long a connection may go without a whole request, or without taking what it is sent.
pub const IDLE_CONNECTION: Duration = Duration::from_secs(30);

/// Event streams and pages in one room. Players can open a few more, so that no crowd shuts them out.
pub const WATCHERS: usize = 100;
pub const WATCHERS_AND_PLAYERS: usize = WATCHERS + 32;
/// A stream or a socket that falls this many messages behind is ended, and can resume.
pub const LETTERS_IN_FLIGHT: usize = 64;
/// A stream that resumes from further back gets one recap instead of each step.
pub const STEPS_RETOLD: u64 = 1000;

/// One client, at its rate of new rooms, cannot reach this before its first ones expire.
pub const STORED_ROOMS: usize = 100_000;
/// Beyond this many, old rooms make way for new ones.
pub const ROOMS_KEPT: usize = STORED_ROOMS - 5000;
pub const IDLE_ROOM: Duration = Duration::from_secs(10 * 60);
/// How long a room with no unfinished game is kept unused. One that has such a game is kept at least as long.
pub const ROOM_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
pub const ROOM_LIFE_IF_FULL: Duration = Duration::from_secs(24 * 60 * 60);

/// For each token, and for all in a room who have none.
pub const REQUESTS: Rate = Rate { burst: 150.0, per_second: 50.0 };
/// What each move that takes a game further adds to every allowance in its room: playing is never too fast.
pub const REQUESTS_PER_MOVE: f64 = 10.0;
/// What any request counts for, beside the time that a room spends on it.
pub const LEAST_ATTENTION: Duration = Duration::from_millis(1);

/// What one [client](super::clients) may have.
pub struct Quota {
    pub new_rooms: Rate,
    pub bytes: Rate,
    /// In seconds.
    pub attention: Rate,
    pub work: Rate,
    pub connections: usize,
    pub calls: usize,
    pub turns_at_once: usize,
}

impl Quota {
    /// Enough for some fifty families who share one mobile address.
    pub const STRANGER: Self = Self {
        new_rooms: Rate { burst: 30.0, per_second: 1.0 / 60.0 },
        bytes: Rate { burst: (16 << 20) as f64, per_second: 200.0 },
        attention: Rate { burst: 10.0, per_second: 0.25 },
        work: Rate { burst: 30.0, per_second: 0.1 },
        connections: 600,
        calls: 250,
        turns_at_once: 1,
    };

    pub const HOUSEHOLD: Self = Self {
        new_rooms: Rate { burst: 1000.0, per_second: 1.0 },
        bytes: Rate::ANY,
        attention: Rate::ANY,
        work: Rate::ANY,
        connections: 1 << 24,
        calls: 1 << 24,
        turns_at_once: 1 << 24,
    };
}

#[derive(Clone, Copy)]
pub struct Rate {
    burst: f64,
    per_second: f64,
}

impl Rate {
    const ANY: Self = Self { burst: 1e12, per_second: 1e12 };
}

/// How much more a [`Rate`] allows.
pub struct Allowance {
    rate: Rate,
    left: f64,
    counted: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, counted: now }
    }

    /// Whether there was so much to spend.
    pub fn spend(&mut self, amount: f64, now: Instant) -> bool {
        let is_allowed = self.left(now) >= amount;
        self.left -= if is_allowed { amount } else { 0.0 };
        is_allowed
    }

    pub fn add(&mut self, amount: f64) {
        self.left = (self.left + amount).min(self.rate.burst);
    }

    /// How long it will be until it is no longer overdrawn.
    pub fn debt(&mut self, now: Instant) -> Duration {
        Duration::from_secs_f64((-self.left(now)).max(0.0) / self.rate.per_second)
    }

    pub fn is_full(&mut self, now: Instant) -> bool {
        self.left(now) >= self.rate.burst
    }

    fn left(&mut self, now: Instant) -> f64 {
        self.add(now.saturating_duration_since(self.counted).as_secs_f64() * self.rate.per_second);
        self.counted = self.counted.max(now);
        self.left
    }
}

/// How much can be open at once without running out of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub rooms: usize,
    pub connections: usize,
}

impl Capacity {
    const FULL: Self = Self { rooms: 4000, connections: 20_000 };
    /// Enough for [`FULL`](Self::FULL), or as many as macOS allows.
    const FILES_WANTED: u64 = if cfg!(target_os = "macos") { 10_240 } else { 28_200 };
    const FILES_PER_ROOM: usize = 2;

    /// Raises the process's limit on open files as far as is needed and allowed.
    pub fn claim() -> Self {
        Self::within(open_files(Self::FILES_WANTED).min(Self::FILES_WANTED) as usize)
    }

    fn within(files: usize) -> Self {
        let spare = (files / 8).clamp(16, 200);
        let rooms = (files / 7).min(Self::FULL.rooms);
        let connections = files.saturating_sub(spare + rooms * Self::FILES_PER_ROOM).min(Self::FULL.connections);
        Self { rooms, connections }
    }
}

#[cfg(unix)]
fn open_files(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let (current, allowed) = (limit.current.unwrap_or(wanted), limit.maximum.unwrap_or(wanted).min(wanted));
    let raise = || setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), ..limit });
    if current < allowed && raise().is_ok() { allowed } else { current }
}

#[cfg(not(unix))]
fn open_files(wanted: u64) -> u64 {
    wanted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_is_a_burst_and_then_a_steady_rate() {
        let start = Instant::now();
        let mut allowance = Allowance::new(Rate { burst: 100.0, per_second: 10.0 }, start);
        let mut spent_after =
            |seconds| (0..1000).filter(|_| allowance.spend(1.0, start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 2, 2, 3600].map(&mut spent_after), [100, 20, 0, 100]);
    }

    #[test]
    fn capacity_stays_within_the_open_files() {
        assert_eq!(Capacity::within(28_200), Capacity::FULL);
        for files in [128, 256, 1024, 4096, 10_240] {
            let Capacity { rooms, connections } = Capacity::within(files);
            assert!(rooms > 0 && connections >= 4 * rooms && 2 * rooms + connections + 16 <= files, "{files}");
        }
    }
}
