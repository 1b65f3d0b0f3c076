//! Writes a design as TOML for the edition reader, and traces each of its mistakes back to a field.

use std::collections::BTreeMap;
use std::ops::Range;

use super::design::{Design, LISTS, Part, Role, figure_of};
use crate::engine::business::Deck;
use crate::engine::business::keys::deck_key;
use crate::engine::edition::{self, BadDestination, Edition, Fault, Mistake, quoted};
use crate::engine::names;
use crate::engine::rules::BoardShape;
use crate::play::room::MAX_BOARD_BYTES;
use crate::view::editions::mistakes;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::quote;

/// More than the longest track has jumps.
pub(super) const MOST_PARTS: usize = 1100;

/// A part's id, and one of its keys. The board's own name is a key of no part.
pub(super) type Place = (Option<u32>, Option<&'static str>);
pub(super) const NAME: Place = (None, Some("name"));

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub place: Place,
    pub text: String,
}

impl Design {
    /// The edition that it comes to, or else its first mistake.
    pub fn edition(&self, language: Language) -> Result<Edition, String> {
        self.check(language).map_err(|problems| say!(language, editor_unplayable, problem = problems[0].text))
    }

    /// There is at least one problem, if any.
    pub(super) fn check(&self, language: Language) -> Result<Edition, Vec<Problem>> {
        let too_large = || {
            let text = say!(language, editor_too_large, kilobytes = MAX_BOARD_BYTES / 1000);
            vec![Problem { place: (None, None), text }]
        };
        let mut file = File { design: self, text: String::new(), places: Vec::new() };
        (self.parts.len() <= MOST_PARTS).then(|| file.write()).ok_or_else(too_large)?;
        if file.text.len() > MAX_BOARD_BYTES {
            return Err(too_large());
        }
        edition::read_saved(&file.text)
            .map_err(|mistakes| mistakes.iter().flat_map(|mistake| file.problems(language, mistake)).collect())
    }
}

/// Every value is written in quotes, which the reader forgives, so no text can break the syntax.
struct File<'a> {
    design: &'a Design,
    text: String,
    /// With the bytes that each fills. A field comes before the part that holds it.
    places: Vec<(Range<usize>, Place)>,
}

