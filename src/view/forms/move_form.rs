//! A form whose fields come to a move: a sum to bid, a correction, or the result of an auction.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};

use super::field::FormField;
use crate::view::wording::language::Language;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveForm {
    /// The answer's first word. An object with each field's id and value follows it.
    pub word: &'static str,
    pub title: String,
    pub advice: String,
    /// Each value is a whole number, or else blank for no one.
    pub fields: Vec<FormField>,
}

impl MoveForm {
    /// With these values, by their fields' ids. One that is not on a field's list is read as if typed.
    pub fn with(mut self, language: Language, values: &BTreeMap<String, String>) -> Result<Self, String> {
        for field in &mut self.fields {
            let Some(value) = values.get(field.id) else { continue };
            let is_listed = field.values().iter().any(|named| named.value == *value);
            field.set(if is_listed { value.clone() } else { field.read(language, value)? });
        }
        Ok(self)
    }

    pub fn answer(&self) -> String {
        let values = self.fields.iter().map(|field| (field.id.to_owned(), field.value.parse::<u64>().ok().into()));
        format!("{} {}", self.word, Value::Object(values.collect::<Map<_, _>>()))
    }
}
