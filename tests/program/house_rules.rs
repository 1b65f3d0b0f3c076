//! Each house rule changes the outcome as the rules say.

use serde_json::json;

use crate::business::{LAP, alone, both};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

#[test]
fn each_rule_about_money_changes_the_sum() {
    let sandbox = Sandbox::new();
    let house = format!("5+5 buy{LAP}{LAP} build");
    for (rule, script, wanted) in [
        ("starting_cash=₹20,700", "1+2", json!({"notes": {"100": 2, "500": 1, "1000": 0, "5000": 4}})),
        ("salary=2000", "6+6 decline; 6+6 decline; 6+6", json!({"cash": 17000})),
        ("decline_fine=300", "5+5 decline", json!({"cash": 14700})),
        ("decline_fine=0", "5+5 decline", json!({"cash": 15000})),
        ("fine_on_services=true", "6+6 decline", json!({"cash": 14000})),
        ("house_cost=900", &house, json!({"paid_to_bank": 6000 + 2000 + 900, "net_worth": 16000})),
        ("house_after_crossings=1", &format!("5+5 buy{LAP} build"), json!({"houses": ["Delhi"]})),
        ("bail=400", "5+5 buy; 4+6", json!({"cash": 8600})),
        ("sale_percent=85%", "5+5 buy; 1+1 sell Delhi", json!({"received_from_bank": 5100})),
    ] {
        has(alone(&sandbox, &format!("--rule {rule}"), script).player(0), wanted);
    }
}

#[test]
fn each_rule_about_rent_changes_the_sum() {
    let sandbox = Sandbox::new();
    has(both(&sandbox, "--rule rent_percent=25", "5+6 buy; 5+6").player(0), json!({"rent_earned": 600}));
    let built = format!("5+5 buy{LAP}{LAP} build").replace(';', "; 1+2;") + "; 5+5";
    has(both(&sandbox, "--rule house_rent_percent=45", &built).player(0), json!({"rent_earned": 2700}));
    let taxed = "5+5 buy; 5+5; 6+6 decline; 1+1 decline; 6+6 decline; 3+3; 3+4";
    has(both(&sandbox, "--rule income_tax_percent=50", taxed).player(0), json!({"paid_to_bank": 7000 + 300}));
}

#[test]
fn the_entry_throw_can_be_lower_or_higher() {
    let sandbox = Sandbox::new();
    has(both(&sandbox, "--rule entry_throw=2", "1+1").player(0), json!({"square": "Water Works"}));
    has(both(&sandbox, "--rule entry_throw=12", "5+6").player(0), json!({"started": false}));
}

#[test]
fn a_round_limit_ends_the_game_without_a_last_round_question() {
    let game = both(&Sandbox::new(), "--rule max_rounds=2", "5+5 decline; 1+2; 1+1 decline; 1+2");
    has(&game.end, json!({"winners": [1], "reason": "round_limit"}));
    assert!(game.new.iter().all(|line| line["type"] != "ask"));
}

#[test]
fn with_last_player_standing_the_others_play_on() {
    let sandbox = Sandbox::new();
    let args = format!("{TWO} --player Meera --rule last_player_standing=true --rule rent_percent=1000");
    let game = Dialogue::scripted(&sandbox, &args, "5+5 buy; 4+6; 1+2; 1+1 decline");
    has(game.player(1), json!({"bankrupt": true, "cash": 0}));
    has(&game.ask, json!({"question": "throw", "player": 2}));
    let game = Dialogue::scripted(&sandbox, &args, "5+5 buy; 4+6; 1+2; 1+1 decline; 5+5");
    has(&game.end, json!({"winners": [0], "reason": "bankruptcy"}));
    has(game.player(0), json!({"rent_earned": 30000}));
}

#[test]
fn the_goal_the_finish_and_the_players_change_a_race() {
    let sandbox = Sandbox::new();
    let after_a_round = |args: &str| {
        sandbox.json(&format!("race {TWO} --dice 5,4,3 {args}"), "2\n").pop().unwrap()["state"]["players"].take()
    };
    has(&sandbox.ending(&format!("race {TWO} --dice 5,4 --rule goal=4")), json!({"winners": [0, 1]}));
    has(&after_a_round("--rule goal=4 --rule finish=exact")[0], json!({"position": 0}));
    has(&after_a_round("--rule players=3 --player Meera")[2], json!({"position": 3}));
    let instructions = sandbox.text("race --rule goal=30", "4\n");
    mentions(&instructions, &["The goal is 30", "from 11 to 6 and from 22 to 17."]);
    assert!(!instructions.contains("50"));
}

#[test]
fn a_game_opens_with_the_rules_that_differ_and_no_classic_figure_is_left() {
    let rules = "starting_cash=7700 salary=900 decline_fine=300 bail=700 house_cost=800 entry_throw=7 rent_percent=33 \
                 house_rent_percent=44 income_tax_percent=66 sale_percent=77 house_after_crossings=5";
    let args: String = rules.split(' ').map(|rule| format!(" --rule {rule}")).collect();
    let text = Sandbox::new().text(&format!("business {TWO}{args}"), "rules\n");
    let (opening, _cards) = text.split_once("Chance cards").unwrap();
    mentions(
        opening,
        &["Salary: ₹900", "7 or more", "33%", "44%", "66%", "77%", "5 crossings", "₹700 in bail", "for ₹800"],
    );
    for classic in ["₹15,000", "₹1,500", "10%", "20%", "50%", "10 or more", "fine of ₹1,000"] {
        assert!(!opening.contains(classic), "{classic}");
    }
}
