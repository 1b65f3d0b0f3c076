use serde_json::json;

use super::{THIRD, boxed, offer};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// Asha owes ₹2,000 for a loss on shares, with no cash and only Indore.
fn ruined(sandbox: &Sandbox) -> Dialogue {
    let mut game = Dialogue::start(sandbox, &format!("business {TWO} --board boxed --dice 2,3,2,4,1,1"));
    ["throw", "throw", "decline", "bid 25000", "continue", "throw"].into_iter().for_each(|answer| _ = game.say(answer));
    game
}

#[test]
fn finishing_does_not_save_a_ruined_player() {
    let mut game = ruined(&Sandbox::new());
    has(game.say("finish").player(0), json!({"bankrupt": true, "sites": []}));
    has(&game.end, json!({"winners": [1]}));
}

#[test]
fn only_a_deal_that_saves_them_is_open_to_a_ruined_player() {
    let mut game = ruined(&Sandbox::new());
    has(&game.ask, json!({"question": "debt", "options": ["bankrupt", "mortgage Indore"], "may_offer": true}));
    mentions(&game.refuses(offer(1, &["Indore"], &[], -1950)), &["still be ₹50 short"]);
    game.say(offer(1, &["Indore"], &[], -2500));
    mentions(&game.refuses(offer(0, &[], &["Indore"], 1000)), &["still be ₹1,000 short"]);
    has(game.say("accept").player(0), json!({"cash": 500, "sites": [], "bankrupt": false}));
    has(&game.ask, json!({"question": "throw", "player": 0}));
}

#[test]
fn enter_mortgages_the_cheapest_site_and_a_debtor_who_can_pay_cannot_give_up() {
    // Indore and Jaipur take all the cash, and the Club then costs ₹100.
    let mut game = boxed(&Sandbox::new(), "--rule starting_cash=4500", "3+3 buy; 1+1 buy; 4+6");
    mentions(&game.refuses("bankrupt"), &["not bankrupt"]);
    has(game.say("").player(0), json!({"mortgaged": ["Indore"], "cash": 650}));
}

#[test]
fn a_bankrupt_players_sites_go_as_they_stand_to_the_creditor_and_the_others_play_on() {
    // Asha buys Delhi and Amritsar. Ravi has ₹100 left after Indore, and its mortgage makes ₹850.
    let args = format!("business {TWO} {THIRD} --board town.toml --dice 4,6,2,4,2,3,2,3,1,3");
    let sandbox = Sandbox::new();
    sandbox.write("town.toml", sandbox.text("boards show boxed", "").replace("rent = 750,", "rent = 900,"));
    let mut game = Dialogue::start(&sandbox, &args);
    let before = ["throw", "buy", "throw", "decline", "pass", "pass", "bid 24900", "throw", "continue", "throw", "buy"];
    before.into_iter().chain(["mortgage Indore", "throw"]).for_each(|answer| _ = game.say(answer));
    has(&game.ask, json!({"question": "debt", "player": 1, "options": ["bankrupt"]}));
    has(game.say("").player(1), json!({"bankrupt": true, "cash": 0, "sites": []}));
    has(game.player(0), json!({"rent_earned": 850, "sites": ["Indore", "Delhi", "Amritsar"], "mortgaged": ["Indore"]}));
    has(&game.ask, json!({"question": "throw", "player": 2}));
}
