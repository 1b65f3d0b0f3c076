//! A room's files, when something else replaces, overwrites, cuts or deletes them while the room is open.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::client::Server;
use crate::support::{Sandbox, mentions};

type Mishap = fn(&Path);

const STRANGER: &str = "shopping list\n";

/// Each with whether it leaves [`STRANGER`] there.
const MISHAPS: [(Mishap, bool); 6] = [
    (|file| replace(file, fs::read(file).unwrap()), false),
    (|file| fs::write(file, &fs::read(file).unwrap()[..40]).unwrap(), false),
    (|file| fs::remove_file(file).unwrap(), false),
    (|file| fs::remove_dir_all(file.parent().unwrap()).unwrap(), false),
    (|file| replace(file, STRANGER), true),
    (|file| fs::write(file, STRANGER).unwrap(), true),
];

fn replace(file: &Path, content: impl AsRef<[u8]>) {
    fs::write(file.with_extension("edited"), content).unwrap();
    fs::rename(file.with_extension("edited"), file).unwrap();
}

fn assert_set_aside(file: &Path, is_stranger: bool) {
    let found = fs::read_to_string(format!("{}.found", file.display())).ok();
    assert_eq!(found.as_deref(), is_stranger.then_some(STRANGER));
}

#[test]
fn a_move_that_is_acknowledged_after_a_mishap_to_either_file_outlasts_a_crash() {
    let mut server = Server::start();
    for (mishap, is_stranger) in MISHAPS {
        let room = server.game("race");
        server.play(&room, 2);
        let files = [server.save(&room), server.log(&room)];
        files.iter().for_each(|file| mishap(file));
        let acknowledged = server.play(&room, 1);
        mentions(&server.sandbox.refusal(&format!("resume {}", files[0].display()), 1), &["in use"]);
        server.restart(|_| {});
        assert_eq!(server.look(&room), acknowledged);
        files.iter().for_each(|file| assert_set_aside(file, is_stranger));
    }
}

#[test]
fn a_seat_that_is_taken_after_a_mishap_outlasts_a_crash() {
    let mut server = Server::start();
    for (mishap, is_stranger) in MISHAPS {
        let room = server.lobby(json!({"game": "race"}), &["Asha"]);
        mishap(&server.log(&room));
        server.post(&room.path("/seats"), "", json!({"name": "Ravi"})).json();
        let acknowledged = server.look(&room);
        server.restart(|_| {});
        assert_eq!(server.look(&room), acknowledged);
        assert_set_aside(&server.log(&room), is_stranger);
    }
}

#[test]
fn a_server_that_is_stopped_mends_the_files_of_its_rooms_first() {
    let mut server = Server::start();
    for ((mishap, is_stranger), signal) in MISHAPS.into_iter().zip([Signal::INT, Signal::TERM].into_iter().cycle()) {
        let room = server.game("race");
        let (acknowledged, _watcher) = (server.play(&room, 3), server.watch(&room, None));
        let files = [server.save(&room), server.log(&room)];
        files.iter().for_each(|file| mishap(file));
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        assert!(server.child.wait().unwrap().success());
        server.restart(|_| {});
        assert_eq!(server.look(&room), acknowledged);
        files.iter().for_each(|file| assert_set_aside(file, is_stranger));
    }
}

#[test]
fn a_rooms_game_is_deleted_only_with_its_room_and_never_while_that_is_open() {
    let mut server = Server::start();
    let [room, other] = [(); 2].map(|()| server.game("race"));
    let delete = format!("saves delete {}", server.save(&room).display());
    let with_room = format!("{delete} --with-room");
    mentions(&server.sandbox.refusal(&with_room, 1), &[&room.name, "pasa serve", "not deleted"]);

    server.restart(|_| {});
    mentions(&server.sandbox.refusal(&delete, 1), &[&room.name, "not deleted", "--with-room"]);
    server.look(&room);
    server.restart(|server| mentions(&server.sandbox.text(&with_room, ""), &["Deleted race-", &room.name]));
    assert_eq!([room, other].map(|room| server.get(&room.path("")).status), [404, 200]);
}

#[test]
fn deleting_a_save_knows_the_rooms_of_version_1_and_which_game_is_their_present_one() {
    let sandbox = Sandbox::new();
    let (room, earlier, present) = ("eb619d30v6d29dtdnx6k", "race-2026-12-25-041808", "race-2026-12-25-041808-2");
    for file in [format!("rooms/{room}.room"), format!("saves/{earlier}.pasa"), format!("saves/{present}.pasa")] {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rooms/v1").join(&file);
        sandbox.write(&format!("home/{file}"), fs::read(fixture).unwrap());
    }
    assert_eq!(sandbox.text(&format!("saves delete {earlier}"), ""), format!("Deleted {earlier}.\n"));
    mentions(&sandbox.refusal(&format!("saves delete {present}"), 1), &[room]);
}
