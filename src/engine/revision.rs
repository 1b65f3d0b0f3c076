//! Corrections to the rules, and how a game that began before one is spared it.

use std::sync::Arc;

use super::business;
use super::edition::{Edition, Layout};

/// Oldest first: the first entry is what revision 2 corrected. Each gives an edition that plays as before the
/// correction, as by a field of the game's rules that only this sets.
const BEFORE_CORRECTIONS: &[fn(&Edition) -> Edition] = &[with_placed_tokens_detained];

fn with_placed_tokens_detained(edition: &Edition) -> Edition {
    let Some(board) = edition.board() else { return edition.clone() };
    let board = board.with_rules(business::Rules { placing_detains: true, ..*board.rules() });
    Edition { layout: Layout::Business(board.expect("it changes no amount and no set").into()), ..edition.clone() }
}

/// The rules as they stood in some release. Every save names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u32);

impl Revision {
    pub const LATEST: Self = Self(BEFORE_CORRECTIONS.len() as u32 + 1);

    /// None for one that a later release brought.
    pub fn numbered(number: u32) -> Option<Self> {
        (number <= Self::LATEST.0).then_some(Self(number.max(1)))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// `edition` as this revision plays it.
    pub(super) fn plays(self, edition: &Arc<Edition>) -> Arc<Edition> {
        let later = BEFORE_CORRECTIONS[self.0 as usize - 1..].iter().rev();
        later.fold(edition.clone(), |edition, before| Arc::new(before(&edition)))
    }
}
