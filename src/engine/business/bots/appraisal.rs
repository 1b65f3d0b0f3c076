//! What sites and cash are worth to a player: their net worth, and the rent that the best use of the cash would bring.

use std::cell::Cell;

use super::survey::{Investment, Survey, rupees};
use super::weights::Weights;
use crate::engine::business::{Board, Sites, State};
use crate::engine::{Rupees, Seat};

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// In rupees.
    pub value: f64,
    /// What one more rupee would add. It is at least 1.
    pub marginal: f64,
}

/// One player's way of valuing the game as it stands. A deal changes nothing in it, so the value of a player's
/// holdings rises with each deal that they rate a gain, and no run of such deals can leave them the poorer.
#[derive(Clone, Copy)]
pub(super) struct Appraiser<'a> {
    pub survey: &'a Survey<'a>,
    pub board: &'a Board,
    pub state: &'a State,
    pub weights: &'a Weights,
    /// Counts each look over a player's sites, which is where a bot's time goes.
    pub looks: &'a Cell<u64>,
    pub rivals: f64,
    /// The rounds whose rent counts.
    pub rounds: f64,
    /// What turns [earnings](Survey::earnings) into value.
    pub span: f64,
    pub unsold: Sites,
    /// What a rupee gains by being kept for the sites that are still unsold.
    pub idle_gain: f64,
}

impl<'a> Appraiser<'a> {
    pub fn new(survey: &'a Survey, state: &'a State, weights: &'a Weights, looks: &'a Cell<u64>) -> Self {
        let (board, rivals) = (survey.board, (state.solvent().len() - 1) as f64);
        let rounds_left = board.rules().max_rounds.checked_sub(state.round()).map(|rounds| f64::from(rounds) + 0.5);
        let rounds = rounds_left.map_or(weights.horizon, |rounds| rounds.min(weights.horizon));
        let unsold = Seat::ALL.into_iter().fold(board.all_sites(), |unsold, seat| unsold - state.sites(seat));
        let share_unsold = f64::from(unsold.len()) / board.sites_by_price().len().max(1) as f64;
        // A rent counts once for its owner, and again in part for the rival who is the poorer by it.
        let span = weights.patience * rounds * (rivals + 1.0);
        let idle_gain = weights.opportunity * share_unsold * (rounds / 10.0).min(1.0);
        Self { survey, board, state, weights, looks, rivals, rounds, span, unsold, idle_gain }
    }

    /// The same game, as someone with other weights values it.
    pub fn with(self, weights: &'a Weights) -> Self {
        if weights == self.weights { self } else { Self::new(self.survey, self.state, weights, self.looks) }
    }

    /// What a player should be able to raise without selling anything.
    #[inline]
    pub fn reserve(&self, seat: Seat) -> f64 {
        let (holdings, weights) = (self.state.holdings(), self.weights);
        let rent = |city| self.board.title(city).rent(holdings.buildings(city), false);
        let dearest = (holdings.built() - holdings.of(seat)).iter().map(rent).fold(Rupees::ZERO, Ord::max);
        weights.reserve * self.board.rules().scale() + weights.caution * rupees(dearest)
    }

    pub fn as_it_stands(&self, seat: Seat) -> Appraisal {
        self.portfolio(seat, self.state.sites(seat)).after_paying(0.0)
    }

