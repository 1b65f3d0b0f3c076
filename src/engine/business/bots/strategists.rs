//! The bots of a game that is not plain.

use super::appraisal::{Appraiser, Notebook};
use super::easy::{easy, has_nothing_to_spend_on, miser};
use super::planner::Planner;
use super::weights::Weights;
use super::{Level, Levels, Policy, Survey};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::{MAX_SEATS, Seat};

/// People are imagined to play like `normal`.
pub struct Strategists<'a> {
    survey: &'a Survey<'a>,
    levels: Levels,
    pub(super) weights: [&'a Weights; MAX_SEATS],
    /// Whether `hard` looks for deals as seldom as `normal` does, which makes a game with it several times as quick.
    is_hasty: bool,
    notebook: Notebook,
}

impl<'a> Strategists<'a> {
    pub fn new(survey: &'a Survey, levels: Levels, players: usize) -> Self {
        let weights = levels.map(|level| {
            if level == Some(Level::Hard) {
                Weights::hard(players, survey.board.rules())
            } else {
                Weights::normal(players, survey.board.rules())
            }
        });
        Self { survey, levels, weights, is_hasty: false, notebook: Notebook::default() }
    }

    pub(super) fn hasty(self) -> Self {
        Self { is_hasty: true, ..self }
    }

    pub(super) fn planner<'b>(&'b self, state: &'b State, seat: Seat) -> Planner<'b> {
        Planner {
            appraiser: Appraiser::new(self.survey, state, self.weights[seat.index()], &self.notebook),
            seat,
            levels: &self.levels,
            weights: &self.weights,
            is_hasty: self.is_hasty,
        }
    }

    #[inline(never)]
    fn plan(&self, state: &State, seat: Seat, question: &Question) -> Move {
        let planner = self.planner(state, seat);
        match question {
            Question::Throw => (planner.invest().or_else(|| planner.propose().map(Move::Offer)))
                .or_else(|| (state.player(seat).held_turns > 0).then(|| planner.leave_jail())?)
                .unwrap_or(Move::Throw),
            Question::Buy(site) => planner.buy(*site),
            Question::Build(city) => planner.build_here(*city),
            Question::Debt(debt) => planner.settle(debt),
            Question::Bid(auction) => planner.bid(auction),
            Question::Jail => planner.answer_jail(),
            Question::Trade(trade) => planner.answer(trade),
            Question::Card(..) => easy(self.survey.board, state, seat, question),
        }
    }
}

impl Policy for Strategists<'_> {
    #[inline(always)]
    fn throws_at_once(&self, board: &Board, state: &State) -> bool {
        self.levels[state.turn().index()] == Some(Level::Easy) && has_nothing_to_spend_on(self.survey, board, state)
    }

    fn thought(&self) -> u64 {
        self.notebook.looks.get() * (2 + self.survey.board.sites_by_price().len() as u64 / 8)
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        *self.notebook.looks.get_mut() += 1;
        match self.levels[seat.index()] {
            Some(Level::Easy) => easy(board, state, seat, question),
            Some(Level::Miser) => miser(board, state, seat, question),
            _ => self.plan(state, seat, question),
        }
    }
}
