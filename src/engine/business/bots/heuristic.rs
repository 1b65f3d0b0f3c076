//! The rules of thumb for a plain game.

use super::easy::by_default;
use super::{Level, Levels, Policy};
use crate::engine::business::{Board, Move, Position, Question, State};
use crate::engine::{Rupees, Seat};

const HAS_A_SITE: &str = "a player without sites is bankrupt, not asked";

/// Bots of which none looks ahead. People are imagined to play like `normal`.
pub struct HeuristicBots(pub Levels);

impl Policy for HeuristicBots {
    const IS_QUICK: bool = true;

    #[inline(always)]
    fn throws_at_once(&self, _: &Board, _: &State) -> bool {
        true
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        match (question, self.0[seat.index()]) {
            (_, Some(Level::Easy)) => by_default(board, state, seat, question),
            (Question::Buy(_), Some(Level::Miser)) => Move::Decline,
            (_, Some(Level::Hard)) => weigh(board, state, Style::Hard),
            _ => weigh(board, state, Style::Normal),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Style {
    Normal,
    /// Minds how soon the game may end. This is how `hard` imagines its own later moves.
    Hard,
}

/// Buys or builds when the rent to come, with the fine avoided, outweighs what a forced sale would lose; in debt,
/// sells the cheapest site that covers it, sparing houses.
#[inline(always)]
pub fn weigh(board: &Board, state: &State, style: Style) -> Move {
    let (seat, question) = state.asked().expect("a bot moves only when asked");
    let estimates = match style {
        Style::Normal => Estimates::USUAL,
        Style::Hard => Estimates::of(board, state, seat),
    };
    let holdings = state.holdings();
    match *question {
        Question::Buy(site) => {
            let title = board.title(site);
            let tier = title.tier(0, || state.sites(seat) | site.into());
            let (rent, fine) = (title.rent(tier, false) * title.mean_throw(), title.fine.unwrap_or_default());
            let purchase = Purchase { cost: title.price, resale: title.raises, rent, fine };
            if purchase.pays(board, state, seat, estimates) { Move::Buy } else { Move::Decline }
        }
        Question::Build(city) => {
            let title = board.title(city);
            let rent = holdings.rent(board, city).short_of(title.rent(holdings.buildings(city) + 1, false));
            let purchase = Purchase { cost: title.house_cost, resale: Rupees::ZERO, rent, fine: Rupees::ZERO };
            if purchase.pays(board, state, seat, estimates) { Move::Build } else { Move::Skip }
        }
        Question::Debt(debt) => {
            let cost_of_selling = |&site: &Position| {
                let title = board.title(site);
                (holdings.built().contains(site), state.player(seat).cash + title.raises < debt.amount, title.price)
            };
            Move::Sell(state.sites(seat).iter().min_by_key(cost_of_selling).expect(HAS_A_SITE))
        }
        _ => by_default(board, state, seat, question),
    }
}

/// A site or a house, as `normal` sees it.
struct Purchase {
    cost: Rupees,
    resale: Rupees,
    /// What it adds to each visit.
    rent: Rupees,
    fine: Rupees,
}

impl Purchase {
    #[inline(always)]
    fn pays(&self, board: &Board, state: &State, seat: Seat, estimates: Estimates) -> bool {
        let cash = state.player(seat).cash;
        if cash < self.cost {
            return false;
        }
        let (left, rivals) = (cash - self.cost, state.solvent().len() - 1);
        let gain = self.fine.0 as f64 + self.rent.0 as f64 * estimates.visits * rivals as f64;
        // What is never sold loses nothing, as net worth counts its full price.
        let rounds_left = board.rules().last_round().saturating_sub(state.round());
        let outlasts_the_game = left * 2 >= (self.fine + self.rent) * rounds_left;
        let risk = if outlasts_the_game { 0.0 } else { (estimates.risk - estimates.relief * left.0 as f64).max(0.0) };
        gain > risk * (self.cost - self.resale).0 as f64
    }
}

/// What to expect of the rest of a game. The figures were found by simulation, on the built-in boards.
#[derive(Clone, Copy)]
struct Estimates {
    /// By each rival, to any one site.
    visits: f64,
    /// How much the loss from a forced sale counts, for a buyer who is left with no cash.
    risk: f64,
    /// How much less it counts for each rupee left.
    relief: f64,
}

impl Estimates {
    const USUAL: Self = Self { visits: 1.25, risk: 1.0, relief: 0.0 };

    /// A game lasts about as long as its poorest rival. Between two players only means matter, sold or not.
    #[inline(always)]
    fn of(board: &Board, state: &State, seat: Seat) -> Self {
        let (rivals, start) = (state.solvent().without(seat), board.rules().scale());
        let poorest = rivals.iter().map(|rival| state.means(rival)).min().unwrap_or_default();
        let time_left = (poorest.0 as f64 / start).min(1.5);
        match rivals.len() {
            1 => Self { visits: 0.4 + 1.2 * time_left, ..Self::USUAL },
            _ => Self { visits: 0.45 + 0.7 * time_left, risk: 0.85 + 0.35 * time_left, relief: 0.8 / start },
        }
    }
}
