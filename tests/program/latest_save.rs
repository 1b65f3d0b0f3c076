//! Which game `pasa` and `pasa resume` go on with, and what they read to find it.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use crate::support::{Dialogue, Sandbox, has, mentions};

/// Saves a game of `name`'s in the data folder, as last played on that `day`.
fn save(sandbox: &Sandbox, name: &str, typed: &str, day: u64) {
    sandbox.text(&format!("business --player {name} --player Ravi --save {name}"), typed);
    put(sandbox, name, &sandbox.read(name), day);
}

fn put(sandbox: &Sandbox, name: &str, content: &str, day: u64) {
    let path = format!("home/saves/{name}.pasa");
    sandbox.write(&path, content);
    let file = File::options().write(true).open(sandbox.path(&path)).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(day * 24 * 60 * 60)).unwrap();
}

fn resumed(sandbox: &Sandbox) -> Dialogue {
    Dialogue::start(sandbox, "resume")
}

#[test]
fn a_finished_save_is_read_once_and_not_again_until_it_changes() {
    let sandbox = Sandbox::new();
    save(&sandbox, "Asha", "", 1);
    save(&sandbox, "Meera", "finish\n", 2);
    let finished = sandbox.read("Meera");
    (3..103).for_each(|day| put(&sandbox, &format!("game-{day}"), &finished, day));
    mentions(&sandbox.text("", ""), &["Asha and Ravi"]);

    // Each of these that is read gets a warning.
    (3..103).for_each(|day| put(&sandbox, &format!("game-{day}"), &"x".repeat(finished.len()), day));
    let files_read = || sandbox.run("resume", "").err.matches("is not a pasa save").count();
    assert_eq!(files_read(), 0);
    put(&sandbox, "game-3", &"x".repeat(finished.len()), 200);
    assert_eq!(files_read(), 1);
    sandbox.write("home/finished-saves.cache", b"\xff\0 not a cache");
    assert_eq!(files_read(), 100);
}

#[test]
fn a_finished_game_whose_end_is_undone_is_offered_again() {
    let sandbox = Sandbox::new();
    save(&sandbox, "Asha", "", 1);
    save(&sandbox, "Meera", "finish\n", 2);
    has(resumed(&sandbox).player(0), json!({"name": "Asha"}));
    let unfinished: String = sandbox.read("Meera").split_inclusive('\n').take(2).collect();
    put(&sandbox, "Meera", &unfinished, 2);
    has(resumed(&sandbox).player(0), json!({"name": "Meera"}));
}

#[test]
fn a_game_that_is_in_use_is_passed_over_while_another_is_free() {
    let sandbox = Sandbox::new();
    save(&sandbox, "Asha", "", 1);
    save(&sandbox, "Meera", "", 2);
    let _first = resumed(&sandbox);
    mentions(&sandbox.run("resume", "").err, &["an earlier game", "Meera is in use"]);
    let menu = sandbox.run("", "\n");
    mentions(&(menu.out + &menu.err), &["Asha and Ravi", "Meera is in use"]);
    #[cfg(unix)]
    crate::support::Terminal::start(&sandbox, "").wait_for("Asha and Ravi").wait_for("Meera is in use");

    let second = resumed(&sandbox);
    has(second.player(0), json!({"name": "Asha"}));
    let refusal = sandbox.refusal("resume", 1);
    assert!(refusal.contains("Meera.pasa is in use") && !refusal.contains("earlier"), "{refusal}");
}

#[cfg(unix)]
#[test]
fn continue_takes_the_game_as_it_is_by_then() {
    let sandbox = Sandbox::new();
    save(&sandbox, "Asha", "", 1);
    sandbox.text("business --player Asha --player Ravi --dice 5,5 --save later", "throw\n");
    let mut menu = crate::support::Terminal::start(&sandbox, "--plain");
    menu.wait_for("[Enter: continue] >");
    put(&sandbox, "Asha", &sandbox.read("later"), 2);
    menu.press("\r").wait_for("Delhi is for sale");
}
