use std::collections::{BTreeMap, BTreeSet};

use super::{Rules, Stance, Stride};
use crate::engine::Face;

/// The fixed part of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    rules: Rules,
    jumps: BTreeMap<u32, u32>,
}

/// A position that a player can reach, and from which no dice lead to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd(pub u32);

impl Track {
    /// Jumps that do not fit below the goal are dropped.
    pub fn new(rules: Rules, mut jumps: BTreeMap<u32, u32>) -> Result<Self, DeadEnd> {
        jumps.retain(|&from, &mut to| from < rules.goal && to <= rules.goal);
        let track = Self { rules, jumps };
        track.dead_end().map_or(Ok(track), Err)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn jumps(&self) -> &BTreeMap<u32, u32> {
        &self.jumps
    }

    /// A throw, and the stance in which it leaves the player.
    pub fn stride(&self, stance: Stance, face: Face) -> (Stride, Stance) {
        stance.throw(&self.rules, &self.jumps, face)
    }

    /// Whether any jump leads forwards.
    pub fn has_ladders(&self) -> bool {
        self.jumps.iter().any(|(from, to)| to > from)
    }

    /// The positions short of the goal on which a token can rest, if only between two throws of a turn. They ascend.
    pub fn resting_places(&self) -> Vec<u32> {
        let mut places: Vec<_> = self.stances().iter().map(|stance| stance.position).collect();
        places.dedup();
        places
    }

    /// The starts of the jumps on which no one can land.
    pub fn unreachable_jumps(&self) -> Vec<u32> {
        let strides = self.stances().into_iter().flat_map(|stance| Face::ALL.map(|face| self.stride(stance, face).0));
        let landings: BTreeSet<_> = strides.filter_map(|stride| stride.landing).collect();
        self.jumps.keys().copied().filter(|from| !landings.contains(from)).collect()
    }

    /// The starts of the jumps that end where another begins, which is then not taken.
    pub fn chained_jumps(&self) -> Vec<u32> {
        self.jumps.iter().filter(|(_, to)| self.jumps.contains_key(to)).map(|(&from, _)| from).collect()
    }

    /// Every stance in which a player can come to throw. A knock adds none, since it leads to the start.
    fn stances(&self) -> BTreeSet<Stance> {
        let (mut reached, mut unexplored) = (BTreeSet::new(), vec![Stance::at(0)]);
        while let Some(stance) = unexplored.pop() {
            if stance.position < self.rules.goal && reached.insert(stance) {
                unexplored.extend(Face::ALL.map(|face| self.stride(stance, face).1));
            }
        }
        reached
    }

    /// Strikes off the stances that lead to the goal, working back from it.
    fn dead_end(&self) -> Option<DeadEnd> {
        // On most tracks, some throw gains ground from every square without counting as a six. That is quick to see.
        let gains_ground = |(stride, next): (Stride, Stance)| stride.to > stride.from && next == Stance::at(stride.to);
        let has_way_on = |from| Face::ALL.into_iter().any(|face| gains_ground(self.stride(Stance::at(from), face)));
        if (0..self.rules.goal).all(has_way_on) {
            return None;
        }
        let (mut doubtful, mut leading_home) = (self.stances(), Vec::new());
        let mut ways_in = BTreeMap::<Stance, Vec<Stance>>::new();
        for &stance in &doubtful {
            for (stride, next) in Face::ALL.map(|face| self.stride(stance, face)) {
                if stride.to < self.rules.goal { ways_in.entry(next).or_default() } else { &mut leading_home }
                    .push(stance);
            }
        }
        while let Some(stance) = leading_home.pop() {
            doubtful.remove(&stance);
            leading_home.extend(ways_in.remove(&stance).unwrap_or_default());
        }
        doubtful.last().map(|stance| DeadEnd(stance.position))
    }
}
