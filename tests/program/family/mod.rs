//! A family's own rules, on a small ring whose figures are easy to follow.

mod cards;
mod editions;
mod jail;
mod race;
mod sites;

use crate::support::{Dialogue, Sandbox, TWO};

const RING: &str = r#"game = "business"
name = "Ring"
squares = [
  { kind = "start", name = "Start" },
  { kind = "city", name = "Agra", price = 1000, colour = "red", rent = 100, house_rents = [300, 600, 900] },
  { kind = "service", name = "North", price = 2000, rent = 300, group = "stations", group_rents = [700] },
  { kind = "city", name = "Goa", price = 1000, colour = "red", rent = 100, house_rents = [300, 600, 900] },
  { kind = "chance", name = "Chance" },
  { kind = "fee", name = "Club", amount = 200 },
  { kind = "jail", name = "Jail" },
  { kind = "service", name = "South", price = 2000, rent = 300, group = "Stations", group_rents = [500, 900] },
  { kind = "free", name = "Park" },
  { kind = "go_to", name = "Go to Jail", to = "Jail" },
  { kind = "service", name = "East", price = 2000, rent = 100, group = "stations", group_rents = [200], times_dice = true },
  { kind = "city", name = "Pune", price = 1000, colour = "red", rent = 100, house_rents = [300] },
]
chance = [CARDS]
[rules]
entry_throw = 2
decline_fine = 0
bail = 500
house_after_crossings = 0
"#;
const PRIZE: &str = r#"{ text = "Prize", receive = 100 }"#;
const FRIEND: &str = r#"{ text = "A friend", jail_free = true }"#;

/// A folder with the ring, and the arguments that play it under these `rules`, which have spaces between them.
fn ring_with(cards: &str, rules: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.write("ring.toml", RING.replace("CARDS", cards));
    let rules: String = rules.split_whitespace().map(|rule| format!(" --rule {rule}")).collect();
    (sandbox, format!("{TWO} --board ring.toml{rules}"))
}

fn ring(cards: &str, rules: &str, script: &str) -> Dialogue {
    let (sandbox, args) = ring_with(cards, rules);
    Dialogue::scripted(&sandbox, &args, script)
}

/// The kinds of the events since the last answer.
fn kinds(game: &Dialogue) -> Vec<&str> {
    game.new.iter().filter_map(|line| line["kind"].as_str()).collect()
}
