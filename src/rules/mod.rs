//! The rules of both games.
//!
//! Everything here is pure: no I/O, clock, random generator or wording. A state says what it awaits, and a move gives
//! events, or a typed error and an unchanged state.

pub mod business;
mod face;
mod money;
pub mod notes;
pub mod race;
mod seat;

pub use face::{Face, Throw};
pub use money::Rupees;
pub use seat::{MAX_SEATS, MIN_SEATS, Seat, Seats};

/// The revision of the rules, which every save names. A correction raises it and keeps the old behaviour for saves
/// of an earlier revision.
pub const REVISION: u32 = 1;

/// Where a game that only computers play stops, unless it has a round limit of its own.
pub const UNATTENDED_ROUNDS: u32 = 1000;

/// Receives what happens during a move, in order.
pub trait Sink<Event> {
    fn emit(&mut self, event: Event);
}

impl<Event> Sink<Event> for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

/// The sink for look-ahead: it compiles to nothing.
pub struct Unheard;

impl<Event> Sink<Event> for Unheard {
    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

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
