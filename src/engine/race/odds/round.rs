//! What one round adds to the odds.

use std::iter::Sum;
use std::ops::{AddAssign, Mul};

/// The two figures that are sums over all rounds.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    /// Adds up the chances that a round is played, which gives the mean length.
    pub rounds: f64,
    /// Adds up the chances that a round ends in a draw.
    pub draw: f64,
}

impl Sums {
    /// From one player's chances of `finishing` in this very round, and of still `running` after it.
    pub fn of_round(players: i32, finishing: f64, running: f64) -> Self {
        // The chances that none, one and several of the players so far finish now, and that none did earlier.
        let (mut none, mut one, mut several) = (1.0, 0.0, 0.0);
        for _ in 0..players {
            several = several * (finishing + running) + one * finishing;
            one = one * running + none * finishing;
            none *= running;
        }
        Self { rounds: none + one + several, draw: several }
    }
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
