//! A simple player for a game that is not plain: a few rules of thumb, and no offers.
//!
//! It is many times as quick as `normal`, so a review imagines everyone playing so. It is also a rival to tune against.

use super::survey::rupees;
use super::{Policy, by_default};
use crate::engine::business::{Board, BuildWhen, Debt, Lot, Move, Position, Question, Sites, State, Trade};
use crate::engine::{Rupees, Seat};

/// What a site earns counts in full while this many rounds are left.
const LONG: f64 = 25.0;

/// `tuning` finds these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steady {
    /// What a site is worth with the game ahead, as a multiple of its price: any site, one that makes or joins a set or
    /// a pair, and one that would do so for a rival.
    pub plain: f64,
    pub joining: f64,
    pub blocking: f64,
    /// The same for the rest of a city's worth: how many times the share of their cost that its buildings earn.
    pub building: f64,
    /// What it keeps within reach, as a share of the starting cash.
    pub reserve: f64,
    /// How many times a site's yield a building must earn, for the site to be mortgaged to pay for it.
    pub leverage: f64,
    /// It lets a site go to auction if no rival could bid this share of its price.
    pub bargain: f64,
    /// It stays in jail once the rivals have built on this many cities.
    pub danger: f64,
}

impl Steady {
    pub const SOUND: Self = Self {
        plain: 1.10,
        joining: 1.63,
        blocking: 0.68,
        building: 0.37,
        reserve: 0.30,
        leverage: 3.51,
        bargain: 0.90,
        danger: 0.47,
    };
}

impl Policy for Steady {
    #[inline(always)]
    fn throws_at_once(&self, board: &Board, state: &State) -> bool {
        let seat = state.turn();
        let outlets = state.building_sites_if_uneven(board, seat) | (state.sites(seat) & state.holdings().mortgaged());
        outlets.is_empty() && state.player(seat).held_turns == 0
    }

    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        let mover = Mover { habits: self, board, state, seat };
        let made = match question {
            Question::Throw => {
                mover.invest().or_else(|| (state.player(seat).held_turns > 0).then(|| mover.leave_jail())?)
            }
            &Question::Buy(site) => Some(mover.buy(site).unwrap_or(Move::Decline)),
            &Question::Build(city) => Some(mover.build(city, Move::Build).unwrap_or(Move::Skip)),
            Question::Bid(auction) => {
                let bid = auction.least_bid(board);
                mover.pay_for(auction.site, bid, Move::Bid(bid))
            }
            Question::Jail if board.rules().jail_turns > 0 => Some(mover.leave_jail().unwrap_or(Move::Wait)),
            Question::Debt(debt) => mover.settle(debt),
            Question::Trade(trade) => mover.gains_by(trade).then_some(Move::Accept),
            Question::Jail | Question::Card(..) => None,
        };
        made.unwrap_or_else(|| by_default(board, state, seat, question))
    }
}

#[derive(Clone, Copy)]
struct Mover<'a> {
    habits: &'a Steady,
    board: &'a Board,
    state: &'a State,
    seat: Seat,
}

