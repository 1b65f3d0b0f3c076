//! A correction, which changes what it names and nothing else.

use super::Referee;
use crate::engine::business::{Correction, Event, Party, Payment, Position, Reason};
use crate::engine::{Rupees, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(never)]
    pub(super) fn correct(mut self, correction: Correction) {
        match correction {
            Correction::Transfer { from, to, amount } => {
                let (Ok(from), Ok(to)) = (self.state.party(from), self.state.party(to)) else { return };
                let amount = Rupees(amount);
                from.seat().into_iter().for_each(|payer| self.player(payer).cash -= amount);
                to.seat().into_iter().for_each(|payee| self.player(payee).cash += amount);
                self.sink.emit(Event::Paid(Payment { from, to, amount, reason: Reason::Correction }));
            }
            Correction::Place { player, square } => {
                let (Ok(Party::Player(seat)), Some(to)) = (self.state.party(Some(player)), Position::at(square)) else {
                    return;
                };
                let player = self.player(seat);
                let from = std::mem::replace(&mut player.position, to);
                // Only a token on Start can be waiting for its entry throw.
                player.started |= to != Position::START;
                self.sink.emit(Event::Placed { seat, from, to });
            }
        }
    }
}
