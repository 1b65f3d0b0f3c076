//! One player's turn, as the chances that it leads from each state of the [chain](super::chain) to each other.
//!
//! Where every six throws again, a turn has no last throw, and its matrix is dense. But any run of sixes is some of the
//! runs of 1, 2, 4 and so on, one after another. So a turn is a few sparse stages: one for each such run, which is
//! thrown or not, and one for the throw that ends it.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Face;
use crate::engine::race::{Stance, Track};

/// The states are the goal and then the positions on which a token can rest.
pub const GOAL: usize = 0;
pub const START: usize = 1;

const FACE: f64 = 1.0 / 6.0;

/// A way from one state to another, with its weight. None leads on from the goal.
type Way = (usize, usize, f64);

pub struct Turn {
    states: usize,
    stages: Vec<Vec<Way>>,
}

impl Turn {
    pub fn new(track: &Track) -> Self {
        let places = turn_starts(track);
        let state = |position| places.binary_search(&position).map_or(GOAL, |index| START + index);
        let (mut endings, mut sixes) = (Vec::new(), BTreeMap::new());
        for (&position, from) in places.iter().zip(START..) {
            for (to, chance, goes_on) in outcomes(track, Stance::at(position)) {
                if goes_on { _ = sixes.insert(from, state(to)) } else { endings.push((from, state(to), chance)) }
            }
        }
        let (states, mut stages, mut chance) = (START + places.len(), Vec::new(), FACE);
        while chance > 0.0 && !sixes.is_empty() {
            let unthrown = (START..states).map(|state| (state, state, 1.0));
            stages.push(unthrown.chain(sixes.iter().map(|(&from, &to)| (from, to, chance))).collect());
            sixes = sixes.iter().filter_map(|(&from, middle)| Some((from, *sixes.get(middle)?))).collect();
            chance *= chance;
        }
        stages.push(endings);
        Self { states, stages }
    }

    pub fn states(&self) -> usize {
        self.states
    }

    /// From the chance of each state before it, that of each after it.
    pub fn after(&self, chances: Vec<f64>) -> Vec<f64> {
        self.stages.iter().fold(chances, |chances, ways| {
            let mut later = vec![0.0; self.states];
            for &(from, to, weight) in ways {
                later[to] += chances[from] * weight;
            }
            later
        })
    }

    /// From a figure for each state after it, the mean of that figure from each state before it.
    pub fn before(&self, figures: Vec<f64>) -> Vec<f64> {
        self.stages.iter().rfold(figures, |figures, ways| {
            let mut earlier = vec![0.0; self.states];
            for &(from, to, weight) in ways {
                earlier[from] += figures[to] * weight;
            }
            earlier
        })
    }

    /// The states in which it can end if it begins in one of these, however unlikely that is.
    pub fn reach(&self, states: BTreeSet<usize>) -> BTreeSet<usize> {
        self.stages.iter().fold(states, |states, ways| {
            ways.iter().filter(|(from, ..)| states.contains(from)).map(|&(_, to, _)| to).collect()
        })
    }
}

/// The positions on which a player can stand as if their turn began there, ascending.
pub fn turn_starts(track: &Track) -> Vec<u32> {
    let (mut reached, mut unexplored) = (BTreeSet::new(), vec![0]);
    while let Some(position) = unexplored.pop() {
        if position < track.rules().goal && reached.insert(position) {
            unexplored.extend(outcomes(track, Stance::at(position)).into_iter().map(|(to, ..)| to));
        }
    }
    reached.into_iter().collect()
}

/// Each position on which a turn from `stance` can end or begin afresh, with its chance, and whether it goes on.
pub fn outcomes(track: &Track, stance: Stance) -> Vec<(u32, f64, bool)> {
    let (mut outcomes, mut throws) = (Vec::new(), vec![(stance, FACE)]);
    while let Some((stance, chance)) = throws.pop() {
        for (stride, next) in Face::ALL.map(|face| track.stride(stance, face)) {
            if next == Stance::at(stride.to) {
                outcomes.push((stride.to, chance, stride.throws_again));
            } else {
                throws.push((next, chance * FACE));
            }
        }
    }
    outcomes
}
