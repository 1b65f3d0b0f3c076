//! Which cards of the shuffled decks have been drawn, and who keeps any. Their order is no part of a state, so no bot
//! can see it.

use crate::engine::business::{Board, Deck};
use crate::engine::{MAX_SEATS, Seat};

/// Cards of one deck, as a bit for each number.
type Hand = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shuffled {
    /// Since the last shuffle.
    drawn: Hand,
    kept: [Hand; MAX_SEATS],
    /// In the whole game.
    draws: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decks([Shuffled; Deck::ALL.len()]);

impl Decks {
    /// The cards that no one keeps.
    pub fn unkept(&self, board: &Board, deck: Deck) -> impl Iterator<Item = u8> + use<> {
        numbers(self.unkept_hand(board, deck))
    }

    /// The next card: of those that are left, in the order of the edition, the one that `word` counts out.
    pub fn pick(&self, board: &Board, deck: Deck, word: u64) -> Option<u8> {
        let left = self.left(board, deck);
        numbers(left).nth(word.checked_rem(left.count_ones().into())? as usize)
    }

    /// How many cards the deck has given in this game.
    pub fn draws(&self, deck: Deck) -> u32 {
        self.0[deck as usize].draws
    }

    /// The cards that a player keeps.
    pub fn kept_by(&self, seat: Seat) -> u32 {
        self.0.iter().map(|deck| deck.kept[seat.index()].count_ones()).sum()
    }

    pub(in crate::engine::business) fn draw(&mut self, board: &Board, deck: Deck, number: u8) {
        let (left, own) = (self.left(board, deck), &mut self.0[deck as usize]);
        own.drawn = (own.drawn & !left) | bit(number);
        own.draws += 1;
    }

    pub(in crate::engine::business) fn keep(&mut self, seat: Seat, deck: Deck, number: u8) {
        self.0[deck as usize].kept[seat.index()] |= bit(number);
    }

    /// Puts one of a player's cards among the drawn ones. False if they keep none.
    pub(in crate::engine::business) fn give_back(&mut self, seat: Seat) -> bool {
        let Some(deck) = self.0.iter_mut().find(|deck| deck.kept[seat.index()] != 0) else { return false };
        let card = 1 << deck.kept[seat.index()].trailing_zeros();
        deck.kept[seat.index()] &= !card;
        deck.drawn |= card;
        true
    }

    fn unkept_hand(&self, board: &Board, deck: Deck) -> Hand {
        let all = Hand::MAX.unbounded_shr(Hand::BITS - board.cards()[deck].cards.len() as u32);
        self.0[deck as usize].kept.iter().fold(all, |unkept, kept| unkept & !kept)
    }

    /// Once all have been drawn, those of the next shuffle.
    fn left(&self, board: &Board, deck: Deck) -> Hand {
        let unkept = self.unkept_hand(board, deck);
        Some(unkept & !self.0[deck as usize].drawn).filter(|&left| left != 0).unwrap_or(unkept)
    }
}

fn bit(number: u8) -> Hand {
    1 << (number - 1)
}

fn numbers(mut hand: Hand) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let number = (hand != 0).then(|| hand.trailing_zeros() as u8 + 1)?;
        hand &= hand - 1;
        Some(number)
    })
}
