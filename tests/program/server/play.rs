//! Games, from the first question to the end.

use serde_json::{Value, json};

use super::client::{Room, Server, asked, at_once, each};
use crate::support::{TWO, has};

fn against_bot(server: &Server, level: &str, rules: Value) -> Room {
    let room = server.lobby(json!({"game": "business", "rules": rules}), &["Asha"]);
    server.post(&room.path("/seats"), room.host(), json!({"bot": level})).json();
    server.begin(room)
}

#[test]
fn each_racer_throws_their_own_die_and_the_round_is_played_out() {
    let mut server = Server::start();
    let room = server.game("race");
    server.rig(&room, &format!("race {TWO} --rule goal=12 --dice 6,6,5,6"));
    has(&server.look(&room)["ask"], json!({"type": "ask", "question": "throw", "player": 0, "options": ["throw"]}));

    let view = server.play(&room, 4);
    has(&view["end"], json!({"type": "end", "winners": [1], "reason": "goal"}));
    assert_eq!((&view["ask"], each(&view["end"]["state"]["players"], "position")), (&Value::Null, json!([6, 12])));
}

#[test]
fn business_asks_with_the_facts_and_never_between_rounds() {
    let mut server = Server::start();
    let room = server.game("business");
    server.rig(&room, &format!("business {TWO} --dice 4,6,4,6"));

    let view = server.answer(&room, 0, "throw").json();
    has(&view["ask"], json!({"question": "buy", "options": ["buy", "decline"], "site": "Delhi", "price": 6000}));
    server.answer(&room, 0, " BUY ").json();

    let view = server.answer(&room, 1, "throw").json();
    has(&view["ask"], json!({"question": "throw", "player": 0, "options": ["throw", "sell Delhi"]}));
    assert_eq!(each(&view["ask"]["state"]["players"], "cash"), json!([15_000 - 6000 + 600, 15_000 - 600]));
}

#[test]
fn a_script_plays_a_whole_game_faster_than_the_request_rate() {
    let server = Server::start();
    let rules = json!({"max_rounds": 150, "starting_cash": 10_000_000});
    let room = server.begin(server.lobby(json!({"game": "business", "rules": rules}), &["Asha", "Ravi"]));
    assert_eq!(server.play(&room, usize::MAX)["end"]["reason"], "round_limit");
}

#[test]
fn a_script_plays_a_whole_game_against_each_bot() {
    let server = Server::start();
    for level in ["easy", "miser", "normal", "hard"] {
        let room = against_bot(&server, level, json!({"max_rounds": 3, "entry_throw": 2, "starting_cash": 100_000}));
        let end = &server.play(&room, usize::MAX)["end"];
        assert_eq!((&end["reason"], &end["state"]["players"][1]["started"]), (&json!("round_limit"), &json!(true)));
    }
}

#[test]
fn racing_answers_make_one_move() {
    let mut server = Server::start();
    let room = server.game("business");
    // A second "Enter" would buy Delhi.
    server.rig(&room, &format!("business {TWO} --dice 4,6"));
    let step = server.look(&room)["step"].clone();
    assert_eq!(at_once(10, || server.answer_at(&room, 0, &step, "throw")), [[200].as_slice(), &[409; 9]].concat());
    server.answer_at(&room, 0, &step, "buy").refused(409);

    let view = server.look(&room);
    assert_eq!((&view["step"], &view["ask"]["question"]), (&json!(step.as_u64().unwrap() + 1), &json!("buy")));
}

#[test]
fn an_undo_takes_back_one_move_and_is_a_step_forward() {
    let server = Server::start();
    let room = server.game("race");
    let (after_one, after_two) = (server.play(&room, 1), server.play(&room, 1));
    let undone = server.answer(&room, 0, "undo").json();
    has(&undone, json!({"ask": after_one["ask"], "step": after_two["step"].as_u64().unwrap() + 1}));
    server.answer_at(&room, 0, &after_two["step"], "undo").refused(409);
    assert_eq!(server.play(&room, 1)["ask"], after_two["ask"]);
}

#[test]
fn the_host_can_finish_out_of_turn_and_undo_that() {
    let server = Server::start();
    let room = server.game("race");
    let before = server.play(&room, 1);
    has(&server.answer(&room, 0, "finish").json()["end"], json!({"reason": "agreed", "winners": [0]}));
    has(&server.answer(&room, 0, "undo").json(), json!({"end": null, "ask": before["ask"]}));
}

#[test]
fn bots_moves_never_make_undo_or_finish_stale_even_after_a_restart() {
    for (answer, ends) in [("undo", false), ("finish", true)] {
        let mut server = Server::start();
        let room = against_bot(&server, "easy", json!({}));
        server.rig(&room, "business --player Asha --bot easy --dice 1,1,4,6");
        let (first, seen) = (server.look(&room), server.answer(&room, 0, "throw").json()["step"].clone());
        assert_eq!(server.after_bots(&room)["step"], seen.as_u64().unwrap() + 2);
        if ends {
            server.restart(|_| {});
        }

        server.answer_at(&room, 0, &seen, "throw").refused(409);
        server.answer_at(&room, 0, &first["step"], answer).refused(409);
        let view = server.answer_at(&room, 0, &seen, answer).json();
        assert_eq!(view["ask"], if ends { Value::Null } else { first["ask"].clone() });
    }
}

/// Whether or not the bot has moved by the time of the undo, nothing of its move may be left or come later.
#[test]
fn a_bots_move_that_an_undo_overtakes_is_dropped() {
    let mut server = Server::start();
    let room = against_bot(&server, "easy", json!({}));
    server.rig(&room, "business --player Asha --bot easy --dice 1,1,4,6");
    // For a page, bots pause between thinking and moving.
    let (mut events, _page) = (server.watch(&room, None), server.updates(&room, "", "en"));
    let seen = server.answer(&room, 0, "throw").json()["step"].clone();
    let undone = server.answer_at(&room, 0, &seen, "undo").json();
    events.until(&undone);

    assert_eq!(asked(&server.answer_at(&room, 0, &undone["step"], "throw").json()), Some(1));
    let players = [(); 3].map(|()| events.next()["events"][0]["player"].clone());
    assert_eq!(players, [0, 1, 1]);
    assert_eq!(each(&server.after_bots(&room)["ask"]["state"]["players"], "cash"), json!([15_000, 9000]));
}
