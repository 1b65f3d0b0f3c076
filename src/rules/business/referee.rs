//! Every change to a game's state: which moves are legal, and what follows from each.

use super::event::Sequel;
use super::{Board, Debt, Deck, Effect, Event, Kind, NoHouse, Party, Payment, Phase, Player, Position};
use super::{Question, Reason, State};
use crate::rules::{Ending, Rupees, Seat, Sink, Throw};

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Throw,
    Buy,
    Decline,
    Build,
    Skip,
    Sell(Position),
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// It does not answer the open question.
    NotNow,
    ShortOfCash {
        by: Rupees,
    },
    NotOwned(Position),
    /// The city on which a house is offered cannot pay for that house.
    UnderOffer(Position),
}

impl State {
    /// Whether `choice` may be made now.
    #[inline(always)]
    pub fn check(&self, board: &Board, choice: Choice) -> Result<(), Illegal> {
        let Some((seat, question)) = self.asked() else {
            return Err(if self.phase == Phase::BetweenRounds { Illegal::NotNow } else { Illegal::GameOver });
        };
        let affords = |cost| match self.player(seat).cash.short_of(cost) {
            Rupees::ZERO => Ok(()),
            by => Err(Illegal::ShortOfCash { by }),
        };
        match (question, choice) {
            (Question::Throw, Choice::Throw) | (Question::Buy(_), Choice::Decline) => Ok(()),
            (Question::Buy(site), Choice::Buy) => affords(board.title(site).price),
            (Question::Build(_), Choice::Build) => affords(board.rules().house_cost),
            (Question::Build(_), Choice::Skip) => Ok(()),
            (Question::Build(city), Choice::Sell(site)) if site == city => Err(Illegal::UnderOffer(site)),
            (_, Choice::Sell(site)) if self.owner(site) == Some(seat) => Ok(()),
            (_, Choice::Sell(site)) => Err(Illegal::NotOwned(site)),
            _ => Err(Illegal::NotNow),
        }
    }

    /// Every legal choice; sales come last, in board order.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = Choice> {
        let sites = self.asked().map(|(seat, _)| self.player(seat).sites).unwrap_or_default();
        [Choice::Throw, Choice::Buy, Choice::Decline, Choice::Build, Choice::Skip]
            .into_iter()
            .chain(sites.iter().map(Choice::Sell))
            .filter(move |&choice| self.check(board, choice).is_ok())
    }

    /// Makes a move for the seat that is asked. `dice` is called once for a legal throw, and otherwise not at all.
    #[inline(always)]
    pub fn apply(
        &mut self,
        board: &Board,
        choice: Choice,
        dice: impl FnOnce() -> Throw,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        self.check(board, choice)?;
        let mut referee = Referee { board, state: self, sink };
        match choice {
            Choice::Throw => referee.throw(dice()),
            Choice::Buy => referee.buy(),
            Choice::Decline => referee.decline(),
            Choice::Build => referee.build(),
            Choice::Skip => referee.build_nothing(NoHouse::Skipped),
            Choice::Sell(site) => referee.sell_by_choice(site),
        }
        Ok(())
    }

    /// Begins the next round, if the game is between two.
    #[inline(always)]
    pub fn begin_round(&mut self, board: &Board, sink: &mut impl Sink<Event>) {
        if matches!(self.phase, Phase::BetweenRounds) {
            self.round += 1;
            sink.emit(Event::RoundBegan { round: self.round });
            let first = self.solvent.first();
            Referee { board, state: self, sink }.give_turn_to(first);
        }
    }

    /// Ends the game now, by net worth. An open purchase or debt is dropped.
    pub fn end(&mut self, board: &Board, ending: Ending) -> Result<(), Illegal> {
        if let Phase::Over(_) = self.phase {
            return Err(Illegal::GameOver);
        }
        self.phase = Phase::Over(self.judge(board, ending));
        Ok(())
    }
}

/// Carries out one legal move. Each step ends by handing on to the next, and the last sets the new phase.
struct Referee<'a, S> {
    board: &'a Board,
    state: &'a mut State,
    sink: &'a mut S,
}

