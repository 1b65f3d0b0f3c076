//! Where tokens rest in the long run, and what that earns each site.

use ndarray::Array2;

use super::{Board, Position};
use crate::engine::Throw;
use crate::engine::markov::squared;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SquareOdds {
    pub position: Position,
    pub share: f64,
    /// For a site: the rent that one throw by another player brings in on average, without a house.
    pub expected_rent: Option<f64>,
    /// How many such throws repay the price; none if no number does.
    pub payback: Option<f64>,
}

pub fn square_odds(board: &Board) -> Vec<SquareOdds> {
    let squares = board.positions().zip(landing_shares(board)).map(|(position, share)| {
        let title = board.title(position);
        let expected_rent = board.is_site(position).then_some(title.rent.0 as f64 * share);
        let payback = expected_rent.filter(|&rent| rent > 0.0).map(|rent| title.price.0 as f64 / rent);
        SquareOdds { position, share, expected_rent, payback }
    });
    squares.collect()
}

/// The long-run share of throws after which a token rests on each square, cards included.
pub fn landing_shares(board: &Board) -> Vec<f64> {
    /// The matrix ends up 2⁹⁶ throws ahead, which is the long run even for a board full of traps.
    const SQUARINGS: usize = 96;
    let size = board.squares().len();
    // Standing still half the time leaves the shares as they are, and stops a token from cycling in step.
    let mut steps = Array2::eye(size) / 2.0;
    for from in board.positions() {
        for throw in Throw::ALL {
            steps[(from.index(), board.resting_place(from, throw.total()).index())] += 0.5 / 36.0;
        }
    }
    (0..SQUARINGS).fold(steps, |steps, _| squared(&steps)).row(Position::START.index()).to_vec()
}
