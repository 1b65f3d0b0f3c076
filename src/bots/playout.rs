//! Plays an imagined game to its end, for the simulator and for look-ahead.

use crate::dice::QuickDice;
use crate::rules::business::{Board, Choice, Event, Phase, Question, State};
use crate::rules::{Ending, Outcome, Seat, Sink};

/// A game that is still going after `last_round` is decided by net worth.
#[inline(always)]
pub fn play_out(
    board: &Board,
    state: &mut State,
    last_round: u32,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
    mut choose: impl FnMut(&State, Seat, Question) -> Choice,
) -> Outcome {
    loop {
        if let Some((seat, question)) = state.asked() {
            let choice = choose(state, seat, question);
            state.apply(board, choice, || dice.throw(), sink).expect("bots make only legal moves");
        } else if let Phase::Over(outcome) = *state.phase() {
            return outcome;
        } else if state.round() < last_round {
            state.begin_round(board, sink);
        } else {
            state.end(board, Ending::RoundLimit).expect("the game is between rounds");
        }
    }
}
