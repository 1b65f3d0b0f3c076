//! Race and its menu.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Plays one round for each face in the players' lists.
fn race(sandbox: &Sandbox, args: &str, first: &[u8], second: &[u8]) -> Dialogue {
    let faces: Vec<_> = first.iter().zip(second).map(|(first, second)| format!("{first},{second}")).collect();
    let mut game = Dialogue::start(sandbox, &format!("race {TWO} {args} --dice {}", faces.join(",")));
    faces.iter().for_each(|_| _ = game.say("2"));
    game
}

#[test]
fn the_position_after_a_penalty_is_the_one_reported() {
    let text = Sandbox::new().text("race --dice 5,1,6,1", "1\nDavid\nMary Ann\n2\n2\n3\n5\n");
    mentions(
        &text,
        &["Player David is on position 6", "Player Mary Ann is on position 2", "2 throws, 1 penalty, 44 to go"],
    );
    assert!(!text.contains("position 11"));
}

#[test]
fn every_penalty_square_goes_back_five_and_55_is_not_one() {
    let sandbox = Sandbox::new();
    for (throws, position) in
        [(&[5, 6][..], 6), (&[6, 6, 6, 4], 17), (&[6, 6, 6, 6, 6, 3], 28), (&[6, 6, 6, 6, 6, 6, 6, 2], 39)]
    {
        has(race(&sandbox, "", throws, &[1; 9]).player(0), json!({"position": position}));
    }
    has(race(&sandbox, "", &[6, 6, 6, 6, 6, 6, 6, 6, 1, 6], &[1; 10]).player(0), json!({"position": 55}));
}

#[test]
fn the_result_waits_until_both_have_thrown() {
    let sandbox = Sandbox::new();
    has(&race(&sandbox, "", &[6; 9], &[6, 6, 6, 6, 6, 6, 6, 6, 2]).end, json!({"winners": [0, 1], "reason": "goal"}));
    has(&race(&sandbox, "", &[6; 9], &[6, 6, 6, 6, 6, 6, 6, 6, 1]).end, json!({"winners": [0]}));
}

#[test]
fn after_the_end_nothing_is_thrown_and_a_new_game_keeps_nothing() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, &format!("race {TWO} --rule goal=3 --dice 6,1,2,1"));
    mentions(&game.say("2").refuses("2"), &["Choose 1"]);
    game.refuses("");
    has(game.say("1").say("Meera").say("Kabir").player(0), json!({"name": "Meera", "position": 0}));
    has(game.say("").player(0), json!({"position": 2}));
}

#[test]
fn the_menu_works_before_any_game() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "race");
    for choice in ["2", "3"] {
        mentions(&game.refuses(choice), &["Choose 1 first"]);
    }
    mentions(&game.say("4").told(), &["goal is 50", "one die", "11 to 6", "draw"]);
    for wrong in ["0", "6", "2.5", "", "-1", "undo"] {
        game.refuses(wrong);
    }
    game.say("1").refuses("   ");
}

#[test]
fn enter_alone_finishes_a_race() {
    has(&Sandbox::new().ending(&format!("race {TWO} --seed 1")), json!({"reason": "goal"}));
}

#[test]
fn snakes_needs_the_exact_throw() {
    let sandbox = Sandbox::new();
    // 14, 20, 25, 28 and up to 84, 90, 96.
    has(race(&sandbox, "--board snakes", &[4, 6, 5, 3, 6, 6, 5], &[2; 7]).player(0), json!({"position": 96}));
    has(&race(&sandbox, "--board snakes", &[4, 6, 5, 3, 6, 6, 4], &[2; 7]).end, json!({"winners": [0]}));
}

#[test]
fn undo_takes_back_a_whole_round() {
    let sandbox = Sandbox::new();
    let mut game = race(&sandbox, "", &[1, 2], &[3, 4]);
    mentions(&game.say("undo").told(), &["Asha's throw of 2", "Ravi's throw of 4"]);
    assert_eq!([&game.player(0)["position"], &game.player(1)["position"]], [1, 3]);
    has(game.say("2").player(1), json!({"position": 7}));
}

#[test]
fn real_dice_are_asked_of_each_player_and_again_after_a_break() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, &format!("race {TWO} --dice ask --save game"));
    has(&game.say("2").ask, json!({"question": "dice", "player": 0}));
    game.refuses("3 4");
    has(&game.say("3").ask, json!({"question": "dice", "player": 1}));
    game.close();
    let mut game = Dialogue::start(&sandbox, "resume game");
    has(&game.ask, json!({"question": "dice", "player": 1}));
    has(game.say("5").player(1), json!({"position": 5}));
}
