//! What depends on the clock. The rest is tested through the real server.

use std::time::{Duration, Instant, SystemTime};

use axum::http::StatusCode;
use tempfile::TempDir;

use super::*;

/// A lobby, and its host's token.
pub fn race_for(host: &str) -> (Arrangement, String) {
    let settings = Settings { game: "race".into(), board: "classic".into(), rules: Default::default(), by_lot: false };
    Arrangement::new(settings, host).unwrap()
}

/// Asha is the host, and Ravi has joined.
struct Lobby {
    room: Room,
    tokens: [Digest; 2],
    opened: Instant,
    shelf: Shelf,
    _home: TempDir,
}

impl Lobby {
    fn new() -> Self {
        let (home, (arrangement, asha)) = (TempDir::new().unwrap(), race_for("Asha"));
        let shelf = Shelf::new(home.path().to_owned()).unwrap();
        let mut room = Room::create(shelf.clone(), &RoomName::new().unwrap(), arrangement).unwrap();
        let ravi = room.join("Ravi", None).unwrap().token.unwrap();
        Self { room, tokens: [Digest::of(&asha), Digest::of(&ravi)], opened: Instant::now(), shelf, _home: home }
    }

    fn caller(&mut self, seat: Option<usize>, second: u64) -> Caller {
        self.room.admit(seat.map(|seat| &self.tokens[seat]), self.opened + Duration::from_secs(second)).unwrap()
    }

    /// Keeps a page open through these seconds, and tells who is the host then.
    fn attend(&mut self, seat: Option<usize>, seconds: std::ops::RangeInclusive<u64>) -> String {
        for second in seconds {
            let caller = self.caller(seat, second);
            self.room.attend(caller).unwrap();
        }
        self.room.scene.arrangement.host().unwrap().name.clone()
    }
}

#[test]
fn a_player_who_has_waited_two_minutes_for_the_host_takes_over() {
    let mut lobby = Lobby::new();
    lobby.attend(Some(1), 0..=10);
    lobby.attend(Some(0), 10..=10);
    assert_eq!(lobby.attend(Some(1), 10..=129), "Asha");
    assert_eq!(lobby.attend(Some(1), 130..=130), "Ravi");
    let asha = lobby.caller(Some(0), 131);
    assert_eq!(lobby.room.start(asha).unwrap_err().status, StatusCode::FORBIDDEN);
}

#[test]
fn neither_a_watcher_nor_the_first_back_from_a_break_becomes_host() {
    let mut lobby = Lobby::new();
    lobby.attend(Some(0), 0..=0);
    lobby.attend(Some(1), 0..=0);
    assert_eq!(lobby.attend(None, 0..=600), "Asha");
    assert_eq!(lobby.attend(Some(1), 600..=660), "Asha");
}

#[test]
fn a_silent_device_is_away_after_fifteen_seconds() {
    let mut lobby = Lobby::new();
    lobby.attend(Some(1), 0..=0);
    lobby.attend(Some(0), 0..=10);
    let away = [15, 16].map(|second| {
        let watcher = lobby.caller(None, second);
        lobby.room.attend(watcher).unwrap()
    });
    assert_eq!(away, [vec![], vec![Device(2)]]);
}

#[test]
fn a_code_lasts_ten_minutes() {
    for (second, works) in [(599, true), (600, false)] {
        let mut lobby = Lobby::new();
        let (asha, stranger) = (lobby.caller(Some(0), 0), lobby.caller(None, second));
        let code = lobby.room.new_code(asha, 1).unwrap();
        assert_eq!(lobby.room.claim(stranger, &code).is_ok(), works);
    }
}

#[test]
fn a_room_expires_after_thirty_days_unless_it_is_open() {
    let Lobby { room, shelf, _home, .. } = Lobby::new();
    let in_days = |days: u64| SystemTime::now() + Duration::from_secs(days * 24 * 60 * 60);
    assert_eq!(shelf.expire(in_days(31)), 1);
    drop(room);
    assert_eq!([29, 31].map(|days| shelf.expire(in_days(days))), [1, 0]);
}

#[test]
fn a_watcher_who_does_not_read_is_left_behind() {
    let mut lobby = Lobby::new();
    let (asha, watcher) = (lobby.caller(Some(0), 0), lobby.caller(None, 0));
    let [mut slow, mut quick] = [(); 2].map(|()| lobby.room.watch(watcher, None).unwrap().coming);
    for _ in 0..=limits::STEPS_IN_FLIGHT {
        lobby.room.choose(asha, lobby.room.scene.arrangement.settings.clone()).unwrap();
        assert!(quick.try_recv().is_ok());
    }
    assert!(matches!(slow.try_recv(), Err(broadcast::error::TryRecvError::Lagged(1))));
}
