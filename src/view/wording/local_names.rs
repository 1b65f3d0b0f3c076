//! An edition's own texts in the reader's language: its name, and those of its squares and cards.
//!
//! Saves, `options` and JSON keep to the texts as the edition has them.

use std::sync::Arc;

use super::language::Language;
use super::text::loose;
use crate::engine::edition::Edition;
use crate::engine::names::{self, fold};

#[derive(Clone, Copy)]
pub struct LocalNames<'a> {
    pub language: Language,
    pub edition: &'a Edition,
}

/// The names by which a square can be typed. They are looked up only once something has been.
#[derive(Clone, Debug)]
pub struct Spellings {
    pub language: Language,
    pub edition: Arc<Edition>,
    /// Counts from 0.
    pub square: usize,
}

impl<'a> LocalNames<'a> {
    pub fn new(language: Language, edition: &'a Edition) -> Self {
        Self { language, edition }
    }

    pub fn edition_name(self) -> &'a str {
        self.text(&self.edition.name)
    }

    /// By the edition's own translation, or else by that of a built-in edition with the same text. Neither is used if it
    /// would give two squares one name.
    pub fn text(self, text: &'a str) -> &'a str {
        let own = self.edition.translations.iter().filter(|(tag, _)| Language::named(tag) == Some(self.language));
        let mut own = own.flat_map(|(_, phrases)| phrases);
        let given = own.clone().find(|(original, _)| *original == text).map(|(_, translated)| translated.as_str());
        let built_in = || self.language.built_in_text(text).filter(|&name| own.all(|(_, taken)| taken != name));
        given.or_else(built_in).filter(|&name| !self.edition.layout.square_names().contains(&name)).unwrap_or(text)
    }
}

impl Spellings {
    /// The edition's own, then the reader's, and then those in other languages.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        let own = self.edition.layout.square_names()[self.square];
        let mut all = vec![own];
        for language in [self.language].into_iter().chain(Language::all()) {
            let name = LocalNames::new(language, &self.edition).text(own);
            all.extend((!all.contains(&name)).then_some(name));
        }
        all.into_iter()
    }

    /// `text` is folded.
    pub fn begin_with(&self, text: &str) -> bool {
        self.all().any(|name| fold(name).starts_with(text) || loose(name).starts_with(&loose(text)))
    }

    /// The first item that is called `typed`. An edition's own names win, so that they mean the same in every language.
    pub fn find<'a, T: Copy>(typed: &str, items: impl Iterator<Item = (T, &'a Self)> + Clone) -> Option<T> {
        let among = |most| {
            let named = items.clone().flat_map(|(item, names)| names.all().take(most).map(move |name| (item, name)));
            names::matching(typed, named).first().copied()
        };
        let loosely = || items.clone().find(|(_, names)| names.all().any(|name| loose(name) == loose(typed)));
        among(1).or_else(|| among(usize::MAX)).or_else(|| Some(loosely()?.0))
    }
}
