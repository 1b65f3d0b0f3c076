//! All 22 cards.

use serde_json::{Value, json};

use crate::business::{LAP, alone};
use crate::support::{Dialogue, Sandbox, TWO, has, mentions};

/// A board of the classic cards on which every square within reach of Start draws from `deck`.
fn draw(deck: &str, total: u8, players: &str) -> Dialogue {
    let sandbox = Sandbox::new();
    let squares = format!("{{ kind = \"{deck}\", name = \"Card\" }},").repeat(12);
    sandbox.write(
        "cards.toml",
        format!(
            r#"game = "business"
            name = "Cards"
            based_on = "classic"
            squares = [{{ kind = "start", name = "Start" }}, {squares} {{ kind = "jail", name = "Jail" }},
              {{ kind = "rest", name = "Rest House", amount = 100 }}, {{ kind = "city", name = "Darjeeling", price = 2500 }}]
            rules = {{ entry_throw = 2 }}"#
        ),
    );
    Dialogue::scripted(
        &sandbox,
        &format!("{players} --board cards.toml"),
        &format!("{}+{}", total / 2, total - total / 2),
    )
}

fn after(change: i32, square: &str, misses_turn: bool) -> Value {
    json!({"cash": 15000 + change, "square": square, "misses_turn": misses_turn})
}

#[test]
fn each_chance_card_does_what_it_says() {
    let money = [(2, -2000), (3, 2500), (4, -1000), (5, 1000), (6, -1500), (7, 2000), (8, -3000), (11, 3000)];
    for (total, change) in money {
        has(draw("chance", total, TWO).player(0), after(change, "Card", false));
    }
    has(draw("chance", 9, TWO).player(0), after(1500, "Darjeeling", false));
    has(draw("chance", 10, TWO).player(0), after(-1500, "Jail", true));
    has(draw("chance", 12, TWO).player(0), after(-100, "Rest House", true));
}

#[test]
fn each_chest_card_does_what_it_says() {
    let money = [(2, 500), (4, 2500), (5, -1000), (6, 2000), (7, -2000), (9, 0), (10, 1500), (11, -1500), (12, 3000)];
    for (total, change) in money {
        has(draw("chest", total, TWO).player(0), after(change, "Card", false));
    }
    has(draw("chest", 3, TWO).player(0), after(-1500, "Jail", true));
    has(draw("chest", 8, TWO).player(0), after(-100, "Rest House", true));
}

#[test]
fn birthday_gifts_go_to_the_player_and_are_not_rent() {
    let game = draw("chest", 2, &format!("{TWO} --player Meera"));
    has(game.player(0), json!({"cash": 16000, "rent_earned": 0, "received_from_bank": 0}));
    has(game.player(2), json!({"cash": 14500, "paid_to_bank": 0, "started": false}));
}

#[test]
fn a_giver_who_is_short_sells_out_of_turn_and_the_collection_goes_on() {
    let sandbox = Sandbox::new();
    let players = format!("{TWO} --player Meera --rule starting_cash=6000");
    let mut game =
        Dialogue::scripted(&sandbox, &players, "6+6 decline; 5+5 buy; 1+2; 1+1 decline; 1+1 decline; 1+2; 1+1");
    has(&game.ask, json!({"question": "debt", "player": 1}));
    has(game.player(2), json!({"cash": 6000}));
    has(game.say("").player(2), json!({"cash": 5500}));
    has(game.player(0), json!({"cash": 6000}));
    has(&game.ask, json!({"question": "throw", "player": 1}));
}

#[test]
fn the_darjeeling_card_pays_a_second_salary_when_the_throw_crossed_start() {
    let game = alone(&Sandbox::new(), "", "5+5 decline; 6+6 decline; 6+6 decline; 4+5");
    has(game.player(0), json!({"square": "Darjeeling", "start_crossings": 2, "received_from_bank": 3000}));
    has(&game.ask, json!({"question": "buy"}));
}

#[test]
fn repairs_are_rounded_down_and_say_so() {
    // Shimla, Chance with a 6, and Community Chest with a 9.
    let game = alone(&Sandbox::new(), "", &format!("5+5 buy{LAP}{LAP} build; 2+2 decline; 3+3; 4+5"));
    mentions(&game.told(), &["1 house at ₹50 each: ₹50. That is rounded down to ₹0"]);
}
