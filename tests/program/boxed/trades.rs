use serde_json::json;

use super::{THIRD, boxed, offer};
use crate::support::{Sandbox, TWO, has, mentions};

#[test]
fn a_traded_site_has_one_owner_and_keeps_its_mortgage() {
    let mut game = boxed(&Sandbox::new(), "", "4+6 buy; 2+4 buy");
    game.say("mortgage Delhi").say(offer(1, &["delhi"], &["Indore"], -1000));
    let [give, take] = [json!({"sites": ["Delhi"], "cash": 0}), json!({"sites": ["Indore"], "cash": 1000})];
    has(&game.ask, json!({"player": 1, "may_offer": true, "trade": {"from": 0, "to": 1, "give": give, "take": take}}));
    mentions(&game.refuses("mortgage Indore"), &["offer comes first"]);
    has(&game.say(offer(0, &["Indore"], &["Delhi"], 500)).ask, json!({"question": "trade", "player": 0}));
    has(game.say("yes").player(0), json!({"cash": 22500, "sites": ["Indore"], "mortgaged": [], "rent_earned": 0}));
    has(game.player(1), json!({"cash": 23000, "sites": ["Delhi"], "mortgaged": ["Delhi"]}));
    has(&game.ask, json!({"question": "throw", "player": 0}));
}

#[test]
fn a_wrong_offer_gets_its_reason_and_does_not_count_towards_the_five() {
    let mut game = boxed(&Sandbox::new(), "", "4+6 buy; 2+4 buy");
    let both_ways = r#"offer {"to": 1, "give": {"sites": ["Delhi"], "cash": 50}, "take": {"cash": 50}}"#;
    for (wrong, why) in [
        (offer(0, &["Delhi"], &[], -50), "another player"),
        (offer(7, &["Delhi"], &[], -50), "another player"),
        (offer(1, &["Indore"], &[], -50), "Asha does not own Indore"),
        (offer(1, &["Delhi"], &[], 0), "from Ravi"),
        (offer(1, &[], &[], 50), "At least one site"),
        (offer(1, &["Delhi"], &[], -23550), "only ₹23,500"),
        (offer(1, &["Delhi"], &[], i64::MIN + 1), "only ₹23,500"),
        (offer(1, &["Delhi"], &[], -70), "smallest note"),
        (offer(1, &["Delhi", "Delhi"], &[], -50), "twice"),
        (offer(1, &["Dehli"], &[], -50), "Did you mean \"Delhi\""),
        (both_ways.to_owned(), "one way"),
        ("offer {".to_owned(), "like this: offer {\"to\": 1"),
        ("offer".to_owned(), "like this"),
    ] {
        mentions(&game.refuses(wrong), &[why]);
    }
    (0..5).for_each(|_| _ = game.say(offer(1, &[], &["Indore"], 50)).say("refuse"));
    has(&game.ask, json!({"question": "throw", "may_offer": false}));
    mentions(&game.refuses(offer(1, &[], &["Indore"], 50)), &["5 offers"]);
}

#[test]
fn an_offer_back_goes_only_to_the_proposer() {
    let mut game = boxed(&Sandbox::new(), THIRD, "4+6 buy");
    game.say(offer(0, &[], &["Delhi"], 500));
    mentions(&game.refuses(offer(2, &["Delhi"], &[], -500)), &["goes to Ravi"]);
}

#[test]
fn a_person_composes_an_offer_by_picking_and_an_answer_starts_from_it() {
    let typed = "\n\n\n\n\n\n\noffer\nsend\njai\npay 3,500\n\nsend\noffer\nask 4000\nsend\naccept\n";
    let text =
        Sandbox::new().text(&format!("business {TWO} --board evening --dice 2,4,3,5"), typed.replacen("\n\n", "", 1));
    mentions(&text, &["At least one site has to change hands", "Type \"send\" to make this offer"]);
    mentions(&text, &["Asha gives ₹3,500. Asha gains a blue set. Asha would have ₹30,000."]);
    mentions(&text, &["Answer back to Asha", "1. [x] Jaipur", "Ravi answers back, and offers Asha Jaipur for ₹4,000."]);
    mentions(&text, &["It is a deal", "Asha now has a blue set"]);
}
