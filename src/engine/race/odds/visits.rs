//! The chance that one player, who plays on to the goal, ever lands on each square.
//!
//! A jump's start and its end both count. Standing on the start does not, and passing the goal is landing on it.
//!
//! With every other square bypassed, a race is one move: to this square, or to the goal. Squares share that work by
//! halves, so all of them together cost about as much as one inverse of the matrix. The inverse itself would need a
//! subtraction where one jump ends on another, and in a trap that would cancel every digit.

use std::collections::BTreeSet;

use ndarray::Array2;

use crate::engine::Face;
use crate::engine::markov::bypass;
use crate::engine::race::Track;

/// One square can be both the start of a jump and a place to rest, and they lead different ways.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    /// Before the first move. Nothing leads back here.
    Outset,
    Goal,
    Resting(u32),
    Jumping(u32),
}

/// Some of the stops, in order, and the weight of each as the next of them after another.
struct Route {
    stops: Vec<Stop>,
    moves: Array2<f64>,
}

/// Indexed by square. No trap may hold a player for over [`MOST_THROWS`](super::MOST_THROWS).
pub fn chances(track: &Track) -> Vec<f64> {
    let mut chances = Route::new(track).visits(&Vec::from_iter(0..track.rules().goal));
    chances.push(1.0);
    chances
}

impl Stop {
    fn square(self) -> Option<u32> {
        match self {
            Self::Outset | Self::Goal => None,
            Self::Resting(square) | Self::Jumping(square) => Some(square),
        }
    }

    /// The stops that can come next, all equally likely. A throw that does not move changes no visit.
    fn onward(self, track: &Track) -> Vec<Self> {
        let resting = |square| if square < track.rules().goal { Self::Resting(square) } else { Self::Goal };
        let landing =
            |square| if track.jumps().contains_key(&square) { Self::Jumping(square) } else { resting(square) };
        let thrown =
            |from| Face::ALL.into_iter().filter_map(|face| track.stride(from, face).landing).map(landing).collect();
        match self {
            Self::Outset => thrown(0),
            Self::Goal => Vec::new(),
            Self::Resting(square) => thrown(square),
            Self::Jumping(square) => vec![resting(track.jumps()[&square])],
        }
    }
}

impl Route {
    /// Every stop that a player can reach.
    fn new(track: &Track) -> Self {
        let (mut reached, mut unexplored) = (BTreeSet::new(), vec![Stop::Outset]);
        while let Some(stop) = unexplored.pop() {
            if reached.insert(stop) {
                unexplored.extend(stop.onward(track));
            }
        }
        let stops = Vec::from_iter(reached);
        let mut moves = Array2::zeros([stops.len(); 2]);
        for (from, stop) in stops.iter().enumerate() {
            for next in stop.onward(track) {
                moves[(from, stops.partition_point(|&other| other < next))] += 1.0;
            }
        }
        Self { stops, moves }
    }

    /// The chance of visiting each of `squares`, which ascend and are the only ones left on this route.
    fn visits(&self, squares: &[u32]) -> Vec<f64> {
        if squares.len() == 1 {
            let from_outset = self.stops.iter().zip(self.moves.row(0));
            let (visiting, all) = from_outset.fold((0.0, 0.0), |(visiting, all), (stop, weight)| {
                (if stop.square().is_some() { visiting + weight } else { visiting }, all + weight)
            });
            return vec![visiting / all];
        }
        let halves: [&[u32]; 2] = squares.split_at(squares.len() / 2).into();
        halves.into_iter().flat_map(|half| self.keeping(half).visits(half)).collect()
    }

    /// This route with all but these `squares` bypassed.
    fn keeping(&self, squares: &[u32]) -> Self {
        let is_kept = |&index: &usize| self.stops[index].square().is_none_or(|own| squares.binary_search(&own).is_ok());
        let (kept, others): (Vec<_>, Vec<_>) = (0..self.stops.len()).partition(is_kept);
        let order = [&kept[..], &others].concat();
        let mut moves = Array2::from_shape_fn(self.moves.dim(), |(from, to)| self.moves[(order[from], order[to])]);
        for state in (kept.len()..order.len()).rev() {
            bypass(&mut moves, state);
        }
        let stops = kept.iter().map(|&index| self.stops[index]).collect();
        Self { stops, moves: Array2::from_shape_fn((kept.len(), kept.len()), |cell| moves[cell]) }
    }
}
