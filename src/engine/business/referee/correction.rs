//! A correction, which changes what it names and nothing else.

use super::Referee;
use crate::engine::business::{Correction, Event, Party, Payment, Position, Question, Reason};
use crate::engine::{Rupees, Seat, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(never)]
    pub(super) fn correct(mut self, correction: Correction) {
        let party = |seat: Option<usize>| seat.and_then(Seat::new).map_or(Party::Bank, Party::Player);
        let position = |square| Position::at(square).expect("a correction that is legal names a square of the board");
        match correction {
            Correction::Transfer { from, to, amount } => self.transfer(party(from), party(to), Rupees(amount)),
            Correction::Place { player, square } => self.place(Seat::ALL[player], position(square)),
            Correction::Deed { square, to } => self.hand_over(position(square), party(to)),
            Correction::Sale { winner, amount } => return self.end_auction(party(winner), Rupees(amount)),
        }
        if let Some(debt) = self.state.open_debt() {
            self.press_for(debt);
        }
    }

    fn transfer(&mut self, from: Party, to: Party, amount: Rupees) {
        from.seat().into_iter().for_each(|payer| self.player(payer).cash -= amount);
        to.seat().into_iter().for_each(|payee| self.player(payee).cash += amount);
        self.sink.emit(Event::Paid(Payment { from, to, amount, reason: Reason::Correction }));
    }

    fn place(&mut self, seat: Seat, to: Position) {
        let frees = !self.board.rules().placing_detains;
        let player = self.player(seat);
        let from = std::mem::replace(&mut player.position, to);
        // Only a token on Start can be waiting for its entry throw.
        player.started |= to != Position::START;
        if frees && from != to {
            (player.turns_to_miss, player.held_turns) = (0, 0);
        }
        self.sink.emit(Event::Placed { seat, from, to });
    }

    fn hand_over(&mut self, site: Position, to: Party) {
        let from = self.state.holdings.owner(site).map_or(Party::Bank, Party::Player);
        let before = [from, to].map(|party| party.seat().map(|seat| (seat, self.state.sites(seat))));
        match to {
            Party::Player(seat) => self.state.holdings.give(self.board, site, seat),
            Party::Bank => self.state.holdings.release(self.board, site),
        }
        self.sink.emit(Event::DeedHandedOver { site, from, to });
        before.into_iter().flatten().for_each(|(seat, sites)| self.tell_sets(seat, sites));
    }

    fn end_auction(mut self, winner: Party, bid: Rupees) {
        let Some((_, &Question::Bid(auction))) = self.state.asked() else { return };
        match winner {
            Party::Player(winner) => self.sell_to(winner, auction.site, bid, Reason::Auction(auction.site)),
            Party::Bank => {
                self.sink.emit(Event::Unsold { site: auction.site });
                self.leave_square();
            }
        }
    }
}
