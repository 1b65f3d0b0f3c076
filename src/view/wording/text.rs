//! Lines of text, and the ways of writing a number or a stranger's text that no language changes.
//!
//! A line is not wrapped here, and never holds a control character other than a line break.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use crate::engine::{Rupees, Seat, names, unicode};

/// What a line is about. A front end may colour by it, but the text alone says everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// A figure with its label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub fn new(label: String, value: impl Display) -> Self {
        Self { label, value: value.to_string() }
    }
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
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

/// 1, 2, 5, 10, 20 and so on: the steps that a chart's scale may take.
pub fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

impl Display for Rupees {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("₹{}", grouped(self.0)))
    }
}

/// "+₹1,500".
pub fn signed(amount: Rupees, is_gain: bool) -> String {
    format!("{}{amount}", if is_gain { '+' } else { '−' })
}

/// A share of 1, as "12.5%".
pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// Text from anywhere, with its control characters made harmless and visible.
pub fn harmless(text: &str) -> String {
    text.chars().map(|character| if names::is_control(character) { '\u{fffd}' } else { character }).collect()
}

/// The form in which typed words are compared. Beyond what [`names::fold`] ignores, people leave out the nukta, and write
/// a nasal as either mark or as a half letter.
pub fn loose(text: &str) -> String {
    const CANDRABINDU: char = '\u{901}';
    const ANUSVARA: char = '\u{902}';
    const NUKTA: char = '\u{93c}';
    const VIRAMA: char = '\u{94d}';
    if text.is_ascii() {
        return names::fold(text);
    }
    let mut plain = String::new();
    let as_in_devanagari =
        |character| names::place_in_script(character).and_then(|place| char::from_u32(0x900 + place));
    for character in unicode::nfd(&names::fold(text)).chars() {
        match (plain.chars().next_back().and_then(as_in_devanagari), as_in_devanagari(character)) {
            (_, Some(NUKTA)) => {}
            (_, Some(CANDRABINDU | ANUSVARA)) => plain.push(ANUSVARA),
            (Some('ङ' | 'ञ' | 'ण' | 'न' | 'म'), Some(VIRAMA)) => {
                plain.pop();
                plain.push(ANUSVARA);
            }
            _ => plain.push(character),
        }
    }
    plain
}

/// Something typed, in quotes and cut short.
pub fn quote(typed: &str) -> String {
    let shown: String = typed.graphemes(true).take(names::MAX_NAME).flat_map(str::chars).take(200).collect();
    format!("\"{}{}\"", harmless(&shown), if shown.len() < typed.len() { "…" } else { "" })
}

/// The keys of both objects. `more` may be null.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

pub const HOUSE: char = '⌂';
pub const HOTEL: char = '★';
pub const MORTGAGED: char = '×';
/// A bare site whose owner has its set or its pair.
pub const SET: char = '≡';

/// The hollow twin of a player's token, which marks what they own.
pub fn owner_mark(seat: Seat) -> char {
    ['○', '△', '□', '◇', '▽', '♡', '♤', '♧'][seat.index()]
}

/// The mark that stands for a player on a drawn board.
pub fn token(seat: Seat) -> char {
    ['●', '▲', '■', '◆', '▼', '♥', '♠', '♣'][seat.index()]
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
    fn a_nasal_and_a_nukta_can_be_spelt_either_way_in_any_script() {
        for [one, other] in [["मंज़ूर", "मन्जूर"], ["હાં", "હાઁ"], ["બંધ", "બન્ધ"], ["బ్యాంక్", "బ్యాఙ్క్"], ["বাড়ি", "বাডি"]]
        {
            assert_eq!(loose(one), loose(other));
        }
        assert_ne!(loose("બંધ"), loose("બધ"));
    }

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quote("a\x1b[2Jb"), "\"a\u{fffd}[2Jb\"");
    }
}
