//! What sites and cash are worth to a player: their net worth, and the rent that the best use of the cash would bring.

use std::cell::{Cell, RefCell};

use super::survey::{Investment, Survey, Venture, rupees};
use super::weights::Weights;
use crate::engine::business::layout::title::STOREYS;
use crate::engine::business::{Board, Holdings, Sites, State};
use crate::engine::{MAX_SEATS, Rupees, Seat};

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// In rupees.
    pub value: f64,
    /// What one more rupee would add. It is at least 1.
    pub marginal: f64,
}

/// What the bots keep from one move to the next. It saves work, and changes no move.
#[derive(Default)]
pub(super) struct Notebook {
    /// Counts each look over a player's sites, which is where a bot's time goes.
    pub looks: Cell<u64>,
    pages: RefCell<Pages>,
}

/// An auction or a deal asks about the same sites again and again.
#[derive(Default)]
struct Pages {
    /// The holdings, and the [span](Appraiser::span), that the estates are for.
    subject: (Holdings, f64),
    /// Each seat's as it stands, and the last other one.
    estates: [[Option<(Sites, Estate)>; 2]; MAX_SEATS],
}

/// One player's way of valuing the game as it stands. A deal changes nothing in it, so the value of a player's
/// holdings rises with each deal that they rate a gain, and no run of such deals can leave them the poorer.
#[derive(Clone, Copy)]
pub(super) struct Appraiser<'a> {
    pub survey: &'a Survey<'a>,
    pub board: &'a Board,
    pub state: &'a State,
    pub weights: &'a Weights,
    notebook: &'a Notebook,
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
    pub fn new(survey: &'a Survey, state: &'a State, weights: &'a Weights, notebook: &'a Notebook) -> Self {
        let (board, rivals) = (survey.board, (state.solvent().len() - 1) as f64);
        let rounds_left = board.rules().max_rounds.checked_sub(state.round()).map(|rounds| f64::from(rounds) + 0.5);
        let rounds = rounds_left.map_or(weights.horizon, |rounds| rounds.min(weights.horizon));
        let unsold = state.solvent().iter().fold(board.all_sites(), |unsold, seat| unsold - state.sites(seat));
        let share_unsold =
            if unsold.is_empty() { 0.0 } else { f64::from(unsold.len()) / board.sites_by_price().len() as f64 };
        // A rent counts once for its owner, and again in part for the rival who is the poorer by it.
        let span = weights.patience * rounds * (rivals + 1.0);
        let idle_gain = weights.opportunity * share_unsold * (rounds / 10.0).min(1.0);
        Self { survey, board, state, weights, notebook, rivals, rounds, span, unsold, idle_gain }
    }

    /// The same game, as someone with other weights values it.
    pub fn with(self, weights: &'a Weights) -> Self {
        if std::ptr::eq(weights, self.weights) || weights == self.weights {
            self
        } else {
            Self::new(self.survey, self.state, weights, self.notebook)
        }
    }

    /// What a player should be able to raise without selling anything.
    #[inline]
    pub fn reserve(&self, seat: Seat) -> f64 {
        self.reserve_against(self.dearest_rent(seat))
    }

    fn reserve_against(&self, rent: f64) -> f64 {
        self.weights.reserve * self.survey.scale + self.weights.caution * rent
    }

    #[inline]
    fn dearest_rent(&self, seat: Seat) -> f64 {
        let holdings = self.state.holdings();
        let rent = |city| self.board.title(city).rent(holdings.buildings(city), false);
        rupees((holdings.built() - holdings.of(seat)).iter().map(rent).fold(Rupees::ZERO, Ord::max))
    }

    pub fn as_it_stands(&self, seat: Seat) -> Appraisal {
        self.portfolio(seat, self.state.sites(seat)).after_paying(0.0)
    }

    /// What a player would have after handing over some sites and getting others.
    pub fn after(&self, seat: Seat, gives: Sites, gets: Sites) -> Portfolio<'_> {
        self.portfolio(seat, (self.state.sites(seat) - gives) | gets)
    }

    #[inline]
    fn portfolio(&self, seat: Seat, sites: Sites) -> Portfolio<'_> {
        let (pages, holdings) = (&mut *self.notebook.pages.borrow_mut(), self.state.holdings());
        if pages.subject.1 != self.span || !pages.subject.0.is_same(holdings) {
            pages.subject = (*holdings, self.span);
            pages.estates[..self.state.seats().len()].as_flattened_mut().iter_mut().for_each(|page| *page = None);
        }
        let page = &mut pages.estates[seat.index()][usize::from(sites != holdings.of(seat))];
        page.take_if(|(known, _)| *known != sites);
        let (_, estate) = *page.get_or_insert_with(|| (sites, self.estate(seat, sites)));
        Portfolio { appraiser: self, cash: rupees(self.state.player(seat).cash), estate }
    }

    #[inline(never)]
    fn estate(&self, seat: Seat, sites: Sites) -> Estate {
        let (survey, holdings, rules) = (self.survey, self.state.holdings(), self.board.rules());
        let in_sets = holdings.boosted_if_held(self.board, seat, sites);
        let lone = if self.unsold.is_empty() { Sites::default() } else { sites - in_sets };
        let hopeful = lone.iter().filter(|&site| self.board.title(site).is_boosted_by(sites | self.unsold));
        let lone_earnings: f64 = hopeful.map(|site| survey.earnings(site, 0, false)).sum();
        let (mut worth, mut earnings, mut loans) = (0.0, 0.0, 0.0);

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
        for site in ((sites & self.board.grouped_services()) - holdings.mortgaged()).iter() {
            // Two of a group have been counted as a pair.
            let tier = self.board.title(site).tier(0, || sites);
            earnings += survey.earnings(site, tier, false) - survey.earnings(site, tier.min(1), false);
        }
        let buildable = (if rules.build_needs_set { in_sets } else { sites } & self.board.cities()) - holdings.full();
        let [plain, boosted] = tiers.map(Venture::from);
        Estate {
            value: worth + earnings * self.span,
            hopes: lone_earnings * self.span,
            loans,
            dearest_rent: self.dearest_rent(seat),
            boosted,
            buildable: buildable.iter().fold(0, |ranks, city| ranks | 1 << survey.prospect(city).rank),
            plain,
        }
    }
}

