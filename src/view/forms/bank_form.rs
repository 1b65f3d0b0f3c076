//! What a banker enters in one go: a correction, or the result of an auction. A front end sets the fields, and gives
//! the form's [answer](BankForm::answer).

use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::edition::read_amount;
use crate::engine::names::{self, fold};
use crate::engine::{Rupees, Seat};
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::Spellings;
use crate::view::wording::text::quote;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BankForm {
    /// The answer's first word. An object with each field's key and value follows it.
    pub word: &'static str,
    pub title: String,
    pub advice: String,
    pub fields: Vec<BankField>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BankField {
    pub key: &'static str,
    pub label: String,
    pub value: Option<u64>,
    pub input: BankInput,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BankInput {
    Party {
        parties: Vec<Party>,
    },
    /// The value is a place among these.
    Square {
        names: Vec<String>,
        #[serde(skip)]
        spellings: Vec<Spellings>,
    },
    Sum {
        step: u64,
    },
}

/// A player, or else whoever a value of none stands for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Party {
    pub seat: Option<Seat>,
    pub name: String,
}

impl BankForm {
    pub fn answer(&self) -> String {
        let values: Map<_, _> = self.fields.iter().map(|field| (field.key.to_owned(), field.value.into())).collect();
        format!("{} {}", self.word, Value::Object(values))
    }
}

impl BankField {
    /// Each value that it can have, with its name. A sum has none.
    pub fn values(&self) -> Vec<(Option<u64>, &str)> {
        match &self.input {
            BankInput::Party { parties } => {
                parties.iter().map(|party| (party.seat.map(|seat| seat.index() as u64), party.name.as_str())).collect()
            }
            BankInput::Square { names, .. } => (0..).map(Some).zip(names.iter().map(String::as_str)).collect(),
            BankInput::Sum { .. } => Vec::new(),
        }
    }

    /// The same with a square's names in every language.
    fn spelt(&self) -> impl Iterator<Item = (Option<u64>, &str)> {
        let BankInput::Square { spellings, .. } = &self.input else { return self.values().into_iter() };
        let spelt = (0..).zip(spellings).flat_map(|(square, names)| names.all().map(move |name| (Some(square), name)));
        spelt.collect::<Vec<_>>().into_iter()
    }

    pub fn shown(&self) -> String {
        let (number, values) = (self.value.unwrap_or_default(), self.values());
        let name = values.iter().find(|(value, _)| *value == self.value).map_or("?", |(_, name)| name);
        match self.input {
            BankInput::Party { .. } => name.to_owned(),
            BankInput::Square { .. } => format!("{number} {name}"),
            BankInput::Sum { .. } => Rupees(number).to_string(),
        }
    }

    /// What can be typed for it.
    pub fn cue(&self, language: Language) -> String {
        match &self.input {
            BankInput::Party { parties } => {
                language.or(parties.iter().zip(1..).map(|(party, number)| format!("{number} {}", party.name)))
            }
            BankInput::Square { names, .. } => say!(language, bank_cue_square, last = names.len() - 1),
            BankInput::Sum { .. } => say!(language, bank_cue_sum),
        }
    }

    /// A number, a name, or the beginning of any word that only one name has.
    pub fn read(&self, language: Language, typed: &str) -> Result<Option<u64>, String> {
        let (text, values) = (fold(typed), self.values());
        let first_number = usize::from(matches!(self.input, BankInput::Party { .. }));
        let numbered = text.parse().ok().and_then(|number: usize| values.get(number.checked_sub(first_number)?));
        let is_begun = |name: &str| format!(" {}", fold(name)).contains(&format!(" {text}"));
        let mut begun: Vec<_> = self.spelt().filter(|(_, name)| is_begun(name)).map(|(value, _)| value).collect();
        begun.dedup();
        let value = match (numbered, &names::matching(typed, self.spelt())[..], &begun[..]) {
            _ if values.is_empty() => read_amount(&text, Rupees(u64::MAX)).ok().map(|sum| Some(sum.0)),
            (Some((value, _)), ..) | (None, [value], _) | (None, [], [value]) => Some(*value),
            _ => None,
        };
        value.ok_or_else(|| say!(language, bank_not_clear, typed = quote(typed), answers = self.cue(language)))
    }
}
