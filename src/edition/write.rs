//! An edition as complete TOML, which reads back as the same edition.

use super::{Edition, GameKind, Layout, Rule, Value, colour_key, deck_key, kind_key};
use crate::rules::business::{Board, Deck, Effect, Kind, Square};

/// A part of the file that can have a comment above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    File(GameKind),
    Squares,
    Rule(Rule),
    Cards(Deck),
    Jumps,
}

pub fn to_toml(edition: &Edition, comment: impl Fn(Topic) -> Option<String>) -> String {
    let comment = |topic| {
        comment(topic)
            .unwrap_or_default()
            .lines()
            .map(|line| format!("{}\n", format!("# {line}").trim_end()))
            .collect::<String>()
    };
    let mut text = comment(Topic::File(edition.game()));
    text += &format!("game = \"{}\"\nname = {}\n", edition.game().key(), quoted(&edition.name));
    if let Some(board) = edition.board() {
        text += &format!("\n{}squares = [\n", comment(Topic::Squares));
        text.extend(board.squares().iter().map(|square| format!("  {{ {} }},\n", square_keys(board, square))));
        text += "]\n";
    }
    text += "\n[rules]\n";
    for setting in edition.rules().settings() {
        let value = match setting.value() {
            word @ Value::Finish(_) => quoted(&word.to_string()),
            value => value.to_string(),
        };
        text += &format!("{}{} = {value}\n", comment(Topic::Rule(setting.rule())), setting.rule().key());
    }
    match &edition.layout {
        Layout::Race(track) => {
            text += &format!("\n{}[jumps]\n", comment(Topic::Jumps));
            text.extend(track.jumps().iter().map(|(from, to)| format!("{from} = {to}\n")));
        }
        Layout::Business(board) => {
            let mut open_deck = None;
            for (&(deck, total), card) in board.cards() {
                if open_deck.replace(deck) != Some(deck) {
                    text += &format!("\n{}[{}]\n", comment(Topic::Cards(deck)), deck_key(deck));
                }
                text +=
                    &format!("{total} = {{ text = {}, {} }}\n", quoted(&card.text), effect_keys(board, card.effect));
            }
        }
    }
    text
}

/// A TOML string, for text without control characters.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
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
