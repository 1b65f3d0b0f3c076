//! Where tokens rest in the long run, and what that earns each site. Each card of a shuffled deck is taken as equally
//! likely, and the bail as paid at once.

use ndarray::{Array1, Array2};

use super::layout::route::Route;
use super::{Board, Position};
use crate::engine::Throw;
use crate::engine::markov::squared;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SquareOdds {
    pub position: Position,
    pub share: f64,
    /// For a site: the rent that one throw by another player brings in on average, bare and on its own.
    pub expected_rent: Option<f64>,
    /// How many such throws repay the price; none if no number does.
    pub payback: Option<f64>,
}

pub fn square_odds(board: &Board) -> Vec<SquareOdds> {
    let chain = Chain::of(board);
    let shares = chain.long_run(|_, _| 1.0);
    let visits = chain.long_run(|_, route| route.rent_times().into());
    let pips = chain.long_run(|throw, route| (throw.total() * route.rent_times()).into());
    let squares = board.positions().map(|position| {
        let (title, share) = (board.title(position), shares[position.index()]);
        let rents = if title.times_dice { &pips } else { &visits }[position.index()];
        let expected_rent = board.is_site(position).then_some(title.rent(0, false).0 as f64 * rents);
        let payback = expected_rent.filter(|&rent| rent > 0.0).map(|rent| title.price.0 as f64 / rent);
        SquareOdds { position, share, expected_rent, payback }
    });
    squares.collect()
}

/// The long-run share of throws after which a token rests on each square, cards and third doubles included.
pub fn landing_shares(board: &Board) -> Vec<f64> {
    Chain::of(board).long_run(|_, _| 1.0).to_vec()
}

/// A token's way round the board, a turn at a time. Rows and columns of every matrix are squares.
struct Chain<'a> {
    board: &'a Board,
    /// Where a throw leads that earns another.
    again: Array2<f64>,
    /// Where turns begin in the long run.
    limit: Array2<f64>,
}

impl<'a> Chain<'a> {
    fn of(board: &'a Board) -> Self {
        /// The matrix ends up 2⁹⁶ turns ahead, which is the long run even for a board full of traps.
        const SQUARINGS: usize = 96;
        let earns_another = |throw: Throw, route: &Route| throw.is_double() && route.rewards_double;
        let again = throws(board, false, |throw, route| f64::from(earns_another(throw, route)));
        let last = throws(board, false, |throw, route| f64::from(!earns_another(throw, route)));
        let turn = &last + again.dot(&(&last + again.dot(&throws(board, true, |_, _| 1.0))));
        // Standing still half the time leaves the shares as they are, and stops a token from cycling in step.
        let lazy = (Array2::eye(board.squares().len()) + turn) / 2.0;
        Self { board, again, limit: (0..SQUARINGS).fold(lazy, |steps, _| squared(&steps)) }
    }

    /// For each square, the long-run mean over all throws of the `weight` of those that end there.
    fn long_run(&self, weight: impl Fn(Throw, &Route) -> f64) -> Array1<f64> {
        let in_a_turn = |weight: &dyn Fn(Throw, &Route) -> f64| {
            let [early, third] = [false, true].map(|is_third| throws(self.board, is_third, weight));
            self.limit.dot(&(&early + self.again.dot(&(&early + self.again.dot(&third)))))
        };
        // A board can trap a token in one of several circuits, whose turns need not be equally long.
        let throws_a_turn = in_a_turn(&|_, _| 1.0).sum_axis(ndarray::Axis(1));
        (&self.limit.row(Position::START.index()) / &throws_a_turn).dot(&in_a_turn(&weight))
    }
}

/// From each square, the chance of resting on each after one throw, times that throw's `weight`.
fn throws(board: &Board, is_third: bool, weight: impl Fn(Throw, &Route) -> f64) -> Array2<f64> {
    let mut steps = Array2::zeros([board.squares().len(); 2]);
    for (from, throw) in board.positions().flat_map(|from| Throw::ALL.map(|throw| (from, throw))) {
        if is_third && throw.is_double() {
            let route = board.route_to_jail();
            let to = route.map_or(from, |route| route.to);
            steps[(from.index(), to.index())] += weight(throw, &route.copied().unwrap_or_default()) / 36.0;
            continue;
        }
        for (route, chance) in board.outcomes(from, throw.total()) {
            steps[(from.index(), route.to.index())] += weight(throw, &route) * chance / 36.0;
        }
    }
    steps
}
