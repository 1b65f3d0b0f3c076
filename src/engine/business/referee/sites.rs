//! Sites: buying, rent, building, and dealings with the bank.

use super::Referee;
use crate::engine::business::layout::route::{Levy, Toll};
use crate::engine::business::moves::payment::AfterDebt;
use crate::engine::business::{BuildWhen, Debt, Event, NoHouse, Party, Position, Question, Reason, Sites};
use crate::engine::{Rupees, Seat, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    /// After a throw of this `total`. Any rent is due so many `times`.
    #[inline(always)]
    pub(super) fn visit_site(&mut self, total: u8, times: u8) {
        let (seat, site) = self.mover();
        match self.state.holdings.owner(site) {
            None if self.state.means(seat) >= self.board.title(site).price => self.ask(Question::Buy(site)),
            None => {
                self.sink.emit(Event::CannotAfford { seat, site });
                self.leave_unbought();
            }
            Some(owner) if owner == seat => self.offer_building(),
            Some(_) if self.state.holdings.is_mortgaged(self.board, site) => {
                self.sink.emit(Event::NoRent { seat, site });
                self.leave_square();
            }
            Some(owner) => self.pay_rent(owner, total, times),
        }
    }

    #[inline(always)]
    fn pay_rent(&mut self, owner: Seat, total: u8, times: u8) {
        let ((seat, site), creditor) = (self.mover(), Party::Player(owner));
        let (board, throw) = (self.board, self.board.title(site).times_dice.then_some(total));
        let amount = self.state.holdings.rent(board, site) * (throw.unwrap_or(1) * times).into();
        // Worked out in each branch, so that the common one can do without it if the sink does.
        let reason =
            |referee: &Self| Reason::Rent { site, basis: referee.state.holdings.basis(board, site), throw, times };
        if self.player(seat).cash < amount {
            let debt = Debt { debtor: seat, creditor, amount, reason: reason(self), then: AfterDebt::LeaveSquare };
            return self.reborrow().fall_short(debt);
        }
        self.pay(seat, creditor, amount, reason(self));
        self.leave_square();
    }

    #[inline(always)]
    pub(super) fn buy(&mut self) {
        let (seat, site) = self.mover();
        self.sell_to(seat, site, self.board.title(site).price, Reason::Purchase(site));
    }

    /// Sells the site that has just been landed on.
    #[inline(always)]
    pub(super) fn sell_to(&mut self, buyer: Seat, site: Position, price: Rupees, reason: Reason) {
        let before = self.state.sites(buyer);
        self.state.holdings.give(self.board, site, buyer);
        self.pay(buyer, Party::Bank, price, reason);
        self.tell_sets(buyer, before);
        self.leave_square();
    }

    /// Tells of the sets that a player has made or broken since their sites were those `before`.
    #[inline(always)]
    pub(super) fn tell_sets(&mut self, seat: Seat, before: Sites) {
        for (colour, is_made) in self.board.set_changes(before, self.state.sites(seat)) {
            self.sink.emit(Event::SetChanged { seat, colour, is_made });
        }
    }

    #[inline(always)]
    pub(super) fn decline(&mut self) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::Declined { seat, site });
        self.leave_unbought();
    }

    #[inline(always)]
    fn leave_unbought(&mut self) {
        let (_, site) = self.mover();
        if self.board.rules().auctions {
            return self.reborrow().open_auction(site);
        }
        let fine = self.board.title(site).fine;
        self.take_toll(Toll { amount: fine.unwrap_or_default(), levy: fine.map(|_| Levy::Fine(site)), detains: false });
    }

    #[inline(always)]
    fn offer_building(&mut self) {
        let ((seat, site), board) = (self.mover(), self.board);
        if board.rules().build_when == BuildWhen::Turn {
            self.build_nothing(NoHouse::NotOnLanding);
        } else if let Some(obstacle) = self.state.obstacle_to_building(board, seat, site) {
            self.build_nothing(obstacle);
        } else if self.state.means(seat) - self.state.holdings.tied_up_by_offer(board, site)
            < board.title(site).house_cost
        {
            self.build_nothing(NoHouse::CannotAfford);
        } else {
            self.ask(Question::Build(site));
        }
    }

    #[inline(always)]
    pub(super) fn build_here(&mut self) {
        let (_, city) = self.mover();
        self.reborrow().build(city);
        self.leave_square();
    }

    #[inline(always)]
    pub(super) fn build_nothing(&mut self, why: NoHouse) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::NoHouse { seat, site, why });
        self.leave_square();
    }

    /// The question stays open.
    #[inline(always)]
    pub(super) fn build(mut self, city: Position) {
        let (title, standing) = (self.board.title(city), self.state.holdings.buildings(city));
        self.state.holdings.set_buildings(self.board, city, standing + 1);
        self.pay(self.state.turn, Party::Bank, title.house_cost, Reason::Building(city, title.next(standing)));
    }

    /// The question stays open.
    #[inline(never)]
    pub(super) fn redeem(mut self, site: Position) {
        self.state.holdings.set_mortgaged(self.board, site, false);
        self.pay(self.state.turn, Party::Bank, self.board.title(site).redemption, Reason::Redemption(site));
    }

    /// Makes a site's one move that raises cash. The question stays open, unless it is a debt that the cash now covers.
    #[inline(always)]
    pub(super) fn raise_cash(mut self, site: Position) {
        let Some((seat, _)) = self.state.asked() else { return };
        if !self.board.rules().mortgages {
            let before = self.state.sites(seat);
            self.sell(seat, site);
            self.tell_sets(seat, before);
            self.sink.emit(Event::SitesLeft { seat, sites: self.state.sites(seat) });
        } else if !self.sell_building(seat, site) {
            self.state.holdings.set_mortgaged(self.board, site, true);
            self.state.newly_mortgaged.set(site, true);
            self.bank_pays(seat, self.board.title(site).raises, Reason::Mortgage(site));
        }
        if let Some(debt) = self.state.open_debt() {
            self.press_for(debt);
        }
    }

    #[inline(always)]
    pub(super) fn sell(&mut self, seat: Seat, site: Position) {
        let house_lost = self.state.holdings.built().contains(site);
        self.state.holdings.release(self.board, site);
        self.bank_pays(seat, self.board.title(site).raises, Reason::Sale { site, house_lost });
    }

    /// Sells the one on top. False if there is none.
    pub(super) fn sell_building(&mut self, seat: Seat, city: Position) -> bool {
        let Some(building) = self.state.holdings.top(self.board, city) else { return false };
        self.state.holdings.set_buildings(self.board, city, self.state.holdings.buildings(city) - 1);
        self.bank_pays(seat, self.board.title(city).refund, Reason::BuildingSale(city, building));
        true
    }
}
