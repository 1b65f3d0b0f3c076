//! Who plays first, where the first seat has an edge.

use crate::support::{Sandbox, TWO};

/// The names of a game's players, in the order of play.
fn order(sandbox: &Sandbox, args: &str, typed: &str) -> serde_json::Value {
    sandbox.json(args, typed).into_iter().find(|line| line["kind"] == "start").unwrap()["names"].take()
}

/// Flags for a game of `board` whose lot would put the second name first.
fn reversing(sandbox: &Sandbox, board: &str) -> String {
    let mut games = (0..).map(|seed| format!("business --board {board} --seed {seed}"));
    games.find(|game| order(sandbox, &format!("{game} {TWO} --shuffle"), "")[0] == "Ravi").unwrap()
}

#[test]
fn flags_and_piped_names_keep_their_order() {
    let sandbox = Sandbox::new();
    let game = reversing(&sandbox, "family");
    assert_eq!(order(&sandbox, &format!("{game} {TWO}"), "")[0], "Asha");
    assert_eq!(order(&sandbox, &game, "2\nAsha\nRavi\n")[0], "Asha");
    assert!(sandbox.text(&game, "2\nAsha\nRavi\n").contains("● Asha"));
}

#[cfg(unix)]
#[test]
fn names_that_are_typed_at_a_terminal_are_drawn_only_where_it_matters() {
    let sandbox = Sandbox::new();
    for (board, first) in [("family", "● Ravi"), ("evening", "● Ravi"), ("classic", "● Asha")] {
        let mut terminal = crate::support::Terminal::start(&sandbox, &reversing(&sandbox, board));
        terminal.wait_for("How many players?").press("2\r").wait_for("Name of player 1").press("Asha\r");
        terminal.wait_for("Name of player 2").press("Ravi\r").wait_for(first);
    }
}
