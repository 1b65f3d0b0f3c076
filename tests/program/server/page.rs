//! The page's own connection.

use serde_json::{Value, json};

use super::client::{Room, Server, device, each, text};
use crate::support::{TWO, has, mentions};

fn texts(entries: &Value) -> String {
    each(entries, "told").as_array().unwrap().iter().map(|told| each(&told["lines"], "text").to_string()).collect()
}

#[test]
fn two_devices_in_one_room_read_different_languages() {
    let server = Server::start();
    let room = server.game("race");
    let languages = ["en-GB,en;q=0.9", "tlh, en-XA;q=0.8, en;q=0.5"];
    let mut pages = [0, 1].map(|seat| server.updates(&room, &room.tokens[seat], languages[seat]));
    let logs = pages.each_mut().map(|page| texts(&page.update()["room"]["log"]["entries"]));
    mentions(&logs[0], &["The order of play is Asha and Ravi."]);
    mentions(&logs[1], &["Ťĥé óŕďéŕ óƒ ƥĺáý íš Asha áñď Ravi."]);

    server.play(&room, 1);
    let updates = pages.each_mut().map(|page| page.update());
    assert_eq!(
        updates.each_ref().map(|update| text(&update["you"]["heading"])),
        ["Waiting for Ravi", "Ýóúŕ ťúŕñ, Ravi"]
    );
    let told = updates.map(|update| texts(&update["room"]["log"]["entries"]));
    assert!(told[0].contains("Round 1") && told[1].contains("Ŕóúñď 1"), "{told:?}");

    server.updates(&room, "", "en-XA").ask(json!({"type": "start"})).refused("šéáť");
}

#[test]
fn a_language_with_no_weight_or_in_another_script_is_not_chosen() {
    let server = Server::start();
    let unsortable = "de;q=nan,fr;q=0.1,it;q=0.2,".repeat(30) + "hi";
    let wishes = [("hi;q=0,en", "en"), ("hi-Latn-IN", "en"), ("en;q=0.3,hi-IN;q=0.8", "hi"), (&unsortable, "hi")];
    for (wanted, chosen) in wishes {
        assert_eq!(
            server.page(None, "", wanted).ask(json!({"type": "welcome"})).json()["language"],
            chosen,
            "{wanted}"
        );
    }
}

#[test]
fn a_page_that_comes_late_can_page_back_to_the_log_of_one_that_stayed() {
    let mut server = Server::start();
    let rules = json!({"max_rounds": 200, "starting_cash": 10_000_000, "entry_throw": 2});
    let room = server.begin(server.lobby(json!({"game": "business", "rules": rules}), &["Asha", "Ravi"]));
    let (mut page, mut stayed, mut seen) = (server.updates(&room, "", "en"), Vec::new(), Value::Null);
    let mut read_on = |stayed: &mut Vec<Value>| {
        let mut room = page.update_after(&seen)["room"].take();
        let log = room["log"].take();
        seen = room["step"].take();
        assert_eq!(log["from"], stayed.len());
        stayed.extend(log["entries"].as_array().unwrap().iter().cloned());
    };
    read_on(&mut stayed);
    server.ask(&room, room.host(), json!({"type": "make_host", "seat": 1})).json();
    read_on(&mut stayed);
    for step in 1.. {
        _ = if step % 50 == 0 { server.answer(&room, 1, "undo").json() } else { server.play(&room, 1) };
        read_on(&mut stayed);
        if stayed.len() > 1100 {
            break;
        }
    }
    assert!(["notice", "undo"].iter().all(|kind| stayed.iter().any(|entry| entry["kind"] == *kind)));

    server.restart(|_| {});
    let (mut log, mut late) = (server.updates(&room, "", "en").update()["room"]["log"].take(), Vec::new());
    while let Some(entries) = log["entries"].as_array().filter(|entries| !entries.is_empty()) {
        late.splice(..0, entries.iter().cloned());
        log = server.ask(&room, "", json!({"type": "log", "before": log["from"]})).json()["log"].take();
    }
    assert_eq!(late, stayed);
}

#[test]
fn the_last_result_stays_reachable_from_a_rematch_and_from_the_lobby() {
    for next in ["rematch", "reopen"] {
        let mut server = Server::start();
        let room = server.game("race");
        server.rig(&room, &format!("race {TWO} --dice 2,5"));
        server.play(&room, 2);
        server.ask(&room, "", json!({"type": "report"})).refused("a game that is over");
        let ended = server.answer(&room, 0, "finish").json();
        assert_eq!(ended["end"]["reason"], "agreed");
        let end = server.updates(&room, "", "en").update()["room"].take();
        mentions(&end["game"]["report"]["explanation"].to_string(), &["The host finished"]);

        let done = server.ask(&room, room.host(), json!({"type": next})).json();
        assert_eq!(done["step"], ended["step"].as_u64().unwrap() + 1);
        server.restart(|_| {});
        let now = server.updates(&room, "", "en").update()["room"].take();
        assert_eq!(now["last_result"], json!({"id": end["log"]["id"], "headline": "Ravi wins!"}));
        assert_eq!(now["game"].is_object(), next == "rematch");
        assert_eq!(server.ask(&room, "", json!({"type": "report"})).json()["report"], end["game"]["report"]);
    }
}

