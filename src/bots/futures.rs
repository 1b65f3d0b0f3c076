//! Imagined games after each of several choices.
//!
//! Every choice meets the same imagined dice. No choice changes where a token goes, so luck cancels out, and a few
//! hundred games tell most choices apart.

use super::thumb::Glancing;
use super::{Company, play_out};
use crate::dice::QuickDice;
use crate::rules::business::{Board, Choice, Question, State};
use crate::rules::{Ending, MAX_SEATS, Outcome, Rupees, Seat, Unheard};

/// The most turns imagined for one move. Effort is a count and not a time, so that a seed repeats.
const EFFORT: u64 = 800_000;
/// An imagined game is decided by net worth after this many more rounds.
const HORIZON: u32 = 150;
/// In standard errors.
const CLEARLY: f64 = 2.0;

/// The imagined games after one choice, or after none.
#[derive(Clone)]
pub struct Future {
    pub choice: Option<Choice>,
    wins: [f64; MAX_SEATS],
    /// The chooser's [credit] in each game.
    credits: Vec<f64>,
}

impl Future {
    pub fn new(choice: Option<Choice>) -> Self {
        Self { choice, wins: [0.0; MAX_SEATS], credits: Vec::new() }
    }

    pub fn games(&self) -> usize {
        self.credits.len()
    }

    /// A seat's share of the wins.
    pub fn chance(&self, seat: Seat) -> f64 {
        self.wins[seat.index()] / self.games().max(1) as f64
    }

    /// How good this is for the chooser. It ranks choices as `chance` would after several times as many games.
    pub fn merit(&self) -> f64 {
        self.credits.iter().sum()
    }

    /// Whether, game for game, this is clearly not better than `other` by more than `trifle`.
    pub fn trails(&self, other: &Self, trifle: f64) -> bool {
        let gaps = self.credits.iter().zip(&other.credits).map(|(own, other)| other - own);
        let (sum, squares) = gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        sum + trifle * self.games() as f64 > CLEARLY * f64::sqrt(squares)
    }
}

pub struct Imagination<'a> {
    board: &'a Board,
    state: &'a State,
    company: &'a Company,
    seed: u64,
    turns: u64,
}

impl<'a> Imagination<'a> {
    pub fn new(board: &'a Board, state: &'a State, company: &'a Company, seed: u64) -> Self {
        Self { board, state, company, seed, turns: 0 }
    }

    /// Adds the same `games` to each future; false if the effort ran out first.
    pub fn extend(&mut self, futures: &mut [Future], games: usize) -> bool {
        for _ in 0..games {
            futures.iter_mut().for_each(|future| self.add_game(future));
            if self.turns >= EFFORT {
                return false;
            }
        }
        true
    }

    fn add_game(&mut self, future: &mut Future) {
        let (board, mut state, mut dice) = (self.board, *self.state, QuickDice::new(self.seed, future.games() as u64));
        let mut next = future.choice;
        while let Some(choice) = next {
            state.apply(board, choice, || dice.throw(), &mut Unheard).expect("only legal choices are weighed");
            next = follow_through(board, &state, choice);
        }
        let last_round = self.state.round() + HORIZON;
        let outcome = play_out(board, &mut state, last_round, &mut Glancing(*self.company), &mut dice, &mut Unheard);
        self.turns += u64::from(state.round() - self.state.round() + 1) * state.seats().len() as u64;
        outcome.winners.iter().for_each(|seat| future.wins[seat.index()] += 1.0 / outcome.winners.len() as f64);
        future.credits.push(self.state.asked().map_or(0.0, |(seat, _)| credit(board, &state, outcome, seat)));
    }
}

/// A sale during an offer is made in order to take the offer, with more sales if need be.
fn follow_through(board: &Board, state: &State, last: Choice) -> Option<Choice> {
    let purchase = match (last, state.asked()?.1) {
        (Choice::Sell(_), Question::Buy(_)) => Choice::Buy,
        (Choice::Sell(_), Question::Build(_)) => Choice::Build,
        _ => return None,
    };
    let sales = board.sites_by_price().iter().map(|&site| Choice::Sell(site));
    [purchase].into_iter().chain(sales).find(|&choice| state.check(board, choice).is_ok())
}

/// A win with its edges blurred: near 1 for a clear win, near 0 for a clear loss, and between for a close thing.
///
/// Who wins changes in only a few of the imagined games, while this moves a little in all of them. It asks who else
/// might as easily have gone bankrupt, and who would then have been about the richest.
fn credit(board: &Board, state: &State, outcome: Outcome, seat: Seat) -> f64 {
    let blur = (board.rules().starting_cash + Rupees::STEP).0 as f64 / 8.0;
    let worth = Seat::ALL.map(|seat| state.net_worth(board, seat).0 as f64);
    // The cap keeps the sums below exact enough; a rival so far ahead has won anyway.
    let weights = Seat::ALL.map(|rival| ((worth[rival.index()] - worth[seat.index()]) / blur).min(20.0).exp());
    let all: f64 = state.seats().iter().map(|rival| weights[rival.index()]).sum();
    if outcome.ending != Ending::Bankruptcy {
        return 1.0 / all;
    }
    let frailty = Seat::ALL.map(|seat| (-(state.player(seat).means().0 as f64) / blur).exp());
    let credits = state.seats().without(seat).iter().map(|out| frailty[out.index()] / (all - weights[out.index()]));
    credits.sum::<f64>() / state.seats().iter().map(|seat| frailty[seat.index()]).sum::<f64>()
}
