//! Walks parsed TOML, forgiving its spelling and noting every mistake instead of stopping at the first.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use super::{BadValue, Expected, Fault, Mistake, Shape, Value};
use crate::engine::names::{self, normal_key};
use crate::engine::{Note, Rupees};

pub type Span = Range<usize>;
pub type Node<'t> = &'t Spanned<DeValue<'t>>;

pub struct Entry<'t> {
    pub key: &'t str,
    pub key_span: Span,
    pub value: Node<'t>,
}

/// A table whose keys are asked for one by one; those never asked for are mistakes.
pub struct TomlTable<'t> {
    pub span: Span,
    pub entries: Vec<Entry<'t>>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'t> TomlTable<'t> {
    pub fn optional(&mut self, key: &'static str) -> Option<Node<'t>> {
        self.known.push(key);
        self.entries.iter().find(|entry| normal_key(entry.key) == key).map(|entry| entry.value)
    }

    pub fn required(&mut self, key: &'static str) -> Option<Node<'t>> {
        let value = self.optional(key);
        self.missing.extend(value.is_none().then_some(key));
        value
    }
}

/// Each reading method gives none only after noting why.
#[derive(Default)]
pub struct Reader {
    pub mistakes: Vec<Mistake>,
    /// That of the edition, once its rules have been read.
    pub smallest_note: Note,
}

impl Reader {
    pub fn note(&mut self, span: Span, fault: Fault) {
        self.mistakes.push(Mistake { span, fault });
    }

    pub fn check<T>(&mut self, span: Span, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.note(span, fault)).ok()
    }

    pub fn table<'t>(&mut self, node: Node<'t>) -> Option<TomlTable<'t>> {
        let table = self.check(node.span(), node.get_ref().as_table().ok_or(Fault::WrongShape(Shape::Table)))?;
        let entries = table.iter().map(|(key, value)| Entry { key: key.get_ref(), key_span: key.span(), value });
        Some(TomlTable { span: node.span(), entries: entries.collect(), known: Vec::new(), missing: Vec::new() })
    }

    /// Notes the table's unknown, repeated and missing keys. A misspelt key is not reported as missing too.
    pub fn close(&mut self, mut table: TomlTable) {
        let mut seen = Vec::new();
        for entry in &table.entries {
            let key = normal_key(entry.key);
            if !table.known.iter().any(|known| *known == key) {
                if let Some(meant) = names::mistyped_key(&key, table.missing.iter().copied()) {
                    table.missing.retain(|&missing| missing != meant);
                }
                let fault = Fault::UnknownKey { key: entry.key.to_owned(), known: table.known.clone() };
                self.note(entry.key_span.clone(), fault);
            } else if seen.contains(&key) {
                self.note(entry.key_span.clone(), Fault::RepeatedKey);
            } else {
                seen.push(key);
            }
        }
        for key in table.missing {
            self.note(table.span.clone(), Fault::MissingKey(key));
        }
    }

    pub fn list<'t>(&mut self, node: Node<'t>) -> Option<Vec<Node<'t>>> {
        let list = self.check(node.span(), node.get_ref().as_array().ok_or(Fault::WrongShape(Shape::List)))?;
        Some(list.iter().collect())
    }

    pub fn text(&mut self, node: Node, most: usize) -> Option<String> {
        let text = node.get_ref().as_str().ok_or(Fault::WrongShape(Shape::Text));
        self.check(node.span(), text.and_then(|text| names::printable(text, most).map_err(Fault::Text)))
    }

    /// A site's name must be no number, and none of those that are `taken`, which it joins.
    pub fn claim_site_name(&mut self, span: Span, name: &str, taken: &mut Vec<String>) {
        let folded = names::fold_strictly(name);
        if folded.chars().all(char::is_numeric) {
            self.note(span, Fault::NumberAsSiteName);
        } else if taken.contains(&folded) {
            self.note(span, Fault::SameSiteName(name.to_owned()));
        }
        taken.push(folded);
    }

    /// What the node's word means, among a fixed set of words.
    pub fn word<T: Clone>(&mut self, node: Node, meanings: &[(&'static str, T)]) -> Option<T> {
        let word = self.check(node.span(), node.get_ref().as_str().ok_or(Fault::WrongShape(Shape::Text)))?;
        let meaning = meanings
            .iter()
            .find(|(known, _)| normal_key(known) == normal_key(word))
            .map(|(_, meaning)| meaning.clone());
        let known = || meanings.iter().map(|(known, _)| *known).collect();
        self.check(node.span(), meaning.ok_or_else(|| Fault::UnknownWord { word: word.to_owned(), known: known() }))
    }

    pub fn value(&mut self, span: Span, written: &str, expected: Expected) -> Option<Value> {
        self.check(span, expected.parse(written).map_err(|why| Fault::Value { expected, why }))
    }

    /// One that the notes can pay.
    pub fn amount(&mut self, node: Node) -> Option<Rupees> {
        let (amount, note) = (self.odd_amount(node)?, self.smallest_note);
        let fault = Fault::Value { expected: Expected::Amount, why: BadValue::NotInNotes(amount, note) };
        self.check(node.span(), note.divides(amount).then_some(amount).ok_or(fault))
    }

    /// Any whole rupees.
    pub fn odd_amount(&mut self, node: Node) -> Option<Rupees> {
        let Value::Amount(amount) = self.value(node.span(), &written(node), Expected::Amount)? else { return None };
        Some(amount)
    }

    pub fn switch(&mut self, node: Node) -> Option<bool> {
        self.value(node.span(), &written(node), Expected::Switch).map(|value| value == Value::Switch(true))
    }

    pub fn count(&mut self, span: Span, written: &str, least: u32, most: u32) -> Option<u32> {
        let Value::Count(count) = self.value(span, written, Expected::Count { least, most })? else { return None };
        Some(count)
    }
}

/// A single value as text, whether or not it was in quotes; empty for anything else.
pub fn written(node: Node) -> String {
    match node.get_ref() {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
            .map_or_else(|_| integer.as_str().to_owned(), |number| number.to_string()),
        DeValue::Float(float) => float.as_str().to_owned(),
        DeValue::Boolean(on) => on.to_string(),
        _ => String::new(),
    }
}

/// A TOML string for any text. JSON escapes all that TOML needs, but for DEL.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
