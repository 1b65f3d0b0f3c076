//! How a game of Business ends, and what decided it.

use std::collections::BTreeMap;

use crate::engine::business::{Event, Offer, Party, Payment, Position, Question, Reason, Sites};
use crate::engine::order::{highest_first, lowest_first};
use crate::engine::{Outcome, Rupees, Seat, game};
use crate::play::history::Entry;
use crate::view::business::{View, deck as deck_title};
use crate::view::wording::language::say;
use crate::view::wording::text::sentences;

const MOST_EARNERS: usize = 5;
const MOST_DEALS: usize = 3;

/// With the rent that each side went on to collect, from the sites that they got and any set that those made.
struct Deal {
    round: u32,
    from: Seat,
    offer: Offer,
    rents: [Rupees; 2],
}

impl View<'_> {
    /// What a finish would leave undone, or with `is_done`, did.
    pub fn left_undone(&self, is_done: bool) -> Option<String> {
        let (language, (_, &question)) = (self.language, self.state.asked()?);
        match (self.state.open_debt(), question) {
            (Some(debt), _) if self.state.means(debt.debtor) < debt.amount => {
                (!is_done).then(|| say!(language, closing_ruin_stands, name = self.name(debt.debtor)))
            }
            (Some(debt), _) => {
                let (creditor, is_bank) = (self.party(debt.creditor), debt.creditor.seat().is_none());
                let (name, amount) = (self.name(debt.debtor), debt.amount);
                Some(say!(language, closing_debt_dropped, is_done, is_bank, name, amount, creditor))
            }
            (_, Question::Buy(site)) => Some(say!(language, closing_offer_dropped, is_done, site = self.square(site))),
            (_, Question::Bid(auction)) => {
                Some(say!(language, closing_auction_dropped, is_done, site = self.square(auction.site)))
            }
            (_, Question::Trade(_)) => Some(say!(language, closing_deal_dropped, is_done)),
            _ => None,
        }
    }

    /// Who went bankrupt and over what, naming any card that led to it.
    pub fn losses(&self) -> Vec<String> {
        let (language, mut drawn, mut losses) = (self.language, None, Vec::new());
        for event in self.events() {
            match *event {
                Event::Threw { .. } => drawn = None,
                Event::CardDrawn { deck, key, .. } => drawn = self.board.card(deck, key).map(|card| (deck, card)),
                Event::Bankrupt { debt, .. } => {
                    let (name, creditor, amount) = (self.name(debt.debtor), self.party(debt.creditor), debt.amount);
                    let (reason, square) = self.reason(debt.reason);
                    let card = drawn.map(|(deck, card)| {
                        say!(
                            language,
                            closing_card,
                            deck = deck_title(language, deck),
                            text = self.names().text(&card.text)
                        )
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
        let mut lines = Vec::from_iter(self.corrections_made());
        lines.push(say!(language, closing_net_worth, worths = language.and(self.session.seats().map(worth))));
        let cards = outcome.winners.first().map_or(0, |seat| self.state.sites(seat).len());
        lines.extend(outcome.tie_break.then(|| match outcome.winners.len() {
            1 => say!(language, closing_tie_broken, cards),
            _ => say!(language, closing_tie_stands, cards),
        }));
        lines
    }

    pub fn shared_win(&self, names: &str) -> String {
        say!(self.language, closing_shared_win, names)
    }

    pub fn standing(&self, seat: Seat) -> String {
        let (worth, cards) = (self.state.net_worth(self.board, seat), self.state.sites(seat).len());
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
        highest_first(&mut earners, |(_, rent)| rent.0 as f64);
        earners.into_iter().take(MOST_EARNERS).map(|(site, rent)| (self.board.name(site), rent)).collect()
    }

    /// The deals that led to most rent, in the order in which they were made.
    pub fn deals(&self) -> Vec<String> {
        let mut deals = self.deals_with_rents();
        deals.retain(|deal| deal.rents[0] + deal.rents[1] > Rupees::ZERO);
        highest_first(&mut deals, |deal| (deal.rents[0] + deal.rents[1]).0 as f64);
        deals.truncate(MOST_DEALS);
        lowest_first(&mut deals, |deal| deal.round.into());
        let told = deals.into_iter().map(|Deal { round, from, offer, rents }| {
            let (language, give, take) = (self.language, self.lot(offer.give), self.lot(offer.take));
            let made =
                say!(language, closing_deal, round, from = self.name(from), name = self.name(offer.to), give, take);
            let earned = [from, offer.to].into_iter().zip(rents).map(|(seat, rent)| {
                (rent > Rupees::ZERO).then(|| say!(language, closing_deal_earned, name = self.name(seat), rent))
            });
            sentences([Some(made)].into_iter().chain(earned))
        });
        told.collect()
    }

    fn deals_with_rents(&self) -> Vec<Deal> {
        let (mut deals, mut round) = (Vec::<Deal>::new(), 0);
        // By player and site: the deal and the side of it that the site's rent is owed to.
        let mut credits = BTreeMap::<(Seat, Position), (usize, usize)>::new();
        for event in self.events() {
            match *event {
                Event::RoundBegan { round: begun } => round = begun,
                Event::Traded { from, offer } => {
                    for (side, (seat, _, gets)) in offer.sides(from).into_iter().enumerate() {
                        credits.extend(gets.sites.iter().map(|site| ((seat, site), (deals.len(), side))));
                    }
                    deals.push(Deal { round, from, offer, rents: Default::default() });
                }
                Event::SetChanged { seat, colour, is_made: true } => {
                    let group = self.board.groups().iter().find(|group| group.colour == colour);
                    let cities = group.map_or(Sites::default(), |group| group.cities);
                    let latest = deals.len().checked_sub(1).filter(|&last| deals[last].round == round);
                    let mut got = cities.iter().filter_map(|city| credits.get(&(seat, city)).copied());
                    let credit = got.find(|credit| Some(credit.0) == latest);
                    credits.extend(
                        credit.into_iter().flat_map(|credit| cities.iter().map(move |city| ((seat, city), credit))),
                    );
                }
                Event::Paid(Payment {
                    reason: Reason::Rent { site, .. }, to: Party::Player(owner), amount, ..
                }) => {
                    credits.get(&(owner, site)).into_iter().for_each(|&(deal, side)| deals[deal].rents[side] += amount);
                }
                _ => {}
            }
        }
        deals
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        let events = self.session.story().iter().filter_map(Entry::event);
        events.filter_map(|event| if let game::Event::Business((event, _)) = event { Some(event) } else { None })
    }
}
