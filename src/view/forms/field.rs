//! The one kind of form field. Its value is text, which whoever made the form judges.

use serde::Serialize;

use crate::engine::edition::read_amount;
use crate::engine::names;
use crate::engine::{Rupees, Seat};
use crate::view::typing::words;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::{loose, quote};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormField {
    pub id: &'static str,
    pub label: String,
    pub help: Option<String>,
    pub value: String,
    /// The value as a person reads it.
    pub shown: String,
    pub input: Input,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    /// The value is `true` or `false`.
    Switch,
    /// An arrow changes it by `step`, within the range. What is typed may be any number.
    Number {
        unit: &'static str,
        step: u64,
        least: u64,
        most: Option<u64>,
    },
    /// There is at least one.
    OneOf {
        values: Vec<NamedValue>,
    },
    Text,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedValue {
    pub value: String,
    pub label: String,
    pub help: Option<String>,
    /// The player whom it stands for.
    pub seat: Option<Seat>,
    /// The square that it stands for, which is then also its number in the list.
    pub square: Option<u32>,
    /// By which it is typed, if that is neither its square nor its place in the list.
    #[serde(skip)]
    pub number: Option<u32>,
    #[serde(skip)]
    pub spellings: Option<Spellings>,
}

impl Input {
    pub fn number(unit: &'static str, step: u64) -> Self {
        Self::Number { unit, step, least: 0, most: None }
    }
}

impl NamedValue {
    pub fn new(value: impl ToString, label: String) -> Self {
        Self { value: value.to_string(), label, ..Self::default() }
    }
}

impl FormField {
    pub fn new(id: &'static str, label: String, value: String, input: Input) -> Self {
        let mut field = Self { id, label, help: None, value: String::new(), shown: String::new(), input };
        field.set(value);
        field
    }

    pub fn set(&mut self, value: String) {
        let named = self.values().iter().find(|named| named.value == value);
        self.shown = match (named, &self.input, value.parse()) {
            (
                Some(NamedValue { square: Some(number), label, .. } | NamedValue { number: Some(number), label, .. }),
                ..,
            ) => {
                format!("{number} {label}")
            }
            (Some(named), ..) => named.label.clone(),
            (_, Input::Number { unit: "₹", .. }, Ok(sum)) => Rupees(sum).to_string(),
            _ => value.clone(),
        };
        self.value = value;
    }

    /// Nought if its value is no number.
    pub fn number(&self) -> u64 {
        self.value.parse().unwrap_or_default()
    }

    /// Those that it is one of.
    pub fn values(&self) -> &[NamedValue] {
        if let Input::OneOf { values } = &self.input { values } else { &[] }
    }

    /// The same, each with the number by which it is typed.
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &NamedValue)> {
        (1..).zip(self.values()).map(|(place, named)| (named.square.or(named.number).unwrap_or(place), named))
    }

    /// The value after this one, or else the one before.
    pub fn neighbour(&self, is_next: bool) -> String {
        match self.input {
            Input::Switch => (self.value != "true").to_string(),
            Input::Number { step, least, most, .. } => {
                let number = if is_next { u64::saturating_add } else { u64::saturating_sub }(self.number(), step);
                number.min(most.unwrap_or(u64::MAX)).max(least).to_string()
            }
            Input::OneOf { ref values } => {
                let at = values.iter().position(|named| named.value == self.value).unwrap_or_default();
                values[(at + if is_next { 1 } else { values.len() - 1 }) % values.len()].value.clone()
            }
            Input::Text => self.value.clone(),
        }
    }

    /// What can be typed for a sum, or for one of a list.
    pub fn cue(&self, language: Language) -> String {
        if let Input::Number { unit: "", least, most: Some(most), .. } = self.input {
            return say!(language, cue_range, least, most);
        }
        match self.values() {
            [] => say!(language, bank_cue_sum),
            [NamedValue { square: Some(0), .. }, .., NamedValue { square: Some(last), .. }] => {
                say!(language, bank_cue_square, last)
            }
            [NamedValue { square: Some(_), .. }, ..] => say!(language, cue_site),
            [NamedValue { number: Some(_), .. }, ..] => say!(language, cards_cue),
            _ => language.or(self.numbered().map(|(number, named)| format!("{number} {}", named.label))),
        }
    }

    /// The value for a sum; or for a number, a name, or the beginning of any word that only one name has.
    pub fn read(&self, language: Language, typed: &str) -> Result<String, String> {
        let text = words::digits(language, typed).unwrap_or_else(|| loose(typed));
        let spelt = self.values().iter().flat_map(|named| {
            let others = named.spellings.iter().flat_map(Spellings::all);
            [named.label.as_str()].into_iter().chain(others).map(|name| (&named.value, name))
        });
        let spelt: Vec<_> = spelt.collect();
        let is_begun = |name: &str| format!(" {}", loose(name)).contains(&format!(" {text}"));
        let mut begun: Vec<_> = spelt.iter().filter(|(_, name)| is_begun(name)).map(|&(value, _)| value).collect();
        let mut called = names::matching(typed, spelt);
        [&mut begun, &mut called].into_iter().for_each(Vec::dedup);
        let numbered = self.numbered().find(|(number, _)| text.parse() == Ok(*number)).map(|(_, named)| &named.value);
        let value = match (numbered, &called[..], &begun[..]) {
            _ if self.values().is_empty() => read_amount(&text, Rupees(u64::MAX)).ok().map(|sum| sum.0.to_string()),
            (Some(value), ..) | (None, &[value], _) | (None, [], &[value]) => Some(value.clone()),
            _ => None,
        };
        value.ok_or_else(|| say!(language, bank_not_clear, typed = quote(typed), answers = self.cue(language)))
    }
}
