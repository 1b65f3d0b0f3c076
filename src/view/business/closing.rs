//! How a game of Business ends, and what decided it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::View;
use crate::engine::business::{Event, Payment, Position, Question, Reason};
use crate::engine::{Outcome, Rupees, Seat, game};
use crate::play::history::Entry;
use crate::view::language::say;
use crate::view::text::sentences;
use crate::view::titles;

const MOST_EARNERS: usize = 5;

impl View<'_> {
    /// What a finish would leave undone, or with `is_done`, did.
    pub fn left_undone(&self, is_done: bool) -> Option<String> {
        let (language, (seat, question)) = (self.language, self.state.asked()?);
        match question {
            Question::Debt(debt) => {
                let (creditor, is_bank) = (self.party(debt.creditor), debt.creditor.seat().is_none());
                let (name, amount) = (self.name(seat), debt.amount);
                Some(say!(language, closing_debt_dropped, is_done, is_bank, name, amount, creditor))
            }
            Question::Buy(site) => Some(say!(language, closing_offer_dropped, is_done, site = self.board.name(site))),
            _ => None,
        }
    }

    /// Who went bankrupt and over what, naming any card that led to it.
    pub fn losses(&self) -> Vec<String> {
        let (language, mut drawn, mut losses) = (self.language, None, Vec::new());
        for event in self.events() {
            match *event {
                Event::Threw { .. } => drawn = None,
                Event::CardDrawn { deck, total, .. } => drawn = self.board.card(deck, total).map(|card| (deck, card)),
                Event::Bankrupt { debt, .. } => {
                    let (name, creditor, amount) = (self.name(debt.debtor), self.party(debt.creditor), debt.amount);
                    let (reason, square) = self.reason(debt.reason);
                    let card = drawn.map(|(deck, card)| {
                        say!(language, closing_card, deck = titles::deck(language, deck), text = card.text)
                    });
                    let loss = say!(language, closing_bankrupt, name, creditor, amount, reason, square);
                    losses.push(sentences([Some(loss), card]));
                }
                _ => {}
            }
        }
        losses
    }

    /// Everyone's net worth, and the tie-break if one was used.
    pub fn verdict(&self, outcome: Outcome) -> Vec<String> {
        let language = self.language;
        let worth = |seat| format!("{} {}", self.name(seat), self.state.net_worth(self.board, seat));
        let mut lines = vec![say!(language, closing_net_worth, worths = language.and(self.session.seats().map(worth)))];
        let cards = outcome.winners.first().map_or(0, |seat| self.state.player(seat).sites.len());
        lines.extend(outcome.tie_break.then(|| match outcome.winners.len() {
            1 => say!(language, closing_tie_broken, cards),
            _ => say!(language, closing_tie_stands, cards),
        }));
        lines
    }

    pub fn shared_win(&self, names: String) -> String {
        say!(self.language, closing_shared_win, names)
    }

    pub fn standing(&self, seat: Seat) -> String {
        let (worth, cards) = (self.state.net_worth(self.board, seat), self.state.player(seat).sites.len());
        match self.state.is_bankrupt(seat) {
            true => say!(self.language, business_bankrupt),
            false => say!(self.language, closing_worth_and_cards, worth, cards),
        }
    }

    pub fn chart_heading(&self) -> String {
        say!(self.language, closing_worth_chart)
    }

    pub fn score_label(&self, score: u64) -> String {
        Rupees(score).to_string()
    }

    /// The sites that earned most rent, best first.
    pub fn earners(&self) -> Vec<(&str, Rupees)> {
        let mut rents = BTreeMap::<Position, Rupees>::new();
        for event in self.events() {
            if let Event::Paid(Payment { reason: Reason::Rent { site, .. }, amount, .. }) = *event {
                *rents.entry(site).or_default() += amount;
            }
        }
        let mut earners: Vec<_> = rents.into_iter().filter(|&(_, rent)| rent > Rupees::ZERO).collect();
        earners.sort_by_key(|&(_, rent)| Reverse(rent));
        earners.into_iter().take(MOST_EARNERS).map(|(site, rent)| (self.board.name(site), rent)).collect()
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        let events = self.session.story().iter().filter_map(Entry::event);
        events.filter_map(|event| if let game::Event::Business(event, _) = event { Some(event) } else { None })
    }
}
