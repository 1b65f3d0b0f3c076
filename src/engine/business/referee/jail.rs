//! Being put in jail, and the ways out.

use super::Referee;
use crate::engine::business::layout::route::Toll;
use crate::engine::business::moves::payment::AfterDebt;
use crate::engine::business::{Debt, Event, Party, Question, Reason, Release};
use crate::engine::{Sink, Throw};

impl<S: Sink<Event>> Referee<'_, S> {
    pub(super) fn put_in_jail(mut self) {
        let (seat, rules) = (self.state.turn, self.board.rules());
        if rules.jail_doubles {
            self.player(seat).held_turns = rules.jail_turns as u8;
            self.sink.emit(Event::Held { seat, turns: rules.jail_turns as u8 });
            self.leave_square();
        } else if self.state.decks.kept_by(seat) > 0 || (rules.jail_turns > 0 && self.state.means(seat) >= rules.bail) {
            self.ask(Question::Jail);
        } else if rules.jail_turns == 0 {
            self.take_toll(Toll::bail(rules));
        } else {
            self.sink.emit(Event::CannotPayBail { seat });
            self.wait_in_jail();
        }
    }

    #[inline(never)]
    pub(super) fn pay_bail(mut self) {
        let rules = self.board.rules();
        if rules.jail_turns == 0 {
            return self.take_toll(Toll::bail(rules));
        }
        self.pay(self.state.turn, Party::Bank, rules.bail, Reason::Bail);
        self.go_free();
    }

    #[inline(never)]
    pub(super) fn use_card(self) {
        let seat = self.state.turn;
        self.state.decks.give_back(seat);
        self.sink.emit(Event::Released { seat, by: Release::Card });
        match self.state.open_debt() {
            Some(Debt { then: AfterDebt::MoveBy(total), .. }) => self.leave_jail_by(total),
            _ => self.go_free(),
        }
    }

    #[inline(never)]
    pub(super) fn wait_in_jail(mut self) {
        self.leave_square_to_miss(self.board.rules().jail_turns as u8);
    }

    /// The throw of a player who is held.
    #[cold]
    pub(super) fn try_for_double(mut self, dice: Throw) {
        let (seat, amount) = (self.state.turn, self.board.rules().bail);
        if dice.is_double() {
            self.player(seat).held_turns = 0;
            self.sink.emit(Event::Released { seat, by: Release::Double });
            return self.leave_jail_by(dice.total());
        }
        self.player(seat).held_turns -= 1;
        let turns_left = self.player(seat).held_turns;
        self.sink.emit(Event::TryFailed { seat, turns_left });
        let then = AfterDebt::MoveBy(dice.total());
        let bail = Debt { debtor: seat, creditor: Party::Bank, amount, reason: Reason::Bail, then };
        match turns_left {
            0 if self.player(seat).cash < amount => self.fall_short(bail),
            0 => self.press_for(bail),
            _ => self.leave_square(),
        }
    }

    /// It earns no further throw.
    #[inline(never)]
    pub(super) fn leave_jail_by(mut self, total: u8) {
        let (seat, from) = self.mover();
        self.travel(seat, from, total, self.board.route(from, true, total));
    }

    /// A player who was held has their throw still to come.
    fn go_free(mut self) {
        if std::mem::take(&mut self.player(self.state.turn).held_turns) == 0 {
            self.leave_square();
        }
    }
}
