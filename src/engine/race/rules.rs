use crate::engine::MIN_SEATS;

/// What a throw that would pass the goal does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// It reaches the goal.
    Reach,
    /// It leaves the player where they are.
    Exact,
}

/// The house rules of Race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub goal: u32,
    pub finish: Finish,
    pub players: u32,
}

impl Default for Rules {
    /// The least that makes a race. The usual values are in the `classic` edition.
    fn default() -> Self {
        Self { goal: 1, finish: Finish::Reach, players: MIN_SEATS as u32 }
    }
}
