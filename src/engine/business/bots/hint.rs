//! Advice for a person: what `hard` would do, and the chance of winning after each choice.

use super::look_ahead::{can_wait, candidates};
use super::rollout::{Candidate, Effort, Rollouts};
use super::{HeuristicBots, Level, Levels, Policy, Strategists, Survey};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::{MAX_SEATS, Rupees, Seat};

/// Chances take more games than a ranking does.
const GAMES: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The moves that were weighed, each with the chooser's chance of winning after it, the recommended one first.
    /// Empty between rounds.
    pub moves: Vec<(Move, f64)>,
    /// Each seat's chance of winning, after the recommended choice.
    pub chances: [f64; MAX_SEATS],
    /// At an auction, the most that is worth bidding, if the least bid is.
    pub bid_limit: Option<Rupees>,
}

pub fn advise(board: &Board, state: &State, levels: &Levels, seed: u64) -> Advice {
    let seat = state.asked().map_or(Seat::First, |(seat, _)| seat);
    let (candidates, bid_limit) = match board.rules().is_plain() {
        true => (weigh_every_move(board, state, levels, seed), None),
        false => weigh_the_plan(board, state, levels, seed),
    };
    Advice {
        moves: candidates.iter().filter_map(|candidate| Some((candidate.made?, candidate.chance(seat)))).collect(),
        chances: Seat::ALL.map(|seat| candidates[0].chance(seat)),
        bid_limit,
    }
}

/// With the seat that is asked, if one is, at this level.
fn imagining(levels: &Levels, state: &State, level: Level) -> Levels {
    let mut levels = *levels;
    state.asked().into_iter().for_each(|(seat, _)| levels[seat.index()] = Some(level));
    levels
}

/// Best first. A sale that can wait comes first only if that is clearly best.
fn weigh_every_move(board: &Board, state: &State, levels: &Levels, seed: u64) -> Vec<Candidate> {
    let mut candidates = candidates(board, state, |_| true);
    let mut policy = HeuristicBots(imagining(levels, state, Level::Hard));
    Rollouts::new(board, state, seed, Effort::PLAIN).extend(&mut candidates, GAMES, &mut policy);
    rank(&mut candidates, state, |made| !can_wait(board, state, made));
    candidates
}

/// Weighs the move of `hard` beside the question's own answers. There are too many others to weigh them all.
fn weigh_the_plan(board: &Board, state: &State, levels: &Levels, seed: u64) -> (Vec<Candidate>, Option<Rupees>) {
    let survey = Survey::of(board);
    let mut adviser = Strategists::new(&survey, imagining(levels, state, Level::Hard), state.seats().len());
    let planned = state.asked().map(|(seat, question)| adviser.choose(board, state, seat, question));
    let is_alike = |made: Move| planned.is_some_and(|planned| planned.verb() == made.verb());
    let others = state.moves(board).filter(|&made| made.site().is_none() && !is_alike(made));
    let mut candidates: Vec<_> = [planned].into_iter().chain(others.map(Some)).map(Candidate::new).collect();
    let mut policy = Strategists::new(&survey, imagining(levels, state, Level::Normal), state.seats().len());
    Rollouts::new(board, state, seed, Effort::STRATEGIC).extend(&mut candidates, GAMES, &mut policy);
    rank(&mut candidates, state, |made| Some(made) == planned);
    let Some((seat, Question::Bid(auction))) = state.asked() else { return (candidates, None) };
    let is_bidding = candidates[0].made.filter(|&made| made != Move::Pass);
    let bid = if let Some(Move::Bid(bid)) = is_bidding { bid } else { auction.least_bid(board) };
    let limit = is_bidding.map(|_| adviser.planner(state, seat).bid_limit(auction).unwrap_or_default().max(bid));
    (candidates, limit)
}

/// By the chance of winning, except that the best of the preferred moves comes first unless it clearly trails.
fn rank(candidates: &mut [Candidate], state: &State, is_preferred: impl Fn(Move) -> bool) {
    let Some((seat, _)) = state.asked() else { return };
    candidates.sort_by(|one, other| other.chance(seat).total_cmp(&one.chance(seat)));
    if let Some(preferred) = candidates.iter().position(|candidate| candidate.made.is_some_and(&is_preferred))
        && !candidates[preferred].trails(&candidates[0], 0.0)
    {
        candidates[..=preferred].rotate_right(1);
    }
}
