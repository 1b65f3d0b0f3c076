//! The event stream.

use serde_json::{Value, json};

use super::client::{Server, bearer, each};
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
fn who_is_connected_changes_nothing() {
    let server = Server::start();
    let room = server.game("race");
    let before = server.look(&room);
    let _streams = [server.watch(&room, None), server.try_watch(&room, &bearer(room.host())).unwrap()];
    server.post(&room.page("/presence"), &room.tokens[1], json!({})).json();
    assert_eq!(server.look(&room), before);
}

#[test]
fn a_stream_resumes_from_any_step_with_the_very_same_messages_even_after_a_crash() {
    let mut server = Server::start();
    let room =
        server.lobby(json!({"game": "business", "rules": {"entry_throw": 2, "starting_cash": 100_000}}), &["Asha"]);
    let mut events = server.watch(&room, Some(1));
    let host_posts = |path: String, body| server.post(&path, room.host(), body).json();
    host_posts(room.path("/seats"), json!({"bot": "easy"}));
    host_posts(room.path("/start"), json!({}));
    server.play(&room, 4);
    server.answer(&room, 0, "undo").json();
    let link = host_posts(room.page("/seats/0/code"), json!({}))["links"][0]["url"].clone();
    host_posts(room.page("/claim"), json!({"code": link.as_str().unwrap().rsplit('=').next()}));
    server.play(&room, 2);
    server.answer(&room, 0, "finish").json();
    host_posts(room.page("/reopen"), json!({}));
    host_posts(room.page("/edition"), json!({"game": "race"}));
    host_posts(room.path("/seats"), json!({"name": "Ravi"}));
    host_posts(room.path("/start"), json!({}));
    host_posts(room.page("/seats/1/stand-in"), json!({"bot": true}));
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
