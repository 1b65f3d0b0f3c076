use serde_json::json;

use super::{PRIZE, ring, ring_with};
use crate::support::{Dialogue, has, mentions};

const EVEN: &str = "even_building=true mortgages=true";

#[test]
fn each_service_of_a_group_has_its_own_rents_and_the_last_serves_for_more() {
    // Asha has all three. North takes its last rent, South its second, and East its last for each of three pips.
    let rounds = "1+1 buy; 2+6; 2+3 buy; 6+6; 1+2 buy; 2+4; 5+5; 2+3; 6+6; 1+2";
    has(ring(PRIZE, "", rounds).player(0), json!({"rent_earned": 700 + 900 + 200 * 3}));
}

#[test]
fn a_mortgaged_service_still_counts_for_its_group() {
    let mut game = ring(PRIZE, "mortgages=true", "1+1 buy; 2+6; 2+3 buy; 6+6; 6+6; 5+6");
    has(game.player(0), json!({"rent_earned": 500}));
    game.say("undo").say("undo").say("mortgage North").say("throw").say("throw");
    has(game.player(0), json!({"mortgaged": ["North"], "rent_earned": 500}));
}

#[test]
fn a_full_city_does_not_hold_the_others_back() {
    let mut game = ring(PRIZE, &format!("{EVEN} build_when=turn"), "1+2 buy; 2+6; 2+6 buy; 6+6");
    game.say("build Goa");
    mentions(&game.refuses("build Goa"), &["Build on Pune first"]);
    game.say("build Pune").say("build Goa").say("build Goa");
    mentions(&game.refuses("sell house Pune"), &["on Goa before"]);
    has(game.player(0), json!({"house_counts": {"Goa": 3, "Pune": 1}}));
}

#[test]
fn enter_at_a_debt_sells_only_where_it_may() {
    // Agra is the earliest of the cheapest, and has fewer houses than Goa.
    let rules = format!("{EVEN} build_when=turn starting_cash=3500 salary=0");
    let (sandbox, args) = ring_with(PRIZE, &rules);
    let mut game = Dialogue::start(&sandbox, &format!("business {args} --dice 1,2,2,6,4,6,6,6,1,3,1,3"));
    for answer in
        ["throw", "buy", "throw", "", "throw", "buy", "throw", "", "build Goa", "build Agra", "build Goa", "throw"]
    {
        game.say(answer);
    }
    has(&game.ask, json!({"question": "debt"}));
    has(game.say("").player(0), json!({"house_counts": {"Agra": 1, "Goa": 1}}));
}
