//! An offer and its answers.

use super::Referee;
use crate::engine::business::{Debt, Event, Offer, Party, Phase, Question, Reason, Trade};
use crate::engine::{Rupees, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(never)]
    pub(super) fn offer(mut self, offer: Offer) {
        let Some((from, _)) = self.state.asked() else { return };
        let is_answer = self.turn_down().is_some();
        self.state.offers[from.index()] += 1;
        self.sink.emit(Event::Offered { from, offer, is_answer });
        self.ask(Question::Trade(Trade { from, offer, debt: self.state.open_debt() }));
    }

    #[inline(never)]
    pub(super) fn refuse(mut self) {
        let Some(Trade { from, offer, debt }) = self.turn_down() else { return };
        self.sink.emit(Event::Refused { seat: offer.to, from });
        self.ask_again(debt);
    }

    #[inline(never)]
    pub(super) fn accept(mut self) {
        let Phase::Asking(Question::Trade(Trade { from, offer, debt })) = self.state.phase else { return };
        let before = [from, offer.to].map(|seat| (seat, self.state.sites(seat)));
        self.sink.emit(Event::Traded { from, offer });
        for (giver, taker, lot) in [(from, offer.to, offer.give), (offer.to, from, offer.take)] {
            lot.sites.iter().for_each(|site| self.state.holdings.give(self.board, site, taker));
            if lot.cash > Rupees::ZERO {
                self.pay(giver, Party::Player(taker), lot.cash, Reason::Trade);
            }
        }
        before.into_iter().for_each(|(seat, sites)| self.tell_sets(seat, sites));
        self.ask_again(debt);
    }

    /// Notes that the open offer, if there is one, was not taken.
    fn turn_down(&mut self) -> Option<Trade> {
        let Phase::Asking(Question::Trade(trade)) = self.state.phase else { return None };
        self.state.rebuffs[trade.from.index()][trade.offer.to.index()] = self.state.round;
        Some(trade)
    }

    /// Returns to the question at which the first offer was made.
    fn ask_again(mut self, debt: Option<Debt>) {
        match debt {
            Some(debt) => self.press_for(debt),
            None => self.ask(Question::Throw),
        }
    }
}