impl<S: Sink<Event>> Referee<'_, S> {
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

    fn throw(&mut self, dice: Throw) {
        let (seat, from) = self.mover();
        self.sink.emit(Event::Threw { seat, dice });
        if !self.player(seat).started && u32::from(dice.total()) < self.board.rules().entry_throw {
            self.sink.emit(Event::StayedOnStart { seat });
            return self.end_turn();
        }
        let (to, crosses) = self.board.advance(from, dice.total());
        self.player(seat).started = true;
        self.player(seat).position = to;
        self.sink.emit(Event::Moved { seat, from, to });
        if crosses {
            self.cross_start();
        }
        self.land(dice.total());
    }

    fn cross_start(&mut self) {
        let seat = self.state.turn;
        self.player(seat).crossings += 1;
        self.pay_out(seat, self.board.rules().salary, Reason::Salary);
    }

    fn land(&mut self, total: u8) {
        let (seat, here) = self.mover();
        let rules = self.board.rules();
        match self.board.kind(here) {
            Kind::Start | Kind::Free => self.end_turn(),
            Kind::City { .. } | Kind::Service { .. } => self.visit_site(),
            Kind::Fee { amount } => self.charge_mover(amount, Reason::Fee(here), Sequel::EndTurn),
            Kind::Rest { amount } => self.charge_mover(amount, Reason::Fee(here), Sequel::MissTurn),
            Kind::Jail => self.charge_mover(rules.bail, Reason::Bail, Sequel::MissTurn),
            Kind::IncomeTax => {
                let rent_earned = self.player(seat).rent_earned;
                self.sink.emit(Event::TaxAssessed { seat, rent_earned });
                self.charge_mover(rent_earned.percent(rules.income_tax_percent), Reason::IncomeTax, Sequel::EndTurn);
            }
            Kind::Card(deck) => self.draw(deck, total),
            Kind::GoTo(to) => self.send(to, total),
        }
    }

    fn send(&mut self, to: Position, total: u8) {
        let (seat, from) = self.mover();
        self.player(seat).position = to;
        self.sink.emit(Event::Sent { seat, from, to });
        self.land(total);
    }

    fn draw(&mut self, deck: Deck, total: u8) {
        let seat = self.state.turn;
        let Some(card) = self.board.card(deck, total) else { return self.end_turn() };
        self.sink.emit(Event::CardDrawn { seat, deck, total });
        match card.effect {
            Effect::Pay(amount) => self.charge_mover(amount, Reason::Card, Sequel::EndTurn),
            Effect::Receive(amount) => {
                self.pay_out(seat, amount, Reason::Card);
                self.end_turn();
            }
            Effect::CollectFromEach(amount) => self.collect_gift_after(seat, amount),
            Effect::PayPerHouse(each) => {
                let houses = self.player(seat).houses.len();
                self.sink.emit(Event::RepairsAssessed { seat, houses, each });
                self.charge_mover((each * houses).rounded_down(), Reason::Card, Sequel::EndTurn);
            }
            Effect::GoTo { to, via_start } => {
                if via_start {
                    self.cross_start();
                }
                self.send(to, total);
            }
        }
    }

    fn collect_gift_after(&mut self, previous: Seat, amount: Rupees) {
        let host = self.state.turn;
        match self.state.solvent.following(previous) {
            Some(debtor) if debtor != host => {
                let creditor = Party::Player(host);
                self.charge(Debt { debtor, creditor, amount, reason: Reason::Gift, then: Sequel::NextGift });
            }
            _ => self.end_turn(),
        }
    }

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
            Some(owner) => {
                let house = self.player(owner).houses.contains(site);
                let (amount, reason) = (title.rent_with(house), Reason::Rent { site, house });
                self.charge(Debt {
                    debtor: seat,
                    creditor: Party::Player(owner),
                    amount,
                    reason,
                    then: Sequel::EndTurn,
                });
            }
        }
    }

    fn buy(&mut self) {
        let (seat, site) = self.mover();
        let title = self.board.title(site);
        self.state.owners[site.index()] = Some(seat);
        self.player(seat).sites.insert(site);
        self.player(seat).sale_value += title.sale_value;
        self.pay(seat, Party::Bank, title.price, Reason::Purchase(site));
        self.end_turn();
    }

    fn decline(&mut self) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::Declined { seat, site });
        self.leave_unsold();
    }

    fn leave_unsold(&mut self) {
        let (_, site) = self.mover();
        match self.board.title(site).fine {
            Some(fine) => self.charge_mover(fine, Reason::Fine(site), Sequel::EndTurn),
            None => self.end_turn(),
        }
    }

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

    fn build(&mut self) {
        let (seat, city) = self.mover();
        self.player(seat).houses.insert(city);
        self.pay(seat, Party::Bank, self.board.rules().house_cost, Reason::House(city));
        self.end_turn();
    }

    fn build_nothing(&mut self, why: NoHouse) {
        let (seat, site) = self.mover();
        self.sink.emit(Event::NoHouse { seat, site, why });
        self.end_turn();
    }

    /// The open question stays open, unless it is a debt that the cash now covers.
    fn sell_by_choice(&mut self, site: Position) {
        let Some((seat, question)) = self.state.asked() else { return };
        self.sell(seat, site);
        self.sink.emit(Event::SitesLeft { seat, sites: self.state.player(seat).sites });
        if let Question::Debt(debt) = question
            && self.player(seat).cash >= debt.amount
        {
            self.settle(debt);
        }
    }

    fn sell(&mut self, seat: Seat, site: Position) {
        let value = self.board.title(site).sale_value;
        self.state.owners[site.index()] = None;
        let player = self.player(seat);
        let house_lost = player.houses.contains(site);
        player.sites.remove(site);
        player.houses.remove(site);
        player.sale_value -= value;
        self.pay_out(seat, value, Reason::Sale { site, house_lost });
    }

    fn charge_mover(&mut self, amount: Rupees, reason: Reason, then: Sequel) {
        self.charge(Debt { debtor: self.state.turn, creditor: Party::Bank, amount, reason, then });
    }

    fn charge(&mut self, debt: Debt) {
        let player = self.state.player(debt.debtor);
        if player.cash >= debt.amount {
            self.settle(debt);
        } else if player.means() >= debt.amount {
            self.sink.emit(Event::InDebt { debt, cash: player.cash });
            self.ask(Question::Debt(debt));
        } else {
            self.go_bankrupt(debt);
        }
    }

    fn settle(&mut self, debt: Debt) {
        self.pay(debt.debtor, debt.creditor, debt.amount, debt.reason);
        match debt.then {
            Sequel::EndTurn => self.end_turn(),
            Sequel::MissTurn => {
                self.player(debt.debtor).misses_turn = true;
                self.sink.emit(Event::WillMissTurn { seat: debt.debtor });
                self.end_turn();
            }
            Sequel::NextGift => self.collect_gift_after(debt.debtor, debt.amount),
        }
    }

    fn go_bankrupt(&mut self, debt: Debt) {
        let seat = debt.debtor;
        let could_raise = self.player(seat).means();
        self.sink.emit(Event::Bankrupt { debt, could_raise });
        for site in self.player(seat).sites.iter() {
            self.sell(seat, site);
        }
        self.pay(seat, debt.creditor, could_raise, debt.reason);
        self.player(seat).misses_turn = false;
        self.state.solvent = self.state.solvent.without(seat);
        if !self.board.rules().last_player_standing || self.state.solvent.len() == 1 {
            self.state.phase = Phase::Over(self.state.judge(self.board, Ending::Bankruptcy));
        } else if debt.then == Sequel::NextGift {
            self.collect_gift_after(seat, debt.amount);
        } else {
            self.end_turn();
        }
    }

    /// The payer has the cash.
    fn pay(&mut self, payer: Seat, to: Party, amount: Rupees, reason: Reason) {
        self.player(payer).cash -= amount;
        match to {
            Party::Bank => self.player(payer).paid_to_bank += amount,
            Party::Player(payee) => {
                self.player(payee).cash += amount;
                if let Reason::Rent { .. } = reason {
                    self.player(payee).rent_earned += amount;
                }
            }
        }
        self.sink.emit(Event::Paid(Payment { from: Party::Player(payer), to, amount, reason }));
    }

    fn pay_out(&mut self, payee: Seat, amount: Rupees, reason: Reason) {
        self.player(payee).cash += amount;
        self.player(payee).received_from_bank += amount;
        self.sink.emit(Event::Paid(Payment { from: Party::Bank, to: Party::Player(payee), amount, reason }));
    }

    fn end_turn(&mut self) {
        let seat = self.state.turn;
        self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
        self.give_turn_to(self.state.solvent.after(seat).first());
    }

    /// Passes over those who miss their turn, and closes the round when no one is left in it.
    fn give_turn_to(&mut self, mut next: Option<Seat>) {
        while let Some(seat) = next {
            if !std::mem::take(&mut self.player(seat).misses_turn) {
                self.state.turn = seat;
                return self.ask(Question::Throw);
            }
            self.sink.emit(Event::TurnMissed { seat });
            self.sink.emit(Event::TurnEnded { seat, cash: self.state.player(seat).cash });
            next = self.state.solvent.after(seat).first();
        }
        self.state.phase = if self.state.round == self.board.rules().max_rounds {
            Phase::Over(self.state.judge(self.board, Ending::RoundLimit))
        } else {
            Phase::BetweenRounds
        };
    }
}
