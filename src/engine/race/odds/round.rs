//! What one round adds to the odds.

use std::iter::Sum;
use std::ops::{AddAssign, Mul};

/// The chances that a round is played, and that none, one or several of the players finish in it.
#[derive(Clone, Copy)]
pub struct Round {
    pub none: f64,
    one: f64,
    several: f64,
}

impl Round {
    /// From one player's chances of `finishing` in this very round, and of still `running` after it.
    pub fn new(players: i32, finishing: f64, running: f64) -> Self {
        (0..players).fold(Self { none: 1.0, one: 0.0, several: 0.0 }, |Self { none, one, several }, _| Self {
            none: none * running,
            one: one * running + none * finishing,
            several: several * (finishing + running) + one * finishing,
        })
    }

    /// The chance that it is the last of the game.
    pub fn ending(self) -> f64 {
        self.one + self.several
    }

    pub fn sums(self) -> Sums {
        Sums { rounds: self.none + self.one + self.several, draw: self.several }
    }
}

/// The two figures that are sums over all rounds.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    /// Adds up the chances that a round is played, which gives the mean length.
    pub rounds: f64,
    /// Adds up the chances that a round ends in a draw.
    pub draw: f64,
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        *self = Self { rounds: self.rounds + other.rounds, draw: self.draw + other.draw };
    }
}

impl Mul<f64> for Sums {
    type Output = Self;
    fn mul(self, weight: f64) -> Self {
        Self { rounds: self.rounds * weight, draw: self.draw * weight }
    }
}

impl Sum for Sums {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        let mut sum = Self::default();
        terms.for_each(|term| sum += term);
        sum
    }
}
