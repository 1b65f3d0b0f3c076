//! Saves that something else replaces, overwrites, cuts or deletes while they are being played.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::business::both;
use crate::support::{Dialogue, Sandbox, TWO, Terminal, has, mentions};

const SAVE: &str = "games/game.pasa";
const BESIDE: &str = "games/game-2.pasa";

/// A change to a live save. It gives what it has put there, unless that is only a beginning of the game.
type Mishap = fn(&Sandbox) -> Option<String>;

const MISHAPS: [Mishap; 8] = [
    |sandbox| replace(sandbox, sandbox.read(SAVE)).and(None),
    |sandbox| replace(sandbox, format!("\u{feff}{}", sandbox.read(SAVE).replace('\n', "\r\n"))).and(None),
    |sandbox| overwrite(sandbox, sandbox.read(SAVE)[..200].to_owned()).and(None),
    |sandbox| fs::remove_dir_all(sandbox.path("games")).map(|()| None).unwrap(),
    |sandbox| replace(sandbox, "shopping list\n".into()),
    |sandbox| overwrite(sandbox, "shopping list\n".into()),
    |sandbox| overwrite(sandbox, sandbox.read(SAVE).replace("Asha", "Usha")),
    |sandbox| overwrite(sandbox, sandbox.read(SAVE) + "a note\n"),
];

fn overwrite(sandbox: &Sandbox, content: String) -> Option<String> {
    sandbox.write(SAVE, &content);
    // Some disks keep time more coarsely than this test takes.
    let file = fs::File::options().write(true).open(sandbox.path(SAVE)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    Some(content)
}

fn replace(sandbox: &Sandbox, content: String) -> Option<String> {
    sandbox.write("edited", &content);
    fs::rename(sandbox.path("edited"), sandbox.path(SAVE)).unwrap();
    Some(content)
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("games")).unwrap();
    sandbox
}

/// Checks that a stranger is as it was put there, and gives the file that should hold the game.
fn kept_in(sandbox: &Sandbox, stranger: Option<String>) -> &'static str {
    stranger.map_or(SAVE, |stranger| {
        assert_eq!(sandbox.read(SAVE), stranger);
        BESIDE
    })
}

fn assert_delhi_is_offered(sandbox: &Sandbox, save: &str) {
    let game = Dialogue::start(sandbox, &format!("resume {save}"));
    has(&game.ask, json!({"question": "buy", "player": 0}));
    has(game.player(0), json!({"name": "Asha", "square": "Delhi"}));
}

#[test]
fn the_next_move_saves_the_whole_game_and_locks_it_again() {
    for mishap in MISHAPS {
        let sandbox = sandbox();
        let mut game = both(&sandbox, &format!("--save {SAVE}"), "5+5");
        let stranger = mishap(&sandbox);
        let told = game.say("buy").told();
        let save = kept_in(&sandbox, stranger);
        assert_eq!(told.contains("is now saved in games/game-2.pasa"), save == BESIDE, "{told}");
        mentions(&sandbox.refusal(&format!("resume {save}"), 1), &["in use"]);
        drop(game);
        has(Dialogue::start(&sandbox, &format!("resume {save}")).player(0), json!({"sites": ["Delhi"]}));
    }
}

#[test]
fn leaving_saves_the_whole_game_and_names_the_right_file() {
    for (flags, offer, keys) in
        [("", "[Enter: buy] >", "quit\r"), ("", "[Enter: buy] >", "\x03"), ("--tui", "Enter: Buy", "\x03")]
    {
        for mishap in MISHAPS {
            let sandbox = sandbox();
            sandbox.text(&format!("business {TWO} --dice 5,5 --save {SAVE}"), "throw\n");
            let mut terminal = Terminal::start(&sandbox, &format!("resume {SAVE} {flags}"));
            terminal.wait_for(offer);
            let stranger = mishap(&sandbox);
            assert_eq!(terminal.press(keys).exit_code(), 0);
            let save = kept_in(&sandbox, stranger);
            mentions(&terminal.screen(), &["The game is saved", &format!("pasa resume {save}")]);
            assert_delhi_is_offered(&sandbox, save);
        }
    }
}

#[test]
fn a_signal_saves_the_whole_game_before_it_ends_the_process() {
    for (signal, mishap) in [Signal::INT, Signal::TERM].into_iter().cycle().zip(MISHAPS) {
        let sandbox = sandbox();
        let mut game = both(&sandbox, &format!("--save {SAVE}"), "5+5");
        let stranger = mishap(&sandbox);
        kill_process(Pid::from_raw(game.id() as i32).unwrap(), signal).unwrap();
        assert_eq!(game.wait().success(), signal == Signal::INT);
        assert_delhi_is_offered(&sandbox, kept_in(&sandbox, stranger));
    }
}

#[test]
fn a_hang_up_saves_the_whole_game_in_both_front_ends() {
    for (flags, offer) in [("", "[Enter: buy] >"), ("--tui", "Enter: Buy")] {
        let sandbox = sandbox();
        sandbox.text(&format!("business {TWO} --dice 5,5 --save {SAVE}"), "throw\n");
        let mut terminal = Terminal::start(&sandbox, &format!("resume {SAVE} {flags}"));
        let pid = Pid::from_raw(terminal.wait_for(offer).child.process_id().unwrap() as i32).unwrap();
        fs::remove_file(sandbox.path(SAVE)).unwrap();
        kill_process(pid, Signal::HUP).unwrap();
        assert_ne!(terminal.exit_code(), 0);
        assert_delhi_is_offered(&sandbox, SAVE);
    }
}

#[test]
fn a_game_that_cannot_be_written_again_is_not_called_saved() {
    let sandbox = sandbox();
    let mut terminal = Terminal::start(&sandbox, &format!("business {TWO} --save {SAVE}"));
    terminal.wait_for("[Enter: throw] >");
    fs::remove_dir_all(sandbox.path("games")).unwrap();
    sandbox.write("games", "a file where the folder was");
    terminal.press("quit\r").exit_code();
    mentions(&terminal.screen(), &["could not be saved"]);
    assert!(!terminal.screen().contains("is saved"));
}
