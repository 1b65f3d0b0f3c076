//! How games end.

use crate::engine::Seats;

/// Where a game that only computers play stops, unless it has a round limit of its own.
pub const UNATTENDED_ROUNDS: u32 = 1000;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goal,
    Bankruptcy,
    RoundLimit,
    Agreed,
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Several for a draw or a shared win.
    pub winners: Seats,
    pub ending: Ending,
    /// Whether net worth was level, so that title cards were counted.
    pub tie_break: bool,
}
