//! The squares and cards whose effect depends on how the game stands: taxes, repairs, gifts and the pot.

use super::Referee;
use crate::engine::business::layout::route::{Levy, Reckoning, Toll};
use crate::engine::business::moves::payment::AfterDebt;
use crate::engine::business::{Building, Charge, Debt, Effect, Event, Kind, Party, Reason};
use crate::engine::{Rupees, Seat, Sink};

impl<S: Sink<Event>> Referee<'_, S> {
    #[inline(never)]
    pub(super) fn reckon(mut self, reckoning: Reckoning, total: u8) {
        let (seat, square) = self.mover();
        let effect = match (reckoning, self.board.kind(square)) {
            (Reckoning::IncomeTax, _) => return self.take_income_tax(),
            (Reckoning::Jail, _) => return self.put_in_jail(),
            (Reckoning::JailVisit, _) => return self.leave_after(Event::Visited { seat }),
            (Reckoning::Pot, _) => return self.award_pot(),
            (Reckoning::Draw(deck), _) => return self.ask_for_card(deck, total),
            (Reckoning::DearSite(times), _) => return self.visit_site(total, times),
            (Reckoning::Card(deck, key), _) => match self.board.card(deck, key).map(|card| card.effect) {
                Some(Effect::JailFree) => {
                    self.state.decks.keep(seat, deck, key);
                    return self.leave_after(Event::CardKept { seat });
                }
                effect => effect,
            },
            (Reckoning::Event, kind) => {
                if let Kind::Event(effect) = kind {
                    Some(effect)
                } else {
                    None
                }
            }
        };
        let (charge, sum) = match effect {
            Some(Effect::CollectFromEach(amount)) => return self.pass_gifts(AfterDebt::NextGiver, seat, amount),
            Some(Effect::PayEach(amount)) => return self.pass_gifts(AfterDebt::NextReceiver, seat, amount),
            Some(Effect::PayPerHouse { charge, per_hotel }) => (charge, self.assess_repairs(charge, per_hotel)),
            Some(Effect::PayPerSite(charge)) => {
                let sites = self.state.sites(seat).len();
                self.sink.emit(Event::SitesAssessed { seat, sites, charge });
                (charge, charge.each * sites)
            }
            _ => unreachable!("a route has taken in every other effect"),
        };
        self.take_toll(Toll::new(charge.due(sum, self.board.rules().smallest_note), reckoning.levy(square)));
    }

    fn leave_after(mut self, event: Event) {
        self.sink.emit(event);
        self.leave_square();
    }

    fn award_pot(mut self) {
        let pot = std::mem::take(&mut self.state.pot);
        self.bank_pays(self.state.turn, pot, Reason::Pot);
        self.leave_square();
    }

    fn take_income_tax(&mut self) {
        let (seat, rules) = (self.state.turn, self.board.rules());
        let player = self.player(seat);
        let rent_earned = player.rent_earned - player.rent_taxed;
        if rules.tax_once {
            player.rent_taxed = player.rent_earned;
        }
        self.sink.emit(Event::TaxAssessed { seat, rent_earned });
        self.take_toll(Toll::new(rules.percent_of(rent_earned, rules.income_tax_percent), Levy::IncomeTax));
    }

    fn assess_repairs(&mut self, charge: Charge, per_hotel: Option<Rupees>) -> Rupees {
        let (seat, holdings, mut houses, mut hotels) = (self.state.turn, &self.state.holdings, 0, 0);
        for city in (holdings.of(seat) & holdings.built()).iter() {
            match (holdings.top(self.board, city), per_hotel) {
                (Some(Building::Hotel), Some(_)) => hotels += 1,
                (Some(Building::Hotel), None) => houses += 1,
                _ => houses += u32::from(holdings.buildings(city)),
            }
        }
        let per_hotel = per_hotel.unwrap_or_default();
        self.sink.emit(Event::RepairsAssessed { seat, houses, hotels, per_hotel, charge });
        charge.each * houses + per_hotel * hotels
    }

    /// Goes on round the table from `previous`, with gifts to or from the player whose turn it is.
    #[inline(never)]
    pub(super) fn pass_gifts(mut self, then: AfterDebt, mut previous: Seat, amount: Rupees) {
        let host = self.state.turn;
        while let Some(guest) = self.state.solvent.following(previous).filter(|&guest| guest != host) {
            let (debtor, payee) = if then == AfterDebt::NextGiver { (guest, host) } else { (host, guest) };
            let gift = Debt { debtor, creditor: Party::Player(payee), amount, reason: Reason::Gift, then };
            if self.player(debtor).cash < amount {
                return self.fall_short(gift);
            }
            self.pay(debtor, gift.creditor, amount, gift.reason);
            previous = guest;
        }
        self.leave_square();
    }
}
