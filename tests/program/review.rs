//! `pasa review`, trying a question again, and the family's record.

use serde_json::{Value, json};

use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Asha buys Indore, and Ravi buys Delhi. Then he pays her 25,000 for Indore, with the seventh move.
/// Her second throw comes to Jail, where she waits.
const BLUNDER: &str = r#"throw
buy
throw
buy
continue
throw
wait
offer {"to": 0, "give": {"cash": 25000}, "take": {"sites": ["Indore"]}}
accept
"#;

fn figures(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|figure| (figure.as_f64().unwrap() * 1e6).round() / 1e6).collect()
}

fn blunder(sandbox: &Sandbox) {
    sandbox
        .text(&format!("business {TWO} --board evening --rule max_rounds=12 --dice 2,4,4,6,1,2 --save game"), BLUNDER);
}

#[test]
fn a_race_is_all_luck_and_exact() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("race {TWO} --rule goal=2 --dice 1,5 --save game"), "\n\n\n");
    let review = sandbox.json("review game", "").remove(0);
    // On square 1, Asha can only draw, and only if Ravi throws a 1 too.
    let chances: Vec<_> = review["chances"].as_array().unwrap().iter().map(figures).collect();
    assert_eq!(chances, [[0.5, 0.5], [0.083333, 0.916667], [0.0, 1.0]]);
    for (player, luck) in review["players"].as_array().unwrap().iter().zip([-0.5, 0.5]) {
        assert_eq!(figures(&json!([player["luck"], player["choices"], player["others"]])), [luck, 0.0, 0.0]);
    }
    assert_eq!(review["moments"], json!([]));
    mentions(
        &sandbox.text("review game", ""),
        &[
            "exact",
            "It was all luck",
            "Ravi's chance rose from 50% to 92%",
            "Asha throws 1",
            "too few throws",
            "Ravi: 1 throw, averaging 5.0 (fair dice: 3.5)",
        ],
    );
}

#[test]
fn a_blunder_is_charged_to_its_player_and_the_save_is_left_alone() {
    let sandbox = Sandbox::new();
    blunder(&sandbox);
    let (save, review) = (sandbox.read("game"), sandbox.json("review game", "").remove(0));
    has(&review["moments"][0], json!({"move": 7, "player": 1}));
    assert!(review["moments"][0]["played"].as_str().unwrap().starts_with("offer"));
    // He was about level, and is now ₹47,000 behind with ten rounds to go.
    for figure in [&review["moments"][0]["cost"], &review["players"][0]["others"]] {
        assert!(figure.as_f64().unwrap() > 0.3, "{review}");
    }
    assert!(review["players"][1]["choices"].as_f64().unwrap() < -0.3, "{review}");
    assert_eq!(sandbox.json("review game", ""), [review]);
    mentions(
        &sandbox.text("review game", ""),
        &["Round 2: Ravi chose", "Other choices could have done better", "pasa resume game --before 7"],
    );
    assert_eq!(sandbox.read("game"), save);
}

#[test]
fn a_question_is_asked_again_in_a_copy() {
    let sandbox = Sandbox::new();
    blunder(&sandbox);
    let save = sandbox.read("game");
    let mut copy = Dialogue::start(&sandbox, "resume game --before 4 --save copy");
    has(&copy.ask, json!({"question": "buy", "player": 1}));
    copy.say("decline").close();
    copy.wait();
    has(&Dialogue::start(&sandbox, "resume copy").ask, json!({"question": "bid", "player": 0}));
    has(
        &Dialogue::start(&sandbox, "resume game --before 4 --alone").say("decline").ask,
        json!({"question": "bid", "player": 1}),
    );
    assert_eq!(sandbox.read("game"), save);

    mentions(&sandbox.refusal("resume game --before 9", 2), &["its moves number 8", "pasa review game"]);
    sandbox.refusal("resume game --before 0", 2);
    mentions(&sandbox.refusal("resume game --before 2 --save game", 1), &["game"]);
    assert_eq!(sandbox.read("game"), save);
}

#[test]
fn a_copy_has_new_dice_and_a_bots_question_is_for_a_person() {
    let sandbox = Sandbox::new();
    sandbox.text("business --bot easy --bot easy --board family --seed 1 --save game", "");
    let thrown = |_| {
        let mut copy = Dialogue::start(&sandbox, "resume game --before 1");
        has(&copy.ask, json!({"question": "throw", "player": 0}));
        copy.say("throw").told()
    };
    let throws: std::collections::BTreeSet<_> = (0..8).map(thrown).collect();
    assert!(throws.len() > 1, "{throws:?}");
}

#[test]
fn loaded_dice_are_called_uneven() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("race {TWO} --dice {} --save game", ["1"; 30].join(",")), "\n".repeat(15));
    mentions(&sandbox.text("review game", ""), &["very uneven"]);
}

#[test]
fn the_record_counts_whole_games_by_name_and_invites_a_winner_on() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves/notes.txt", "");
    let play =
        |name: &str, args: &str, typed: &str| sandbox.text(&format!("{args} --save home/saves/{name}.pasa"), typed);
    // Ravi is 5 behind after the first round, and 6 takes him home in the third.
    play("race", "race --player Asha --player Ravi --rule goal=12 --dice 6,1,1,6,1,6", "\n\n\n");
    play("unfinished", "race --player Asha --player Meera --dice 6,1", "\n");
    for game in ["a", "b", "c"] {
        // Both are level but for her title card.
        play(game, "business --player asha --bot easy --board family --dice 4,6,1,1", "throw\nbuy\nfinish\nyes\n");
    }
    sandbox.text("resume race --before 6 --save home/saves/copy.pasa", "\n".repeat(50));
    let listed = sandbox.text("saves", "");
    mentions(
        &listed,
        &["3 won, of 4", "Ravi 1 won, of 1", "Ravi was 5 behind after round 1", "Try the Normal bot next"],
    );
    assert!(!listed.split("record").last().unwrap().contains("Meera"), "{listed}");
}

#[test]
fn the_record_ranks_by_wins_and_then_by_fewer_games() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves/notes.txt", "");
    // The first player throws two sixes, and so wins.
    for (game, [winner, loser]) in [["Asha", "Bala"], ["Zoya", "Asha"]].into_iter().enumerate() {
        let players = format!("--player {winner} --player {loser}");
        sandbox
            .text(&format!("race {players} --rule goal=12 --dice 6,1,6,1 --save home/saves/{game}.pasa"), "\n\n\n\n");
    }
    let listed = sandbox.text("saves", "");
    let record = listed.split("record").last().unwrap();
    let [zoya, asha, bala] = ["Zoya", "Asha", "Bala"].map(|name| record.find(name).unwrap());
    assert!(zoya < asha && asha < bala, "{record}");
}
