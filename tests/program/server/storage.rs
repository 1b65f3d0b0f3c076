//! What a crash, damage or time does to rooms.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::client::{Room, Server, asked, each, text};
use crate::support::{has, mentions};

#[test]
fn a_game_killed_at_every_few_moves_is_the_game_that_replay_tells() {
    let mut server = Server::start();
    let rules = json!({"max_rounds": 8, "entry_throw": 2});
    let room = server.lobby(json!({"game": "business", "rules": rules}), &["Asha", "Ravi"]);
    server.post(&room.path("/seats"), room.host(), json!({"bot": "normal"})).json();
    server.restart(|_| {});
    let room = server.begin(room);
    let end = loop {
        server.play(&room, 4);
        let before = server.answer(&room, 0, "undo").json();
        server.restart(|_| {});
        assert_eq!(server.look(&room), before);
        let view = server.play(&room, 2);
        if asked(&view).is_none() {
            break view["end"].clone();
        }
    };
    has(&server.sandbox.json("saves", "")[0], json!({"players": ["Asha", "Ravi", "Normal bot"], "finished": true}));
    assert!(server.sandbox.json("replay", "").contains(&end));
}

#[test]
fn bots_go_on_after_a_crash() {
    let mut server = Server::start();
    let room = server.begin(server.lobby(json!({"game": "business"}), &["Asha"]));
    server.rig(&room, "business --player Asha --bot normal --dice 1,1,1,1");
    // For a page, bots pause before they move.
    let _page = server.updates(&room, "", "en");
    let step = server.answer(&room, 0, "throw").json()["step"].as_u64().unwrap();
    server.restart(|_| {});
    assert_eq!(server.after_bots(&room)["step"], step + 1);
}

#[test]
fn a_half_written_move_was_never_made() {
    let mut server = Server::start();
    let room = server.game("race");
    let before = server.play(&room, 3);
    server.restart(|server| {
        for file in [server.save(&room), server.log(&room)] {
            fs::write(&file, [fs::read(&file).unwrap().as_slice(), b"{\"ste"].concat()).unwrap();
        }
    });
    assert_eq!(server.look(&room), before);
    let after = server.play(&room, 1);
    server.restart(|_| {});
    assert_eq!(server.look(&room), after);
}

#[test]
fn damaged_rooms_say_so_and_stop_no_other() {
    let mut server = Server::start();
    let [garbled, newer, tampered, deleted, sound] = [(); 5].map(|()| server.game("race"));
    let replace =
        |file: &Path, old, new| fs::write(file, fs::read_to_string(file).unwrap().replacen(old, new, 1)).unwrap();
    server.play(&tampered, 2);
    server.restart(|server| {
        replace(&server.log(&garbled), "\"step\":2", "\"step\":");
        replace(&server.log(&newer), "pasa room 3", "pasa room 4");
        replace(&server.save(&tampered), "\"seat\":0", "\"seat\":1");
        fs::remove_file(server.save(&deleted)).unwrap();
    });
    for (room, cause) in [(garbled, "line 3"), (newer, "newer"), (tampered, "line 3"), (deleted, "cannot be read")] {
        mentions(&server.get(&room.path("")).refused(503), &[cause]);
    }
    server.answer(&sound, 0, "throw").json();
}

#[test]
fn two_servers_never_share_a_room() {
    let first = Server::start();
    let room = first.lobby(json!({"game": "race"}), &["Asha"]);
    let second = Server::of(crate::support::Sandbox::new(), first.sandbox.command("serve --port 0"));
    mentions(&second.get(&room.path("")).refused(503), &["another pasa serve"]);
}

#[test]
fn a_finished_room_expires_after_thirty_days_but_neither_its_game_nor_an_unfinished_room_does() {
    let mut server = Server::start();
    let [unfinished, finished] = [(); 2].map(|()| server.game("race"));
    server.answer(&finished, 0, "finish").json();
    server.restart(|server| {
        for (room, days) in [(&unfinished, 400), (&finished, 31)] {
            let file = fs::File::options().write(true).open(server.log(room)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60)).unwrap();
        }
    });
    // The server tidies up beside its other work, and takes the oldest room first.
    assert!((0..10_000).any(|_| (std::thread::sleep(Duration::from_millis(10)), !server.log(&finished).exists()).1));
    assert_eq!([unfinished, finished].map(|room| server.get(&room.path("")).status), [200, 404]);
    assert_eq!(server.sandbox.json("saves", "").len(), 2);
}

