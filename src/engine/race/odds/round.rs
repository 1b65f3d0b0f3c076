//! What one round adds to the odds.

use std::array;
use std::iter::Sum;
use std::ops::{AddAssign, Mul};

use crate::engine::MAX_SEATS;

/// The chances that a round is played, and that none, one or several of the players would finish in it.
#[derive(Clone, Copy)]
pub struct Round {
    pub none: f64,
    one: f64,
    /// By the first seat of those several.
    ties: [f64; MAX_SEATS],
}

impl Round {
    /// From one player's chances of `finishing` in this very round, and of still `running` after it.
    pub fn new(players: i32, finishing: f64, running: f64) -> Self {
        // The seats are added from the last to the first.
        let (mut round, mut any) = (Self { none: 1.0, one: 0.0, ties: [0.0; MAX_SEATS] }, 0.0);
        for seat in (0..players).rev() {
            round.ties[seat as usize] = running.powi(seat) * finishing * any;
            any = any * running + (any + round.none) * finishing;
            round.one = round.one * running + round.none * finishing;
            round.none *= running;
        }
        round
    }

    /// The chance that it is the last of the game.
    pub fn ending(self) -> f64 {
        self.one + self.ties.iter().sum::<f64>()
    }

    pub fn sums(self) -> Sums {
        Sums { rounds: self.none + self.ending(), ties: self.ties }
    }
}

/// The figures that are sums over all rounds.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    /// Adds up the chances that a round is played, which gives the mean length.
    pub rounds: f64,
    /// For each seat, adds up the chances that it is the first of several who would finish in the same round.
    pub ties: [f64; MAX_SEATS],
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            rounds: self.rounds + other.rounds,
            ties: array::from_fn(|seat| self.ties[seat] + other.ties[seat]),
        };
    }
}

impl Mul<f64> for Sums {
    type Output = Self;
    fn mul(self, weight: f64) -> Self {
        Self { rounds: self.rounds * weight, ties: self.ties.map(|tie| tie * weight) }
    }
}

impl Sum for Sums {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        let mut sum = Self::default();
        terms.for_each(|term| sum += term);
        sum
    }
}
