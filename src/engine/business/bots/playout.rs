//! Plays an imagined game to its end, for the simulator and for look-ahead.

use crate::engine::business::{Board, Event, Move, Phase, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, Outcome, Seat, Sink};

const LEGAL: &str = "bots make only legal moves";

/// What chooses the moves of every seat in an imagined game.
pub trait Policy {
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move;

    /// A short cut, at the question of the throw: true only if [`choose`](Self::choose) would throw.
    fn throws_at_once(&self, _: &Board, _: &State) -> bool {
        false
    }

    /// The work that its choices have taken, as the number of turns of a plain game that take about as long.
    fn thought(&self) -> u64 {
        0
    }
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
        // Each call is compiled for the move that it makes, with the checks for the others folded away.
        if matches!(state.phase(), Phase::Asking(Question::Throw)) && policy.throws_at_once(board, state) {
            state.apply(board, Move::Throw, || dice.throw(), sink).expect(LEGAL);
        } else if let Phase::Asking(_) = state.phase() {
            answer(board, state, policy, dice, sink);
        }
        if let Phase::Asking(question @ Question::Buy(_)) = state.phase() {
            match policy.choose(board, state, state.turn(), question) {
                Move::Buy => state.apply(board, Move::Buy, || dice.throw(), sink).expect(LEGAL),
                Move::Decline => state.apply(board, Move::Decline, || dice.throw(), sink).expect(LEGAL),
                _ => answer(board, state, policy, dice, sink),
            }
        }
        match *state.phase() {
            Phase::Asking(_) => {}
            Phase::BetweenRounds if state.round() < last_round => state.begin_round(board, sink),
            Phase::BetweenRounds => state.end(board, Ending::RoundLimit, sink),
            Phase::Over(outcome) => return outcome,
        }
    }
}

#[inline(never)]
fn answer(
    board: &Board,
    state: &mut State,
    policy: &mut impl Policy,
    dice: &mut QuickDice,
    sink: &mut impl Sink<Event>,
) {
    if let Some((seat, question)) = state.asked() {
        let made = policy.choose(board, state, seat, question);
        state.apply(board, made, || dice.throw(), sink).expect(LEGAL);
    }
}
