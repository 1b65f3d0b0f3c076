//! One simulated race.

use super::{Phase, State, Track};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, NoEvents, Outcome, UNATTENDED_ROUNDS};

/// Returns the result, and the race as it ended.
pub fn play(track: &Track, dice: QuickDice) -> (Outcome, State) {
    play_on(track, State::new(track), dice)
}

#[inline(always)]
pub(super) fn play_on(track: &Track, mut state: State, mut dice: QuickDice) -> (Outcome, State) {
    let last_round = state.round() + UNATTENDED_ROUNDS;
    loop {
        _ = match state.phase() {
            Phase::Over(outcome) => return (outcome, state),
            _ if state.round() >= last_round && state.is_between_rounds() => state.end(track, Ending::RoundLimit),
            _ => state.throw(track, dice.face(), &mut NoEvents),
        };
    }
}
