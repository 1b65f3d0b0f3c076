//! Writes the squares and cards of a Business edition, a line of TOML for each.

use super::keys::{colour_key, kind_key};
use super::{Board, Deck, Effect, Kind, Square};
use crate::engine::edition::quoted;

pub fn squares(board: &Board) -> String {
    board.squares().iter().map(|square| format!("  {{ {} }},\n", square_keys(board, square))).collect()
}

/// Empty for a deck without cards.
pub fn cards(board: &Board, deck: Deck) -> String {
    let lines = board.cards().iter().filter(|((of, _), _)| *of == deck).map(|((_, total), card)| {
        format!("{total} = {{ text = {}, {} }}\n", quoted(&card.text), effect_keys(board, card.effect))
    });
    lines.collect()
}

fn square_keys(board: &Board, square: &Square) -> String {
    let figures = match square.kind {
        Kind::City { price, colour: Some(colour) } => {
            format!(", price = {}, colour = \"{}\"", price.0, colour_key(colour))
        }
        Kind::City { price, .. } | Kind::Service { price } => format!(", price = {}", price.0),
        Kind::Fee { amount } | Kind::Rest { amount } => format!(", amount = {}", amount.0),
        Kind::GoTo(to) => format!(", to = {}", quoted(board.name(to))),
        Kind::Start | Kind::Jail | Kind::IncomeTax | Kind::Card(_) | Kind::Free => String::new(),
    };
    format!("kind = \"{}\", name = {}{figures}", kind_key(square.kind), quoted(&square.name))
}

fn effect_keys(board: &Board, effect: Effect) -> String {
    match effect {
        Effect::Pay(amount) => format!("pay = {}", amount.0),
        Effect::Receive(amount) => format!("receive = {}", amount.0),
        Effect::CollectFromEach(amount) => format!("collect_from_each = {}", amount.0),
        Effect::PayPerHouse(amount) => format!("pay_per_house = {}", amount.0),
        Effect::GoTo { to, via_start } => {
            format!("go_to = {}{}", quoted(board.name(to)), if via_start { ", via_start = true" } else { "" })
        }
    }
}
