//! One player's race as a Markov chain, whose steps are turns.
//!
//! The chance of escaping a trap can be far smaller than a rounding error in 1, so nothing here is ever subtracted.

use std::collections::BTreeSet;
use std::iter::successors;

use ndarray::{Array1, Array2, ArrayRef1};

use super::turn::Turn;
pub use super::turn::{GOAL, START};
use crate::engine::markov::bypass;
use crate::engine::race::Track;

/// Beyond this mean, the chances that matter are too small for an `f64`.
pub const MOST_TURNS: f64 = 1e250;

pub struct Chain {
    turn: Turn,
}

/// The chance of not being at the goal.
pub fn running(chances: &ArrayRef1<f64>) -> f64 {
    chances.iter().skip(START).sum()
}

impl Chain {
    pub fn new(track: &Track) -> Self {
        Self { turn: Turn::new(track) }
    }

    /// The chance of each state before the first turn.
    pub fn start(&self) -> Array1<f64> {
        self.certainly(START)
    }

    fn certainly(&self, state: usize) -> Array1<f64> {
        Array1::from_shape_fn(self.turn.states(), |other| f64::from(other == state))
    }

    /// The chances one turn later. That of the goal is the chance of reaching it in this very turn.
    pub fn turn(&self, chances: &Array1<f64>) -> Array1<f64> {
        self.turn.after(chances.to_vec()).into()
    }

    /// The chance that one turn leads from the state of a row to that of a column.
    pub fn matrix(&self) -> Array2<f64> {
        let mut matrix = Array2::zeros([self.turn.states(); 2]);
        matrix[(GOAL, GOAL)] = 1.0;
        for state in START..self.turn.states() {
            matrix.row_mut(state).assign(&self.turn(&self.certainly(state)));
        }
        matrix
    }

    /// For the next turn and each after it, the chance from each state that this very turn reaches the goal.
    pub fn finishing(&self) -> impl Iterator<Item = Array1<f64>> {
        successors(Some(self.certainly(GOAL)), |chances| Some(self.turn.before(chances.to_vec()).into())).skip(1)
    }

    /// The least number of turns from the start to the goal.
    pub fn fewest_turns(&self) -> usize {
        let a_turn_later = |states: &BTreeSet<usize>| Some(self.turn.reach(states.clone()));
        successors(Some(BTreeSet::from([START])), a_turn_later).take_while(|states| !states.contains(&GOAL)).count()
    }

    /// The mean number of turns to the goal from each state, unless one is over [`MOST_TURNS`].
    pub fn mean_turns(&self) -> Option<Array1<f64>> {
        Some(self.mean_sums(Array1::ones(self.turn.states())))
            .filter(|means| means.iter().all(|&mean| mean <= MOST_TURNS))
    }

    /// The same mean, if a turn from each state counts for its entry in `turns`.
    ///
    /// States are bypassed from the last down, and a move that led through one takes that much longer.
    pub fn mean_sums(&self, mut turns: Array1<f64>) -> Array1<f64> {
        let mut moves = self.matrix();
        for removed in (START..self.turn.states()).rev() {
            turns[removed] /= bypass(&mut moves, removed);
            for from in START..removed {
                turns[from] += moves[(from, removed)] * turns[removed];
            }
        }
        turns[GOAL] = 0.0;
        for state in START..self.turn.states() {
            turns[state] += moves.row(state).iter().zip(&turns).take(state).map(|(out, mean)| out * mean).sum::<f64>();
        }
        turns
    }
}
