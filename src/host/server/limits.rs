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
/// How many of the editor's requests are worked on at once. The others wait.
pub const EDITOR_JOBS: usize = 2;
/// Likewise for trying a board out. The others are refused.
pub const TRIALS: usize = 1;

pub const STORED_ROOMS: usize = 10_000;
/// Beyond this many, old rooms make way for new ones.
pub const ROOMS_KEPT: usize = STORED_ROOMS - 500;
pub const IDLE_ROOM: Duration = Duration::from_secs(10 * 60);
/// How long a room with no unfinished game is kept unused. One that has such a game is kept at least as long.
pub const ROOM_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
pub const ROOM_LIFE_IF_FULL: Duration = Duration::from_secs(24 * 60 * 60);

/// For each token, and for all in a room who have none.
pub const REQUESTS: Rate = Rate { burst: 150.0, per_second: 50.0 };
/// What each move that takes a game further adds to every allowance in its room: playing is never too fast.
pub const REQUESTS_PER_MOVE: f64 = 10.0;
pub const NEW_ROOMS: Rate = Rate { burst: 1000.0, per_second: 1.0 };

#[derive(Clone, Copy)]
pub struct Rate {
    burst: f64,
    per_second: f64,
}

/// How many more requests a [`Rate`] allows.
pub struct Allowance {
    rate: Rate,
    left: f64,
    counted: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, counted: now }
    }

    /// Whether there was one to spend.
    pub fn spend(&mut self, now: Instant) -> bool {
        self.add(now.saturating_duration_since(self.counted).as_secs_f64() * self.rate.per_second);
        self.counted = now;
        let allowed = self.left >= 1.0;
        self.left -= f64::from(allowed);
        allowed
    }

    pub fn add(&mut self, requests: f64) {
        self.left = (self.left + requests).min(self.rate.burst);
    }
}

/// How much can be open at once without running out of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    pub rooms: usize,
    pub connections: usize,
}

impl Capacity {
    const FULL: Self = Self { rooms: 1000, connections: 8000 };
    /// As many as macOS allows, and enough for [`FULL`](Self::FULL).
    const FILES_WANTED: u64 = 10_240;
    const FILES_PER_ROOM: usize = 2;

    /// Raises the process's limit on open files as far as is needed and allowed.
    pub fn claim() -> Self {
        Self::within(open_files(Self::FILES_WANTED).min(Self::FILES_WANTED) as usize)
    }

    fn within(files: usize) -> Self {
        let spare = (files / 8).clamp(16, 200);
        let rooms = (files / 8).min(Self::FULL.rooms);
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
            |seconds| (0..1000).filter(|_| allowance.spend(start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 2, 2, 3600].map(&mut spent_after), [100, 20, 0, 100]);
    }

    #[test]
    fn capacity_stays_within_the_open_files() {
        assert_eq!(Capacity::within(Capacity::FILES_WANTED as usize), Capacity::FULL);
        for files in [64, 256, 1024, 4096] {
            let Capacity { rooms, connections } = Capacity::within(files);
            assert!(rooms > 0 && connections >= 4 * rooms && 2 * rooms + connections + 16 <= files, "{files}");
        }
    }
}