    /// What a player would have after handing over some sites and getting others.
    pub fn after(&self, seat: Seat, gives: Sites, gets: Sites) -> Portfolio<'_> {
        self.portfolio(seat, (self.state.sites(seat) - gives) | gets)
    }

    fn portfolio(&self, seat: Seat, sites: Sites) -> Portfolio<'_> {
        let (survey, holdings, rules) = (self.survey, self.state.holdings(), self.board.rules());
        let in_sets = holdings.boosted_if_held(self.board, seat, sites);
        let lone = if self.unsold.is_empty() { Sites::default() } else { sites - in_sets };
        let hopeful = lone.iter().filter(|&site| self.board.title(site).is_boosted_by(sites | self.unsold));
        let lone_earnings: f64 = hopeful.map(|site| survey.earnings(site, 0, false)).sum();
        let (mut worth, mut earnings, mut loans) = (0.0, lone_earnings * self.weights.potential, 0.0);

        let fixed = if rules.mortgages { sites & holdings.built() } else { sites };
        for site in fixed.iter() {
            let (prospect, buildings) = (survey.prospect(site), holdings.buildings(site));
            worth += prospect.price + prospect.house_cost * f64::from(buildings);
            earnings += survey.earnings(site, buildings, in_sets.contains(site));
        }
        let mut tiers = [Investment::default(); 2];
        for site in (sites - fixed - holdings.mortgaged()).iter() {
            let (prospect, is_boosted) = (survey.prospect(site), in_sets.contains(site));
            worth += prospect.price;
            loans += prospect.raises;
            tiers[usize::from(is_boosted)].add(prospect.raises, survey.earnings(site, 0, is_boosted));
        }
        for site in (sites & holdings.mortgaged()).iter() {
            let (prospect, is_boosted) = (survey.prospect(site), in_sets.contains(site));
            let earnings = survey.earnings(site, 0, is_boosted) - prospect.interest / self.span;
            worth += (prospect.price - prospect.raises).max(0.0);
            tiers[usize::from(is_boosted)].add(prospect.raises + prospect.interest, earnings.max(0.0));
        }
        let ([plain, boosted], cash) = (tiers, rupees(self.state.player(seat).cash));
        Portfolio {
            appraiser: self,
            value: cash + worth + earnings * self.span,
            within_reach: cash + loans,
            reserve: self.reserve(seat),
            boosted,
            buildable: (if rules.build_needs_set { in_sets } else { sites } & self.board.cities()) - holdings.full(),
            plain,
        }
    }
}

/// A player's cash and sites, summed up once, so that they can be appraised after any payment.
pub(super) struct Portfolio<'a> {
    appraiser: &'a Appraiser<'a>,
    /// Net worth, and the rent to come from the sites that cannot be mortgaged.
    value: f64,
    /// The cash, with every bare site mortgaged.
    within_reach: f64,
    reserve: f64,
    boosted: Investment,
    buildable: Sites,
    plain: Investment,
}

impl Portfolio<'_> {
    /// Imagines every bare site mortgaged, and the funds then spent on whatever yields most: first on sites in sets and
    /// pairs, then on buildings, then on the other sites. The `amount` may be negative, or more than the cash.
    pub fn after_paying(&self, amount: f64) -> Appraisal {
        let &Appraiser { survey, state, weights, rounds, idle_gain, span, looks, .. } = self.appraiser;
        looks.update(|looks| looks + 1);
        let within_reach = self.within_reach - amount;
        let funds = within_reach + weights.savings * rounds * survey.income;
        let mut purse = Purse { span, idle_gain, funds, gain: 0.0, marginal_gain: idle_gain };
        purse.spend(self.boosted);
        if !self.buildable.is_empty() {
            let cities = survey.cities_by_yield.iter().filter(|&&city| self.buildable.contains(city));
            _ = cities.into_iter().all(|&city| purse.spend(survey.ladder(city, state.holdings().buildings(city))));
        }
        purse.spend(self.plain);
        let shortfall = (self.reserve - within_reach).max(0.0);
        Appraisal {
            value: self.value - amount + purse.gain + purse.funds * idle_gain - shortfall * weights.fear,
            marginal: 1.0 + purse.marginal_gain + if shortfall > 0.0 { weights.fear } else { 0.0 },
        }
    }
}

/// Funds that are being shared out among investments.
struct Purse {
    span: f64,
    idle_gain: f64,
    funds: f64,
    gain: f64,
    /// What one more rupee would have gained.
    marginal_gain: f64,
}

impl Purse {
    /// Buys as much of it as the funds allow, if that beats keeping them. False once they have run out.
    fn spend(&mut self, investment: Investment) -> bool {
        let gain = investment.yields() * self.span;
        if gain > self.idle_gain {
            let spent = investment.cost.max(1.0).min(self.funds.max(0.0));
            if spent < investment.cost {
                self.marginal_gain = self.marginal_gain.max(gain);
            }
            self.funds -= spent;
            self.gain += spent * gain;
        }
        self.funds > 0.0
    }
}
