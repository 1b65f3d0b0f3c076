//! Race and Snakes and Ladders, as a child meets them.

use serde_json::{Value, json};

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

fn names(game: &Dialogue) -> Vec<&Value> {
    game.ask["state"]["players"].as_array().unwrap().iter().map(|player| &player["name"]).collect()
}

#[test]
fn snakes_and_ladders_are_called_so_with_where_from_and_where_to() {
    // Asha climbs from 4 to 14, and slides from 16 to 6.
    let text = Sandbox::new().text(&format!("race --board snakes {TWO} --dice 4,2,2,1"), "\n\n3\n4\n");
    mentions(&text, &["a ladder, and climbs up from 4 to 14", "a snake, and slides down from 16 to 6"]);
    mentions(&text, &["2 throws, 1 snake, 1 ladder, 94 to go", "< snake", "on a snake's head"]);
    assert!(!text.contains("penalt") && !text.contains("differ"), "{text}");
}

#[test]
fn whoever_reaches_the_goal_early_in_a_round_is_told_who_still_throws() {
    let told = |dice: &str| {
        let game = format!("race {TWO} --player Meera --rule goal=6 --dice {dice}");
        Sandbox::new().text(&game, "\n").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    mentions(&told("6,1,1"), &["Asha has reached the goal! Ravi and Meera each get a last throw"]);
    mentions(&told("1,6,1"), &["Ravi has reached the goal! Meera gets a last throw"]);
    assert!(!told("1,1,6").contains("last throw"));
}

#[test]
fn one_child_races_the_computer_also_after_a_break_and_in_the_next_game() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "race --player Asha --dice 2,3,4,5 --save 1");
    assert_eq!(names(&game), ["Asha", "Computer"]);
    has(game.say("").player(1), json!({"position": 3}));
    has(game.say("").say("undo").player(1), json!({"position": 3}));
    game.close();
    let mut game = Dialogue::start(&sandbox, "resume 1");
    has(game.say("").player(1), json!({"name": "Computer", "position": 8}));
    assert_eq!(names(game.say("1").say("Computer")), ["Computer (1)", "Computer (2)"]);
    mentions(&sandbox.text("replay 1 --lang hi", ""), &["कंप्यूटर के पासे पर 3 आया"]);
}

#[test]
fn with_real_dice_the_computer_throws_its_own() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "race --player Asha --dice ask");
    has(&game.say("2").say("4").ask, json!({"question": "menu"}));
    assert!((1..=6).contains(&game.player(1)["position"].as_u64().unwrap()));
}

#[test]
fn the_names_say_how_many_race_unless_the_rule_does() {
    let sandbox = Sandbox::new();
    let four = format!("race {TWO} --player Meera --player Kabir");
    let mut game = Dialogue::start(&sandbox, &four);
    assert_eq!(names(&game).len(), 4);
    assert!(!game.told().contains("differ"));
    assert_eq!(names(game.say("1").say("A").say("B").say("C").say("D")), ["A", "B", "C", "D"]);
    mentions(&sandbox.refusal(&format!("{four}{}", " --player Dev".repeat(5)), 2), &["2 to 8 players, not 9"]);
    mentions(&sandbox.refusal(&format!("{four} --rule players=3"), 2), &["exactly 3 players, not 4"]);
    mentions(&sandbox.refusal("race --player Asha --rule players=3", 2), &["exactly 3 players, not 1"]);
}

#[test]
fn the_chooser_asks_how_many_but_the_plain_menu_is_for_two() {
    let sandbox = Sandbox::new();
    mentions(&sandbox.text("", "snakes\n\n1\n1\nAsha\n"), &["alone, you play the computer", "Computer starts"]);
    has(&Dialogue::start(&sandbox, "race").say("1").ask, json!({"question": "name"}));
}
