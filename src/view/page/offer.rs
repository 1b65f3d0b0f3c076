//! An edition that can be chosen.

use serde::Serialize;

use crate::play::draft;
use crate::view::forms::form;
use crate::view::wording::language::Language;

/// The two races, the children's Business and the full evening.
const LEADING: [&str; 4] = ["race/snakes", "race/classic", "business/family", "business/evening"];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub id: String,
    pub title: String,
    pub blurb: String,
    /// How long it takes, and for what age it is.
    pub fit: String,
    /// Whether it is among the few that are shown first.
    pub leads: bool,
}

impl Offer {
    pub fn of(language: Language, offer: &draft::Offer) -> Self {
        let (title, blurb) = form::offer(language, offer);
        Self { id: offer.key(), title, blurb, fit: form::fit(language, offer), leads: LEADING.contains(&&*offer.key()) }
    }
}
