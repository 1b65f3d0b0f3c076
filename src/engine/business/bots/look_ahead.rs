//! The `hard` bot of a plain game, which weighs choices by playing the game out after each.

use super::rollout::{Candidate, Effort, Rollouts};
use super::{HeuristicBots, Level, Levels, Policy, heuristic};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::order::highest_first;
use crate::engine::{Seat, Throw};

/// Games between looks at which choices are still worth the effort.
const BATCH: usize = 48;
/// The most games after one choice, for a move.
const GAMES_FOR_A_MOVE: usize = 16 * BATCH;
/// A gain in the chance of winning that is not worth more thought.
const NEGLIGIBLE: f64 = 0.0005;

/// The bots in a plain game, of any level. The same `seed` gives the same moves.
pub struct Bots {
    pub levels: Levels,
    pub seed: u64,
}

impl Policy for Bots {
    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        if self.levels[seat.index()] != Some(Level::Hard) {
            return HeuristicBots(self.levels).choose(board, state, seat, question);
        }
        self.seed = self.seed.wrapping_add(1);
        choose(board, state, &self.levels, self.seed)
    }
}

/// The `hard` bot's move. It spends its effort on the choices that stay close.
#[inline(never)]
fn choose(board: &Board, state: &State, levels: &Levels, seed: u64) -> Move {
    let mut candidates =
        candidates(board, state, |made| !can_wait(board, state, made) || lays_a_trap(board, state, made));
    let mut rollouts = Rollouts::new(board, state, seed, Effort::PLAIN);
    let mut has_effort_left = true;
    while candidates.len() > 1 && candidates[0].games() < GAMES_FOR_A_MOVE && has_effort_left {
        has_effort_left = rollouts.extend(&mut candidates, BATCH, &mut HeuristicBots(*levels));
        highest_first(&mut candidates, Candidate::score);
        let leader = candidates[0].clone();
        candidates.retain(|candidate| candidate.made == leader.made || !candidate.trails(&leader, NEGLIGIBLE));
    }
    candidates[0].made.expect("a bot moves only when asked")
}

/// One for each legal move that is wanted. The rule of thumb's comes first, and so stands unless it is beaten.
pub(super) fn candidates(board: &Board, state: &State, is_wanted: impl Fn(Move) -> bool) -> Vec<Candidate> {
    let usual = state.deciding().map(|_| heuristic::weigh(board, state, heuristic::Style::Hard));
    let others = state.moves(board).filter(|&made| usual.is_some_and(|usual| made != usual) && is_wanted(made));
    [usual].into_iter().chain(others.map(Some)).map(Candidate::new).collect()
}

/// Whether this is a sale whose cash is not needed yet. It would raise the same later.
pub(super) fn can_wait(board: &Board, state: &State, made: Move) -> bool {
    match (made, state.asked().map(|(_, question)| question)) {
        (Move::Sell(_), Some(Question::Throw)) => true,
        (Move::Sell(_), Some(Question::Buy(_))) => state.check(board, Move::Buy).is_ok(),
        (Move::Sell(_), Some(Question::Build(_))) => state.check(board, Move::Build).is_ok(),
        _ => false,
    }
}

/// Whether this sale leaves a site unsold, and so fined, where a rival can land next and the seller cannot.
fn lays_a_trap(board: &Board, state: &State, made: Move) -> bool {
    let (Move::Sell(site), Some((seat, Question::Throw))) = (made, state.asked()) else { return false };
    let can_land =
        |seat| Throw::TOTALS.into_iter().any(|total| board.route(state.player(seat).position, true, total).to == site);
    board.title(site).fine > Some(board.title(site).rent(0, false))
        && !can_land(seat)
        && state.solvent().iter().any(can_land)
}
