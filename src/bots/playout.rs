//! Plays an imagined game to its end, for the simulator and for look-ahead.

use crate::dice::QuickDice;
use crate::rules::business::{Board, Choice, Event, Phase, Question, State};
use crate::rules::{Ending, Outcome, Seat, Sink};

/// Whoever makes the moves of an imagined game.
pub trait Players {
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: Question) -> Choice;
}

/// A game that is still going after `last_round` is decided by net worth.
#[inline(always)]
pub fn play_out(
    board: &Board,
    state: &mut State,
    last_round: u32,
    players: &mut impl Players,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) -> Outcome {
    loop {
        // Each call is compiled for the question that it stands behind, with the checks for the others folded away.
        if let Phase::Asking(Question::Throw) = state.phase() {
            answer(board, state, players, dice, sink);
        }
        if let Phase::Asking(Question::Buy(_)) = state.phase() {
            answer(board, state, players, dice, sink);
        }
        if let Phase::Asking(Question::Throw) = state.phase() {
            continue;
        }
        match *state.phase() {
            Phase::BetweenRounds if state.round() < last_round => state.begin_round(board, sink),
            Phase::BetweenRounds => _ = state.end(board, Ending::RoundLimit),
            Phase::Asking(_) => answer(board, state, players, dice, sink),
            Phase::Over(outcome) => return outcome,
        }
    }
}

#[inline(always)]
fn answer(
    board: &Board,
    state: &mut State,
    players: &mut impl Players,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) {
    if let Some((seat, question)) = state.asked() {
        let choice = players.choose(board, state, seat, question);
        state.apply(board, choice, || dice.throw(), sink).expect("bots make only legal moves");
    }
}
