//! Weighs choices by playing the game out many times after each.

use super::{Company, play_out, thumb};
use crate::dice::QuickDice;
use crate::rules::business::{Board, Choice, Question, State};
use crate::rules::{MAX_SEATS, Seat, Unheard};

const PLAYOUTS: u64 = 300;

/// What look-ahead makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Each legal choice with the chooser's chance of winning after it, the recommended one first. Empty between
    /// rounds.
    pub choices: Vec<(Choice, f64)>,
    /// Each seat's chance of winning, after the recommended choice.
    pub chances: [f64; MAX_SEATS],
}

pub fn advise(board: &Board, state: &State, company: &Company, seed: u64) -> Advice {
    let chances_after = |choice: Option<Choice>| {
        let mut chances = [0.0; MAX_SEATS];
        for number in 0..PLAYOUTS {
            let (mut state, mut dice, mut first) = (*state, QuickDice::new(seed, number), choice);
            let last_round = state.round() + 200;
            let outcome = play_out(board, &mut state, last_round, &mut dice, &mut Unheard, |state, seat, question| {
                first.take().unwrap_or_else(|| thumb::choose(company[seat.index()], board, state, seat, question))
            });
            for seat in outcome.winners.iter() {
                chances[seat.index()] += 1.0 / (outcome.winners.len() as u64 * PLAYOUTS) as f64;
            }
        }
        chances
    };
    let seat = state.asked().map_or(0, |(seat, _)| seat.index());
    let mut choices: Vec<_> = state.choices(board).map(|choice| (choice, chances_after(Some(choice))[seat])).collect();
    choices.sort_by(|one, other| other.1.total_cmp(&one.1));
    Advice { chances: chances_after(choices.first().map(|best| best.0)), choices }
}

pub fn choose(board: &Board, state: &State, (_, question): (Seat, Question), company: &Company, seed: u64) -> Choice {
    if question == Question::Throw { Choice::Throw } else { advise(board, state, company, seed).choices[0].0 }
}
