//! What the odds of both games need of a Markov chain.

use ndarray::Array2;

/// The transition matrix of twice as many steps. Its rows are scaled to add up to 1, so rounding errors cannot grow.
pub fn squared(matrix: &Array2<f64>) -> Array2<f64> {
    let mut square = matrix.dot(matrix);
    for mut row in square.rows_mut() {
        row /= row.sum();
    }
    square
}
