//! A throw, where it leads, and whose turn comes next.

use super::{Referee, from_bank};
use crate::engine::business::layout::route::{Levy, Onward, Route, Toll, Visit};
use crate::engine::business::moves::payment::AfterDebt;
use crate::engine::business::{Debt, Event, Party, Payment, Phase, Position, Question, Reason};
use crate::engine::{Ending, Seat, Sink, Throw};

/// The doubles in one turn that are moved. The next goes to jail.
const FREE_DOUBLES: u8 = 2;

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(always)]
    pub(super) fn throw(&mut self, dice: Throw) {
        let (seat, from) = self.mover();
        self.sink.emit(Event::Threw { seat, dice });
        if self.board.rules().jail_doubles && self.state.player(seat).held_turns > 0 {
            return self.reborrow().try_for_double(dice);
        }
        let is_open = self.board.rules().entry_for_all & self.state.start_is_open;
        let route = self.board.route(from, self.state.player(seat).started | is_open, dice.total());
        if self.board.rules().doubles {
            if self.state.doubles + u8::from(dice.is_double()) > FREE_DOUBLES {
                return self.reborrow().punish_third_double(dice);
            }
            self.state.doubles = (self.state.doubles + 1) * u8::from(route.rewards_double & dice.is_double());
        }
        if self.board.rules().entry_for_all && route.landing.is_some() {
            self.state.start_is_open = true;
        }
        self.travel(seat, from, dice.total(), route);
    }

    /// Takes the route of a throw of this `total`, and tells it step by step.
    #[inline(always)]
    pub(super) fn travel(&mut self, seat: Seat, from: Position, total: u8, route: &Route) {
        self.advance(seat, route);
        if let Some(landing) = route.landing {
            self.sink.emit(Event::Moved { seat, from, to: landing });
            if route.crosses {
                self.sink.emit(from_bank(seat, self.board.rules().salary, Reason::Salary));
            }
            self.tell_onward(seat, landing, total, route);
        } else {
            self.sink.emit(Event::StayedOnStart { seat });
        }
        self.visit(route.visit, total);
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, seat: Seat, route: &Route) {
        let player = self.player(seat);
        player.started = route.landing.is_some();
        player.position = route.to;
        player.crossings += route.crossings();
        player.take_from_bank(route.income);
    }

    #[cold]
    fn punish_third_double(mut self, dice: Throw) {
        let (seat, from) = self.mover();
        self.state.doubles = 0;
        self.sink.emit(Event::ThirdDouble { seat });
        let Some(&Route { to, visit, .. }) = self.board.route_to_jail() else { return self.end_turn() };
        self.player(seat).position = to;
        self.sink.emit(Event::Sent { seat, from, to });
        self.visit(visit, dice.total());
    }

    #[inline(always)]
    pub(super) fn visit(&mut self, visit: Visit, total: u8) {
        match visit {
            Visit::Site => self.visit_site(total, 1),
            Visit::Toll(toll) => self.take_toll(toll),
            Visit::Reckoning(reckoning) => self.reborrow().reckon(reckoning, total),
        }
    }

    /// Tells what a route does after its `landing`. `key` picks its card, if it has one.
    #[inline(always)]
    pub(super) fn tell_onward(&mut self, seat: Seat, landing: Position, key: u8, route: &Route) {
        let (rules, from, to) = (self.board.rules(), landing, route.to);
        if let Some(deck) = route.card {
            self.sink.emit(Event::CardDrawn { seat, deck, key });
        }
        if let Onward::Walking | Onward::WalkingPastStart = route.onward {
            self.sink.emit(Event::Moved { seat, from, to });
        }
        if let Onward::ViaStart | Onward::WalkingPastStart = route.onward {
            self.sink.emit(from_bank(seat, rules.salary, Reason::Salary));
        }
        if matches!(route.onward, Onward::Straight | Onward::ViaStart) && to != from {
            self.sink.emit(Event::Sent { seat, from, to });
        }
        match route.prize(rules) {
            Some(prize) if to == from && route.card.is_some() => self.sink.emit(from_bank(seat, prize, Reason::Card)),
            Some(prize) => self.sink.emit(from_bank(seat, prize, Reason::Prize(to))),
            None => {}
        }
    }

    /// The commonest payment, written to need no branch unless the cash falls short.
    #[inline(always)]
    pub(super) fn take_toll(&mut self, Toll { amount, levy, detains }: Toll) {
        let seat = self.state.turn;
        if self.player(seat).cash < amount
            && let Some(reason) = levy.map(Levy::reason)
        {
            let then = if detains { AfterDebt::MissTurn } else { AfterDebt::LeaveSquare };
            return self.reborrow().fall_short(Debt { debtor: seat, creditor: Party::Bank, amount, reason, then });
        }
        self.player(seat).give_bank(amount);
        if self.board.rules().pot {
            self.state.pot += amount;
        }
        if let Some(reason) = levy.map(Levy::reason) {
            self.sink.emit(Event::Paid(Payment { from: Party::Player(seat), to: Party::Bank, amount, reason }));
        }
        self.leave_square_to_miss(detains.into());
    }

    #[inline(always)]
    pub(super) fn leave_square_to_miss(&mut self, turns: u8) {
        let seat = self.state.turn;
        self.player(seat).turns_to_miss = turns;
        if turns > 0 {
            self.sink.emit(Event::WillMissTurn { seat, turns });
        }
        self.leave_square();
    }

    /// The square has been dealt with.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn leave_square(&mut self) {
        if !self.board.rules().doubles || self.state.doubles == 0 {
            return self.end_turn();
        }
        self.sink.emit(Event::ThrowsAgain { seat: self.state.turn });
        self.ask(Question::Throw);
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let seat = self.state.turn;
        if self.board.rules().trades {
            self.state.offers = [0; _];
        }
        self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
        self.pass_turn();
    }

    /// Passes over those who miss their turn, and closes the round when no one is left in it.
    #[inline(always)]
    pub(super) fn pass_turn(&mut self) {
        while let Some(seat) = self.state.to_play.take_first() {
            if self.player(seat).turns_to_miss == 0 {
                self.state.turn = seat;
                return self.ask(Question::Throw);
            }
            self.player(seat).turns_to_miss -= 1;
            self.sink.emit(Event::TurnMissed { seat });
            self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
        }
        if self.state.round == self.board.rules().max_rounds {
            self.state.phase = Phase::Over(self.state.judge(self.board, Ending::RoundLimit));
        } else {
            self.state.phase = Phase::BetweenRounds;
        }
    }
}
