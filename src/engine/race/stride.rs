//! One throw, as it moves the token of the player who throws it.

use std::collections::BTreeMap;

use super::{Finish, Rules, ThirdSix};
use crate::engine::Face;

/// All that decides where a player's next throw takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stance {
    pub position: u32,
    /// The sixes so far in this turn. They are counted only where the third is punished.
    sixes: u8,
    /// Where a third six would put the token.
    fallback: u32,
}

/// How a throw is counted out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Ahead,
    /// To the goal, and back by the rest.
    Bounce,
    /// Not at all, since it would pass the goal.
    Overshoot,
    /// Not at all, since this face does not leave the start.
    Wait,
    /// Not at all: the token is put back instead.
    ThirdSix,
}

/// Where one throw takes a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: u32,
    pub course: Course,
    /// The square that the die counts out, if it is counted out.
    pub landing: Option<u32>,
    /// Where the token rests, after any jump.
    pub to: u32,
    pub throws_again: bool,
}

impl Stance {
    /// At the beginning of a turn.
    pub fn at(position: u32) -> Self {
        Self { position, sixes: 0, fallback: 0 }
    }

    /// The same turn, with the token somewhere else.
    pub fn placed(mut self, position: u32) -> Self {
        self.position = position;
        self
    }

    /// A throw, and the stance in which it leaves the player for their next, in this turn or a later one.
    pub(super) fn throw(self, rules: &Rules, jumps: &BTreeMap<u32, u32>, face: Face) -> (Stride, Self) {
        let (from, is_six) = (self.position, face.pips() == 6);
        let counted = from + u32::from(face.pips());
        let (course, landing) = match rules.finish {
            _ if is_six && self.sixes == 2 => (Course::ThirdSix, None),
            _ if from == 0 && !rules.start_on.allows(face) => (Course::Wait, None),
            Finish::Exact if counted > rules.goal => (Course::Overshoot, None),
            Finish::Bounce if counted > rules.goal => (Course::Bounce, Some((2 * rules.goal).saturating_sub(counted))),
            _ => (Course::Ahead, Some(counted)),
        };
        let to = match landing {
            Some(square) => jumps.get(&square).copied().unwrap_or(square),
            None if course == Course::ThirdSix => self.fallback,
            None => from,
        };
        let throws_again = is_six && rules.six_again && course != Course::ThirdSix && to < rules.goal;
        let next = if throws_again && rules.punishes_third_six() {
            let fallback = if self.sixes == 0 && rules.third_six == ThirdSix::Cancels { from } else { self.fallback };
            Self { position: to, sixes: self.sixes + 1, fallback }
        } else {
            Self::at(to)
        };
        (Stride { from, course, landing, to, throws_again }, next)
    }
}
