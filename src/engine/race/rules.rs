use crate::engine::{Face, MIN_SEATS};

/// What a throw that would pass the goal does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// It reaches the goal.
    Reach,
    /// It leaves the player where they are.
    Exact,
    /// It goes to the goal, and back by the rest.
    Bounce,
}

/// The faces that take a token off the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartOn {
    Any,
    One,
    Six,
    OneOrSix,
}

/// What the third six of a turn does, where a six throws again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThirdSix {
    /// As any other six.
    Plays,
    /// It ends the turn, and puts the player back where that began.
    Cancels,
    /// It ends the turn, and puts the player on the start.
    Restarts,
}

/// The house rules of Race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub goal: u32,
    pub finish: Finish,
    pub players: u32,
    /// Whether reaching the goal ends the game without waiting for the end of the round.
    pub first_wins: bool,
    pub start_on: StartOn,
    pub six_again: bool,
    pub third_six: ThirdSix,
    /// Whether a move sends the tokens on which it ends to the start.
    pub knock_back: bool,
}

impl Default for Rules {
    /// The least that makes a race. The usual values are in the `classic` edition.
    fn default() -> Self {
        Self {
            goal: 1,
            finish: Finish::Reach,
            players: MIN_SEATS as u32,
            first_wins: false,
            start_on: StartOn::Any,
            six_again: false,
            third_six: ThirdSix::Plays,
            knock_back: false,
        }
    }
}

impl Rules {
    /// Whether a third six can be thrown, and is unlike the others.
    pub fn punishes_third_six(&self) -> bool {
        self.six_again && self.third_six != ThirdSix::Plays
    }
}

impl StartOn {
    pub fn allows(self, face: Face) -> bool {
        matches!(
            (self, face.pips()),
            (Self::Any, _) | (Self::One | Self::OneOrSix, 1) | (Self::Six | Self::OneOrSix, 6)
        )
    }

    /// The faces that it allows, ascending.
    pub fn pips(self) -> Vec<u8> {
        Face::ALL.into_iter().filter(|&face| self.allows(face)).map(Face::pips).collect()
    }
}
