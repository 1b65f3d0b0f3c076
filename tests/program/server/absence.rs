//! When a player is away, or their phone is.

use serde_json::json;

use super::client::{Server, asked, device, each};

#[test]
fn a_bot_stands_in_until_the_player_takes_the_seat_back() {
    let mut server = Server::start();
    let room = server.game("race");
    let stand_in = |server: &Server, person: usize, seat, bot| {
        server.ask(&room, &room.tokens[person], json!({"type": "stand_in", "seat": seat, "bot": bot}))
    };
    stand_in(&server, 1, 0, true).refused(403);
    stand_in(&server, 0, 1, true).json();
    let view = server.play(&room, 1);
    assert_eq!(asked(&view), Some(0));
    assert_ne!(view["ask"]["state"]["players"][1]["position"], 0);

    server.restart(|_| {});
    assert_eq!(each(&server.look(&room)["seats"], "bot"), json!([null, "normal"]));
    stand_in(&server, 1, 1, false).json();
    assert_eq!(asked(&server.play(&room, 1)), Some(1));
    server.answer(&room, 1, "throw").json();
}

#[test]
fn a_code_moves_a_seat_once_and_ends_the_old_token() {
    let mut server = Server::start();
    let mut room = server.game("race");
    server.ask(&room, &room.tokens[1], json!({"type": "new_code", "seat": 0})).refused(403);
    let (replaced, claim) = (server.claim(&room, 1), server.claim(&room, 1));
    server.ask(&room, &device("new"), replaced).refused(403);
    server.ask(&room, &device("new"), claim.clone()).json();
    server.ask(&room, &device("another"), claim).refused(403);

    server.restart(|_| {});
    server.play(&room, 1);
    server.answer(&room, 1, "throw").refused(401);
    room.tokens[1] = device("new");
    server.answer(&room, 1, "throw").json();
}

#[test]
fn a_seat_can_move_to_a_device_that_has_one_already() {
    let server = Server::start();
    let room = server.game("race");
    server.ask(&room, room.host(), server.claim(&room, 1)).json();
    assert_eq!([(); 2].map(|()| asked(&server.answer(&room, 0, "throw").json())), [Some(1), Some(0)]);
}

#[test]
fn bots_alone_wait_until_someone_looks() {
    const MOST_UNWATCHED: u64 = 100;
    const PAUSE: std::time::Duration = std::time::Duration::from_millis(25);
    let mut server = Server::start();
    let rules = json!({"max_rounds": 100_000, "starting_cash": 10_000_000});
    let room = server.begin(server.lobby(json!({"game": "business", "rules": rules}), &["Asha"]));
    let left = server.ask(&room, room.host(), json!({"type": "stand_in", "seat": 0, "bot": true})).json();
    let (left, save) = (left["step"].as_u64().unwrap(), server.save(&room));
    let records = || std::fs::read_to_string(&save).unwrap().lines().count() as u64 - 2;
    while records() <= MOST_UNWATCHED {
        std::thread::sleep(PAUSE);
    }
    // Another room's whole game gives these bots time to go on, if they would.
    server.play(&server.game("race"), usize::MAX);
    server.restart(|_| {});
    assert_eq!(server.look(&room)["step"], left + MOST_UNWATCHED);

    let mut polled = (0..10_000).map(|_| (std::thread::sleep(PAUSE), server.look(&room)["step"].as_u64().unwrap()).1);
    assert!(polled.any(|step| step > left + 3 * MOST_UNWATCHED));
}