impl File<'_> {
    fn write(&mut self) {
        let (design, game) = (self.design, self.design.game());
        self.text = format!("game = \"{}\"\nname = ", game.key());
        self.value(NAME, &design.name);
        if let Some(rules) = design.all(Role::Rules).next() {
            self.text += "\nrules = ";
            self.table(rules);
        }
        match design.shape() {
            Some(BoardShape::Ring) => self.write_ring(),
            Some(BoardShape::Track) => self.write_jumps(),
            None => {}
        }
        self.write_translations();
    }

    fn write_translations(&mut self) {
        let texts = self.design.texts();
        for (tag, phrases) in &self.design.translations {
            self.text += &format!("\n[translations.{}]", quoted(tag));
            for (text, translated) in phrases.iter().filter(|(text, _)| texts.contains(text.as_str())) {
                self.text += &format!("\n{} = {}", quoted(text), quoted(translated));
            }
        }
    }

    fn write_ring(&mut self) {
        self.list("squares", self.design.all(Role::Square));
        // In TOML the lists have to come before any table.
        for deck in Deck::ALL.into_iter().filter(|&deck| self.design.is_shuffled(deck)) {
            self.list(deck_key(deck), self.design.cards(deck));
        }
        for deck in Deck::ALL.into_iter().filter(|&deck| !self.design.is_shuffled(deck)) {
            self.text += &format!("\n[{}]", deck_key(deck));
            let is_begun = |card: &&Part| !is_blank(card.get("text")) || card.effect().is_some();
            for card in self.design.all(Role::of(deck)).filter(is_begun) {
                self.text += &format!("\n{} = ", quoted(card.get("total")));
                self.table(card);
            }
        }
    }

    fn list<'p>(&mut self, key: &str, parts: impl Iterator<Item = &'p Part>) {
        self.text += &format!("\n{key} = [\n");
        for part in parts {
            self.table(part);
            self.text += ",\n";
        }
        self.text += "]";
    }

    fn write_jumps(&mut self) {
        self.text += "\n[jumps]";
        let mut repeats = BTreeMap::<&str, usize>::new();
        for jump in self.design.all(Role::Jump) {
            // TOML would refuse the whole file for a repeated key. With spaces after it, the reader finds it instead.
            let from = jump.get("from").trim_end();
            let earlier = *repeats.entry(from).and_modify(|count| *count += 1).or_default();
            self.text += "\n";
            self.value((Some(jump.id), Some("from")), &format!("{from}{}", " ".repeat(earlier)));
            self.text += " = ";
            self.value((Some(jump.id), Some("leads_to")), jump.get("leads_to"));
        }
    }

    fn table(&mut self, part: &Part) {
        let (start, mut separator) = (self.text.len(), "");
        self.text += "{";
        for key in self.design.keys(part) {
            let (value, effect) =
                (self.design.written(part, key), part.effect().filter(|&effect| figure_of(effect) == key));
            // An effect with no figure is a switch.
            let value = if key == "effect" { "true" } else { value };
            let list = LISTS.iter().find(|(_, fields)| fields.contains(&key));
            let filled = list.filter(|(_, fields)| fields[0] == key).and_then(|&(list, fields)| {
                Some((list, &fields[..=fields.iter().rposition(|key| !is_blank(part.get(key)))?]))
            });
            let is_needed = effect.is_some() || (part.role == Role::Rules && part.values.contains_key(key));
            if let Some((list, fields)) = filled {
                self.text += &format!("{separator}{list} = [");
                for key in fields {
                    self.value((Some(part.id), Some(key)), part.get(key));
                    self.text += ",";
                }
                self.text += "]";
            } else if is_needed || !(is_blank(value) || key == "effect" || list.is_some()) {
                self.text += &format!("{separator}{} = ", effect.unwrap_or(key));
                self.value((Some(part.id), Some(key)), value);
            } else {
                continue;
            }
            separator = ", ";
        }
        self.text += "}";
        self.places.push((start..self.text.len(), (Some(part.id), None)));
    }

    fn value(&mut self, place: Place, value: &str) {
        let start = self.text.len();
        self.text += &quoted(value);
        self.places.push((start..self.text.len(), place));
    }

    /// The reader's own words serve, but where they are about the keys of a file.
    fn problems(&self, language: Language, Mistake { span, fault }: &Mistake) -> Vec<Problem> {
        let found = self.places.iter().find(|(bytes, _)| bytes.contains(&span.start));
        let (id, key) = found.map_or((None, None), |(_, place)| *place);
        let is_empty =
            key.is_some() && found.is_some_and(|(bytes, _)| is_blank(self.text[bytes.clone()].trim_matches('"')));
        let fill_in = |place| Problem { place, text: say!(language, editor_fill_in) };
        let text = match fault {
            Fault::MissingKey(key) => return vec![fill_in((id, Some(*key)))],
            Fault::NotOneEffect(_) => return vec![fill_in((id, Some("effect")))],
            _ if is_empty => return vec![fill_in((id, key))],
            Fault::MissingCards { deck, totals } => {
                let is_missing = |card: &&Part| totals.iter().any(|total| total.to_string() == card.get("total"));
                let cards = self.design.all(Role::of(*deck)).filter(is_missing);
                let problems: Vec<_> = cards.map(|card| fill_in((Some(card.id), Some("text")))).collect();
                if !problems.is_empty() {
                    return problems;
                }
                mistakes::in_one(language, fault)
            }
            Fault::RepeatedKey => say!(language, editor_two_jumps),
            Fault::FirstIsNotStart | Fault::SecondStart => say!(language, editor_one_start),
            Fault::NoSets => say!(language, setup_no_sets),
            Fault::NoJailTurns => say!(language, setup_no_jail_turns),
            Fault::NoFreeSquare => say!(language, setup_no_free_square),
            Fault::Destination(BadDestination::Onward(name)) => say!(language, editor_leads_onward, name = quote(name)),
            _ => mistakes::in_one(language, fault),
        };
        vec![Problem { place: (id, key), text }]
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    names::trim(text).is_empty()
}
