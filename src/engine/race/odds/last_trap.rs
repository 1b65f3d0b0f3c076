//! A short cut through a very long race, once all who are still running are in its deepest trap.
//!
//! Such a trap is forgotten as it goes: whoever is in it has as long to wait as when they fell in. So the wait is
//! exponential, and the rest of the game has a formula.

use std::array;

use ndarray::Array1;

use super::chain::{self, Chain};
use super::round::Sums;

/// How far from the longest wait the players' may be, as a share of it.
const TOLERANCE: f64 = 1e-11;

pub struct LastTrap {
    /// The longest mean wait for the goal, from any state.
    wait: f64,
    /// By what share a state's wait is shorter, now and on average for the rest of the race.
    deviations: Array1<f64>,
}

impl LastTrap {
    /// `means` are the chain's [mean turns](Chain::mean_turns).
    pub fn new(chain: &Chain, means: &Array1<f64>) -> Self {
        let wait = means.fold(0.0, |longest, &mean| mean.max(longest));
        let now = 1.0 - means / wait;
        Self { wait, deviations: chain.mean_sums(now.clone()) / wait + now }
    }

    /// The sums of all the rounds after these `chances`; none unless the players are in this trap.
    pub fn rest(&self, players: i32, chances: &Array1<f64>) -> Option<Sums> {
        let running = chain::running(chances);
        let (going_on, players) = (running.powi(players), f64::from(players));
        // Two finish together, and either may be any seat. Three never do.
        let ties = array::from_fn(|seat| (players - 1.0 - seat as f64).max(0.0) / players / self.wait);
        (chain::running(&(chances * &self.deviations)) < TOLERANCE * running)
            .then(|| Sums { rounds: self.wait / players, ties } * going_on)
    }
}
