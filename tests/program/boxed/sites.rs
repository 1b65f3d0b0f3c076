use serde_json::json;

use super::{BLUE_SET, boxed, offer};
use crate::support::{Sandbox, TWO, has, mentions};

#[test]
fn rent_comes_from_the_deed_and_is_paid_in_fifties() {
    let game = boxed(&Sandbox::new(), "", "4+6 buy; 4+6");
    has(game.player(0), json!({"cash": 19750, "rent_earned": 750}));
    has(game.player(1), json!({"cash": 24250, "notes": {"50": 9, "100": 8, "500": 10, "1000": 3, "5000": 3}}));
}

#[test]
fn a_set_doubles_bare_rent_and_takes_houses_up_to_one_hotel() {
    let mut game = boxed(&Sandbox::new(), "", &format!("{BLUE_SET}; 2+4"));
    mentions(&game.told(), &["₹400 in rent for Indore, doubled for 3 blue cities"]);
    game.say("build Indore").say("build ind");
    has(game.player(0), json!({"cash": 14400, "houses": ["Indore"], "house_counts": {"Indore": 2}}));
    game.say("build 1").say("build Indore");
    has(game.player(0), json!({"cash": 10400, "houses": [], "hotels": ["Indore"], "net_worth": 25400}));
    mentions(&game.refuses("build Indore"), &["no room"]);
    mentions(&game.refuses("mortgage Indore"), &["buildings are sold", "sell hotel Indore"]);
    mentions(&game.refuses("sell house Indore"), &["sell hotel Indore"]);
    mentions(&game.refuses(offer(1, &["Indore"], &[], -9000)), &["until its buildings are sold"]);
    has(game.say("sell hotel Indore").player(0), json!({"cash": 11400, "house_counts": {"Indore": 3}, "hotels": []}));
}

#[test]
fn two_of_a_colour_take_no_house() {
    mentions(&boxed(&Sandbox::new(), "", "3+3 buy; 1+1 buy").refuses("build Indore"), &["3 blue cities", "you have 2"]);
}

#[test]
fn a_mortgaged_city_takes_no_house_and_earns_no_rent_but_counts_towards_its_set() {
    let mut game = boxed(&Sandbox::new(), "", "3+3 buy; 1+1 buy, mortgage Indore; 5+6 buy; 2+4");
    has(game.player(0), json!({"cash": 18750, "rent_earned": 0, "mortgaged": ["Indore"], "net_worth": 25000}));
    mentions(&game.refuses("build Indore"), &["Redeem it first"]);
    assert!(game.options().contains(&"build Jaipur"));
}

#[test]
fn interest_is_on_the_loan_and_not_the_price() {
    let mut game = boxed(&Sandbox::new(), "", "4+6 buy; 2+3");
    mentions(&game.refuses("sell Delhi"), &["mortgage Delhi"]);
    mentions(&game.say("mortgage Delhi").refuses("mortgage Delhi"), &["already"]);
    has(game.say("redeem Delhi").player(0), json!({"cash": 18700, "mortgaged": [], "sites": ["Delhi"]}));
}

#[test]
fn a_service_charges_by_the_throw_and_more_with_its_pair() {
    let sandbox = Sandbox::new();
    has(boxed(&sandbox, "", "6+6 buy; 2+4; 2+3; 2+3 buy; 3+4").player(0), json!({"rent_earned": 350}));
    let game = boxed(&sandbox, "", "6+6 buy; 4+6 buy; 2+3; 6+6 buy; 1+1; 4+6 buy; 3+4");
    mentions(&game.told(), &["₹700 in rent", "paired with Motor Boat", "₹100 times the throw of 7"]);
}

#[test]
fn building_on_landing_offers_one_building_and_only_while_the_set_stands() {
    let args = "--rule build_when=landing --rule mortgages=false --rule set_size=2 --rule doubles=false";
    let mut game = boxed(&Sandbox::new(), args, "3+3 buy; 2+3; 1+1 buy; 1+3 pay; 6+6; 4+5; 4+5; 4+5; 3+3");
    has(&game.ask, json!({"question": "build", "site": "Indore", "price": 2000, "rent": 400, "house_rent": 600}));
    mentions(&game.refuses("sell Indore"), &["while a house is offered"]);
    assert!(!game.say("sell Jaipur").options().contains(&"build"));
}

#[test]
fn the_list_of_sites_says_how_near_each_set_is_and_what_each_move_does() {
    let typed = "\n\n\n\nsites\n\n\n\n\n\nbuild\n2\n";
    let text = Sandbox::new().text(&format!("business {TWO} --board boxed --dice 3,3,1,1,5,6,2,3"), typed);
    mentions(
        &text,
        &["Blue: 1 more for a set, with 3 unsold 1. Indore: rent ₹200 mortgage Indore: +₹750, no rent then"],
    );
    mentions(&text, &["Blue: a set", "build Jaipur: −₹4,000, rent then ₹1,500", "₹4,000 for a house on Jaipur"]);
}
