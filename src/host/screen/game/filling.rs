//! Filling in a form: which row is marked, and what each key does to it.

use super::sum;
use crate::host::screen::key::{Key, Way};
use crate::view::forms::move_form::MoveForm;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone};

#[derive(Clone, Copy, Default)]
pub struct Filling {
    row: usize,
    /// The number that is being typed. A first digit replaces the one that was there.
    typed: Option<u64>,
}

impl Filling {
    pub fn lines(self, language: Language, form: &MoveForm) -> Vec<Line> {
        let rows = form.fields.iter().enumerate().map(|(row, field)| match row == self.row {
            true => Tone::Card.line(format!("{}: ‹ {} ›", field.label, field.shown)),
            false => format!("{}: {}", field.label, field.shown).into(),
        });
        let keys = if form.fields.len() == 1 { say!(language, screen_sum_wanted) } else { say!(language, bank_keys) };
        [Line::from(&form.advice)].into_iter().chain(rows).chain([Tone::Aside.line(keys)]).collect()
    }

    /// A field's id and its value after a key. None if the key is not one for the form.
    pub fn press(&mut self, form: &MoveForm, key: Key) -> Option<(&'static str, String)> {
        let (field, typed) = (&form.fields[self.row], self.typed.take());
        let value = match (key, key.vertical(), key.horizontal()) {
            (Key::Square(square), ..) => {
                let mut values = form.fields.iter().flat_map(|field| field.values().iter().map(|one| (field.id, one)));
                return values.find(|(_, one)| one.square == Some(square)).map(|(id, one)| (id, one.value.clone()));
            }
            (_, Some(way), _) if form.fields.len() == 1 => field.neighbour(way == Way::Back),
            (_, Some(way), _) => {
                self.row = way.round(Some(self.row), form.fields.len());
                field.value.clone()
            }
            (.., Some(way)) => field.neighbour(way == Way::On),
            _ if field.values().is_empty() => {
                let so_far = if key == Key::Backspace { field.number() } else { typed.unwrap_or(0) };
                self.typed.insert(sum::typed(so_far, key)?).to_string()
            }
            _ => {
                // A digit goes on with the number if the list has such a one, and else begins another.
                let mut numbers = typed.into_iter().chain([0]).filter_map(|so_far| sum::typed(so_far, key));
                let is_listed = |number| field.numbered().find(|&(listed, _)| u64::from(listed) == number);
                let listed = numbers.clone().find_map(is_listed);
                self.typed = Some(listed.map(|(number, _)| number.into()).or(numbers.next_back())?);
                listed.map_or(&field.value, |(_, named)| &named.value).clone()
            }
        };
        Some((field.id, value))
    }
}
