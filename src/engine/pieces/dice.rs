//! Where faces come from. The engine never draws: it is handed what these dice show.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoroshiro128Plus;

use crate::engine::{Face, Throw};

/// A game's dice: the listed faces, then those of the seed.
///
/// Each face is a function of its number alone, so an undo or a resumed game finds the same dice again by counting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
    pub listed: Vec<Face>,
    /// How many faces have been used.
    pub drawn: u64,
    /// Whether people throw real dice and type them in. Computer players use these dice all the same.
    pub real: bool,
}

/// Keeps apart the random numbers that one seed gives for different ends.
#[derive(Clone, Copy)]
pub enum Purpose {
    Faces = 0,
    Bots = 1,
    Seating = 2,
    Cards = 3,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, listed: Vec::new(), drawn: 0, real: false }
    }

    /// The next `count` faces. They stay the next until they are [skipped](Self::skip).
    pub fn coming(&self, count: usize) -> Vec<Face> {
        (0..count as u64).map(|ahead| self.face(self.drawn.wrapping_add(ahead))).collect()
    }

    pub fn skip(&mut self, count: usize) {
        self.drawn = self.drawn.wrapping_add(count as u64);
    }

    fn face(&self, number: u64) -> Face {
        if let Some(&face) = usize::try_from(number).ok().and_then(|index| self.listed.get(index)) {
            return face;
        }
        let mut words = self.stream(Purpose::Faces, number - self.listed.len() as u64);
        loop {
            if let Some(face) = Face::from_word(words.next_u32()) {
                return face;
            }
        }
    }

    /// A seed for another purpose, which tells nothing of the faces.
    pub fn derive(&self, purpose: Purpose, number: u64) -> u64 {
        self.stream(purpose, number).next_u64()
    }

    /// Puts `seats` in an order drawn by lot, without using up any face.
    pub fn shuffle<T>(&self, seats: &mut [T]) {
        let mut words = self.stream(Purpose::Seating, self.drawn);
        let mut lots: Vec<u64> = seats.iter().map(|_| words.next_u64()).collect();
        for place in 0..seats.len() {
            let lowest = (place..seats.len()).min_by_key(|&seat| lots[seat]).unwrap_or(place);
            lots.swap(place, lowest);
            seats.swap(place, lowest);
        }
    }

    /// Saved games and scripts rely on this layout of the key: it never changes.
    fn stream(&self, purpose: Purpose, number: u64) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8] = purpose as u8;
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(number);
        words
    }
}

/// Dice for imagined games: as fair as [`Dice`] and far quicker, but free to change between releases.
pub struct QuickDice(Xoroshiro128Plus);

impl QuickDice {
    /// The dice of game `number` in a series.
    pub fn new(seed: u64, number: u64) -> Self {
        // An odd multiplier keeps the games of neighbouring seeds apart.
        Self(Xoroshiro128Plus::seed_from_u64(seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(number)))
    }

    #[inline(always)]
    pub fn throw(&mut self) -> Throw {
        loop {
            if let Some(throw) = Throw::from_word(self.0.next_u64()) {
                return throw;
            }
        }
    }

    pub fn word(&mut self) -> u64 {
        // The lowest bits of this generator are its weakest.
        self.0.next_u64() >> 16
    }

    pub fn face(&mut self) -> Face {
        self.throw().0
    }
}