impl Mover<'_> {
    fn cash(&self) -> Rupees {
        self.state.player(self.seat).cash
    }

    /// From 1 with a [`LONG`] game ahead, to 0 in the last round.
    fn time_left(&self) -> f64 {
        (f64::from(self.board.rules().last_round().saturating_sub(self.state.round())) / LONG).min(1.0)
    }

    /// The sites that it could mortgage.
    fn bare(&self) -> Sites {
        let holdings = self.state.holdings();
        if self.board.rules().mortgages {
            holdings.of(self.seat) - holdings.built() - holdings.mortgaged()
        } else {
            Sites::default()
        }
    }

    fn loans(&self, sites: Sites) -> Rupees {
        sites.iter().map(|site| self.board.title(site).raises).sum()
    }

    fn can_spare(&self, cost: Rupees, sites: Sites) -> bool {
        let needed = rupees(cost) + self.habits.reserve * self.board.rules().scale() * self.time_left();
        rupees(self.cash()) >= needed || rupees(self.cash() + self.loans(sites)) >= needed
    }

    /// The rent of a visit, for each rupee that a mortgage would bring.
    fn bare_yield(&self, site: Position) -> f64 {
        let title = self.board.title(site);
        let rent = title.rent(0, self.state.holdings().boosted().contains(site)) * title.mean_throw();
        rupees(rent) / rupees(title.raises).max(1.0)
    }

    /// What the next building adds to that rent, for each rupee of its cost.
    fn building_yield(&self, city: Position) -> f64 {
        let (title, holdings) = (self.board.title(city), self.state.holdings());
        let [now, then] =
            [0, 1].map(|more| title.rent(holdings.buildings(city) + more, holdings.boosted().contains(city)));
        rupees(now.short_of(then)) / rupees(title.house_cost).max(1.0)
    }

    fn poorest(&self, sites: Sites) -> Option<Position> {
        sites
            .iter()
            .map(|site| (self.bare_yield(site), site))
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|it| it.1)
    }

    /// `made` if the cash covers its `cost`, or else a mortgage towards it, if these `sites` would raise enough.
    fn funded(&self, made: Move, cost: Rupees, sites: Sites) -> Option<Move> {
        match self.cash().short_of(cost) {
            Rupees::ZERO => Some(made),
            short if short <= self.loans(sites) => self.poorest(sites).map(Move::Mortgage),
            _ => None,
        }
    }

    /// What a site is worth to it, beside these `others` of its own.
    fn worth(&self, site: Position, others: Sites) -> f64 {
        let (Steady { plain, joining, blocking, building, .. }, title) = (self.habits, self.board.title(site));
        let joins = |sites: Sites| title.is_boosted_by(sites | site.into());
        let is_wanted = || self.state.solvent().without(self.seat).iter().any(|rival| joins(self.state.sites(rival)));
        let times = if joins(others) {
            joining
        } else if is_wanted() {
            blocking
        } else {
            plain
        };
        let promise = rupees(title.rent(title.buildings, false)) / rupees(title.price + title.house_cost).max(1.0);
        let times = times + if title.is_city() { building * promise } else { 0.0 };
        rupees(title.price) * (1.0 + (times - 1.0) * self.time_left())
    }

    fn pay_for(&self, site: Position, cost: Rupees, made: Move) -> Option<Move> {
        let fine = self.board.title(site).fine.unwrap_or_default();
        let is_worth_it = self.worth(site, self.state.sites(self.seat)) + rupees(fine) >= rupees(cost);
        (is_worth_it && self.can_spare(cost, self.bare())).then(|| self.funded(made, cost, self.bare()))?
    }

    fn buy(&self, site: Position) -> Option<Move> {
        let price = self.board.title(site).price;
        let could_bid = |seat| {
            let rival = Self { seat, ..*self };
            rupees(rival.cash() + rival.loans(rival.bare())) >= self.habits.bargain * rupees(price)
        };
        let is_contested =
            !self.board.rules().auctions || self.state.solvent().without(self.seat).iter().any(could_bid);
        is_contested.then(|| self.pay_for(site, price, Move::Buy))?
    }

    fn build(&self, city: Position, made: Move) -> Option<Move> {
        let (title, others) = (self.board.title(city), self.bare() - city.into());
        let is_possible = self.state.building_sites(self.board, self.seat).contains(city);
        if !is_possible || !self.can_spare(title.house_cost, others) {
            return None;
        }
        let yields = self.building_yield(city) * self.time_left();
        let is_poorer = |&site: &Position| self.bare_yield(site) * self.habits.leverage < yields;
        let poorer = (others - title.kept_level_with).iter().filter(is_poorer);
        self.funded(
            made,
            title.house_cost,
            if self.cash() < title.house_cost { poorer.collect() } else { Sites::default() },
        )
    }

    /// Builds where that earns most. With nowhere to build, it redeems.
    fn invest(&self) -> Option<Move> {
        let Self { board, state, seat, .. } = *self;
        let cities = if board.rules().build_when == BuildWhen::Turn {
            state.building_sites(board, seat)
        } else {
            Sites::default()
        };
        let best =
            cities.iter().map(|city| (self.building_yield(city), city)).max_by(|one, other| one.0.total_cmp(&other.0));
        if let Some((_, city)) = best {
            return self.build(city, Move::BuildOn(city));
        }
        let mortgaged = (state.sites(seat) & state.holdings().mortgaged()) - state.newly_mortgaged;
        let is_cheap = |&site: &Position| self.can_spare(board.title(site).redemption, Sites::default());
        let site = (mortgaged & state.holdings().boosted()).iter().chain(mortgaged.iter()).find(is_cheap);
        site.filter(|_| self.time_left() > 0.2).map(Move::Redeem)
    }

    fn settle(&self, debt: &Debt) -> Option<Move> {
        let must_raise =
            self.state.means(self.seat) >= debt.amount && self.state.check(self.board, Move::UseCard).is_err();
        self.poorest(self.bare()).filter(|_| must_raise).map(Move::Mortgage)
    }

    fn leave_jail(&self) -> Option<Move> {
        let is_safe =
            f64::from((self.state.holdings().built() - self.state.sites(self.seat)).len()) < self.habits.danger;
        [Move::UseCard, Move::Pay].into_iter().find(|&made| is_safe && self.state.check(self.board, made).is_ok())
    }

    fn gains_by(&self, Trade { offer, .. }: &Trade) -> bool {
        let before = self.state.sites(self.seat);
        let worth = |lot: Lot, others: Sites| {
            let owed = |site| rupees(self.board.title(site).price - self.state.holdings().worth(self.board, site));
            rupees(lot.cash) + lot.sites.iter().map(|site| self.worth(site, others) - owed(site)).sum::<f64>()
        };
        worth(offer.give, (before - offer.take.sites) | offer.give.sites) > worth(offer.take, before)
    }
}
