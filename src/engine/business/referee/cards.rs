//! Drawing from a shuffled deck.

use super::Referee;
use crate::engine::Sink;
use crate::engine::business::{Deck, Event, Phase, Question};

impl<S: Sink<Event>> Referee<'_, S> {
    pub(super) fn ask_for_card(mut self, deck: Deck, total: u8) {
        if self.state.decks.unkept(self.board, deck).next().is_some() {
            return self.ask(Question::Card(deck, total));
        }
        self.sink.emit(Event::DeckEmpty { seat: self.state.turn, deck });
        self.leave_square();
    }

    #[inline(never)]
    pub(super) fn draw(mut self, number: u8) {
        let Phase::Asking(Question::Card(deck, total)) = self.state.phase else { return };
        let (seat, square) = self.mover();
        let route = self.board.route_by_card(square, deck, number);
        self.state.decks.draw(self.board, deck, number);
        self.state.doubles *= u8::from(route.rewards_double);
        self.advance(seat, &route);
        self.tell_onward(seat, square, number, &route);
        self.visit(route.visit, total);
    }
}
