//! Imagined games after each of several choices.
//!
//! Every choice meets the same imagined dice. Hardly a choice changes where a token goes, so luck cancels out, and a few
//! hundred games tell most choices apart.

use super::{Policy, by_default, play_out};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Ending, MAX_SEATS, NoEvents, Outcome, Seat};

/// How much is imagined for one move. It is a count and not a time, so that a seed repeats.
#[derive(Clone, Copy)]
pub struct Effort {
    /// In turns of a plain game. The bots' [thought](Policy::thought) counts too.
    pub work: u64,
    /// An imagined game is decided by net worth after this many more rounds.
    horizon: u32,
}

impl Effort {
    pub const PLAIN: Self = Self { work: 800_000, horizon: 150 };
    /// Where each imagined turn takes far more thought.
    pub const STRATEGIC: Self = Self { work: 5_000_000, horizon: 40 };
}

/// In standard errors.
const CLEARLY: f64 = 2.0;

/// The imagined games after one choice, or after none.
#[derive(Clone)]
pub struct Candidate {
    pub made: Option<Move>,
    wins: [f64; MAX_SEATS],
    /// The chooser's [credit](credits) in each game.
    credits: Vec<f64>,
}

impl Candidate {
    pub fn new(made: Option<Move>) -> Self {
        Self { made, wins: [0.0; MAX_SEATS], credits: Vec::new() }
    }

    pub fn games(&self) -> usize {
        self.credits.len()
    }

    /// A seat's share of the wins.
    pub fn chance(&self, seat: Seat) -> f64 {
        self.wins[seat.index()] / self.games().max(1) as f64
    }

    /// How good this is for the chooser. It ranks choices as `chance` would after several times as many games.
    pub fn score(&self) -> f64 {
        self.credits.iter().sum()
    }

    /// Whether, game for game, this is clearly not better than `other` by more than `margin`.
    pub fn trails(&self, other: &Self, margin: f64) -> bool {
        let gaps = self.credits.iter().zip(&other.credits).map(|(own, other)| other - own);
        let (sum, squares) = gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        sum + margin * self.games() as f64 > CLEARLY * f64::sqrt(squares)
    }
}

pub struct Rollouts<'a> {
    board: &'a Board,
    state: &'a State,
    seed: u64,
    effort: Effort,
    turns: u64,
}

impl<'a> Rollouts<'a> {
    pub fn new(board: &'a Board, state: &'a State, seed: u64, effort: Effort) -> Self {
        Self { board, state, seed, effort, turns: 0 }
    }

    /// What has been spent of the [effort](Effort::work).
    pub fn work(&self, policy: &impl Policy) -> u64 {
        self.turns + policy.thought()
    }

    /// Adds the same `games` to each candidate; false if the effort ran out first.
    pub fn extend(&mut self, candidates: &mut [Candidate], games: usize, policy: &mut impl Policy) -> bool {
        for _ in 0..games {
            candidates.iter_mut().for_each(|candidate| self.add_game(candidate, policy));
            if self.work(policy) >= self.effort.work {
                return false;
            }
        }
        true
    }

    fn add_game(&mut self, candidate: &mut Candidate, policy: &mut impl Policy) {
        let (board, mut state, mut dice) =
            (self.board, *self.state, QuickDice::new(self.seed, candidate.games() as u64));
        let mut next = candidate.made;
        while let Some(made) = next {
            make_weighed(board, &mut state, made, &mut dice);
            next = follow_through(board, &state, made);
            self.turns += u64::from(next.is_some());
        }
        let (last_round, ration) =
            (self.state.round() + self.effort.horizon, self.effort.work.saturating_sub(self.turns));
        let outcome = play_rationed(board, &mut state, last_round, policy, ration, dice);
        self.turns += u64::from(state.round() - self.state.round() + 1) * state.seats().len() as u64;
        candidate.wins.iter_mut().zip(outcome.winners.shares()).for_each(|(wins, share)| *wins += share);
        candidate
            .credits
            .push(self.state.asked().map_or(0.0, |(seat, _)| credits(board, &state, outcome, 1.0)[seat.index()]));
    }
}

#[inline(never)]
pub(super) fn make_weighed(board: &Board, state: &mut State, made: Move, dice: &mut QuickDice) {
    state.apply(board, made, || dice.throw(), &mut NoEvents).expect("only legal moves are weighed");
}

/// Plays as Enter alone would once the policy has had its `ration` of thought, so that no one game can outlast an effort.
#[inline(never)]
pub(super) fn play_rationed(
    board: &Board,
    state: &mut State,
    last_round: u32,
    policy: &mut impl Policy,
    ration: u64,
    mut dice: QuickDice,
) -> Outcome {
    play_out(board, state, last_round, &mut Rationed { policy, ration }, &mut dice, &mut NoEvents)
}

struct Rationed<'a, P> {
    policy: &'a mut P,
    ration: u64,
}

impl<P: Policy> Policy for Rationed<'_, P> {
    const IS_QUICK: bool = P::IS_QUICK;

    #[inline(always)]
    fn throws_at_once(&self, board: &Board, state: &State) -> bool {
        self.policy.throws_at_once(board, state)
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        match self.policy.thought() <= self.ration {
            true => self.policy.choose(board, state, seat, question),
            false => by_default(board, state, seat, question),
        }
    }
}

/// A sale during an offer is made in order to take the offer, with more sales if need be.
fn follow_through(board: &Board, state: &State, last: Move) -> Option<Move> {
    let purchase = match (last, state.asked()?.1) {
        (Move::Sell(_), Question::Buy(_)) => Move::Buy,
        (Move::Sell(_), Question::Build(_)) => Move::Build,
        _ => return None,
    };
    let sales = board.sites_by_price().iter().map(|&site| Move::Sell(site));
    [purchase].into_iter().chain(sales).find(|&made| state.check(board, made).is_ok())
}

/// Each seat's win with its edges blurred: near 1 for a clear win, near 0 for a clear loss, and between for a close
/// thing. A `blur` of 1 suits a game that was mostly left to chance.
///
/// Who wins changes in only a few of the imagined games, while this moves a little in all of them. It asks who else
/// might as easily have gone bankrupt, and who would then have been about the richest.
pub(super) fn credits(board: &Board, state: &State, outcome: Outcome, blur: f64) -> [f64; MAX_SEATS] {
    let (blur, seats) = (blur * board.rules().scale() / 8.0, state.seats());
    let worth = by_seat(state, |seat| state.net_worth(board, seat).0 as f64);
    let richest = worth.into_iter().fold(0.0, f64::max);
    // The cap keeps the sums below exact enough; a player so far behind has lost anyway.
    let weights = by_seat(state, |seat| ((worth[seat.index()] - richest) / blur).max(-20.0).exp());
    let all: f64 = weights.iter().sum();
    if outcome.ending != Ending::Bankruptcy {
        return weights.map(|weight| weight / all);
    }
    let risks = by_seat(state, |seat| (-(state.means(seat).0 as f64) / blur).exp());
    let all_risks: f64 = risks.iter().sum();
    by_seat(state, |seat| {
        let if_out = |out: Seat| risks[out.index()] * weights[seat.index()] / (all - weights[out.index()]);
        seats.without(seat).iter().map(if_out).sum::<f64>() / all_risks
    })
}

/// Zero for the seats that are empty.
fn by_seat(state: &State, figure: impl Fn(Seat) -> f64) -> [f64; MAX_SEATS] {
    let mut figures = [0.0; _];
    state.seats().iter().for_each(|seat| figures[seat.index()] = figure(seat));
    figures
}
