//! A throw, where it leads, and whose turn comes next.

use super::Referee;
use crate::engine::business::layout::route::{Levy, Route, Toll, Visit};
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
        let player = self.player(seat);
        player.started = route.landing.is_some();
        player.position = route.to;
        player.crossings += route.crossings();
        player.take_from_bank(route.income);
        self.narrate(seat, from, dice, route);
        self.visit(route.visit, dice);
    }

    #[cold]
    fn punish_third_double(mut self, dice: Throw) {
        let (seat, from) = self.mover();
        self.state.doubles = 0;
        self.sink.emit(Event::ThirdDouble { seat });
        let Some(&Route { to, visit, .. }) = self.board.route_to_jail() else { return self.end_turn() };
        self.player(seat).position = to;
        self.sink.emit(Event::Sent { seat, from, to });
        self.visit(visit, dice);
    }

    #[inline(always)]
    fn visit(&mut self, visit: Visit, dice: Throw) {
        match visit {
            Visit::Site => self.visit_site(dice),
            Visit::Toll(toll) => self.take_toll(toll),
            Visit::Reckoning(reckoning) => self.reborrow().reckon(reckoning),
        }
    }

    /// Tells a route step by step.
    #[inline(always)]
    fn narrate(&mut self, seat: Seat, from: Position, dice: Throw, route: &Route) {
        let paid = |amount, reason| Event::Paid(Payment { from: Party::Bank, to: Party::Player(seat), amount, reason });
        let salary = paid(self.board.rules().salary, Reason::Salary);
        let Some(landing) = route.landing else { return self.sink.emit(Event::StayedOnStart { seat }) };
        self.sink.emit(Event::Moved { seat, from, to: landing });
        if route.crosses {
            self.sink.emit(salary);
        }
        if let Some(deck) = route.card {
            self.sink.emit(Event::CardDrawn { seat, deck, total: dice.total() });
        }
        if route.via_start {
            self.sink.emit(salary);
        }
        if route.to != landing {
            self.sink.emit(Event::Sent { seat, from: landing, to: route.to });
        }
        match route.prize(self.board.rules()) {
            Some(prize) if route.to == landing && route.card.is_some() => self.sink.emit(paid(prize, Reason::Card)),
            Some(prize) => self.sink.emit(paid(prize, Reason::Prize(route.to))),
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
    #[inline(always)]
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
