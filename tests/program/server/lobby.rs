//! Before a game, and between two.

use serde_json::json;

use super::client::{Server, asked, at_once, each};
use crate::support::has;

#[test]
fn a_lobby_shows_its_seats_and_its_edition() {
    let server = Server::start();
    let wanted =
        json!({"game": "Business", "board": "metro", "rules": {"Rent-Percent": "20%", "fine_on_services": true}});
    let room = server.lobby(wanted, &[" Asha ", "Asha"]);
    assert_eq!(server.post(&room.path("/seats"), room.host(), json!({"bot": "hard"})).json(), json!({"seat": 2}));

    let view = server.look(&room);
    has(&view, json!({"step": 3, "ask": null, "end": null, "started": false}));
    assert_eq!(each(&view["seats"], "name"), json!(["Asha (1)", "Asha (2)", "Hard bot"]));
    assert_eq!(each(&view["seats"], "bot"), json!([null, null, "hard"]));
    assert_eq!(each(&view["seats"], "host"), json!([true, false, false]));
    has(&view["edition"], json!({"game": "business", "board": "metro"}));
    has(&view["edition"]["rules"], json!({"rent_percent": 20, "fine_on_services": true, "salary": 1500}));
}

#[test]
fn someone_alone_in_business_gets_a_normal_bot() {
    let server = Server::start();
    let room = server.begin(server.lobby(json!({"game": "business"}), &["Asha"]));
    assert_eq!(each(&server.look(&room)["seats"], "bot"), json!([null, "normal"]));
}

#[test]
fn joins_at_the_same_moment_never_overfill_a_room() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha"]);
    let statuses = at_once(12, || server.post(&room.path("/seats"), "", json!({"name": "Ravi"})));
    assert_eq!(statuses, [[200; 3].as_slice(), &[409; 9]].concat());
    assert_eq!(server.look(&room)["seats"].as_array().unwrap().len(), 4);
}

#[test]
fn a_seat_is_removed_once_and_only_by_its_holder_or_the_host() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha", "Ravi", "Meera", "Tara"]);
    let remove = |person: usize, seat, step| {
        server.ask(&room, &room.tokens[person], json!({"type": "remove", "seat": seat, "step": step}))
    };
    remove(2, 1, 4).refused("Only the host");
    remove(0, 9, 4).refused("no such seat");
    remove(0, 1, 4).json();
    remove(0, 1, 4).refused("moved on");
    remove(1, 1, 5).refused("needs a seat");

    remove(0, 0, 5).json();
    let seats = &server.look(&room)["seats"];
    assert_eq!((each(seats, "name"), each(seats, "host")), (json!(["Meera", "Tara"]), json!([true, false])));
    remove(3, 1, 6).json();
    remove(2, 0, 7).refused("last person");
}

#[test]
fn the_host_can_change_the_game_to_one_for_all_who_have_come() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha", "Ravi", "Meera"]);
    server.post(&room.path("/seats"), room.host(), json!({"bot": "easy"})).json();
    let snakes = json!({"type": "choose_edition", "edition": "race/snakes"});
    server.ask(&room, &room.tokens[1], snakes.clone()).refused("Only the host");
    server.ask(&room, room.host(), snakes).json();

    let view = server.look(&server.begin(room));
    has(&view["edition"]["rules"], json!({"goal": 100, "finish": "exact", "players": 3}));
    assert_eq!(each(&view["seats"], "name"), json!(["Asha", "Ravi", "Meera"]));
}

/// With two seats, the chance that forty lots all fall the same way is 2 in 10^12.
#[test]
fn a_lot_moves_people_with_their_tokens() {
    let server = Server::start();
    let mut firsts = std::collections::BTreeSet::new();
    for _ in 0..40 {
        let room = server.begin(server.lobby(json!({"game": "race", "by_lot": true}), &["Asha", "Ravi"]));
        let view = server.look(&room);
        let first = usize::from(view["seats"][0]["name"] == "Ravi");
        assert_eq!(each(&view["seats"], "name"), each(&view["ask"]["state"]["players"], "name"));
        assert_eq!(view["seats"][first]["host"], true);
        server.answer(&room, 1 - first, "throw").refused(403);
        server.answer(&room, first, "throw").json();
        if firsts.insert(first) && firsts.len() == 2 {
            return;
        }
    }
    panic!("the same person always goes first");
}

#[test]
fn one_device_can_hold_several_seats() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "race"}), &["Asha"]);
    server.ask(&room, room.host(), json!({"type": "join", "name": "Ravi"})).json();

    let room = server.begin(room);
    assert_eq!([(); 2].map(|()| asked(&server.answer(&room, 0, "throw").json())), [Some(1), Some(0)]);
}

#[test]
fn a_rematch_keeps_the_link_the_tokens_and_the_old_save() {
    let server = Server::start();
    let room = server.game("race");
    let reopen = |person: usize| server.ask(&room, &room.tokens[person], json!({"type": "reopen"}));
    reopen(0).refused("a game that is over");
    let last_step = server.play(&room, usize::MAX)["step"].as_u64().unwrap();
    reopen(1).refused("Only the host");
    reopen(0).json();
    has(&server.look(&room), json!({"step": last_step + 1, "started": false, "end": null}));

    let room = server.begin(room);
    assert_eq!(each(&server.look(&room)["ask"]["state"]["players"], "position"), json!([0, 0]));
    assert_eq!(server.play(&room, 2)["step"], last_step + 4);
    assert_eq!(server.sandbox.json("saves", "").iter().filter(|save| save["finished"] == true).count(), 1);
}
