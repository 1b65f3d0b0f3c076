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
use crate::engine::race::{Stance, Track};

/// One square can be both the start of a jump and a place to rest, and they lead different ways.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    /// Before the first throw. Nothing leads back here.
    Outset,
    Goal,
    /// Still on the start, after throws that did not move.
    Unmoved(Stance),
    Resting(Stance),
    /// With the stance after the jump.
    Jumping(u32, Stance),
}

/// Some of the stops, in order, and the weight of each as the next of them after another.
struct Route {
    stops: Vec<Stop>,
    moves: Array2<f64>,
}

/// Indexed by square. No trap may hold a player for over [`MOST_TURNS`](super::MOST_TURNS).
pub fn chances(track: &Track) -> Vec<f64> {
    let squares = Vec::from_iter(0..track.rules().goal);
    let mut chances = Route::new(track).keeping(&squares).visits(&squares);
    chances.push(1.0);
    chances
}

impl Stop {
    fn square(self) -> Option<u32> {
        match self {
            Self::Outset | Self::Goal | Self::Unmoved(_) => None,
            Self::Resting(stance) => Some(stance.position),
            Self::Jumping(square, _) => Some(square),
        }
    }

    /// The stops that can come next, all equally likely.
    fn onward(self, track: &Track) -> Vec<Self> {
        let resting =
            |stance: Stance| if stance.position < track.rules().goal { Self::Resting(stance) } else { Self::Goal };
        let thrown = |stance| {
            let stops = Face::ALL.map(|face| track.stride(stance, face)).map(|(stride, next)| match stride.landing {
                Some(square) if square != stride.to => Self::Jumping(square, next),
                None if self.square().is_none() => Self::Unmoved(next),
                _ => resting(next),
            });
            stops.to_vec()
        };
        match self {
            Self::Outset => thrown(Stance::at(0)),
            Self::Goal => Vec::new(),
            Self::Unmoved(stance) | Self::Resting(stance) => thrown(stance),
            Self::Jumping(_, next) => vec![resting(next)],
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
        let is_kept = |&index: &usize| match self.stops[index] {
            Stop::Outset | Stop::Goal => true,
            stop => stop.square().is_some_and(|own| squares.binary_search(&own).is_ok()),
        };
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
