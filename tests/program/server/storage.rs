//! What a crash, damage or time does to rooms.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::client::{Room, Server, asked, each};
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
        if let view = server.play(&room, 2)
            && asked(&view).is_none()
        {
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
    let _events = server.watch(&room, None);
    server.post(&room.page("/presence"), "", json!({})).json();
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
        replace(&server.log(&newer), "pasa room 1", "pasa room 2");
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
fn a_room_unopened_for_thirty_days_expires_but_its_game_stays() {
    let mut server = Server::start();
    let [old, recent] = [(); 2].map(|()| server.game("race"));
    server.restart(|server| {
        for (room, days) in [(&old, 31), (&recent, 29)] {
            let file = fs::File::options().write(true).open(server.log(room)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60)).unwrap();
        }
    });
    assert_eq!([old, recent].map(|room| server.get(&room.path("")).status), [404, 200]);
    assert_eq!(server.sandbox.json("saves", "").len(), 2);
}
