//! What the odds of both games need of a Markov chain.

use ndarray::{Array2, Axis};

/// The transition matrix of twice as many steps. Its rows are scaled to add up to 1, so rounding errors cannot grow.
pub fn squared(matrix: &Array2<f64>) -> Array2<f64> {
    let mut square = matrix.dot(matrix);
    for mut row in square.rows_mut() {
        row /= row.sum();
    }
    square
}

/// Takes `state` out of the chain that it forms with the states before it: every way through it becomes a direct move.
///
/// Its own row is left with the chances of where it leads in the end. The result is the chance of leaving it in one
/// move, as the sum of the ways out: 1 less the chance of staying would lose a small one in rounding.
pub fn bypass(moves: &mut Array2<f64>, state: usize) -> f64 {
    let (mut before, rest) = moves.view_mut().split_at(Axis(0), state);
    let (mut ways_out, _) = rest.index_axis_move(Axis(0), 0).split_at(Axis(0), state);
    let leaving: f64 = ways_out.iter().sum();
    ways_out /= leaving;
    for row in before.rows_mut() {
        let entering = row[state];
        if entering > 0.0 {
            row.split_at(Axis(0), state).0.scaled_add(entering, &ways_out);
        }
    }
    leaving
}
