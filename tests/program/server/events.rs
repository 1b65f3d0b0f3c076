//! The event stream.

use serde_json::{Value, json};

use super::client::{Room, Server, bearer, device, each};
use crate::support::{TWO, has, mentions};

#[test]
fn a_message_holds_its_steps_events_and_the_get_reply() {
    let mut server = Server::start();
    let room = server.game("race");
    server.rig(&room, &format!("race {TWO} --dice 4"));
    let mut events = server.watch(&room, None);
    has(&events.next(), server.look(&room));

    let (view, message) = (server.play(&room, 1), events.next());
    has(&message, view);
    assert_eq!(each(&message["events"], "kind"), json!(["round", "throw", "move"]));
    has(&message["events"][1], json!({"type": "event", "player": 0, "dice": [4]}));

    server.answer(&room, 0, "undo").json();
    mentions(&events.next()["events"][0]["text"].to_string(), &["Asha's throw of 4"]);
}

#[test]
fn a_stream_is_neither_stored_nor_buffered_on_its_way() {
    let server = Server::start();
    let head = server.send(&format!("HEAD {}", server.game("race").path("/events")), &[], "").head;
    mentions(&head, &["cache-control: no-store", "x-accel-buffering: no"]);
    assert_eq!(head.matches("cache-control").count(), 1);
}

#[test]
fn who_is_connected_changes_nothing() {
    let server = Server::start();
    let room = server.game("race");
    let before = server.look(&room);
    let _streams = [server.watch(&room, None), server.try_watch(&room, &bearer(room.host())).unwrap()];
    server.ask(&room, &room.tokens[1], json!({"type": "attend", "is_in_view": false, "shown": 0})).json();
    assert_eq!(server.look(&room), before);
}

#[test]
fn a_stream_resumes_from_any_step_with_the_very_same_messages_even_after_a_crash() {
    let mut server = Server::start();
    let room =
        server.lobby(json!({"game": "business", "rules": {"entry_throw": 2, "starting_cash": 100_000}}), &["Asha"]);
    let mut events = server.watch(&room, Some(1));
    let host_asks = |request| server.ask(&room, room.host(), request).json();
    let host_posts = |path: String, body| server.post(&path, room.host(), body).json();
    host_posts(room.path("/seats"), json!({"bot": "easy"}));
    host_posts(room.path("/start"), json!({}));
    server.play(&room, 4);
    server.answer(&room, 0, "undo").json();
    let away = Room { name: room.name.clone(), tokens: vec![device("new")] };
    server.ask(&room, away.host(), server.claim(&room, 0)).json();
    host_asks(server.claim(&away, 0));
    server.play(&room, 2);
    server.answer(&room, 0, "finish").json();
    host_asks(json!({"type": "reopen"}));
    host_asks(json!({"type": "choose_edition", "edition": "race/classic"}));
    host_posts(room.path("/seats"), json!({"name": "Ravi"}));
    host_posts(room.path("/start"), json!({}));
    host_asks(json!({"type": "stand_in", "seat": 1, "by_bot": true}));
    let last = server.play(&room, 2);
    let live = events.until(&last);
    assert_eq!(each(&live.clone().into(), "step"), Value::from_iter(2..=last["step"].as_u64().unwrap()));

    server.restart(|_| {});
    for seen in 1..=live.len() {
        assert_eq!(server.watch(&room, Some(seen as u64)).until(&last), live[seen - 1..], "after step {seen}");
    }
}

#[test]
fn a_stream_with_no_usable_id_begins_with_a_recap() {
    let server = Server::start();
    let room = server.game("race");
    let view = server.play(&room, 2);
    for id in ["999", "-1", "soon"] {
        let recap = server.try_watch(&room, &[format!("Last-Event-ID: {id}")]).unwrap().next();
        has(&recap, json!({"recap": true, "step": view["step"]}));
        assert_eq!(each(&recap["events"], "kind"), json!(["start", "round", "throw", "move", "throw", "move"]));
    }
}

/// Firefox shows a response only once its first byte has come.
#[test]
fn a_stream_that_has_missed_nothing_begins_at_once_with_a_comment() {
    let server = Server::start();
    let room = server.game("race");
    let resumed = server.watch(&room, server.look(&room)["step"].as_u64());
    server.play(&room, 1);
    assert_eq!(resumed.first_line(), ":");
}
