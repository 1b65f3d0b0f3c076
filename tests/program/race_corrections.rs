//! Putting a race with real dice right.

use serde_json::json;

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

fn place(player: usize, square: u32) -> String {
    format!(r#"place {{"player": {player}, "square": {square}}}"#)
}

/// After one round, with Asha on 3 and Ravi on 4.
fn table(sandbox: &Sandbox, args: &str) -> Dialogue {
    let mut game = Dialogue::start(sandbox, &format!("race {TWO} --dice ask --save table.pasa {args}"));
    game.say("2").say("3").say("4");
    game
}

#[test]
fn a_placed_token_goes_on_from_there_and_no_throw_is_counted() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox, "");
    mentions(&game.say(place(1, 20)).told(), &["A correction: Ravi's token is now on 20."]);
    has(&game.new[0], json!({"kind": "place", "player": 1, "from": 4, "to": 20}));
    // 22 is a penalty square, which leads back to 17.
    game.say("2").say("1").say("2");
    assert_eq!([0, 1].map(|seat| game.player(seat)["position"].clone()), [4, 17]);
    mentions(&game.say("3").told(), &["2 throws, 0 penalties", "2 throws, 1 penalty"]);
}

#[test]
fn a_placing_is_saved_and_undone_alone() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox, "");
    game.say(place(0, 30)).say(place(1, 0));
    mentions(&game.say("undo").told(), &["Took back the correction of Ravi's token."]);
    game.close();
    mentions(&sandbox.read("table.pasa"), &[r#""answer":"place","correction":{"player":0,"square":30}"#]);
    let resumed = Dialogue::start(&sandbox, "resume table.pasa");
    assert_eq!([0, 1].map(|seat| resumed.player(seat)["position"].clone()), [30, 4]);
}

#[test]
fn a_token_is_placed_only_where_a_throw_could_leave_it() {
    let sandbox = Sandbox::new();
    let mut game = table(&sandbox, "");
    for (typed, why) in [
        (place(2, 5), "not in the game"),
        (place(0, 50), "from 0 to 49"),
        (place(0, u32::MAX), "from 0 to 49"),
        (place(0, 11), "which leads to 6"),
    ] {
        mentions(&game.refuses(typed), &[why]);
    }
    let mut thrown = Dialogue::start(&sandbox, &format!("race {TWO}"));
    mentions(&thrown.refuses(place(0, 5)), &["real dice"]);

    // Every first throw leaps over squares 7 to 19.
    let jumps: String = (1..=6).map(|from| format!("{from} = 20\n")).collect();
    sandbox.write("leap.toml", format!("game = \"race\"\nname = \"Leap\"\n[jumps]\n{jumps}"));
    let mut leaping = Dialogue::start(&sandbox, &format!("race {TWO} --dice ask --board leap.toml"));
    mentions(&leaping.refuses(place(0, 9)), &["No throws can bring a token to 9"]);
}

#[test]
fn people_are_asked_whose_token_and_which_square() {
    let text = Sandbox::new().text(&format!("race {TWO} --dice ask"), "2\n3\n4\nplace\nasha\n12\n");
    mentions(&text, &["Whose token", "A correction: Asha's token is now on 12."]);
}
