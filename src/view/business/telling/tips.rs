//! What a first game of Business explains, and when.

use crate::engine::business::{Event, Question, Reason};
use crate::view::business::View;
use crate::view::table::tip::Tip;

impl View<'_> {
    pub fn tip(&self, event: Event) -> Option<Tip> {
        Some(match event {
            Event::StayedOnStart { .. } => Tip::Entry,
            Event::ThrowsAgain { .. } => Tip::Double,
            Event::CardDrawn { .. } => Tip::Card,
            Event::CardKept { .. } => Tip::JailCard,
            Event::Held { .. } => Tip::Held,
            Event::AuctionOpened { .. } => Tip::Auction,
            Event::SetChanged { is_made: true, .. } => Tip::Set,
            Event::Offered { .. } => Tip::Deal,
            Event::Paid(payment) => match payment.reason {
                Reason::Purchase(_) => Tip::Buying,
                Reason::Rent { .. } => Tip::Rent,
                Reason::Salary => Tip::Salary,
                Reason::IncomeTax => Tip::Tax,
                Reason::Bail => Tip::Jail,
                Reason::Pot => Tip::Pot,
                Reason::Building(..) => Tip::House,
                Reason::Mortgage(_) => Tip::Mortgage,
                _ => return None,
            },
            _ => return None,
        })
    }

    pub fn tip_for(&self, question: &Question) -> Tip {
        match question {
            Question::Throw if self.state.faces_bail() => Tip::Held,
            Question::Card(..) => Tip::Card,
            Question::Throw => Tip::Business,
            Question::Buy(_) => Tip::Buying,
            Question::Build(_) => Tip::House,
            Question::Debt(_) => Tip::Debt,
            Question::Bid(_) => Tip::Auction,
            Question::Jail => Tip::Jail,
            Question::Trade(_) => Tip::Deal,
        }
    }
}
