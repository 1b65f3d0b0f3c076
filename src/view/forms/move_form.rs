//! A form whose fields come to a move: a sum to bid, a correction, or the result of an auction.

use std::collections::BTreeMap;

use serde::Serialize;

use super::field::FormField;
use crate::engine::Correction;
use crate::view::wording::language::Language;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveForm {
    /// Names the form. For a correction, it is the verb.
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

    /// The one whose keys are the fields' ids.
    pub fn correction(&self) -> Option<Correction> {
        let values = self.fields.iter().map(|field| (field.id, field.value.parse::<u64>().ok()));
        serde_json::from_value(values.collect()).ok()
    }
}
