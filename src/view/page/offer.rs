//! An edition that can be chosen.

use serde::Serialize;

use crate::play::draft;
use crate::view::forms::form;
use crate::view::wording::language::Language;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub id: String,
    pub title: String,
    pub blurb: String,
    /// How long it takes, and for what age it is.
    pub fit: String,
}

impl Offer {
    pub fn of(language: Language, offer: &draft::Offer) -> Self {
        let (title, blurb) = form::offer(language, offer);
        Self { id: offer.key(), title, blurb, fit: form::fit(language, offer) }
    }
}
