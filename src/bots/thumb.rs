//! The bots that decide at a glance.

use super::{Company, Level, Players};
use crate::rules::business::{Board, Choice, Position, Question, State};
use crate::rules::{Rupees, Seat};

const HAS_A_SITE: &str = "a player without sites is bankrupt, not asked";

/// A table at which no one looks ahead: people and `hard` bots are imagined to play like `normal`.
pub struct Glancing(pub Company);

impl Players for Glancing {
    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: Question) -> Choice {
        match (question, self.0[seat.index()]) {
            (Question::Throw, _) => Choice::Throw,
            (_, Some(Level::Easy)) => easy(board, state, seat, question),
            (Question::Buy(_), Some(Level::Miser)) => Choice::Decline,
            _ => normal(board, state, seat, question),
        }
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
            Choice::Sell(*cheapest.expect(HAS_A_SITE))
        }
    }
}

/// Buys or builds when the rent to come, with the fine avoided, outweighs what a forced sale would lose; in debt,
/// sells the cheapest site that covers it, sparing houses.
#[inline(always)]
pub fn normal(board: &Board, state: &State, seat: Seat, question: Question) -> Choice {
    match question {
        Question::Throw => Choice::Throw,
        Question::Buy(site) => {
            let title = board.title(site);
            let fine = title.fine.unwrap_or_default();
            let offer = Offer { cost: title.price, resale: title.sale_value, rent: title.rent, fine };
            if offer.pays(board, state, seat) { Choice::Buy } else { Choice::Decline }
        }
        Question::Build(city) => {
            let rent = board.title(city).rent.short_of(board.title(city).house_rent);
            let offer = Offer { cost: board.rules().house_cost, resale: Rupees::ZERO, rent, fine: Rupees::ZERO };
            if offer.pays(board, state, seat) { Choice::Build } else { Choice::Skip }
        }
        Question::Debt(debt) => {
            let player = state.player(seat);
            let reluctance = |&site: &Position| {
                let title = board.title(site);
                (player.houses.contains(site), player.cash + title.sale_value < debt.amount, title.price)
            };
            Choice::Sell(player.sites.iter().min_by_key(reluctance).expect(HAS_A_SITE))
        }
    }
}

/// A site or a house, as `normal` sees it.
struct Offer {
    cost: Rupees,
    resale: Rupees,
    /// What it adds to each visit.
    rent: Rupees,
    fine: Rupees,
}

impl Offer {
    /// The visits to expect from each rival, in hundredths. Found by simulation, on the built-in boards.
    const VISITS_PERCENT: u32 = 125;

    #[inline(always)]
    fn pays(&self, board: &Board, state: &State, seat: Seat) -> bool {
        let cash = state.player(seat).cash;
        if cash < self.cost {
            return false;
        }
        let rivals = state.solvent().len() as u32 - 1;
        let gain = self.fine + (self.rent * rivals).unrounded_percent(Self::VISITS_PERCENT);
        let rounds_left = board.rules().last_round().saturating_sub(state.round());
        // What is never sold loses nothing, as net worth counts its full price.
        let outlasts_the_game = (cash - self.cost) * 2 >= (self.fine + self.rent) * rounds_left;
        gain > self.cost - self.resale || (gain > Rupees::ZERO && outlasts_the_game)
    }
}
