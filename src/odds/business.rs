use crate::rules::Throw;
use crate::rules::business::{Board, Position};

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
    let mut steps = vec![vec![0.0; size]; size];
    for (from, row) in board.positions().zip(&mut steps) {
        // Standing still half the time leaves the shares as they are, and stops a token from cycling in step.
        row[from.index()] = 0.5;
        for throw in Throw::ALL {
            row[board.resting_place(from, throw.total()).index()] += 0.5 / 36.0;
        }
    }
    for _ in 0..SQUARINGS {
        steps = steps.iter().map(|row| onward(row, &steps)).collect();
    }
    steps.swap_remove(0)
}

/// The distribution `shares` after `steps`, scaled so that rounding errors cannot grow.
fn onward(shares: &[f64], steps: &[Vec<f64>]) -> Vec<f64> {
    let mut next = vec![0.0; shares.len()];
    for (share, row) in shares.iter().zip(steps) {
        next.iter_mut().zip(row).for_each(|(sum, step)| *sum += share * step);
    }
    let total: f64 = next.iter().sum();
    next.iter().map(|share| share / total).collect()
}
