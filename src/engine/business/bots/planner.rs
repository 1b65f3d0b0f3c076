//! A bot's dealings with the bank: buying, bidding, building, raising cash and bail.

use super::appraisal::Appraiser;
use super::survey::{Investment, rupees};
use super::weights::Weights;
use super::{Level, Levels};
use crate::engine::business::{Auction, BuildWhen, Debt, Move, Position, Sites};
use crate::engine::{MAX_SEATS, Rupees, Seat, Seats};

/// How many times its interest a site must still earn, to be worth redeeming.
const WORTH_REDEEMING: f64 = 1.5;
const SITES_KEPT_EARNING: usize = 4;

/// One bot, about to move.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub appraiser: Appraiser<'a>,
    pub seat: Seat,
    pub levels: &'a Levels,
    /// How each seat is known to value things, or imagined to.
    pub weights: &'a [&'a Weights; MAX_SEATS],
    pub is_hasty: bool,
}

impl Planner<'_> {
    pub fn is_hard(&self) -> bool {
        self.levels[self.seat.index()] == Some(Level::Hard)
    }

    fn cash(&self) -> Rupees {
        self.appraiser.state.player(self.seat).cash
    }

    pub fn rivals(&self) -> Seats {
        self.appraiser.state.solvent().without(self.seat)
    }

    /// The sites that a player would mortgage by choice. All but `hard` keep their cheapest few earning, which raise
    /// little anyway.
    fn pledgeable(&self, seat: Seat) -> Sites {
        let Appraiser { board, state, .. } = self.appraiser;
        let earning =
            if board.rules().mortgages { state.sites(seat) - state.holdings().mortgaged() } else { Sites::default() };
        let kept = if self.levels[seat.index()] == Some(Level::Hard) { 0 } else { SITES_KEPT_EARNING };
        if earning.len() as usize <= kept {
            return Sites::default();
        }
        let cheapest = board.sites_by_price().iter().copied().filter(|&site| earning.contains(site)).take(kept);
        earning - state.holdings().built() - cheapest.collect()
    }

    /// Whether a player can pay this without selling anything.
    fn can_raise(&self, seat: Seat, amount: Rupees) -> bool {
        let Appraiser { board, state, .. } = self.appraiser;
        let short = state.player(seat).cash.short_of(amount);
        short == Rupees::ZERO || short <= self.pledgeable(seat).iter().map(|site| board.title(site).raises).sum()
    }

    /// A bare site that is not mortgaged, as a use of the cash that its mortgage would bring.
    fn keeping(&self, site: Position) -> Investment {
        let Appraiser { board, state, survey, .. } = self.appraiser;
        let earnings =
            survey.earnings(site, state.holdings().tier(board, site), state.holdings().boosted().contains(site));
        Investment { cost: rupees(board.title(site).raises), earnings }
    }

    /// `made` if the cash covers its `cost`, and else a mortgage towards it, of one of these `sites`.
    fn funded(&self, made: Move, cost: Rupees, sites: impl FnOnce() -> Sites) -> Option<Move> {
        match self.cash().short_of(cost) {
            Rupees::ZERO => Some(made),
            short => self.cheapest_way_to_raise(short, sites()),
        }
    }

    /// The move that loses least for each rupee of it that is needed.
    fn cheapest_way_to_raise(&self, short: Rupees, sites: Sites) -> Option<Move> {
        let Appraiser { board, state, survey, span, .. } = self.appraiser;
        let is_held_back = |&site: &Position| {
            board.rules().mortgages
                && state.holdings().built().contains(site)
                && state.holdings().is_behind(board, site)
        };
        let ways = sites.iter().filter(|site| !is_held_back(site)).filter_map(|site| {
            let (title, made, standing) =
                (board.title(site), state.raising_move(board, site)?, state.holdings().buildings(site));
            let is_boosted = state.holdings().boosted().contains(site);
            let (raised, lost, earnings) = match made {
                Move::Mortgage(_) => (title.raises, title.redemption - title.raises, self.keeping(site).earnings),
                Move::Sell(_) => {
                    let lost = title.raises.short_of(state.holdings().worth(board, site));
                    (title.raises, lost, survey.earnings(site, standing, is_boosted))
                }
                _ => {
                    let earnings = survey.storeys(site, standing - 1, standing, is_boosted).earnings;
                    (title.refund, title.house_cost - title.refund, earnings)
                }
            };
            // Cash beyond the need is not wasted, but is not worth as much.
            let useful = (rupees(raised.min(short)) + rupees(raised)) / 2.0;
            Some(((rupees(lost) + earnings * span + 1.0) / useful, made))
        });
        ways.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, made)| made)
    }

    pub fn settle(&self, debt: &Debt) -> Move {
        let Appraiser { board, state, .. } = self.appraiser;
        if state.check(board, Move::UseCard).is_ok() {
            return Move::UseCard;
        }
        let way = self.cheapest_way_to_raise(self.cash().short_of(debt.amount), state.sites(self.seat));
        way.filter(|_| state.means(self.seat) >= debt.amount).unwrap_or(Move::Bankrupt)
    }

    /// What an unsold site at this cost would add to a player's value.
    fn gain_from(&self, seat: Seat, site: Position, cost: Rupees) -> f64 {
        let with_it = self.appraiser.after(seat, Sites::default(), site.into());
        with_it.after_paying(rupees(cost)).value - self.appraiser.as_it_stands(seat).value
    }

    /// Whether a rival can be expected to bid this much.
    fn would_bid(&self, rival: Seat, site: Position, bid: Rupees) -> bool {
        let Appraiser { board, state, .. } = self.appraiser;
        match self.levels[rival.index()] {
            Some(Level::Miser) => false,
            Some(Level::Easy) => bid * 4 <= board.title(site).price * 3 && bid <= state.player(rival).cash,
            _ => self.can_raise(rival, bid) && self.is_worth_bidding(rival, site, bid, Some(self.seat)),
        }
    }

    /// Whether `seat` does better to have a site for `bid` than to let a `rival` have it for one raise less.
    fn is_worth_bidding(&self, seat: Seat, site: Position, bid: Rupees, rival: Option<Seat>) -> bool {
        let (appraiser, title) = (&self.appraiser, self.appraiser.board.title(site));
        // Mortgaging it at once would bring back nearly all of such a bid, and leave a gain in net worth.
        if appraiser.board.rules().mortgages
            && bid <= title.raises + title.raise
            && bid + title.raise * 3 <= title.price
        {
            return true;
        }
        let own = self.gain_from(seat, site, bid);
        let denied = |rival| self.gain_from(rival, site, title.raise.short_of(bid)).max(0.0) / appraiser.rivals;
        own > 0.0 || own + rival.map_or(0.0, denied) * appraiser.weights.denial > 0.0
    }

    /// Buys what is worth its price, unless an auction would bring it for less.
    pub fn buy(&self, site: Position) -> Move {
        let (board, title) = (self.appraiser.board, self.appraiser.board.title(site));
        let is_worth_it = if board.rules().auctions {
            let near_price = title.raise.short_of(title.price).max(title.opening_bid);
            let rival = self.rivals().iter().find(|&rival| self.would_bid(rival, site, near_price));
            (rival.is_some() || title.price <= title.opening_bid)
                && self.is_worth_bidding(self.seat, site, title.price, rival)
        } else {
            self.gain_from(self.seat, site, title.price) + rupees(title.fine.unwrap_or_default()) > 0.0
        };
        let is_wanted = is_worth_it && self.can_raise(self.seat, title.price);
        is_wanted
            .then(|| self.funded(Move::Buy, title.price, || self.pledgeable(self.seat)))
            .flatten()
            .unwrap_or(Move::Decline)
    }

    fn wants_at(&self, auction: &Auction, bid: Rupees) -> bool {
        let others = auction.bidders.without(self.seat);
        let rival = auction.lead.map(|(leader, _)| leader).or(others.following(self.seat));
        self.can_raise(self.seat, bid) && self.is_worth_bidding(self.seat, auction.site, bid, rival)
    }

    /// The last of the bids from the least upwards, a raise at a time, that it would make.
    pub fn bid_limit(&self, auction: &Auction) -> Option<Rupees> {
        /// Where rents dwarf prices, a limit is too far off to be worth finding exactly.
        const MOST_RAISES: u32 = 60;
        let (least, raise) = (auction.least_bid(self.appraiser.board), self.appraiser.board.title(auction.site).raise);
        (0..MOST_RAISES).map(|raises| least + raise * raises).take_while(|&bid| self.wants_at(auction, bid)).last()
    }

    pub fn bid(&self, auction: &Auction) -> Move {
        let least = auction.least_bid(self.appraiser.board);
        if !self.wants_at(auction, least) {
            return Move::Pass;
        }
        let winning = self.is_hard().then(|| self.winning_bid(auction)).flatten();
        let bid = winning.or_else(|| self.brisk_bid(auction)).unwrap_or(least);
        self.funded(Move::Bid(bid), bid, || self.pledgeable(self.seat)).unwrap_or(Move::Pass)
    }

    /// Far past the price, bids go up by a quarter, or else an eighth and so on, so that an auction never drags.
    fn brisk_bid(&self, auction: &Auction) -> Option<Rupees> {
        let board = self.appraiser.board;
        let least = Some(auction.least_bid(board)).filter(|&least| least > board.title(auction.site).price * 3)?;
        let steps =
            (2..u64::BITS).map(|halvings| Rupees(least.0 >> halvings).rounded_down(board.rules().smallest_note));
        let bids = steps.map(|step| (least + step).min(self.cash()));
        bids.take_while(|&bid| bid > least).find(|&bid| self.wants_at(auction, bid))
    }

    /// The least bid that no one is expected to beat, if it is worth making. Bidding a raise at a time can overshoot it.
    fn winning_bid(&self, auction: &Auction) -> Option<Rupees> {
        let (board, title) = (self.appraiser.board, self.appraiser.board.title(auction.site));
        let (least, rivals) = (auction.least_bid(board), auction.bidders.without(self.seat));
        let is_beaten = |bid| rivals.iter().any(|rival| self.would_bid(rival, auction.site, bid + title.raise));
        let note = board.rules().smallest_note.value();
        let bid = first_where(least, least + title.raise * 2, note, |bid| !is_beaten(bid))?;
        self.wants_at(auction, bid).then_some(bid)
    }

    fn building_yield(&self, city: Position) -> f64 {
        let holdings = self.appraiser.state.holdings();
        self.appraiser.survey.next_yield(city, holdings.buildings(city), holdings.boosted().contains(city))
    }

    /// The building itself, or a mortgage towards it; none if it is not worth either.
    fn build_on(&self, city: Position, made: Move) -> Option<Move> {
        let Appraiser { board, span, idle_gain, weights, .. } = self.appraiser;
        let (cost, yields) = (board.title(city).house_cost, self.building_yield(city));
        // Cities with buildings cannot be mortgaged in a hurry, and this will be one.
        let holdings = self.appraiser.state.holdings();
        let bare = holdings.of(self.seat) - holdings.built() - holdings.mortgaged() - city.into();
        let loans = || bare.iter().filter(|_| board.rules().mortgages).map(|site| board.title(site).raises).sum();
        let is_safe = || rupees(self.cash() + loans()) - rupees(cost) >= self.appraiser.reserve(self.seat);
        if yields * span <= idle_gain || !is_safe() {
            return None;
        }
        if self.cash() >= cost {
            return Some(made);
        }
        let is_poorer = |&site: &Position| site != city && self.keeping(site).yields() * weights.leverage < yields;
        let pledgeable = self.pledgeable(self.seat) - board.title(city).kept_level_with;
        let poorer: Sites = pledgeable.iter().filter(is_poorer).collect();
        let funds = self.cash() + poorer.iter().map(|site| board.title(site).raises).sum();
        self.funded(made, cost, || poorer).filter(|_| funds >= cost)
    }

    pub fn build_here(&self, city: Position) -> Move {
        let Appraiser { board, state, .. } = self.appraiser;
        let is_possible = state.building_sites(board, self.seat).contains(city);
        is_possible.then(|| self.build_on(city, Move::Build)).flatten().unwrap_or(Move::Skip)
    }

    /// Before a throw: puts spare cash into the building or the redemption that earns most for it.
    pub fn invest(&self) -> Option<Move> {
        let Appraiser { board, state, .. } = self.appraiser;
        let builds = board.rules().build_when == BuildWhen::Turn;
        let cities = if builds { state.building_sites(board, self.seat) } else { Sites::default() };
        let best = |one: &(f64, Position), other: &(f64, Position)| one.0.total_cmp(&other.0);
        let is_affordable = |&city: &Position| board.title(city).house_cost <= state.means(self.seat);
        let city = cities.iter().filter(is_affordable).map(|city| (self.building_yield(city), city)).max_by(best);
        // What was mortgaged in this round was mortgaged for a reason that still holds.
        let mortgaged = (state.sites(self.seat) & state.holdings().mortgaged()) - state.newly_mortgaged;
        let site = mortgaged.iter().filter_map(|site| Some((self.redemption_yield(site)?, site))).max_by(best);
        match (city, site) {
            // A site that would be mortgaged again for the next building stays so.
            (Some((building, _)), Some((redeeming, site)))
                if redeeming * self.appraiser.weights.leverage >= building =>
            {
                Some(Move::Redeem(site))
            }
            (Some((_, city)), _) => self.build_on(city, Move::BuildOn(city)),
            (None, site) => site.map(|(_, site)| Move::Redeem(site)),
        }
    }

    /// None unless a site can be redeemed from spare cash, and would repay the interest.
    fn redemption_yield(&self, site: Position) -> Option<f64> {
        let Appraiser { board, state, span, idle_gain, .. } = self.appraiser;
        let title = board.title(site);
        if rupees(self.cash()) < rupees(title.redemption) + self.appraiser.weights.reserve * self.appraiser.survey.scale
        {
            return None;
        }
        let is_in_set = state.holdings().boosted().contains(site) || !board.rules().build_needs_set;
        let to_build_on = (title.is_city() && is_in_set).then(|| self.building_yield(site));
        let yields = self.keeping(site).yields().max(to_build_on.unwrap_or(0.0));
        let interest = rupees(title.redemption - title.raises);
        ((yields * span - idle_gain) * rupees(title.raises).max(1.0) > interest * WORTH_REDEEMING).then_some(yields)
    }

    /// What a turn on the move brings, less the rents that it risks.
    fn worth_of_a_turn(&self) -> f64 {
        let Appraiser { board, state, survey, rivals, unsold, .. } = self.appraiser;
        let holdings = state.holdings();
        let earning = board.all_sites() - unsold - holdings.of(self.seat) - holdings.mortgaged();
        let earnings = |site| survey.earnings(site, holdings.tier(board, site), holdings.boosted().contains(site));
        let risked = earning.iter().map(earnings).sum::<f64>() * (1.0 + 1.0 / rivals);
        let bargains = unsold.iter().map(|site| survey.earnings(site, 0, false)).sum::<f64>();
        // Fees and the cards' fines take back about three tenths of what the bank pays.
        survey.income * 0.7 + bargains - risked
    }

    /// A kept card or else the bail, if freedom `gains` more than that costs.
    fn way_out_of_jail(&self, gains: f64) -> Option<Move> {
        let Appraiser { board, state, .. } = self.appraiser;
        let ways = [(Move::UseCard, Rupees::ZERO), (Move::Pay, board.rules().bail)];
        ways.into_iter().find(|&(made, cost)| gains > rupees(cost) && state.check(board, made).is_ok()).map(|way| way.0)
    }

    /// Waits when the rents that a turn risks, with the bail, come to more than the turn would bring.
    pub fn answer_jail(&self) -> Move {
        let Appraiser { board, rounds, .. } = self.appraiser;
        let turns = f64::from(board.rules().jail_turns).min(rounds);
        let otherwise = if board.rules().jail_turns == 0 { Move::UseCard } else { Move::Wait };
        self.way_out_of_jail(self.worth_of_a_turn() * turns).unwrap_or(otherwise)
    }

    /// For a player who is held; none to throw for a double. Failing on every turn costs the bail anyway.
    pub fn leave_jail(&self) -> Option<Move> {
        const FAILS: f64 = 5.0 / 6.0;
        let Appraiser { board, state, .. } = self.appraiser;
        let turns = state.player(self.seat).held_turns;
        let turns_lost: f64 = (1..turns).map(|turn| FAILS.powi(turn.into())).sum();
        let bail_later = FAILS.powi(turns.into()) * rupees(board.rules().bail);
        self.way_out_of_jail(self.worth_of_a_turn() * turns_lost + bail_later)
    }
}

/// The first of `from`, `from + step` and so on up to `to` that passes a test which all later ones pass too.
pub(super) fn first_where(from: Rupees, to: Rupees, step: Rupees, passes: impl Fn(Rupees) -> bool) -> Option<Rupees> {
    let at = |steps| from + Rupees(step.0 * steps);
    let (mut low, mut high) = (0, to.0.checked_sub(from.0)? / step.0);
    if !passes(at(high)) {
        return None;
    }
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if passes(at(middle)) { (low, middle) } else { (middle + 1, high) };
    }
    Some(at(high))
}
