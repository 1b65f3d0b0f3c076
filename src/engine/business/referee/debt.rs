//! Debts that the cash does not cover, and bankruptcy.

use super::Referee;
use crate::engine::business::moves::payment::AfterDebt;
use crate::engine::business::{Debt, Event, Party, Phase, Question, Reason};
use crate::engine::{Ending, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[cold]
    pub(super) fn fall_short(mut self, debt: Debt) {
        let is_ruined = self.state.means(debt.debtor) < debt.amount;
        let might_deal = self.board.rules().trades && !self.state.sites(debt.debtor).is_empty();
        let has_card = matches!(debt.reason, Reason::Bail) && self.state.decks.kept_by(debt.debtor) > 0;
        if is_ruined && !might_deal && !has_card {
            return self.go_bankrupt(debt);
        }
        self.sink.emit(Event::InDebt { debt, cash: self.state.player(debt.debtor).cash, is_ruined });
        self.ask(Question::Debt(debt));
    }

    /// Takes an open debt if the cash covers it, and otherwise asks again.
    #[inline(always)]
    pub(super) fn press_for(mut self, debt: Debt) {
        if self.player(debt.debtor).cash < debt.amount {
            return self.ask(Question::Debt(debt));
        }
        self.pay(debt.debtor, debt.creditor, debt.amount, debt.reason);
        match (debt.then, debt.creditor) {
            (AfterDebt::MissTurn, _) => self.leave_square_to_miss(1),
            (AfterDebt::MoveBy(total), _) => self.leave_jail_by(total),
            (AfterDebt::NextGiver, _) => self.pass_gifts(debt.then, debt.debtor, debt.amount),
            (AfterDebt::NextReceiver, Party::Player(receiver)) => self.pass_gifts(debt.then, receiver, debt.amount),
            _ => self.leave_square(),
        }
    }

    #[cold]
    pub(super) fn give_up(self) {
        if let Some(debt) = self.state.open_debt() {
            self.go_bankrupt(debt);
        }
    }

    fn go_bankrupt(mut self, debt: Debt) {
        self.wind_up(debt);
        match (self.state.phase, debt.then) {
            (Phase::Over(_), _) => {}
            (_, AfterDebt::NextGiver) => self.pass_gifts(debt.then, debt.debtor, debt.amount),
            _ => {
                self.state.doubles = 0;
                self.leave_square();
            }
        }
    }

    /// Hands over all that the debtor has, and ends the game if a bankruptcy does.
    pub(super) fn wind_up(&mut self, debt: Debt) {
        let (seat, rules) = (debt.debtor, self.board.rules());
        self.sink.emit(Event::Bankrupt { debt, could_raise: self.state.means(seat) });
        for site in self.state.sites(seat).iter() {
            if rules.mortgages {
                while self.sell_building(seat, site) {}
            } else {
                self.sell(seat, site);
            }
        }
        self.pay(seat, debt.creditor, self.state.player(seat).cash, debt.reason);
        self.forfeit_sites(debt);
        while self.state.decks.give_back(seat) {}
        self.player(seat).turns_to_miss = 0;
        self.player(seat).held_turns = 0;
        self.state.solvent = self.state.solvent.without(seat);
        self.state.to_play = self.state.to_play.without(seat);
        if !rules.last_player_standing || self.state.solvent.len() == 1 {
            self.state.phase = Phase::Over(self.state.judge(self.board, Ending::Bankruptcy));
        }
    }

    fn forfeit_sites(&mut self, Debt { debtor: seat, creditor, .. }: Debt) {
        let sites = self.state.sites(seat);
        if sites.is_empty() {
            return;
        }
        self.sink.emit(Event::SitesForfeited { seat, to: creditor, sites });
        match creditor {
            Party::Bank => sites.iter().for_each(|site| self.state.holdings.release(self.board, site)),
            Party::Player(heir) => {
                let before = self.state.sites(heir);
                sites.iter().for_each(|site| self.state.holdings.give(self.board, site, heir));
                self.tell_sets(heir, before);
            }
        }
    }
}
