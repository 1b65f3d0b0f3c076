//! Which question is open: all that a front end has to keep between one answer and the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::view::forms::offer::OfferDraft;

/// Any value is safe to act on: one that does not fit the game as it stands is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Open {
    /// The game's own.
    #[default]
    Question,
    /// Picking a site. The word that opened the list says what to do with a site that is typed alone.
    Sites { verb: String },
    /// Real dice, of which these faces have been given.
    Dice { faces: Vec<u8> },
    Offer {
        /// None to start from the offer that is being answered, or else blank.
        draft: Option<OfferDraft>,
        /// Whether the partner has said yes aloud, so that the offer and its acceptance are one act.
        is_agreed: bool,
    },
    /// The form with this word, and the values given so far, by their fields' ids.
    Form { word: String, values: BTreeMap<String, String> },
    /// Whether to give this grave answer; with none, whether to finish the game.
    Confirm { answer: Option<String> },
}

impl Open {
    /// The word of the form for a choice that takes a sum.
    pub const SUM: &str = "sum";

    /// And of that for a card of a real deck.
    pub const CARD: &str = "card";

    pub fn form(word: &str) -> Self {
        Self::Form { word: word.to_owned(), values: BTreeMap::new() }
    }

    /// The same form with a field changed.
    pub fn with_value(&self, id: &str, value: String) -> Self {
        let mut changed = self.clone();
        if let Self::Form { values, .. } = &mut changed {
            values.insert(id.to_owned(), value);
        }
        changed
    }

    /// The same offer with other terms.
    pub fn with_draft(&self, draft: OfferDraft) -> Self {
        Self::Offer { draft: Some(draft), is_agreed: matches!(self, Self::Offer { is_agreed: true, .. }) }
    }
}
