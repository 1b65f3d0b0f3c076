use serde_json::json;

use super::{FRIEND, PRIZE, kinds, ring, ring_with};
use crate::support::{Dialogue, has, mentions};

#[test]
fn a_walk_is_told_as_a_move_with_the_salary_after_it() {
    let game = ring(r#"{ text = "Walk", go_to = "Start", forward = true }"#, "", "1+3");
    assert_eq!(kinds(&game), ["throw", "move", "card", "move", "payment", "turn_end"]);
    has(&game.new[2], json!({"deck": "chance", "number": 1}));
    has(game.player(0), json!({"cash": 16500, "start_crossings": 1}));
}

#[test]
fn a_card_that_leads_to_jail_ends_a_run_of_doubles() {
    has(&ring(r#"{ text = "Caught", go_to = "Jail" }"#, "doubles=true", "2+2").ask, json!({"player": 1}));
    has(&ring(PRIZE, "doubles=true", "2+2").ask, json!({"player": 0}));
}

#[test]
fn a_deck_whose_cards_are_all_kept_gives_nothing_until_one_comes_back() {
    assert!(kinds(&ring(FRIEND, "", "1+3; 1+3")).contains(&"no_card"));
    has(ring(FRIEND, "", "1+3; 1+3; 1+1 use card; 6+6").player(1), json!({"jail_cards": 1}));
}

#[test]
fn a_bankrupt_gives_a_kept_card_back() {
    let rules = "starting_cash=100 last_player_standing=true";
    let (sandbox, args) = ring_with(FRIEND, rules);
    let script = "1+3; 2+6; 2+6; 6+6; 6+6; 6+6";
    let kept = Dialogue::scripted(&sandbox, &format!("{args} --rule salary=0 --player Meera"), script);
    has(kept.player(0), json!({"jail_cards": 1}));
    // Eleven on from Chance is Goa, and two more the Club, which takes ₹200.
    let script = "1+3; 2+6; 2+6; 5+6; 6+6; 6+6; 1+1; 2+6";
    let lost = Dialogue::scripted(&sandbox, &format!("{args} --rule salary=0 --player Meera"), script);
    has(lost.player(0), json!({"bankrupt": true, "jail_cards": 0}));
    has(lost.player(1), json!({"jail_cards": 1}));
}

#[test]
fn with_real_dice_a_card_is_named_by_its_number_or_its_words() {
    let (sandbox, args) = ring_with(&format!(r#"{FRIEND}, {PRIZE}, {{ text = "Help at home", pay = 300 }}"#), "");
    let mut game = Dialogue::start(&sandbox, &format!("business {args} --dice ask --save game"));
    has(&game.say("1 3").ask, json!({"question": "card", "player": 0, "options": ["1", "2", "3"]}));
    for wrong in ["0", "4", "throw", "sell Goa", "", "card", "99999999999999999999"] {
        game.refuses(wrong);
    }
    for (answer, cash) in
        [("2", 15100), ("card 3", 14700), ("prize", 15100), ("at home", 14700), ("help at", 14700), ("३", 14700)]
    {
        has(game.say(answer).player(0), json!({"cash": cash}));
        game.say("undo");
    }
    game.say("friend").say("2 2").close();
    let mut game = Dialogue::start(&sandbox, "resume game");
    has(&game.ask, json!({"question": "card", "player": 1, "options": ["2", "3"]}));
    mentions(&game.refuses("1"), &["number"]);
    has(game.say("3").player(1), json!({"cash": 14700}));
}

#[test]
fn a_bot_at_a_real_table_draws_its_own_cards() {
    let (sandbox, args) = ring_with(PRIZE, "max_rounds=40 salary=0");
    let args = args.replace("--player Asha --player Ravi", "--bot miser --bot miser");
    let lines = sandbox.json(&format!("business {args} --dice ask --seed 1"), "");
    assert!(lines.iter().any(|line| line["kind"] == "card") && lines.iter().all(|line| line["type"] != "ask"));
}