#[test]
fn a_request_whose_reply_was_lost_can_be_sent_again_even_after_a_crash() {
    let (mut server, mut keys) = (Server::start(), 0..);
    let mut twice = |server: &mut Server, room: Option<&Room>, who: &str, request: Value| {
        let id = format!("key {}", keys.next().unwrap());
        let send = |server: &Server| server.page(room, &device(who), "en").ask_as(&id, request.clone()).json();
        let first = send(server);
        assert_eq!(send(server), first);
        server.restart(|_| {});
        assert_eq!(send(server), first);
        first
    };
    let made = twice(
        &mut server,
        None,
        "Asha",
        json!({"type": "make_room", "token": device("Asha"), "real_dice": false, "name": "Asha", "edition": "race/classic"}),
    );
    let room = Room { name: text(&made["room"]), tokens: vec![device("Asha")] };
    twice(&mut server, Some(&room), "Ravi", json!({"type": "join", "name": "Ravi"}));
    twice(&mut server, Some(&room), "Ravi", json!({"type": "join", "name": "Meera"}));
    twice(&mut server, Some(&room), "Asha", json!({"type": "start"}));
    let throw = json!({"type": "tap", "step": 4, "open": {"type": "question"}, "tap": {"type": "choice", "index": 0}});
    twice(&mut server, Some(&room), "Asha", throw);
    let claim = server.claim(&room, 1);
    twice(&mut server, Some(&room), "new", claim);

    let view = server.look(&room);
    assert_eq!((&view["step"], each(&view["seats"], "name")), (&json!(6), json!(["Asha", "Ravi", "Meera"])));
    assert_eq!(server.updates(&room, &device("new"), "en").update()["you"]["is_asked"], true);
}

#[test]
fn an_open_page_learns_that_it_has_a_seat_and_that_it_has_lost_it() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha"]);
    let mut page = server.updates(&room, &device("Ravi"), "en");
    has(&page.update()["you"], json!({"is_seated": false, "note": null}));
    server.ask(&room, &device("Ravi"), json!({"type": "join", "name": "Ravi"})).json();
    has(&page.update()["you"], json!({"is_seated": true, "status": "You are in. Asha starts the game."}));

    server.ask(&room, room.host(), json!({"type": "remove", "seat": 1, "step": 2})).json();
    let (told, reloaded) = (page.update(), server.updates(&room, &device("Ravi"), "en").update());
    mentions(&text(&told["you"]["note"]["text"]), &["removed Ravi", "only watching"]);
    assert_eq!(told["you"], reloaded["you"]);
}

#[test]
fn a_refusal_tells_the_page_its_field_and_whether_to_try_again() {
    let server = Server::start();
    let room = server.lobby(json!({"game": "business"}), &["Asha"]);
    let refusal = |room: &Room, request| server.ask(room, room.host(), request).0["refused"].take();
    let cases = [
        (json!({"type": "set", "fields": [["max_rounds", "9"], ["salary", "150"]]}), "refused", json!("salary")),
        (json!({"type": "join", "name": " "}), "refused", json!("name")),
        (json!({"type": "remove", "seat": 0, "step": 9}), "stale", Value::Null),
    ];
    for (request, kind, field) in cases {
        has(&refusal(&room, request), json!({"kind": kind, "field": field}));
    }
    let nowhere = Room { name: "nope".to_owned(), tokens: Vec::new() };
    has(&server.updates(&nowhere, "", "en").letter()["refused"], json!({"kind": "gone"}));
    server.ask(&room, room.host(), json!({"type": "from another release"})).refused("Load this page again");
}

#[test]
fn the_pages_files_are_compressed_and_asked_for_again_only_if_they_have_changed() {
    let server = Server::start();
    let head = |header: &str| server.send("HEAD /styles/base.css", &[header.to_owned()], "").head;
    let first = head("Accept-Encoding: gzip");
    mentions(&first, &["200 ok", "content-encoding: gzip", "cache-control: no-cache"]);
    let tag = first.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    mentions(&head(&format!("If-None-Match: {tag}")), &["304 not modified"]);
    mentions(&head("If-None-Match: \"other\""), &["200 ok"]);
}
