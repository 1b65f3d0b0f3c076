//! The cards of a board's two decks.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use crate::engine::business::{Deck, Effect};

/// In characters as a reader counts them.
pub const MAX_CARD_TEXT: usize = 200;
/// In a shuffled deck.
pub const MAX_CARDS: usize = u64::BITS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub text: String,
    pub effect: Effect,
}

/// The cards of one deck.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    /// If so, it has at least one card.
    pub is_shuffled: bool,
    /// By the total that picks each, or in a shuffled deck, by its place in the edition, from 1.
    pub cards: BTreeMap<u8, Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cards([Pile; Deck::ALL.len()]);

impl Cards {
    pub fn all(&self) -> impl Iterator<Item = &Card> {
        self.0.iter().flat_map(|pile| pile.cards.values())
    }

    pub fn can_free_from_jail(&self) -> bool {
        self.all().any(|card| card.effect == Effect::JailFree)
    }
}

impl Index<Deck> for Cards {
    type Output = Pile;

    fn index(&self, deck: Deck) -> &Pile {
        &self.0[deck as usize]
    }
}

impl IndexMut<Deck> for Cards {
    fn index_mut(&mut self, deck: Deck) -> &mut Pile {
        &mut self.0[deck as usize]
    }
}
