use serde_json::json;

use super::{THIRD, boxed};
use crate::business::both;
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

#[test]
fn a_third_double_goes_to_jail_where_there_is_a_choice() {
    let sandbox = Sandbox::new();
    let mut game = boxed(&sandbox, "", "3+3 buy; 1+1 buy; 2+2");
    has(&game.ask, json!({"question": "jail", "player": 0}));
    has(game.say("wait").player(0), json!({"square": "Jail", "cash": 20500, "turns_to_miss": 3, "misses_turn": true}));
    let game = boxed(&sandbox, "", "3+3 buy; 1+1 buy; 2+2 pay");
    has(game.player(0), json!({"cash": 20000, "misses_turn": false}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn a_double_that_leads_to_jail_earns_no_throw() {
    has(&boxed(&Sandbox::new(), "", "2+3; 2+3; 2+2 pay").ask, json!({"question": "throw", "player": 1}));
}

/// After a throw of 7 from Start, among three, where Chance 7 does this.
fn after_card(effect: &str) -> Dialogue {
    let sandbox = Sandbox::new();
    let card = format!("[chance]\n7 = {{ text = \"A card\", {effect} }}");
    sandbox.write("cards.toml", format!("game = \"business\"\nname = \"Cards\"\nbased_on = \"boxed\"\n{card}"));
    Dialogue::scripted(&sandbox, &format!("{TWO} {THIRD} --board cards.toml"), "3+4")
}

#[test]
fn cards_can_move_a_token_and_pay_everyone() {
    has(
        after_card("go_to = \"Start\", via_start = true").player(0),
        json!({"position": 0, "cash": 26500, "start_crossings": 1}),
    );
    has(&after_card("move = -3").ask, json!({"question": "buy", "site": "Ahmedabad"}));
    has(after_card("move = -8").player(0), json!({"square": "Goa", "start_crossings": 0}));
    has(after_card("move = 9").player(0), json!({"square": "Community Chest", "cash": 25000}));
    let game = after_card("pay_each = 150");
    assert_eq!([0, 1, 2].map(|seat| game.player(seat)["cash"].clone()), [24700, 25150, 25150]);
}

#[test]
fn wealth_tax_counts_a_hotel_without_its_houses() {
    let taxed = |builds: &[&str]| {
        let args = format!("business {TWO} --board boxed --rule starting_cash=90000 --dice 3,3,1,1,5,6,2,3,6,6");
        let mut game = Dialogue::start(&Sandbox::new(), &args);
        [""; 8].iter().chain(builds).for_each(|answer| _ = game.say(answer));
        game.say("throw").told()
    };
    let [indore, jaipur, agra] = ["build Indore", "build Jaipur", "build Agra"];
    mentions(
        &taxed(&[indore, indore, indore, indore, agra]),
        &["houses, 1 × ₹50, and hotels, 1 × ₹100: ₹150", "₹150 at Wealth Tax"],
    );
    mentions(&taxed(&[[indore, jaipur, agra]; 3].concat()), &["9 houses at ₹50 each: ₹450."]);
}

#[test]
fn a_charge_for_each_site_is_rounded_down_and_then_capped() {
    for (effect, told) in [
        ("pay_per_site = 70", "₹140. That is rounded down to ₹100."),
        ("pay_per_site = 400, at_most = 500", "₹800. The most is ₹500."),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("town.toml", sandbox.text("boards show boxed", "").replace("pay_each = 100", effect));
        mentions(
            &Dialogue::scripted(&sandbox, &format!("{TWO} --board town.toml"), "3+3 buy; 1+1 buy; 4+6").told(),
            &[told],
        );
    }
}

#[test]
fn rent_can_be_taxed_only_once() {
    // On this ring of 13, Ravi pays ₹900 on square 2, and Asha then comes to the taxes on squares 4 and 3.
    let sandbox = Sandbox::new();
    let ring = ["city", "income_tax", "income_tax"].into_iter().chain(["free"; 8]).zip(1..);
    let ring = ring.map(|(kind, at)| {
        format!("{{ kind = \"{kind}\", name = \"S{at}\"{} }}", if at == 1 { ", price = 9000" } else { "" })
    });
    let squares = format!(
        "{{ kind = \"start\", name = \"Start\" }}, {{ kind = \"free\", name = \"Lane\" }}, {}",
        ring.collect::<Vec<_>>().join(", ")
    );
    sandbox.write("town.toml", format!("game = \"business\"\nname = \"Town\"\nsquares = [{squares}]\n[rules]\nentry_throw = 2\nincome_tax_percent = 100"));
    for (once, paid) in [(false, 9000 + 900 + 900), (true, 9000 + 900)] {
        let game = both(&sandbox, &format!("--board town.toml --rule tax_once={once}"), "1+1 buy; 1+1; 1+1; 2+2; 6+6");
        has(game.player(0), json!({"rent_earned": 900, "paid_to_bank": paid}));
    }
}

#[test]
fn once_one_player_has_started_everyone_may() {
    let sandbox = Sandbox::new();
    has(both(&sandbox, "--rule entry_for_all=true", "4+6 buy; 1+2").player(1), json!({"square": "Railways"}));
    has(both(&sandbox, "--rule entry_for_all=true", "1+2; 1+2").player(1), json!({"square": "Start"}));
}
