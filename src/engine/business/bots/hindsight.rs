//! What a review asks of Business: other answers, and games imagined from any question.
//!
//! Everyone is imagined to play alike, whoever they are, so that a player's skill shows in what their answers did.

use super::rollout::{credits, make_weighed, play_rationed};
use super::{HeuristicBots, Policy, Steady, Strategists, Survey};
use crate::engine::business::{Board, Move, State};
use crate::engine::dice::QuickDice;
use crate::engine::rules::{Imagined, Manner};
use crate::engine::{Level, MAX_SEATS};

/// An imagined game is decided by net worth after this many more rounds: a plain one, and any other.
const HORIZONS: (u32, u32) = (150, 60);
/// How many turns of a plain game take as long as one of any other.
const SLOWER: u64 = 4;
/// For one game, on the most demanding board.
const MOST_THOUGHT: u64 = 100_000;
/// The blur of a result grows with the rounds that were left to chance, up to this many.
const ROUNDS_TO_FULL_BLUR: f64 = 16.0;

const PLAIN_PLAYERS: HeuristicBots = HeuristicBots([Some(Level::Hard); MAX_SEATS]);

/// What the imagined players answer, and then the question's other answers that name no site.
pub fn answers_to_weigh(board: &Board, state: &State) -> Vec<Move> {
    let Some((seat, question)) = state.deciding() else { return Vec::new() };
    let usual = match board.rules().is_plain() {
        true => { PLAIN_PLAYERS }.choose(board, state, seat, question),
        false => { Steady::SOUND }.choose(board, state, seat, question),
    };
    [usual].into_iter().chain(state.moves(board).filter(|&made| made != usual && made.site().is_none())).collect()
}

/// A game from here for each of the `dice`, after the `first` move if one is given.
pub fn imagine(
    board: &Board,
    state: &State,
    first: Option<Move>,
    manner: Manner,
    dice: impl Iterator<Item = QuickDice>,
) -> Vec<Imagined> {
    let start = Start { board, state, first };
    match (board.rules().is_plain(), manner) {
        (true, Manner::Quick) => start.games(PLAIN_PLAYERS, dice),
        (true, Manner::Careful) => start.games(HeuristicBots([None; MAX_SEATS]), dice),
        (false, Manner::Quick) => start.games(Steady::SOUND, dice),
        (false, Manner::Careful) => {
            let (survey, levels) = (Survey::of(board), [Some(Level::Hard); MAX_SEATS]);
            start.games(Strategists::new(&survey, levels, state.seats().len()).hasty(), dice)
        }
    }
}

struct Start<'a> {
    board: &'a Board,
    state: &'a State,
    first: Option<Move>,
}

impl Start<'_> {
    fn games(&self, mut players: impl Policy, dice: impl Iterator<Item = QuickDice>) -> Vec<Imagined> {
        let &Self { board, state, first } = self;
        let (horizon, pace) = if board.rules().is_plain() { (HORIZONS.0, 1) } else { (HORIZONS.1, SLOWER) };
        let game = |mut dice: QuickDice| {
            let (mut end, thought) = (*state, players.thought());
            first.into_iter().for_each(|made| make_weighed(board, &mut end, made, &mut dice));
            let outcome =
                play_rationed(board, &mut end, state.round() + horizon, &mut players, thought + MOST_THOUGHT, dice);
            let rounds = end.round() - state.round() + 1;
            let blur = (f64::from(rounds) / ROUNDS_TO_FULL_BLUR).min(1.0).sqrt();
            let work = u64::from(rounds) * state.solvent().len() as u64 * pace + players.thought() - thought;
            Imagined { winners: outcome.winners, credits: credits(board, &end, outcome, blur), work }
        };
        dice.map(game).collect()
    }
}
