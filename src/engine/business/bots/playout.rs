//! Plays an imagined game to its end, for the simulator and for look-ahead.

use crate::engine::business::{Board, Event, Move, Phase, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, Outcome, Seat, Sink};

/// What chooses the moves of every seat in an imagined game.
pub trait Policy {
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: Question) -> Move;
}

/// A game that is still going after `last_round` is decided by net worth.
#[inline(always)]
pub fn play_out(
    board: &Board,
    state: &mut State,
    last_round: u32,
    policy: &mut impl Policy,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) -> Outcome {
    loop {
        // Each call is compiled for the question that it stands behind, with the checks for the others folded away.
        if let Phase::Asking(Question::Throw) = state.phase() {
            answer(board, state, policy, dice, sink);
        }
        if let Phase::Asking(Question::Buy(_)) = state.phase() {
            answer(board, state, policy, dice, sink);
        }
        if let Phase::Asking(Question::Throw) = state.phase() {
            continue;
        }
        match *state.phase() {
            Phase::BetweenRounds if state.round() < last_round => state.begin_round(board, sink),
            Phase::BetweenRounds => _ = state.end(board, Ending::RoundLimit),
            Phase::Asking(_) => answer(board, state, policy, dice, sink),
            Phase::Over(outcome) => return outcome,
        }
    }
}

#[inline(always)]
fn answer(
    board: &Board,
    state: &mut State,
    policy: &mut impl Policy,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) {
    if let Some((seat, question)) = state.asked() {
        let made = policy.choose(board, state, seat, question);
        state.apply(board, made, || dice.throw(), sink).expect("bots make only legal moves");
    }
}
