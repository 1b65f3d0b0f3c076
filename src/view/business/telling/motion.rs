//! What moves on the table, so that someone who reads nothing can follow the game.

use crate::engine::business::keys::deck_key;
use crate::engine::business::notes::{Handover, Notes};
use crate::engine::business::{self, Building, Deck, Event, Kind, Lot, Party, Position, Reason, Sites};
use crate::engine::{Note, Rupees, Seat};
use crate::view::business::{View, board, deck as deck_title};
use crate::view::table::Bundle;
use crate::view::table::story::{Card, Goods, Motion, Payment, Purse, Sign};
use crate::view::wording::language::say;
use crate::view::wording::text::signed;

impl View<'_> {
    pub fn motions(&self, event: Event, handover: Option<&Handover>) -> Vec<Motion> {
        let at = |sign, seat, site| Motion::Sign { sign, seat, square: Some(number(site)), figure: None };
        let arriving = |motion, seat, square| {
            let jail = (self.board.kind(square) == Kind::Jail).then(|| Sign::Jail.of(seat));
            [motion].into_iter().chain(jail).collect()
        };
        vec![match event {
            Event::Threw { seat, dice } => Motion::Throw { seat, faces: vec![dice.0.pips(), dice.1.pips()] },
            Event::Moved { seat, to, .. } if self.board.rules().jail_visits => Motion::Walk { seat, to: number(to) },
            Event::Moved { seat, to, .. } => return arriving(Motion::Walk { seat, to: number(to) }, seat, to),
            Event::Sent { seat, to, .. } => return arriving(Motion::Leap { seat, to: number(to) }, seat, to),
            Event::Placed { seat, to, .. } => Motion::Leap { seat, to: number(to) },
            Event::CardDrawn { seat, deck, key } => return Vec::from_iter(self.drawing(seat, deck, key)),
            Event::DeckEmpty { seat, .. } => Sign::No.of(seat),
            Event::CardKept { seat } | Event::Released { seat, .. } => Sign::Key.of(seat),
            Event::Visited { seat } => Sign::Yes.of(seat),
            Event::Held { seat, turns } | Event::TryFailed { seat, turns_left: turns } => {
                Sign::Stuck.with_figure(seat, format!("×{turns}"))
            }
            Event::Paid(payment) => return handover.map(|notes| paying(payment, notes)).unwrap_or_default(),
            Event::DeedHandedOver { site, from, to } => deed(site, from, to),
            Event::SitesForfeited { seat, to, sites } => return deeds(sites, Party::Player(seat), to).collect(),
            Event::Offered { from, offer, .. } => {
                Motion::Offer { sides: offer.sides(from).map(|(seat, gives, _)| goods(seat, gives)) }
            }
            Event::Traded { from, offer } => {
                let (one, other) = (Party::Player(from), Party::Player(offer.to));
                let swapped = deeds(offer.give.sites, one, other).chain(deeds(offer.take.sites, other, one));
                return [Sign::Yes.of(offer.to)].into_iter().chain(swapped).collect();
            }
            Event::SetChanged { seat, colour, is_made } => {
                let group = self.board.groups().iter().find(|group| group.colour == colour);
                let cities = group.map(|group| group.cities).unwrap_or_default();
                // Told later on, the player may have none of them left.
                let own = Some(cities & self.state.sites(seat)).filter(|own| !own.is_empty());
                Motion::Set { seat, squares: own.unwrap_or(cities).iter().map(number).collect(), is_made }
            }
            Event::StayedOnStart { seat } => {
                Sign::Stuck.with_figure(seat, format!("{}+", self.board.rules().entry_throw))
            }
            Event::ThirdDouble { seat } => Sign::Stuck.of(seat),
            Event::ThrowsAgain { seat } => Sign::Again.of(seat),
            Event::TurnMissed { seat } => Sign::Asleep.of(seat),
            Event::WillMissTurn { seat, turns } => Sign::Asleep.with_figure(seat, format!("×{turns}")),
            Event::Declined { seat, site } => at(Sign::No, Some(seat), site),
            Event::Passed { seat, .. } | Event::Refused { seat, .. } => Sign::No.of(seat),
            Event::CannotAfford { seat, site } => at(Sign::Short, Some(seat), site),
            Event::CannotPayBail { seat } => Sign::Short.with_figure(seat, self.board.rules().bail),
            Event::InDebt { debt, .. } => Sign::Short.with_figure(debt.debtor, debt.amount),
            Event::Bankrupt { debt, .. } => Sign::Out.of(debt.debtor),
            Event::NoHouse { seat, site, .. } => at(Sign::Home, Some(seat), site),
            Event::NoRent { site, .. } => at(Sign::Mortgage, None, site),
            Event::AuctionOpened { site } => at(Sign::Auction, None, site),
            Event::Bid { seat, amount, .. } => Sign::Auction.with_figure(seat, amount),
            Event::Unsold { site } => at(Sign::No, None, site),
            Event::RoundBegan { .. }
            | Event::TaxAssessed { .. }
            | Event::RepairsAssessed { .. }
            | Event::SitesAssessed { .. }
            | Event::SitesLeft { .. }
            | Event::TurnEnded { .. } => return Vec::new(),
        }]
    }

    fn drawing(&self, seat: Seat, deck: Deck, key: u8) -> Option<Motion> {
        let (language, drawn, title) = (self.language, self.board.card(deck, key)?, deck_title(self.language, deck));
        let card = Card {
            deck: deck_key(deck),
            caption: say!(language, business_draws_caption, name = self.name(seat), deck = title),
            title,
            text: self.names().text(&drawn.text).to_owned(),
            effect: board::effect(self.names(), drawn.effect),
            footing: match self.board.cards()[deck].is_shuffled {
                true => say!(language, cards_number, number = key),
                false => say!(language, business_card_total, total = key),
            },
        };
        Some(Motion::Draw { card })
    }
}

