//! The bots of a game that is not plain.

use super::appraisal::Appraiser;
use super::easy::{easy, miser, spare_cash_move};
use super::planner::Planner;
use super::weights::Weights;
use super::{Level, Levels, Policy, Survey};
use crate::engine::business::{Board, Move, Question, State};
use crate::engine::{MAX_SEATS, MIN_SEATS, Seat};

/// People are imagined to play like `normal`.
#[derive(Clone, Copy)]
pub struct Strategists<'a> {
    survey: &'a Survey<'a>,
    levels: Levels,
    pub(super) weights: [&'a Weights; MAX_SEATS],
}

impl<'a> Strategists<'a> {
    pub fn new(survey: &'a Survey, levels: Levels, players: usize) -> Self {
        let hard = if players == MIN_SEATS { &Weights::HARD_IN_A_DUEL } else { &Weights::HARD };
        let weights = levels.map(|level| if level == Some(Level::Hard) { hard } else { &Weights::NORMAL });
        Self { survey, levels, weights }
    }

    pub(super) fn planner<'b>(&'b self, state: &'b State, seat: Seat) -> Planner<'b> {
        Planner {
            appraiser: Appraiser::new(self.survey, state, self.weights[seat.index()]),
            seat,
            levels: &self.levels,
        }
    }

    #[inline(never)]
    fn plan(&self, state: &State, seat: Seat, question: &Question) -> Move {
        let planner = self.planner(state, seat);
        match question {
            Question::Throw => planner.invest().or_else(|| planner.propose().map(Move::Offer)).unwrap_or(Move::Throw),
            Question::Buy(site) => planner.buy(*site),
            Question::Build(city) => planner.build_here(*city),
            Question::Debt(debt) => planner.settle(debt),
            Question::Bid(auction) => planner.bid(auction),
            Question::Jail => planner.answer_jail(),
            Question::Trade(trade) => planner.answer(trade),
        }
    }
}

impl Policy for Strategists<'_> {
    #[inline(always)]
    fn throws_at_once(&self, board: &Board, state: &State) -> bool {
        self.levels[state.turn().index()] == Some(Level::Easy) && spare_cash_move(board, state, state.turn()).is_none()
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        match self.levels[seat.index()] {
            Some(Level::Easy) => easy(board, state, seat, question),
            Some(Level::Miser) => miser(board, state, seat, question),
            _ => self.plan(state, seat, question),
        }
    }
}
