use std::collections::BTreeMap;

use super::{Finish, Rules};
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

/// Where one throw takes a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: u32,
    /// The square that the die counts out; none if an exact finish forbids the move.
    pub landing: Option<u32>,
    /// Where the token rests, after any jump.
    pub to: u32,
}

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

    /// Whether any jump leads forwards.
    pub fn has_ladders(&self) -> bool {
        self.jumps.iter().any(|(from, to)| to > from)
    }

    pub fn stride(&self, from: u32, face: Face) -> Stride {
        let counted = from + u32::from(face.pips());
        let landing = (counted <= self.rules.goal || self.rules.finish == Finish::Reach).then_some(counted);
        let to = landing.map_or(from, |square| self.jumps.get(&square).copied().unwrap_or(square));
        Stride { from, landing, to }
    }

    /// The positions short of the goal on which a token can rest, ascending.
    pub fn resting_places(&self) -> Vec<u32> {
        let mut reached = vec![false; self.rules.goal as usize];
        let mut unexplored = vec![0];
        while let Some(position) = unexplored.pop() {
            if reached.get(position as usize) == Some(&false) {
                reached[position as usize] = true;
                unexplored.extend(Face::ALL.map(|face| self.stride(position, face).to));
            }
        }
        (0..self.rules.goal).filter(|&position| reached[position as usize]).collect()
    }

    /// The starts of the jumps on which no one can land.
    pub fn unreachable_jumps(&self) -> Vec<u32> {
        let places = self.resting_places();
        let is_reached = |square: u32| places.iter().any(|&place| (place + 1..=place + 6).contains(&square));
        self.jumps.keys().copied().filter(|&from| !is_reached(from)).collect()
    }

    /// The starts of the jumps that end where another begins, which is then not taken.
    pub fn chained_jumps(&self) -> Vec<u32> {
        self.jumps.iter().filter(|(_, to)| self.jumps.contains_key(to)).map(|(&from, _)| from).collect()
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        let mut doubtful = self.resting_places();
        let mut leads_home = vec![false; self.rules.goal as usize];
        loop {
            let before = doubtful.len();
            doubtful.retain(|&position| {
                let onward = Face::ALL.map(|face| self.stride(position, face).to as usize);
                leads_home[position as usize] = onward.iter().any(|&next| leads_home.get(next) != Some(&false));
                !leads_home[position as usize]
            });
            if doubtful.len() == before {
                return doubtful.last().copied().map(DeadEnd);
            }
        }
    }
}
