//! Filling in a banker's form: which row is marked, and what each key does to it.

use super::sum;
use crate::host::screen::key::{Key, Way};
use crate::view::forms::bank_form::{BankForm, BankInput};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone};

#[derive(Clone)]
pub struct Filling {
    pub form: BankForm,
    row: usize,
    /// Whether a digit goes on with the row's number, instead of replacing it.
    is_typing: bool,
}

impl Filling {
    pub fn new(form: BankForm) -> Self {
        Self { form, row: 0, is_typing: false }
    }

    pub fn lines(&self, language: Language) -> Vec<Line> {
        let rows = self.form.fields.iter().enumerate().map(|(row, field)| match row == self.row {
            true => Tone::Card.line(format!("{}: ‹ {} ›", field.label, field.shown())),
            false => format!("{}: {}", field.label, field.shown()).into(),
        });
        let keys = Tone::Aside.line(say!(language, bank_keys));
        [Line::from(&self.form.advice)].into_iter().chain(rows).chain([keys]).collect()
    }

    /// Whether the key was one for the form.
    pub fn press(&mut self, key: Key) -> bool {
        if let Some(way) = key.vertical() {
            (self.row, self.is_typing) = (way.round(Some(self.row), self.form.fields.len()), false);
            return true;
        }
        if let Key::Square(square) = key {
            let field = self.form.fields.iter_mut().find(|field| matches!(field.input, BankInput::Square { .. }));
            return field.map(|field| field.value = Some(square.into())).is_some();
        }
        let field = &mut self.form.fields[self.row];
        let (number, values) =
            (field.value.unwrap_or_default(), Vec::from_iter(field.values().iter().map(|named| named.0)));
        let typed = sum::typed(if self.is_typing || key == Key::Backspace { number } else { 0 }, key);
        let value = match (&field.input, key.horizontal()) {
            (BankInput::Sum { step }, Some(Way::On)) => Some(Some(number + step)),
            (BankInput::Sum { step }, Some(Way::Back)) => Some(Some(number.saturating_sub(*step))),
            (_, Some(way)) => Some(way.among(&values, &field.value)),
            (BankInput::Party { .. }, None) => key.index().and_then(|index| values.get(index).copied()),
            (_, None) => typed.map(Some),
        };
        self.is_typing = typed.is_some();
        value.map(|value| field.value = value).is_some()
    }
}
