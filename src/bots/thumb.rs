//! The bots that decide at a glance.

use super::Level;
use crate::rules::Seat;
use crate::rules::business::{Board, Choice, Question, State};

/// A person, and the `hard` bot, are imagined to play like `normal`.
#[inline(always)]
pub fn choose(level: Option<Level>, board: &Board, state: &State, seat: Seat, question: Question) -> Choice {
    match (level, question) {
        (Some(Level::Miser), Question::Buy(_)) => Choice::Decline,
        _ => easy(board, state, seat, question),
    }
}

/// What Enter alone does: buy and build whenever cash allows, and in debt sell the cheapest site.
#[inline(always)]
pub fn easy(board: &Board, state: &State, seat: Seat, question: Question) -> Choice {
    let cash = state.player(seat).cash;
    match question {
        Question::Throw => Choice::Throw,
        Question::Buy(site) if cash >= board.title(site).price => Choice::Buy,
        Question::Buy(_) => Choice::Decline,
        Question::Build(_) if cash >= board.rules().house_cost => Choice::Build,
        Question::Build(_) => Choice::Skip,
        Question::Debt(_) => {
            let cheapest = board.sites_by_price().iter().find(|&&site| state.owner(site) == Some(seat));
            Choice::Sell(*cheapest.expect("a player without sites is bankrupt, not asked"))
        }
    }
}
