//! What follows from a legal move.

use super::payment::AfterDebt;
use super::route::{Assessment, Route, Toll, Visit};
use super::{Board, Debt, Event, NoHouse, Party, Payment, Phase, Player, Position};
use super::{Question, Reason, State};
use crate::engine::{Ending, Rupees, Seat, Sink, Throw};

/// Carries out one legal move. Each step ends by handing on to the next, and the last sets the new phase.
///
/// The common steps are inlined and the rare ones kept out of line, so that a whole turn compiles to one piece.
pub(super) struct Referee<'a, S> {
    board: &'a Board,
    state: &'a mut State,
    sink: &'a mut S,
}

impl<'a, S: Sink<Event>> Referee<'a, S> {
    pub fn new(board: &'a Board, state: &'a mut State, sink: &'a mut S) -> Self {
        Self { board, state, sink }
    }

    /// A referee for a rare step. Handing over `self` would force it out of the registers on every turn.
    fn reborrow(&mut self) -> Referee<'_, S> {
        Referee::new(self.board, self.state, self.sink)
    }

    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.state.players[seat.index()]
    }

    /// The seat whose turn it is, and its square.
    fn mover(&self) -> (Seat, Position) {
        (self.state.turn, self.state.player(self.state.turn).position)
    }

    fn ask(&mut self, question: Question) {
        self.state.phase = Phase::Asking(question);
    }

    #[inline(always)]
    pub fn throw(&mut self, dice: Throw) {
        let (seat, from) = self.mover();
        let route = self.board.route(from, self.state.player(seat).started, dice.total());
        let player = self.player(seat);
        player.started = route.landing.is_some();
        player.position = route.to;
        player.crossings += route.crossings();
        player.take_from_bank(route.income);
        self.narrate(seat, from, dice, route);
        match route.visit {
            Visit::Site => self.visit_site(),
            Visit::Toll(toll) => self.take_toll(toll),
            Visit::Assessment(assessment) => self.reborrow().assess(assessment),
        }
    }

    #[cold]
    fn assess(mut self, assessment: Assessment) {
        let seat = self.state.turn;
        match assessment {
            Assessment::IncomeTax => {
                let (rent_earned, percent) = (self.player(seat).rent_earned, self.board.rules().income_tax_percent);
                self.sink.emit(Event::TaxAssessed { seat, rent_earned });
                self.take_toll(Toll::new(rent_earned.percent(percent), Reason::IncomeTax));
            }
            Assessment::Gifts(amount) => self.collect_gift_after(seat, amount),
            Assessment::Repairs(each) => {
                let houses = self.player(seat).houses.len();
                self.sink.emit(Event::RepairsAssessed { seat, houses, each });
                self.take_toll(Toll::new((each * houses).rounded_down(), Reason::Card));
            }
        }
    }

    /// Tells a route step by step.
    #[inline(always)]
    fn narrate(&mut self, seat: Seat, from: Position, dice: Throw, route: &Route) {
        let paid = |amount, reason| Event::Paid(Payment { from: Party::Bank, to: Party::Player(seat), amount, reason });
        let salary = paid(self.board.rules().salary, Reason::Salary);
        self.sink.emit(Event::Threw { seat, dice });
        let Some(landing) = route.landing else { return self.sink.emit(Event::StayedOnStart { seat }) };
        self.sink.emit(Event::Moved { seat, from, to: landing });
        if route.crosses {
            self.sink.emit(salary);
        }
        if let Some(deck) = route.card {
            self.sink.emit(Event::CardDrawn { seat, deck, total: dice.total() });
        }
        if let Some(prize) = route.prize {
            self.sink.emit(paid(prize, Reason::Card));
        }
        if route.via_start {
            self.sink.emit(salary);
        }
        if route.to != landing {
            self.sink.emit(Event::Sent { seat, from: landing, to: route.to });
        }
    }

    #[cold]
    fn collect_gift_after(mut self, previous: Seat, amount: Rupees) {
        let host = self.state.turn;
        match self.state.solvent.following(previous) {
            Some(debtor) if debtor != host => {
                let creditor = Party::Player(host);
                let gift = Debt { debtor, creditor, amount, reason: Reason::Gift, then: AfterDebt::NextGift };
                if self.player(debtor).cash < amount { self.fall_short(gift) } else { self.settle(gift) }
            }
            _ => self.end_turn(),
        }
    }

    #[inline(always)]
    fn visit_site(&mut self) {
        let (seat, site) = self.mover();
        let title = self.board.title(site);
        match self.state.owner(site) {
            None if self.player(seat).means() >= title.price => self.ask(Question::Buy(site)),
            None => {
                self.sink.emit(Event::CannotAfford { seat, site });
                self.leave_unsold();
            }
            Some(owner) if owner == seat => self.offer_house(),
            Some(owner) => self.pay_rent(owner),
        }
    }

    #[inline(always)]
    fn pay_rent(&mut self, owner: Seat) {
        let (seat, site) = self.mover();
        let (creditor, house) = (Party::Player(owner), self.player(owner).houses.contains(site));
        let (amount, reason) = (self.board.title(site).rent_with(house), Reason::Rent { site, house });
        if self.player(seat).cash < amount {
            return self.reborrow().fall_short(Debt {
                debtor: seat,
                creditor,
                amount,
                reason,
                then: AfterDebt::EndTurn,
            });
        }
        self.pay(seat, creditor, amount, reason);
        self.end_turn();
    }

    #[inline(always)]
    pub fn buy(&mut self) {
        let (seat, site) = self.mover();
        let title = self.board.title(site);
        self.state.owners[site.index()] = Some(seat);
        self.player(seat).sites.insert(site);
        self.player(seat).sale_value += title.sale_value;
        self.pay(seat, Party::Bank, title.price, Reason::Purchase(site));
        self.end_turn();
    }

    #[inline(always)]
    pub fn decline(&mut self) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::Declined { seat, site });
        self.leave_unsold();
    }

    #[inline(always)]
    fn leave_unsold(&mut self) {
        let (_, site) = self.mover();
        let fine = self.board.title(site).fine;
        self.take_toll(Toll {
            amount: fine.unwrap_or_default(),
            reason: fine.map(|_| Reason::Fine(site)),
            detains: false,
        });
    }

    #[inline(always)]
    fn offer_house(&mut self) {
        let (seat, site) = self.mover();
        let (player, title, rules) = (self.state.player(seat), self.board.title(site), self.board.rules());
        if !title.takes_house {
            self.build_nothing(NoHouse::Service);
        } else if player.houses.contains(site) {
            self.build_nothing(NoHouse::AlreadyBuilt);
        } else if player.crossings < rules.house_after_crossings {
            self.build_nothing(NoHouse::TooFewCrossings { crossings: player.crossings });
        } else if player.means() - title.sale_value < rules.house_cost {
            self.build_nothing(NoHouse::CannotAfford);
        } else {
            self.ask(Question::Build(site));
        }
    }

    #[inline(always)]
    pub fn build(&mut self) {
        let (seat, city) = self.mover();
        self.player(seat).houses.insert(city);
        self.pay(seat, Party::Bank, self.board.rules().house_cost, Reason::House(city));
        self.end_turn();
    }

    #[inline(always)]
    pub fn build_nothing(&mut self, why: NoHouse) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::NoHouse { seat, site, why });
        self.end_turn();
    }

    /// The open question stays open, unless it is a debt that the cash now covers.
    #[inline(always)]
    pub fn sell_by_choice(&mut self, site: Position) {
        let Some((seat, question)) = self.state.asked() else { return };
        self.sell(seat, site);
        self.sink.emit(Event::SitesLeft { seat, sites: self.state.player(seat).sites });
        if let Question::Debt(debt) = question
            && self.player(seat).cash >= debt.amount
        {
            self.settle(debt);
        }
    }

    #[inline(always)]
    fn sell(&mut self, seat: Seat, site: Position) {
        let value = self.board.title(site).sale_value;
        self.state.owners[site.index()] = None;
        let player = self.player(seat);
        let house_lost = player.houses.contains(site);
        player.sites.remove(site);
        player.houses.remove(site);
        player.sale_value -= value;
        player.take_from_bank(value);
        let reason = Reason::Sale { site, house_lost };
        self.sink.emit(Event::Paid(Payment { from: Party::Bank, to: Party::Player(seat), amount: value, reason }));
    }

    /// The commonest payment, written to need no branch unless the cash falls short.
    #[inline(always)]
    fn take_toll(&mut self, Toll { amount, reason, detains }: Toll) {
        let seat = self.state.turn;
        if self.player(seat).cash < amount
            && let Some(reason) = reason
        {
            let then = if detains { AfterDebt::MissTurn } else { AfterDebt::EndTurn };
            return self.reborrow().fall_short(Debt { debtor: seat, creditor: Party::Bank, amount, reason, then });
        }
        self.player(seat).give_bank(amount);
        if let Some(reason) = reason {
            self.sink.emit(Event::Paid(Payment { from: Party::Player(seat), to: Party::Bank, amount, reason }));
        }
        self.end_turn_detained_if(detains);
    }

    #[inline(always)]
    fn end_turn_detained_if(&mut self, detained: bool) {
        let seat = self.state.turn;
        self.player(seat).misses_turn = detained;
        if detained {
            self.sink.emit(Event::WillMissTurn { seat });
        }
        self.end_turn();
    }

    #[cold]
    fn fall_short(mut self, debt: Debt) {
        let player = self.state.player(debt.debtor);
        if player.means() >= debt.amount {
            self.sink.emit(Event::InDebt { debt, cash: player.cash });
            self.ask(Question::Debt(debt));
        } else {
            self.go_bankrupt(debt);
        }
    }

    #[inline(always)]
    fn settle(&mut self, debt: Debt) {
        self.pay(debt.debtor, debt.creditor, debt.amount, debt.reason);
        match debt.then {
            AfterDebt::EndTurn => self.end_turn(),
            AfterDebt::MissTurn => self.end_turn_detained_if(true),
            AfterDebt::NextGift => self.reborrow().collect_gift_after(debt.debtor, debt.amount),
        }
    }

    fn go_bankrupt(mut self, debt: Debt) {
        let seat = debt.debtor;
        let could_raise = self.player(seat).means();
        self.sink.emit(Event::Bankrupt { debt, could_raise });
        for site in self.player(seat).sites.iter() {
            self.sell(seat, site);
        }
        self.pay(seat, debt.creditor, could_raise, debt.reason);
        self.player(seat).misses_turn = false;
        self.state.solvent = self.state.solvent.without(seat);
        self.state.to_play = self.state.to_play.without(seat);
        if !self.board.rules().last_player_standing || self.state.solvent.len() == 1 {
            self.state.phase = Phase::Over(self.state.judge(self.board, Ending::Bankruptcy));
        } else if debt.then == AfterDebt::NextGift {
            self.collect_gift_after(seat, debt.amount);
        } else {
            self.end_turn();
        }
    }

    /// The payer has the cash.
    #[inline(always)]
    fn pay(&mut self, payer: Seat, to: Party, amount: Rupees, reason: Reason) {
        match to {
            Party::Bank => self.player(payer).give_bank(amount),
            Party::Player(payee) => {
                self.player(payer).cash -= amount;
                self.player(payee).cash += amount;
                if let Reason::Rent { .. } = reason {
                    self.player(payee).rent_earned += amount;
                }
            }
        }
        self.sink.emit(Event::Paid(Payment { from: Party::Player(payer), to, amount, reason }));
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let seat = self.state.turn;
        self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
        self.pass_turn();
    }

    /// Passes over those who miss their turn, and closes the round when no one is left in it.
    #[inline(always)]
    pub fn pass_turn(&mut self) {
        while let Some(seat) = self.state.to_play.take_first() {
            if !std::mem::take(&mut self.player(seat).misses_turn) {
                self.state.turn = seat;
                return self.ask(Question::Throw);
            }
            self.sink.emit(Event::TurnMissed { seat });
            self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
        }
        self.state.phase = if self.state.round == self.board.rules().max_rounds {
            Phase::Over(self.state.judge(self.board, Ending::RoundLimit))
        } else {
            Phase::BetweenRounds
        };
    }
}
