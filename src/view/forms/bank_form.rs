//! What a banker enters in one go: a correction, or the result of an auction.

use serde::Serialize;

use super::field::{FormField, Input, NamedValue};
use super::move_form::MoveForm;
use crate::engine::Seat;
use crate::view::wording::local_names::Spellings;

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

impl From<BankForm> for MoveForm {
    fn from(BankForm { word, title, advice, fields }: BankForm) -> Self {
        let text = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
        let field = |BankField { key, label, value, input }| {
            let values = match input {
                BankInput::Sum { step } => return FormField::new(key, label, text(value), Input::number("₹", step)),
                BankInput::Party { parties } => Vec::from_iter(parties.into_iter().map(|Party { seat, name }| {
                    NamedValue { seat, ..NamedValue::new(text(seat.map(|seat| seat.index() as u64)), name) }
                })),
                BankInput::Square { names, spellings } => {
                    let offered = (0..).zip(names).zip(spellings).filter(|((_, name), _)| !name.is_empty());
                    Vec::from_iter(offered.map(|((square, name), spellings)| NamedValue {
                        square: Some(square),
                        spellings: Some(spellings),
                        ..NamedValue::new(square, name)
                    }))
                }
            };
            FormField::new(key, label, text(value), Input::OneOf { values })
        };
        Self { word, title, advice, fields: fields.into_iter().map(field).collect() }
    }
}
