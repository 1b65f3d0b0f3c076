//! An edition as complete TOML, which reads back as the same edition.

use super::{Edition, GameKind, Part, Rule, quoted, translations};

/// A part of the file that can have a comment above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    File(GameKind),
    Rule(Rule),
    /// A list or a table of the game's own, by its key.
    Part(&'static str),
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
    let mut tables = String::new();
    for part in edition.layout.write() {
        match part {
            Part::List(key, lines) => text += &format!("\n{}{key} = [\n{lines}]\n", comment(Topic::Part(key))),
            Part::Table(key, lines) => tables += &format!("\n{}[{key}]\n{lines}", comment(Topic::Part(key))),
        }
    }
    text += "\n[rules]\n";
    for setting in edition.settings() {
        let value = match setting.value() {
            word if word.is_word() => quoted(&word.to_string()),
            value => value.to_string(),
        };
        text += &format!("{}{} = {value}\n", comment(Topic::Rule(setting.rule())), setting.rule().key());
    }
    text + &tables + &translations::write(&edition.translations)
}
