//! Saving, resuming, undoing and replaying.

use serde_json::{Value, json};

use crate::business::{PENNILESS, alone, both};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Leaves a game in `game`, at a debt, and returns that question.
pub fn saved_in_debt(sandbox: &Sandbox) -> Value {
    let mut game = alone(sandbox, "--save game", &format!("{PENNILESS}; 1+2"));
    game.close();
    game.ask.clone()
}

#[test]
fn a_game_resumes_in_the_middle_of_a_debt_with_a_recap() {
    let sandbox = Sandbox::new();
    let asked = saved_in_debt(&sandbox);
    let game = Dialogue::start(&sandbox, "resume game");
    assert_eq!(game.ask, asked);
    mentions(&game.told(), &["resumed in round 5", "Asha is on Wealth Tax with ₹0 and 2 sites"]);
}

#[test]
fn a_break_changes_neither_dice_nor_bots_and_replay_tells_the_same_story() {
    let (sandbox, enter) = (Sandbox::new(), |times| "\n".repeat(times));
    let args = "business --player Asha --bot hard --seed 5 --rule max_rounds=8 --rule entry_throw=2";
    let mut whole = sandbox.json(args, enter(100));
    sandbox.json(&format!("{args} --save game"), enter(7));
    sandbox.json("resume game", enter(4));
    assert_eq!(sandbox.json("resume game", enter(100)).last(), whole.last());
    assert_eq!(sandbox.json("resume game", "").last(), whole.last());
    whole.retain(|line| line["type"] != "ask");
    assert_eq!(sandbox.json("replay game", ""), whole);
}

#[test]
fn undo_takes_back_the_bots_moves_too_and_brings_the_same_dice() {
    let sandbox = Sandbox::new();
    let mut game = Dialogue::start(&sandbox, "business --player Asha --bot easy --seed 3 --dice 1,2");
    mentions(&game.refuses("undo"), &["nothing to undo"]);
    let (first, thrown) = (game.ask.clone(), game.say("throw").new.clone());
    mentions(&game.say("undo").told(), &["Asha's throw of 1 and 2", "computer move"]);
    assert_eq!(game.ask, first);
    assert_eq!(game.say("throw").new, thrown);
}

#[test]
fn an_undo_is_saved_and_left_out_of_the_replay() {
    let sandbox = Sandbox::new();
    both(&sandbox, "--save game", "5+5 buy").say("show").say("undo").close();
    has(&Dialogue::start(&sandbox, "resume game").ask, json!({"question": "buy", "player": 0}));
    let kinds: Vec<_> = sandbox.json("replay game", "").iter().map(|line| line["kind"].clone()).collect();
    assert_eq!(kinds, ["start", "round", "throw", "move"]);
}

#[test]
fn a_new_race_never_overwrites_the_last() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("race {TWO} --dice 1,2,3,4,5,6 --save race.pasa"), "2\n1\nMeera\nKabir\n2\n");
    sandbox.text("resume race-2.pasa", "1\nAsha\nKabir\n2\n");
    for (file, line) in
        [("race", "Asha is on position 1"), ("race-2", "Meera is on position 3"), ("race-2-2", "Asha is on position 5")]
    {
        mentions(&sandbox.text(&format!("replay {file}.pasa"), ""), &[line]);
    }
}

#[test]
fn saves_are_listed_resumed_by_name_and_deleted() {
    let sandbox = Sandbox::new();
    mentions(&sandbox.refusal("resume", 1), &["no saved games"]);
    sandbox.write("home/saves/notes.pasa", "shopping list\n");
    sandbox.text(&format!("business {TWO} --save home/saves/a-open.pasa"), "");
    sandbox.text(&format!("business {TWO} --save home/saves/z-done.pasa"), "finish\n");
    mentions(
        &sandbox.text("saves", ""),
        &["a-open", "unfinished", "Business (Classic): Asha and Ravi, round 1", "not a pasa save"],
    );
    has(&sandbox.json("saves", "")[0], json!({"game": "business", "players": ["Asha", "Ravi"], "finished": true}));
    has(&Dialogue::start(&sandbox, "resume").ask, json!({"question": "throw"}));
    has(sandbox.json("replay", "").last().unwrap(), json!({"type": "end"}));

    let playing = Dialogue::start(&sandbox, "resume a-open");
    mentions(&sandbox.refusal("saves delete a-open", 1), &["in use"]);
    drop(playing);
    sandbox.text("saves delete a-open", "");
    sandbox.refusal("saves delete notes", 1);
    assert_eq!(sandbox.json("saves", "").len(), 2);
}

#[test]
fn the_closing_report_has_standings_a_chart_the_best_sites_and_the_throws() {
    let sandbox = Sandbox::new();
    let mut game = both(&sandbox, "", "5+5 buy; 4+6; 1+1 decline; 1+1 decline");
    let report = game.say("finish").new.iter().find(|line| line["kind"] == "report").unwrap();
    has(report, json!({"undos": 0, "earners": [{"site": "Delhi", "rent": 600}]}));
    let totals = [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0];
    has(
        &report["standings"][0],
        json!({"player": 0, "place": 1, "progress": [15000, 15600, 15600, 15600], "totals": totals}),
    );
    mentions(&game.told(), &["Net worth, round by round"]);
}

/// Each save under `tests/saves` lies beside the last line that it gave when it was made.
#[test]
fn saves_of_every_release_open_whole() {
    let sandbox = Sandbox::new();
    let versions = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves")).unwrap();
    let files = versions
        .flat_map(|version| std::fs::read_dir(version.unwrap().path()).unwrap())
        .map(|file| file.unwrap().path());
    let saves: Vec<_> = files.filter(|file| file.extension().unwrap() == "pasa").collect();
    assert!(saves.len() >= 5);
    for save in saves {
        sandbox.write("game", std::fs::read(&save).unwrap());
        let mut then: Value = serde_json::from_slice(&std::fs::read(save.with_extension("json")).unwrap()).unwrap();
        let now = sandbox.json("resume game", "").into_iter().find(|line| line["type"] == then["type"]).unwrap();
        let state = then.as_object_mut().unwrap().remove("state").unwrap();
        has(&now, then);
        for (seat, player) in state["players"].as_array().unwrap().iter().enumerate() {
            has(&now["state"]["players"][seat], player.clone());
        }
    }
}
