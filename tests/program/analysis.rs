//! Odds, simulations and hints.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::business::both;
use crate::support::{Sandbox, has, mentions, report};

#[track_caller]
fn close(found: &Value, wanted: f64, within: f64) {
    assert!((found.as_f64().unwrap() - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}

#[test]
fn the_exact_odds_of_race() {
    let odds = report("odds race");
    for (key, value) in [
        ("win", 0.4532692071),
        ("draw", 0.0934615858),
        ("expected_rounds", 15.3554704870),
        ("solo_rounds", 17.1330927386),
    ] {
        close(&odds[key], value, 1e-8);
    }
}

/// Althoen, King and Schilling, 1993.
#[test]
fn the_published_length_of_snakes_and_ladders() {
    close(&report("odds race --board snakes")["solo_rounds"], 39.2251, 5e-5);
}

#[test]
fn landing_shares_include_the_cards_and_give_rent_and_payback() {
    let squares = report("odds business")["squares"].take();
    close(&squares[9]["share"], 0.0355120679, 1e-8);
    let delhi = squares[10]["share"].as_f64().unwrap();
    close(&squares[10]["expected_rent"], 600.0 * delhi, 1e-9);
    close(&squares[10]["payback_throws"], 10.0 / delhi, 1e-6);
    has(&report("odds business --board metro")["squares"][30], json!({"name": "Go to Jail", "share": 0.0}));
    mentions(&Sandbox::new().text("odds business", ""), &["Jail ██████ 3.55%", "Payback"]);
}

#[test]
fn never_buying_beats_one_buyer_and_loses_to_three() {
    let duel = report("simulate business --bots miser,easy --games 4000 --seed 1");
    close(&duel["players"][0]["win_rate"], 0.73, 0.03);
    close(&duel["players"][1]["win_rate"], 1.0 - duel["players"][0]["win_rate"].as_f64().unwrap(), 1e-9);
    close(
        &report("simulate business --bots miser,easy,easy,easy --games 4000 --seed 1")["players"][0]["win_rate"],
        0.11,
        0.02,
    );
}

#[test]
fn threads_do_not_change_the_result() {
    for simulation in ["--bots easy,normal,miser --games 1001", "--bots hard,easy --games 3 --rule max_rounds=6"] {
        let on = |threads| report(&format!("simulate business {simulation} --seed 2 --threads {threads}"));
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn only_games_without_a_limit_of_their_own_count_as_unfinished() {
    let endless = "simulate business --bots miser,miser --games 10 --rule starting_cash=10000000";
    has(&report(endless), json!({"unfinished": 10, "rounds": {"median": 1000, "p90": 1000, "mean": 1000.0}}));
    has(&report(&format!("{endless} --rule max_rounds=1")), json!({"unfinished": 0, "turns": 20}));
}

#[test]
fn a_sweep_runs_each_value_as_a_rule_would() {
    let simulation = "simulate business --board family --games 200 --seed 3";
    let sweep = report(&format!("{simulation} --sweep rent_percent=40,80%"));
    has(&sweep["runs"][1], report(&format!("{simulation} --rule rent_percent=80")));
    assert_eq!([&sweep["runs"][0]["value"], &sweep["runs"][1]["value"]], [40, 80]);
    mentions(
        &Sandbox::new().text(&format!("{simulation} --sweep salary=1,000;2,000"), ""),
        &["salary ₹1,000 ₹2,000", "median rounds"],
    );
}

#[test]
fn the_report_has_every_part_and_fits_the_page() {
    let text = Sandbox::new().text("simulate business --games 300 --seed 1", "");
    mentions(&text, &["95% intervals", "seat 4", "Length in rounds", "a fine", "Air India"]);
    assert!(text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_sites_name_cannot_become_a_formula() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "town.toml",
        sandbox.text("boards show classic", "").replace("Goa", "=1+1").replace("Agra", "@A, \\\"B\\\""),
    );
    let sheet = sandbox.text("simulate business --games 10 --board town.toml --csv", "");
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    assert!(rows.iter().any(|row| *row == ["", "sites", "'@A, \"B\"", "price", "2500"][..]));
}

#[test]
fn a_hint_gives_a_move_chances_and_a_reason_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let [mut hinted, mut plain] = [(); 2].map(|()| both(&sandbox, "--seed 8 --rule rent_percent=1000", "5+5"));
    mentions(&hinted.say("hint").told(), &["Hint: buy.", "earns ₹60,000 a visit", "% buy", "% decline"]);
    assert_eq!(hinted.ask, plain.ask);
    assert_eq!(hinted.say("buy").say("throw").new, plain.say("buy").say("throw").new);
}

#[test]
fn the_order_in_which_bots_are_named_changes_no_result() {
    let rates = |bots| report(&format!("simulate business --board family --bots {bots} --games 600 --seed 1"));
    let (first, second) = (rates("normal,easy,miser"), rates("normal,miser,easy"));
    for (one, other) in [(0, 0), (1, 2), (2, 1)] {
        assert_eq!(first["players"][one], second["players"][other]);
    }
}

#[test]
fn identical_racers_get_one_table() {
    let command = "simulate race --games 500 --seed 1";
    let (text, figures) = (Sandbox::new().text(command, ""), report(command));
    assert_eq!(text.matches("Wins").count(), 1, "{text}");
    for seat in 0..2 {
        has(&figures["players"][seat], figures["seats"][seat].clone());
    }
}

#[test]
fn the_heat_map_shades_equal_figures_alike_and_distant_ones_apart() {
    let text = Sandbox::new().text("odds business", "");
    let shades = |figure: &str| -> BTreeSet<char> {
        text.lines().filter(|line| line.contains(figure)).flat_map(str::chars).filter(|c| "░▒▓█".contains(*c)).collect()
    };
    assert_eq!(shades("2.79%").len(), 1);
    assert!(!shades("2.83%").is_empty() && shades("2.83%").is_disjoint(&shades("3.55%")));
}

#[test]
fn a_length_beyond_any_number_is_not_given_but_the_chances_are() {
    // Half of the first throws win. The others lead to the far end of a maze, whose exit is 400 steps back. Only a 1
    // makes such a step, and most faces undo several.
    let maze: String = (13..=811).step_by(2).map(|from| format!("{from} = {}\n", from - 3)).collect();
    let walls: String = (4..=6).chain(812..=816).map(|from| format!("{from} = 810\n")).collect();
    let exits = "1 = 820\n2 = 820\n3 = 820\n11 = 820\n";
    let sandbox = Sandbox::new();
    sandbox
        .write("maze.toml", format!("game = 'race'\nname = 'Maze'\nrules.goal = 820\n[jumps]\n{exits}{maze}{walls}"));
    let odds = sandbox.json("odds race --board maze.toml", "").remove(0);
    has(&odds, json!({"win": 0.375, "draw": 0.25, "expected_rounds": null, "solo_rounds": null}));
    has(&odds, json!({"shortest_rounds": 1, "likeliest_rounds": 1, "median_rounds": 1, "p90_rounds": null}));
    close(&odds["beyond"], 0.25, 1e-9);
    assert_eq!(odds["squares"][1], json!({"position": 1, "visit_chance": null, "jump_to": 820}));
    mentions(
        &sandbox.text("odds race --board maze.toml", ""),
        &["wins 37.5000%", "mean length", "each square cannot be given", "over 1 25.00%"],
    );
}