#[cfg(unix)]
#[test]
fn a_room_whose_files_are_replaced_under_it_loses_no_move_and_destroys_nothing() {
    let mut server = Server::start();
    let room = server.game("race");
    let files = [server.log(&room), server.save(&room)];
    for file in &files {
        server.sandbox.write("other", "someone else's");
        fs::rename(server.sandbox.path("other"), file).unwrap();
    }
    server.play(&room, 2);
    server.ask(&room, room.host(), json!({"type": "make_host", "seat": 1})).json();
    let before = server.look(&room);
    server.restart(|_| {});
    assert_eq!(server.look(&room), before);
    for file in &files {
        let mut beside = fs::read_dir(file.parent().unwrap()).unwrap().map(|other| other.unwrap().path());
        assert!(beside.any(|other| fs::read(other).unwrap() == b"someone else's"));
    }
}

fn fixture(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rooms").join(path)
}

/// A server with the rooms of a folder in `tests/rooms`, and their names and tokens. Real servers wrote those files.
/// They never change, and every release must open them.
fn server_with(fixtures: &str) -> (Server, Value) {
    let server = Server::start();
    for folder in ["rooms", "saves"] {
        for file in fs::read_dir(fixture(fixtures).join(folder)).unwrap().map(Result::unwrap) {
            let name = format!("home/{folder}/{}", file.file_name().display());
            server.sandbox.write(&name, fs::read(file.path()).unwrap());
        }
    }
    (server, serde_json::from_slice(&fs::read(fixture(fixtures).join("tokens.json")).unwrap()).unwrap())
}

#[test]
fn a_room_of_version_2_keeps_its_own_board_and_its_corrections() {
    let (server, keys) = server_with("v2-own-board");
    let view = server.look(&Room { name: text(&keys["room"]), tokens: Vec::new() });
    let players = &view["ask"]["state"]["players"];
    assert_eq!(view["edition"]["name"], "Our Boxed");
    assert_eq!((&players[0]["sites"][0], &players[0]["cash"]), (&"इंदौर".into(), &23_500.into()));
    assert_eq!((&players[1]["position"], &players[1]["cash"]), (&3.into(), &24_500.into()));
}

#[test]
fn a_room_of_version_2_keeps_the_computer_as_a_rival_in_a_race() {
    let (server, keys) = server_with("v2-rival");
    let room = Room { name: text(&keys["room"]), tokens: vec![text(&keys["token"])] };
    let view = server.look(&room);
    assert_eq!(each(&view["seats"], "name"), json!(["मीरा", "Computer"]));
    assert_eq!(each(&view["ask"]["state"]["players"], "position"), json!([6, 3]));
    // Her throw, and then the computer's.
    assert_eq!(server.play(&room, 1)["step"], 6);
}

/// With only the keys that were `released`, and of those, neither the sentences, which may be reworded, nor what was for
/// that release's page alone.
fn promised(value: Value, released: &Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().enumerate().map(|(at, item)| promised(item, &released[at])).collect(),
        Value::Object(object) => {
            let is_promised = |key: &str| released.get(key).is_some() && !["text", "page", "device"].contains(&key);
            let kept = object.into_iter().filter(|(key, _)| is_promised(key));
            kept.map(|(key, value)| (key.clone(), promised(value, &released[key]))).collect()
        }
        other => other,
    }
}

#[test]
fn a_room_of_version_1_streams_what_the_first_release_streamed_even_if_its_migration_was_cut_short() {
    let (mut server, keys) = server_with("v1-notices");
    let room = Room { name: text(&keys["room"]), tokens: vec![text(&keys["tokens"]["host"])] };
    fs::write(server.log(&room).with_extension("new"), "pasa room 2\n{\"ste").unwrap();
    let released = fs::read_to_string(fixture("v1-notices/messages.jsonl")).unwrap();
    let released: Value = released.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    for _ in 0..2 {
        let streamed = server.watch(&room, Some(1)).until(&server.look(&room));
        assert_eq!(promised(streamed.into(), &released), promised(released.clone(), &released));
        server.restart(|server| assert!(fs::read(server.log(&room)).unwrap().starts_with(b"pasa room 3\n")));
    }
    assert_eq!(fs::read_dir(server.sandbox.path("home/rooms")).unwrap().count(), 1);

    // It was made for exactly two.
    server.post(&room.path("/seats"), "", json!({"name": "Tara"})).refused(409);
    server.begin(room);
}

