//! An edition as complete TOML, which reads back as the same edition.

use super::{Edition, GameKind, Layout, Rule, deck_key, quoted, translations};
use crate::engine::business::{self, Deck};
use crate::engine::race;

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
        text += &format!("\n{}squares = [\n{}]\n", comment(Topic::Squares), business::write::squares(board));
    }
    text += "\n[rules]\n";
    for setting in edition.rules().settings() {
        let value = match setting.value() {
            word if word.is_word() => quoted(&word.to_string()),
            value => value.to_string(),
        };
        text += &format!("{}{} = {value}\n", comment(Topic::Rule(setting.rule())), setting.rule().key());
    }
    match &edition.layout {
        Layout::Race(track) => {
            text += &format!("\n{}[jumps]\n{}", comment(Topic::Jumps), race::keys::write_jumps(track))
        }
        Layout::Business(board) => {
            for deck in Deck::ALL {
                let cards = business::write::cards(board, deck);
                if !cards.is_empty() {
                    text += &format!("\n{}[{}]\n{cards}", comment(Topic::Cards(deck)), deck_key(deck));
                }
            }
        }
    }
    text + &translations::write(&edition.translations)
}
