//! Putting a race with real dice right.

use super::View;
use crate::engine::Correction;
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts};
use crate::view::forms::field::{FormField, Input, NamedValue};
use crate::view::forms::move_form::MoveForm;
use crate::view::wording::language::say;

const WORDS: &[&str] = &[Correction::PLACE];

impl View<'_> {
    /// It starts from the token that moved last, since that is where a slip is noticed.
    pub(super) fn place_form(&self) -> Option<MoveForm> {
        let (language, asked) = (self.language, self.session.game().asked().filter(|_| self.session.dice().real)?);
        let thrower = self.session.moves().iter().rev().find_map(|played| played.action.throw());
        let (seat, last) = (thrower.map_or(asked, |(seat, _)| seat), self.track.rules().goal - 1);
        let players = self.session.seats();
        let values =
            players.map(|seat| NamedValue { seat: Some(seat), ..NamedValue::new(seat.index(), self.name(seat)) });
        let (players, squares) = (
            Input::OneOf { values: values.collect() },
            Input::Number { unit: "", step: 1, least: 0, most: Some(last.into()) },
        );
        let square = self.state.runner(seat).position.min(last);
        Some(MoveForm {
            word: Correction::PLACE,
            title: say!(language, bank_place),
            advice: say!(language, race_place_advice),
            fields: vec![
                FormField::new("player", say!(language, bank_whose), seat.index().to_string(), players),
                FormField::new("square", say!(language, bank_square), square.to_string(), squares),
            ],
        })
    }

    /// The way to that form, or why there is none.
    pub(super) fn add_correction(&self, decision: &mut Decision) {
        match self.place_form() {
            Some(MoveForm { word, title, .. }) => decision.choices.push(Choice {
                meaning: say!(self.language, bank_meaning, word),
                is_minor: true,
                ..Choice::new(title, Shortcuts { words: WORDS, keys: &['p'] }, Command::Fill(word))
            }),
            None => {
                let why = say!(self.language, bank_not_now, real = false);
                decision.misplaced.push((Shortcuts { words: WORDS, keys: &[] }, why));
            }
        }
    }
}
