//! One player's race as a Markov chain.
//!
//! The chance of escaping a trap can be far smaller than a rounding error in 1, so nothing here is ever subtracted.

use ndarray::{Array1, Array2, ArrayRef1};

use crate::engine::Face;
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

    /// A row for each of the next `throws`, with the chance from each state that this very throw reaches the goal.
    pub fn finishing(&self, throws: usize) -> Array2<f64> {
        let mut rows = Array2::zeros((throws, self.onward.len()));
        let mut chances = Array1::from_shape_fn(self.onward.len(), |state| f64::from(state == GOAL));
        for mut row in rows.rows_mut() {
            chances =
                self.onward.iter().map(|onward| onward.iter().map(|&to| chances[to]).sum::<f64>() / 6.0).collect();
            chances[GOAL] = 0.0;
            row.assign(&chances);
        }
        rows
    }

    /// The mean number of throws to the goal from each state, unless one is over [`MOST_THROWS`].
    ///
    /// States are removed from the last down, and every way through one becomes a direct move that takes longer. The
    /// chance of leaving a state is the sum of its ways out, rather than 1 less the chance of staying.
    pub fn mean_throws(&self) -> Option<Array1<f64>> {
        let (mut moves, mut throws) = (self.matrix(), vec![1.0; self.onward.len()]);
        let mut ways_out = vec![Vec::new(); self.onward.len()];
        for removed in (START..self.onward.len()).rev() {
            let leaving: f64 = moves.row(removed).iter().take(removed).sum();
            ways_out[removed] = moves.row(removed).iter().take(removed).map(|chance| chance / leaving).collect();
            throws[removed] /= leaving;
            for from in START..removed {
                let entering = moves[(from, removed)];
                if entering > 0.0 {
                    moves
                        .row_mut(from)
                        .iter_mut()
                        .zip(&ways_out[removed])
                        .for_each(|(sum, out)| *sum += entering * out);
                    throws[from] += entering * throws[removed];
                }
            }
        }
        throws[GOAL] = 0.0;
        for state in START..self.onward.len() {
            throws[state] += ways_out[state].iter().zip(&throws).map(|(out, mean)| out * mean).sum::<f64>();
        }
        throws.iter().all(|&mean| mean <= MOST_THROWS).then(|| throws.into())
    }
}
