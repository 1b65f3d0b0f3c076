//! Events, states, hints, refusals and mistakes as sentences, written once for every front end.
//!
//! Text is not wrapped here, and never holds a control character other than a line break.

pub mod analysis;
pub mod chooser;
pub mod closing;
pub mod editions;
pub mod hints;
mod mistakes;
pub mod questions;
pub mod refusals;
pub mod rooms;
pub mod rulebook;
pub mod saves;
pub mod screen;
pub mod status;
pub mod story;

use std::fmt::{self, Display};
use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;

use crate::bots::Level;
use crate::edition::{Edition, GameKind};
use crate::names;
use crate::rules::notes::{Note, Notes};
use crate::rules::{Rupees, Seat};

/// What a line is about. A front end may colour by it, but the text alone says everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Gain,
    Loss,
    Card,
    /// A detail that can be skimmed.
    Aside,
    /// Laid out already, or quoted by scripts: it is not to be wrapped.
    Verbatim,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { tone: self, text: text.into() }
    }
}

impl<Text: Into<String>> From<Text> for Line {
    fn from(text: Text) -> Self {
        Tone::Plain.line(text)
    }
}

/// The lines as one text.
pub fn join(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
}

/// A number grouped the Indian way: 1,00,000.
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    let mut split = digits.len().saturating_sub(3);
    while split > 0 {
        digits.insert(split, ',');
        split = split.saturating_sub(2);
    }
    digits
}

impl Display for Rupees {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("₹{}", grouped(self.0)))
    }
}

impl Display for Notes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = Note::ALL.into_iter().rev().filter(|&note| self.count(note) > 0);
        let held: Vec<_> = held.map(|note| format!("{}×{}", self.count(note), note.value())).collect();
        out.pad(&if held.is_empty() { "no notes".to_owned() } else { held.join(", ") })
    }
}

/// "1 round", "2 rounds".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "a, b and c", with `and` or `or` as the last link.
pub fn list(items: impl IntoIterator<Item = impl Display>, link: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => "none".to_owned(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} {link} {last}", others.join(", ")),
    }
}

/// A share of 1, as "12.5%".
pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// Text from anywhere, with its control characters made harmless and visible.
pub fn harmless(text: &str) -> String {
    text.chars().map(|character| if names::is_control(character) { '\u{fffd}' } else { character }).collect()
}

/// Something typed, in quotes and cut short.
pub fn quote(typed: &str) -> String {
    let shown: String = typed.graphemes(true).take(names::MAX_NAME).flat_map(str::chars).take(200).collect();
    format!("\"{}{}\"", harmless(&shown), if shown.len() < typed.len() { "…" } else { "" })
}

pub fn path(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

pub fn game(game: GameKind) -> &'static str {
    match game {
        GameKind::Business => "Business",
        GameKind::Race => "Race",
    }
}

pub fn game_blurb(game: GameKind) -> &'static str {
    match game {
        GameKind::Business => "buy cities, collect rent and stay solvent",
        GameKind::Race => "a dash to the goal with one die",
    }
}

/// "Business (Classic)".
pub fn title(edition: &Edition) -> String {
    format!("{} ({})", game(edition.game()), edition.name)
}

/// How a bot plays, in a few words.
pub fn level_blurb(level: Level) -> &'static str {
    match level {
        Level::Easy => "buys and builds whenever it has the cash",
        Level::Miser => "never buys",
        Level::Normal => "buys when a site should earn more than it costs",
        Level::Hard => "plays each choice out hundreds of times",
    }
}

/// The mark that stands for a player on a drawn board.
pub fn token(seat: Seat) -> char {
    ['●', '▲', '■', '◆'][seat.index()]
}

fn did_you_mean(nearest: Option<impl AsRef<str>>) -> String {
    nearest.map_or(String::new(), |nearest| format!(" Did you mean \"{}\"?", nearest.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_grouped_the_indian_way() {
        let shown = [0, 900, 1500, 15_000, 100_000, 10_000_000].map(|amount| Rupees(amount).to_string());
        assert_eq!(shown, ["₹0", "₹900", "₹1,500", "₹15,000", "₹1,00,000", "₹1,00,00,000"]);
    }

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quote("a\x1b[2Jb"), "\"a\u{fffd}[2Jb\"");
    }
}
