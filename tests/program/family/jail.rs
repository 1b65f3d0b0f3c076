use serde_json::json;

use super::{FRIEND, PRIZE, kinds, ring};
use crate::support::{has, mentions};

const HELD: &str = "jail_doubles=true jail_turns=2 doubles=true";

#[test]
fn only_being_sent_to_jail_ends_a_visit_badly() {
    let game = ring(PRIZE, "jail_visits=true doubles=true", "3+3");
    has(&game.ask, json!({"question": "throw", "player": 0}));
    assert!(kinds(&game).contains(&"visit"));
    for (card, cash) in [("move = 2", 15000), ("go_to = \"Jail\"", 14500), ("go_to = \"Jail\", forward = true", 14500)]
    {
        let game = ring(&format!("{{ text = \"A card\", {card} }}"), "jail_visits=true", "1+3");
        has(game.player(0), json!({"square": "Jail", "cash": cash}));
    }
}

#[test]
fn a_held_player_may_pay_and_then_throws_as_on_any_turn() {
    let mut game = ring(PRIZE, HELD, "4+5; 2+6");
    has(game.player(0), json!({"held_turns": 2, "misses_turn": false, "cash": 15000}));
    assert_eq!(game.options(), ["throw", "pay"]);
    mentions(&game.refuses("use card"), &["use card"]);
    has(game.say("pay").player(0), json!({"held_turns": 0, "cash": 14500}));
    assert_eq!((game.options(), &game.ask["player"]), (vec!["throw"], &json!(0)));
}

#[test]
fn a_double_frees_and_moves_but_earns_no_throw() {
    let game = ring(PRIZE, HELD, "4+5; 2+6; 1+1");
    has(game.player(0), json!({"square": "Park", "held_turns": 0, "cash": 15000}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn the_last_failure_owes_the_bail_and_then_moves() {
    let rules = format!("{HELD} starting_cash=1300");
    let mut game = ring(PRIZE, &rules, "1+2 buy; 2+6; 2+4; 5+6 decline; 1+2; 5+4; 2+3");
    has(&game.ask, json!({"question": "debt", "player": 0}));
    // Goa brings ₹500, and five from the jail is Pune.
    has(game.say("sell Goa").player(0), json!({"square": "Pune", "cash": 300, "held_turns": 0}));
}

#[test]
fn a_card_spares_even_a_player_who_could_not_raise_the_bail() {
    let mut game = ring(FRIEND, "jail_doubles=true jail_turns=1 starting_cash=100", "1+3; 2+6; 2+3; 5+6; 1+2");
    has(&game.ask, json!({"question": "debt", "player": 0}));
    has(game.say("").player(0), json!({"bankrupt": false, "jail_cards": 0, "cash": 100}));
}

#[test]
fn in_the_plain_jail_a_holder_chooses_between_the_card_and_the_bail() {
    let mut game = ring(FRIEND, "", "1+3; 2+6; 2+3");
    assert_eq!(game.options(), ["pay", "use card"]);
    has(game.say("pay").player(0), json!({"cash": 14500, "misses_turn": true, "jail_cards": 1}));
    for answer in ["", "use", "USE  CARD", "use the card", "कार्ड चलाओ"] {
        has(game.say("undo").say(answer).player(0), json!({"cash": 15000, "misses_turn": false, "jail_cards": 0}));
    }
}

#[test]
fn the_pot_takes_the_bail_and_what_a_bankrupt_really_pays() {
    has(&ring(PRIZE, "pot=true", "2+4").ask["state"], json!({"pot": 500}));
    has(&ring(PRIZE, "pot=true starting_cash=100", "2+3").end["state"], json!({"pot": 100}));
    let game = ring(PRIZE, "pot=true", "2+3; 2+6");
    has(
        game.new.iter().find(|line| line["kind"] == "payment").unwrap(),
        json!({"reason": "pot", "amount": 200, "to": 1}),
    );
}
