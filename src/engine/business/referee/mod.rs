//! What follows from a legal move, and the only ways in which a state can be changed.
//!
//! Each step ends by handing on to the next, and the last sets the new phase. The common steps are inlined and the rare
//! ones kept out of line, so that a whole turn compiles to one piece. The two that most steps share are not inlined for
//! a browser, where the download counts for more.

mod auction;
mod cards;
mod correction;
mod debt;
mod jail;
mod reckoning;
mod sites;
mod trade;
mod turn;

use super::{
    Board, Event, Illegal, Move, NoHouse, Party, Payment, Phase, Player, Position, Question, Reason, Sites, State,
};
use crate::engine::{Ending, Rupees, Seat, Sink, Throw};

impl State {
    /// Makes a move for the seat that is asked. `dice` is called once for a legal throw, and otherwise not at all.
    #[inline(always)]
    pub fn apply(
        &mut self,
        board: &Board,
        made: Move,
        dice: impl FnOnce() -> Throw,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        self.check(board, made)?;
        let mut referee = Referee { board, state: self, sink };
        match made {
            Move::Throw => referee.throw(dice()),
            Move::Buy => referee.buy(),
            Move::Decline => referee.decline(),
            Move::Build => referee.build_here(),
            Move::Skip => referee.build_nothing(NoHouse::Skipped),
            Move::Bid(amount) => referee.bid(amount),
            Move::Pass => referee.pass(),
            Move::Pay => referee.pay_bail(),
            Move::Wait => referee.wait_in_jail(),
            Move::UseCard => referee.use_card(),
            Move::Draw(number) => referee.draw(number),
            Move::Offer(offer) => referee.offer(offer),
            Move::Accept => referee.accept(),
            Move::Refuse => referee.refuse(),
            Move::Bankrupt => referee.give_up(),
            Move::BuildOn(city) => referee.build(city),
            Move::Correct(correction) => referee.correct(correction),
            Move::Redeem(site) => referee.redeem(site),
            Move::Sell(site) | Move::Mortgage(site) | Move::SellBuilding(_, site) => referee.raise_cash(site),
        }
        Ok(())
    }

    /// Begins the next round, if the game is between two.
    #[inline(always)]
    pub fn begin_round(&mut self, board: &Board, sink: &mut impl Sink<Event>) {
        if matches!(self.phase, Phase::BetweenRounds) {
            self.round += 1;
            sink.emit(Event::RoundBegan { round: self.round });
            (self.to_play, self.newly_mortgaged) = (self.solvent, Sites::default());
            Referee { board, state: self, sink }.pass_turn();
        }
    }

    /// Ends the game now, by net worth. Whatever is open is dropped, but a debtor who is ruined goes bankrupt first.
    pub fn end(&mut self, board: &Board, ending: Ending, sink: &mut impl Sink<Event>) {
        if let Some(debt) = self.open_debt().filter(|debt| self.means(debt.debtor) < debt.amount) {
            Referee { board, state: self, sink }.wind_up(debt);
        }
        if !matches!(self.phase, Phase::Over(_)) {
            self.phase = Phase::Over(self.judge(board, ending));
        }
    }
}

/// Carries out one legal move.
struct Referee<'a, S> {
    board: &'a Board,
    state: &'a mut State,
    sink: &'a mut S,
}

impl<S: Sink<Event>> Referee<'_, S> {
    /// A referee for a rare step. Handing over `self` would force it out of the registers on every turn.
    fn reborrow(&mut self) -> Referee<'_, S> {
        Referee { board: self.board, state: self.state, sink: self.sink }
    }

    fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.state.players[seat.index()]
    }

    /// The seat whose turn it is, and its square.
    fn mover(&self) -> (Seat, Position) {
        (self.state.turn, self.state.player(self.state.turn).position)
    }

    #[inline(always)]
    fn ask(&mut self, question: Question) {
        self.state.phase = Phase::Asking(question);
    }

    /// The payer has the cash.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn pay(&mut self, payer: Seat, to: Party, amount: Rupees, reason: Reason) {
        match to {
            Party::Bank => {
                self.player(payer).give_bank(amount);
                if self.board.rules().pot && reason.fills_pot() {
                    self.state.pot += amount;
                }
            }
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
    fn bank_pays(&mut self, payee: Seat, amount: Rupees, reason: Reason) {
        self.player(payee).take_from_bank(amount);
        self.sink.emit(from_bank(payee, amount, reason));
    }
}

#[inline(always)]
fn from_bank(payee: Seat, amount: Rupees, reason: Reason) -> Event {
    Event::Paid(Payment { from: Party::Bank, to: Party::Player(payee), amount, reason })
}