pub fn number(square: Position) -> u32 {
    square.index() as u32
}

pub fn goods(seat: Seat, Lot { sites, cash }: Lot) -> Goods {
    Goods { seat, squares: sites.iter().map(number).collect(), sum: (cash > Rupees::ZERO).then(|| cash.to_string()) }
}

pub fn bundle(notes: Notes, note: Note) -> Bundle {
    Bundle { value: note.value().0 as u32, label: note.value().to_string(), count: notes.count(note) }
}

fn deed(site: Position, from: Party, to: Party) -> Motion {
    Motion::Deed { square: number(site), from: from.seat(), to: to.seat() }
}

fn deeds(sites: Sites, from: Party, to: Party) -> impl Iterator<Item = Motion> {
    sites.iter().map(move |site| deed(site, from, to))
}

/// The notes, unless there are none, and the title card that they buy.
fn paying(payment: business::Payment, handover: &Handover) -> Vec<Motion> {
    let business::Payment { from, to, amount, reason } = payment;
    let held = super::payment::held_after(payment, handover);
    let purse = |party: Party| {
        let &(seat, cash, _) = held.iter().find(|(seat, ..)| party == Party::Player(*seat))?;
        Some(Purse { seat, cash: cash.0, score: cash.to_string(), change: signed(amount, party == to) })
    };
    let notes = Note::ALL.into_iter().rev().map(|note| bundle(handover.notes, note));
    let pay = Payment {
        from: purse(from),
        to: purse(to),
        amount: amount.0,
        sum: amount.to_string(),
        notes: notes.filter(|bundle| bundle.count > 0).collect(),
        sign: sign_of(reason),
        square: reason.key().1.map(number),
    };
    let bought = match reason {
        Reason::Purchase(site) | Reason::Auction(site) | Reason::Sale { site, .. } => Some(deed(site, to, from)),
        _ => None,
    };
    (amount > Rupees::ZERO).then_some(Motion::Pay(pay)).into_iter().chain(bought).collect()
}

fn sign_of(reason: Reason) -> Option<Sign> {
    Some(match reason {
        Reason::Salary => Sign::Start,
        Reason::Auction(_) => Sign::Auction,
        Reason::Building(_, Building::House) => Sign::House,
        Reason::Building(_, Building::Hotel) => Sign::Hotel,
        Reason::BuildingSale(..) => Sign::Demolition,
        Reason::Sale { .. } => Sign::Sale,
        Reason::Mortgage(_) => Sign::Mortgage,
        Reason::Redemption(_) => Sign::Redemption,
        Reason::Fine(_) => Sign::No,
        Reason::Bail => Sign::Jail,
        Reason::Pot => Sign::Pot,
        Reason::IncomeTax => Sign::Tax,
        Reason::Purchase(_)
        | Reason::Trade
        | Reason::Rent { .. }
        | Reason::Fee(_)
        | Reason::Prize(_)
        | Reason::Card
        | Reason::Gift
        | Reason::Correction => return None,
    })
}
