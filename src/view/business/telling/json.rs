//! The facts of Business in JSON lines. Keys may be added, never changed.

use serde_json::{Map, Value, json};

use crate::engine::Seat;
use crate::engine::business::keys::{colour_key, deck_key};
use crate::engine::business::notes::{Handover, Notes};
use crate::engine::business::{Building, Debt, Event, NoHouse, Offer, Reason, Release, Sites, Terms};
use crate::view::business::View;
use crate::view::wording::text::merged;

impl View<'_> {
    pub fn player_facts(&self, seat: Seat) -> Value {
        let (player, holdings) = (self.state.player(seat), self.state.holdings());
        let [houses, hotels] = [Building::House, Building::Hotel].map(|top| holdings.topped_by(self.board, seat, top));
        let counts = houses.iter().map(|city| (self.board.name(city), holdings.buildings(city)));
        json!({
            "cash": player.cash.0,
            "notes": self.note_counts(self.ledger.notes(seat)),
            "position": player.position.index(),
            "square": self.board.name(player.position),
            "started": player.started,
            "misses_turn": player.turns_to_miss > 0,
            "turns_to_miss": player.turns_to_miss,
            "held_turns": player.held_turns,
            "jail_cards": self.state.decks().kept_by(seat),
            "bankrupt": self.state.is_bankrupt(seat),
            "start_crossings": player.crossings,
            "sites": self.site_names(holdings.of(seat)),
            "houses": self.site_names(houses),
            "house_counts": counts.collect::<Value>(),
            "hotels": self.site_names(hotels),
            "mortgaged": self.site_names(holdings.of(seat) & holdings.mortgaged()),
            "rent_earned": player.rent_earned.0,
            "paid_to_bank": player.paid_to_bank.0,
            "received_from_bank": player.received_from_bank.0,
            "net_worth": self.state.net_worth(self.board, seat).0,
        })
    }

    /// An event's kind and its facts.
    pub fn event_facts(&self, event: Event, handover: Option<&Handover>) -> (&'static str, Value) {
        let name = |site| self.board.name(site);
        let (kind, seat, facts) = match event {
            Event::RoundBegan { round } => return ("round", json!({"round": round})),
            Event::Paid(payment) => {
                let parties = json!({"from": payment.from.seat(), "to": payment.to.seat(), "amount": payment.amount.0});
                let in_notes = handover.map_or(Value::Null, |handover| {
                    let broken: Vec<_> = handover.broken.iter().map(|note| note.value().0).collect();
                    json!({"notes": self.note_counts(handover.notes), "broken": broken})
                });
                return ("payment", merged(merged(parties, self.reason_facts(payment.reason)), in_notes));
            }
            Event::AuctionOpened { site } => return ("auction", json!({"site": name(site)})),
            Event::DeedHandedOver { site, from, to } => {
                return ("deed", json!({"site": name(site), "from": from.seat(), "to": to.seat()}));
            }
            Event::Unsold { site } => return ("unsold", json!({"site": name(site)})),
            Event::Offered { from, offer, .. } => return ("offer", self.offer_facts(from, offer)),
            Event::Traded { from, offer } => return ("trade", self.offer_facts(from, offer)),
            Event::Refused { seat, from } => ("refusal", seat, json!({"from": from})),
            Event::Bid { seat, site, amount } => ("bid", seat, json!({"site": name(site), "amount": amount.0})),
            Event::Passed { seat, site, was_asked } => ("pass", seat, json!({"site": name(site), "asked": was_asked})),
            Event::SetChanged { seat, colour, is_made } => {
                ("set", seat, json!({"colour": colour_key(colour), "made": is_made}))
            }
            Event::NoRent { seat, site } => ("no_rent", seat, json!({"site": name(site)})),
            Event::ThrowsAgain { seat } => ("double", seat, Value::Null),
            Event::ThirdDouble { seat } => ("third_double", seat, Value::Null),
            Event::CannotPayBail { seat } => ("no_bail", seat, Value::Null),
            Event::SitesForfeited { seat, to, sites } => {
                ("forfeit", seat, json!({"to": to.seat(), "sites": self.site_names(sites)}))
            }
            Event::SitesAssessed { seat, sites, charge } => {
                ("site_tax", seat, json!({"sites": sites, "each": charge.each.0}))
            }
            Event::TurnMissed { seat } => ("missed_turn", seat, Value::Null),
            Event::Threw { seat, dice } => ("throw", seat, json!({"dice": [dice.0.pips(), dice.1.pips()]})),
            Event::StayedOnStart { seat } => ("stay", seat, json!({"needs": self.board.rules().entry_throw})),
            Event::Moved { seat, from, to } => ("move", seat, json!({"from": from.index(), "to": to.index()})),
            Event::Sent { seat, from, to } => ("jump", seat, json!({"from": from.index(), "to": to.index()})),
            Event::Placed { seat, from, to } => ("place", seat, json!({"from": from.index(), "to": to.index()})),
            Event::CardDrawn { seat, deck, key } => {
                let picked_by = if self.board.cards()[deck].is_shuffled { "number" } else { "total" };
                ("card", seat, json!({"deck": deck_key(deck), picked_by: key}))
            }
            Event::DeckEmpty { seat, deck } => ("no_card", seat, json!({"deck": deck_key(deck)})),
            Event::CardKept { seat } => ("kept_card", seat, Value::Null),
            Event::Visited { seat } => ("visit", seat, Value::Null),
            Event::Held { seat, turns } => ("held", seat, json!({"turns": turns})),
            Event::TryFailed { seat, turns_left } => ("failed_try", seat, json!({"turns": turns_left})),
            Event::Released { seat, by: Release::Double } => ("release", seat, json!({"by": "double"})),
            Event::Released { seat, by: Release::Card } => ("release", seat, json!({"by": "card"})),
            Event::Declined { seat, site } => ("decline", seat, json!({"site": name(site)})),
            Event::CannotAfford { seat, site } => ("cannot_afford", seat, json!({"site": name(site)})),
            Event::NoHouse { seat, site, why } => ("no_house", seat, json!({"site": name(site), "why": no_house(why)})),
            Event::TaxAssessed { seat, rent_earned } => ("tax", seat, json!({"rent_earned": rent_earned.0})),
            Event::RepairsAssessed { seat, houses, hotels, per_hotel, charge } => (
                "repairs",
                seat,
                json!({"houses": houses, "each": charge.each.0, "hotels": hotels, "per_hotel": per_hotel.0}),
            ),
            Event::SitesLeft { seat, sites } => ("sites_left", seat, json!({"sites": self.site_names(sites)})),
            Event::WillMissTurn { seat, turns } => ("detained", seat, json!({"turns": turns})),
            Event::InDebt { debt, .. } => ("debt", debt.debtor, self.debt_facts(debt)),
            Event::Bankrupt { debt, .. } => ("bankrupt", debt.debtor, self.debt_facts(debt)),
            Event::TurnEnded { seat, cash } => ("turn_end", seat, json!({"cash": cash.0})),
        };
        (kind, merged(json!({"player": seat}), facts))
    }

    pub fn debt_facts(&self, debt: Debt) -> Value {
        merged(json!({"to": debt.creditor.seat(), "amount": debt.amount.0}), self.reason_facts(debt.reason))
    }

    pub fn offer_facts(&self, from: Seat, offer: Offer) -> Value {
        merged(json!({"from": from}), json!(Terms::of(self.board, offer)))
    }

    fn note_counts(&self, notes: Notes) -> Map<String, Value> {
        let in_use = self.board.rules().smallest_note.and_larger().iter();
        in_use.map(|&note| (note.value().0.to_string(), notes.count(note).into())).collect()
    }

    fn reason_facts(&self, reason: Reason) -> Value {
        let (key, square) = reason.key();
        json!({"reason": key, "square": square.map(|square| self.board.name(square))})
    }

    fn site_names(&self, sites: Sites) -> Vec<&str> {
        sites.iter().map(|site| self.board.name(site)).collect()
    }
}

fn no_house(why: NoHouse) -> &'static str {
    match why {
        NoHouse::Service => "service",
        NoHouse::Full => "built",
        NoHouse::Mortgaged => "mortgaged",
        NoHouse::NoSet => "set",
        NoHouse::Uneven => "uneven",
        NoHouse::NotOnLanding => "before_throw",
        NoHouse::TooFewCrossings { .. } => "crossings",
        NoHouse::CannotAfford => "cash",
        NoHouse::Skipped => "skipped",
    }
}
