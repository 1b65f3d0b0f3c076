//! One player's race as a Markov chain.
//!
//! The chance of escaping a trap can be far smaller than a rounding error in 1, so nothing here is ever subtracted.

use std::collections::BTreeSet;
use std::iter::{once, successors};

use ndarray::{Array1, Array2, ArrayRef1};

use crate::engine::Face;
use crate::engine::markov::bypass;
use crate::engine::race::Track;

/// The states are the goal and then the positions on which a token can rest.
pub const GOAL: usize = 0;
pub const START: usize = 1;

/// Beyond this mean, the chances that matter are too small for an `f64`.
pub const MOST_THROWS: f64 = 1e250;

pub struct Chain {
    /// The state to which each face leads, from each state.
    onward: Vec<[usize; 6]>,
}

/// The chance of not being at the goal.
pub fn running(chances: &ArrayRef1<f64>) -> f64 {
    chances.iter().skip(START).sum()
}

impl Chain {
    pub fn new(track: &Track) -> Self {
        let places = track.resting_places();
        let state = |position| places.binary_search(&position).map_or(GOAL, |index| START + index);
        let onward = places.iter().map(|&from| Face::ALL.map(|face| state(track.stride(from, face).to)));
        Self { onward: [[GOAL; 6]].into_iter().chain(onward).collect() }
    }

    /// The chance of each state before the first throw.
    pub fn start(&self) -> Array1<f64> {
        Array1::from_shape_fn(self.onward.len(), |state| f64::from(state == START))
    }

    /// The chances one throw later. That of the goal is the chance of reaching it with this very throw.
    pub fn throw(&self, chances: &Array1<f64>) -> Array1<f64> {
        let mut next = vec![0.0; chances.len()];
        for (chance, onward) in chances.iter().zip(&self.onward).skip(START) {
            onward.iter().for_each(|&to| next[to] += chance);
        }
        Array1::from(next) / 6.0
    }

    /// The chance that one throw leads from the state of a row to that of a column.
    pub fn matrix(&self) -> Array2<f64> {
        let size = self.onward.len();
        Array2::from_shape_fn((size, size), |(from, to)| {
            self.onward[from].iter().filter(|&&next| next == to).count() as f64 / 6.0
        })
    }

    /// For the next throw and each after it, the chance from each state that this very throw reaches the goal.
    pub fn finishing(&self) -> impl Iterator<Item = Array1<f64>> {
        let at_goal = Array1::from_shape_fn(self.onward.len(), |state| f64::from(state == GOAL));
        let a_throw_earlier = |chances: &Array1<f64>| {
            let mean = |onward: &[usize; 6]| onward.iter().map(|&to| chances[to]).sum::<f64>() / 6.0;
            Some(once(0.0).chain(self.onward[START..].iter().map(mean)).collect())
        };
        successors(Some(at_goal), a_throw_earlier).skip(1)
    }

    /// The least number of throws from the start to the goal.
    pub fn fewest_throws(&self) -> usize {
        let a_throw_later =
            |states: &BTreeSet<usize>| Some(states.iter().flat_map(|&state| self.onward[state]).collect());
        successors(Some(BTreeSet::from([START])), a_throw_later).take_while(|states| !states.contains(&GOAL)).count()
    }

    /// The mean number of throws to the goal from each state, unless one is over [`MOST_THROWS`].
    pub fn mean_throws(&self) -> Option<Array1<f64>> {
        Some(self.mean_sums(Array1::ones(self.onward.len())))
            .filter(|means| means.iter().all(|&mean| mean <= MOST_THROWS))
    }

    /// The same mean, if a throw from each state counts for its entry in `throws`.
    ///
    /// States are bypassed from the last down, and a move that led through one takes that much longer.
    pub fn mean_sums(&self, mut throws: Array1<f64>) -> Array1<f64> {
        let mut moves = self.matrix();
        for removed in (START..self.onward.len()).rev() {
            throws[removed] /= bypass(&mut moves, removed);
            for from in START..removed {
                throws[from] += moves[(from, removed)] * throws[removed];
            }
        }
        throws[GOAL] = 0.0;
        for state in START..self.onward.len() {
            throws[state] +=
                moves.row(state).iter().zip(&throws).take(state).map(|(out, mean)| out * mean).sum::<f64>();
        }
        throws
    }
}