#[test]
fn a_room_of_version_2_opens_and_plays_on() {
    let (server, keys) = server_with("v2");
    let room =
        Room { name: text(&keys["room"]), tokens: keys["tokens"].as_array().unwrap().iter().map(text).collect() };
    let view = server.look(&room);
    let messages = server.watch(&room, Some(1)).until(&view);
    let first_events = messages.iter().map(|message| &message["events"][0]);
    let notices: Vec<_> =
        first_events.filter(|event| event["kind"] == "notice").map(|event| text(&event["text"])).collect();
    let told = [
        "मीरा has joined",
        "Easy bot has joined",
        "Easy bot (2) has joined",
        "Easy bot (1) no longer",
        "Race (Classic)",
        "house rules",
        "Ravi has joined",
        "by lot",
        "The lot has fallen",
        "The host, Asha, has finished",
        "another game",
        "order of play will be that of the seats",
        "is Asha, मीरा and Ravi",
        "Ravi's seat has moved",
        "Asha has made Ravi the host",
    ];
    assert_eq!(notices.len(), told.len(), "{notices:#?}");
    notices.iter().zip(told).for_each(|(notice, part)| mentions(notice, &[part]));
    has(&view["edition"]["rules"], json!({"goal": 30, "players": 3}));
    assert_eq!(asked(&server.answer(&room, 1, "throw").json()), Some(2));
}

#[test]
fn a_room_of_version_3_keeps_a_new_name_and_undoes_a_deal_whole() {
    let (server, keys) = server_with("v3");
    let room =
        Room { name: text(&keys["room"]), tokens: keys["tokens"].as_array().unwrap().iter().map(text).collect() };
    assert_eq!(each(&server.look(&room)["seats"], "name"), json!(["Asha", "रवि"]));
    // A deed, an auction's result, a decline, a throw, and then the deal in which Asha sold Indore.
    let [.., view] = [(); 5].map(|()| server.answer(&room, 0, "undo").json());
    assert_eq!(view["ask"]["question"], "throw");
    assert_eq!(each(&view["ask"]["state"]["players"], "cash"), json!([23_500, 25_000]));
}

#[test]
fn rooms_of_version_1_open_and_play_on() {
    let (server, keys) = server_with("v1");
    let [lobby, playing, rematch] = ["lobby", "playing", "rematch"].map(|room| Room {
        name: text(&keys[room]["room"]),
        tokens: keys[room]["tokens"].as_array().unwrap().iter().map(text).collect(),
    });

    // Two people share a device, beside a bot.
    let view = server.look(&lobby);
    has(&view, json!({"step": 3, "started": false, "by_lot": true}));
    has(&view["edition"]["rules"], json!({"max_rounds": 30, "rent_percent": 60}));
    assert_eq!(each(&view["seats"], "name"), json!(["Asha", "मीरा", "Hard bot"]));
    server.begin(lobby);

    // Asha declined Delhi, took that back and bought it. A bot stood in for Ravi and paid her rent, and his seat moved.
    let view = server.look(&playing);
    assert_eq!((&view["step"], each(&view["ask"]["state"]["players"], "cash")), (&json!(10), json!([9600, 14_400])));
    assert_eq!(server.watch(&playing, Some(1)).until(&view).len(), 9);
    server.ask(&playing, &playing.tokens[1], json!({"type": "stand_in", "seat": 1, "by_bot": false})).json();
    server.answer(&playing, 0, "sell Delhi").json();

    // The second race of a room, finished after Asha's 4.
    has(&server.look(&rematch)["end"], json!({"reason": "agreed", "winners": [0]}));
    assert_eq!(server.answer(&rematch, 0, "undo").json()["ask"]["state"]["players"][0]["position"], 4);
}
