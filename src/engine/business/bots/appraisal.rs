//! What sites and cash are worth to a player: their net worth, and the rent that the best use of the cash would bring.

use super::survey::{Investment, Survey, rupees};
use super::weights::Weights;
use crate::engine::business::{Board, Lot, Position, Sites, State};
use crate::engine::{MAX_SEATS, Rupees, Seat};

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
    pub rivals: f64,
    /// The rounds whose rent counts.
    pub rounds: f64,
    /// What turns [earnings](Survey::earnings) into value.
    pub span: f64,
    pub unsold: Sites,
    /// What a rupee gains by being kept for the sites that are still unsold.
    pub idle_gain: f64,
    /// What each player should be able to raise without selling anything.
    reserves: [f64; MAX_SEATS],
}

impl<'a> Appraiser<'a> {
    pub fn new(survey: &'a Survey, state: &'a State, weights: &'a Weights) -> Self {
        let (board, rivals) = (survey.board, (state.solvent().len() - 1) as f64);
        let rounds_left = board.rules().max_rounds.checked_sub(state.round()).map(|rounds| f64::from(rounds) + 0.5);
        let rounds = rounds_left.map_or(weights.horizon, |rounds| rounds.min(weights.horizon));
        let unsold = state.seats().iter().fold(board.all_sites(), |unsold, seat| unsold - state.sites(seat));
        let share_unsold = f64::from(unsold.len()) / board.sites_by_price().len().max(1) as f64;
        // A rent counts once for its owner, and again in part for the rival who is the poorer by it.
        let span = weights.patience * rounds * (rivals + 1.0);
        let idle_gain = weights.opportunity * share_unsold * (rounds / 10.0).min(1.0);
        let (holdings, mut dearest) = (state.holdings(), [0.0; MAX_SEATS]);
        for city in holdings.built().iter() {
            let rent = rupees(board.title(city).rent(holdings.buildings(city), false));
            let is_at_risk = |seat| holdings.owner(city) != Some(seat) && rent > dearest[seat.index()];
            dearest = Seat::ALL.map(|seat| if is_at_risk(seat) { rent } else { dearest[seat.index()] });
        }
        let reserves = dearest.map(|rent| weights.reserve * board.rules().scale() + weights.caution * rent);
        Self { survey, board, state, weights, rivals, rounds, span, unsold, idle_gain, reserves }
    }

    pub fn reserve(&self, seat: Seat) -> f64 {
        self.reserves[seat.index()]
    }

    pub fn as_it_stands(&self, seat: Seat) -> Appraisal {
        self.appraise(seat, self.state.sites(seat), rupees(self.state.player(seat).cash))
    }

    pub fn after(&self, seat: Seat, gives: Lot, gets: Lot) -> Appraisal {
        let cash = rupees(self.state.player(seat).cash) - rupees(gives.cash) + rupees(gets.cash);
        self.appraise(seat, (self.state.sites(seat) - gives.sites) | gets.sites, cash)
    }

    /// After buying an unsold site.
    pub fn with(&self, seat: Seat, site: Position, cost: Rupees) -> Appraisal {
        self.after(seat, Lot { cash: cost, ..Lot::default() }, Lot { sites: site.into(), ..Lot::default() })
    }

    /// Imagines every bare site mortgaged, and the funds then spent on whatever yields most: first on sites in sets and
    /// pairs, then on buildings, then on the other sites. `cash` may be negative.
    fn appraise(&self, seat: Seat, sites: Sites, cash: f64) -> Appraisal {
        let (survey, holdings, rules) = (self.survey, self.state.holdings(), self.board.rules());
        let in_sets = survey.boosted_among(sites);
        let hopeful = if self.unsold.is_empty() { in_sets } else { survey.boosted_among(sites | self.unsold) } & sites;
        let buildable = (if rules.build_needs_set { in_sets } else { sites } & self.board.cities()) - holdings.full();
        let lone_earnings: f64 = (hopeful - in_sets).iter().map(|site| survey.earnings(site, 0, false)).sum();
        let (mut worth, mut earnings, mut within_reach) = (cash, lone_earnings * self.weights.potential, cash);

        let fixed = if rules.mortgages { sites & holdings.built() } else { sites };
        for site in fixed.iter() {
            let (prospect, buildings) = (survey.prospect(site), holdings.buildings(site));
            worth += prospect.price + prospect.house_cost * f64::from(buildings);
            earnings += survey.earnings(site, buildings, in_sets.contains(site));
        }
        let mut tier = |bare: Sites, is_boosted| {
            let mut tier = Investment::default();
            for site in (bare - holdings.mortgaged()).iter() {
                worth += survey.prospect(site).price;
                tier.cost += survey.prospect(site).raises;
                tier.earnings += survey.earnings(site, 0, is_boosted);
            }
            within_reach += tier.cost;
            for site in (bare & holdings.mortgaged()).iter() {
                let prospect = survey.prospect(site);
                worth += (prospect.price - prospect.raises).max(0.0);
                tier.cost += prospect.raises + prospect.interest;
                tier.earnings += (survey.earnings(site, 0, is_boosted) - prospect.interest / self.span).max(0.0);
            }
            tier
        };
        let (boosted, plain) = (tier(in_sets - fixed, true), tier(sites - in_sets - fixed, false));

        let shortfall = (self.reserve(seat) - within_reach).max(0.0);
        let mut purse = Purse {
            funds: within_reach + self.weights.savings * self.rounds * survey.income,
            gain: 0.0,
            marginal_gain: self.idle_gain,
            appraiser: self,
        };
        purse.spend(boosted);
        if !buildable.is_empty() {
            let cities = survey.cities_by_yield.iter().filter(|&&city| buildable.contains(city));
            _ = cities.into_iter().all(|&city| purse.spend(survey.ladder(city, holdings.buildings(city))));
        }
        purse.spend(plain);
        let idle = purse.funds * self.idle_gain;
        Appraisal {
            value: worth + earnings * self.span + purse.gain + idle - shortfall * self.weights.fear,
            marginal: 1.0 + purse.marginal_gain + if shortfall > 0.0 { self.weights.fear } else { 0.0 },
        }
    }
}

/// Funds that are being shared out among investments.
struct Purse<'a> {
    appraiser: &'a Appraiser<'a>,
    funds: f64,
    gain: f64,
    /// What one more rupee would have gained.
    marginal_gain: f64,
}

impl Purse<'_> {
    /// Buys as much of it as the funds allow, if that beats keeping them. False once they have run out.
    fn spend(&mut self, investment: Investment) -> bool {
        let gain = investment.yields() * self.appraiser.span;
        if gain > self.appraiser.idle_gain {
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
