//! One simulated race.

use super::{Phase, State, Track};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, NoEvents, Outcome, UNATTENDED_ROUNDS};

/// Returns the result and the number of rounds.
pub fn play(track: &Track, mut dice: QuickDice) -> (Outcome, u32) {
    let mut state = State::new(track);
    loop {
        _ = match state.phase() {
            Phase::Over(outcome) => return (outcome, state.round()),
            _ if state.round() >= UNATTENDED_ROUNDS && state.is_between_rounds() => {
                state.end(track, Ending::RoundLimit)
            }
            _ => state.throw(track, dice.face(), &mut NoEvents),
        };
    }
}