/// Some sites of a player's, summed up.
#[derive(Clone, Copy)]
struct Estate {
    /// Their net worth, and the rent to come from those that cannot be mortgaged.
    value: f64,
    /// The rent to come from lone sites that may yet make a set.
    hopes: f64,
    /// What mortgaging every bare site would bring.
    loans: f64,
    /// Among the rivals' buildings.
    dearest_rent: f64,
    boosted: Venture,
    /// The cities with room for a building, as a bit for each place among the cities by yield.
    buildable: u128,
    plain: Venture,
}

/// A player's cash and sites, ready to be appraised after any payment.
pub(super) struct Portfolio<'a> {
    appraiser: &'a Appraiser<'a>,
    cash: f64,
    estate: Estate,
}

impl Portfolio<'_> {
    /// Imagines every bare site mortgaged, and the funds then spent on whatever yields most: first on sites in sets and
    /// pairs, then on buildings, then on the other sites. The `amount` may be negative, or more than the cash.
    pub fn after_paying(&self, amount: f64) -> Appraisal {
        let &Appraiser { survey, state, weights, rounds, idle_gain, span, notebook, .. } = self.appraiser;
        notebook.looks.update(|looks| looks + 1);
        let (estate, cash) = (&self.estate, self.cash - amount);
        let within_reach = cash + estate.loans;
        let funds = within_reach + weights.savings * rounds * survey.income;
        let mut purse = Purse { span, idle_gain, funds, gain: 0.0, marginal_gain: idle_gain };
        purse.spend(estate.boosted);
        let mut ranks = estate.buildable;
        while ranks != 0 {
            let city = survey.cities_by_yield[ranks.trailing_zeros() as usize];
            let has_more =
                purse.spend(survey.prospect(city).ladders[usize::from(state.holdings().buildings(city)) % STOREYS]);
            ranks = if has_more { ranks & (ranks - 1) } else { 0 };
        }
        purse.spend(estate.plain);
        let value = cash + estate.value + estate.hopes * weights.potential;
        let shortfall = (self.appraiser.reserve_against(estate.dearest_rent) - within_reach).max(0.0);
        Appraisal {
            value: value + purse.gain + purse.funds * idle_gain - shortfall * weights.fear,
            marginal: 1.0 + purse.marginal_gain + if shortfall > 0.0 { weights.fear } else { 0.0 },
        }
    }
}

/// Unlike `f64::max`, one instruction. Nothing here is ever NaN.
fn most(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

fn least(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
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
    fn spend(&mut self, venture: Venture) -> bool {
        let gain = venture.yields * self.span;
        if gain > self.idle_gain {
            let spent = least(most(venture.cost, 1.0), most(self.funds, 0.0));
            if spent < venture.cost {
                self.marginal_gain = most(self.marginal_gain, gain);
            }
            self.funds -= spent;
            self.gain += spent * gain;
        }
        self.funds > 0.0
    }
}
