//! Saves that are cut, edited, foreign, busy or unwritable.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::business::both;
use crate::saves::saved_in_debt;
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Checks that the save, changed by `change`, still asks about the debt, and keeps what is played next.
fn opens_and_goes_on(change: impl Fn(String) -> String) {
    let sandbox = Sandbox::new();
    let asked = saved_in_debt(&sandbox);
    sandbox.write("game", change(sandbox.read("game")));
    let mut game = Dialogue::start(&sandbox, "resume game");
    assert_eq!(game.ask, asked);
    game.say("sell Air India").close();
    has(Dialogue::start(&sandbox, "resume game").player(0), json!({"cash": 5000}));
}

#[test]
fn a_half_written_last_line_is_dropped() {
    opens_and_goes_on(|save| save + "{\"move\":{\"ro");
    opens_and_goes_on(|save| save + &"\0".repeat(500));
}

#[test]
fn a_save_that_passed_through_windows_or_an_editor_goes_on() {
    opens_and_goes_on(|save| format!("\u{feff}{}\r\n\r\n", save.replace('\n', "\r\n")));
    opens_and_goes_on(|save| save.trim_end().to_owned());
}

#[test]
fn damage_is_named_left_untouched_and_recovered_from() {
    let sandbox = Sandbox::new();
    saved_in_debt(&sandbox);
    // Line 5 is Ravi's first throw, after Asha's throw and purchase.
    let damaged = sandbox.read("game").replacen("\"dice\":[1,2]", "\"dice\":[1,3]", 1);
    sandbox.write("game", &damaged);
    for command in ["resume", "replay"] {
        mentions(&sandbox.refusal(&format!("{command} game"), 1), &["line 5", "--recover"]);
    }
    sandbox.refusal("resume game --recover game", 1);
    let mut game = Dialogue::start(&sandbox, "resume game --recover new");
    has(&game.ask, json!({"question": "throw", "player": 1}));
    game.say("throw").close();
    has(Dialogue::start(&sandbox, "resume new").player(0), json!({"sites": ["Electric Company"]}));
    assert_eq!(sandbox.read("game"), damaged);
}

#[test]
fn resuming_past_a_damaged_latest_game_says_so_and_the_advice_recovers_it() {
    let sandbox = Sandbox::new();
    saved_in_debt(&sandbox);
    sandbox.write("home/saves/a.pasa", sandbox.read("game"));
    sandbox.write("home/saves/b.2.pasa", sandbox.read("game").replacen("[1,2]", "[1,3]", 1));
    let run = sandbox.run("resume", "");
    mentions(&run.err, &["an earlier game", "damaged at line 5"]);
    mentions(&run.out, &["resumed in round 5"]);
    // A shell would take off the quotes, which a folder such as Windows's `RUNNER~1` needs.
    sandbox.text(&run.err.split("\n  pasa ").nth(1).unwrap().replace('\'', ""), "");
    mentions(&sandbox.text("resume b.2-recovered", ""), &["resumed in round 1"]);
}

#[test]
fn other_files_are_refused_and_never_overwritten() {
    let sandbox = Sandbox::new();
    for (content, cause) in [("shopping list\n", "not a pasa save"), ("pasa save 4\n{}\n", "newer"), ("", "empty")] {
        sandbox.write("game", content);
        mentions(&sandbox.refusal("resume game", 1), &[cause]);
        mentions(&sandbox.refusal(&format!("business {TWO} --save game"), 1), &["exists"]);
        assert_eq!(sandbox.read("game"), content);
    }
    sandbox.write("game", "pasa save 1\n");
    std::fs::File::options().write(true).open(sandbox.path("game")).unwrap().set_len(129 << 20).unwrap();
    mentions(&sandbox.refusal("resume game", 1), &["128 MiB"]);
    mentions(&sandbox.refusal("resume .", 1), &["not a pasa save"]);
    mentions(&sandbox.refusal("business --save nowhere/game", 1), &["cannot be created"]);
}

#[test]
fn one_process_plays_a_save_at_a_time_and_a_crash_leaves_no_lock() {
    let sandbox = Sandbox::new();
    let game = both(&sandbox, "--save game", "5+5 buy");
    mentions(&sandbox.refusal("resume game", 1), &["in use"]);
    mentions(&sandbox.text("replay game", ""), &["Asha buys Delhi"]);
    drop(game);
    has(Dialogue::start(&sandbox, "resume game").player(0), json!({"sites": ["Delhi"]}));
}

#[test]
fn a_program_killed_at_any_moment_loses_nothing_that_it_showed() {
    let sandbox = Sandbox::new();
    for seed in 0..12 {
        let mut child =
            sandbox.command(&format!("business {TWO} --bot easy --seed {seed} --save {seed} --json")).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(&[b'\n'; 3000]).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        // The program runs on ahead of what is read, so the kill falls anywhere in a move.
        let mut shown: Vec<String> = lines.by_ref().take(3 + seed * 37).collect();
        child.kill().unwrap();
        child.wait().unwrap();
        shown.extend(lines);
        let shown = shown.iter().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let shown: Vec<_> = shown.filter(|line| line["type"] != "ask").collect();
        assert!(sandbox.json(&format!("replay {seed}"), "").starts_with(&shown), "seed {seed}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_game_warns_once_plays_on_and_catches_up() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "--save game --seed 1", "5+5");
    let pid = Pid::from_raw(game.id() as i32);
    let limit_files_to = |current| prlimit(pid, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();

    limit_files_to(Some(sandbox.read("game").len() as u64 + 20));
    mentions(&game.say("buy").told(), &["not being saved", "Asha buys Delhi"]);
    assert!(!game.say("throw").told().contains("saved"));
    has(&sandbox.json("replay game", "").pop().unwrap(), json!({"kind": "move"}));

    limit_files_to(None);
    mentions(&game.say("undo").told(), &["being saved again"]);
    game.close();
    assert_eq!(Dialogue::start(&sandbox, "resume game").ask, game.ask);
}
