//! How the players and the sites stand.

use super::View;
use super::telling::motion;
use crate::engine::Seat;
use crate::engine::business::{Building, Kind, Sites};
use crate::view::table::sheet::{Section, Sheet};
use crate::view::table::{PlayerStatus, SiteStatus, Wallet};
use crate::view::wording::language::say;
use crate::view::wording::text::{Fact, Tone};
use crate::view::wording::titles;

/// A rent is a danger to a player whose cash would not pay it this many times.
const SAFE_RENTS: u32 = 8;

impl View<'_> {
    pub fn player_status(&self, seat: Seat) -> PlayerStatus {
        let (language, name, player) = (self.language, self.name(seat), self.state.player(seat));
        let (cash, sites, square) = (player.cash, self.state.sites(seat).len(), self.square(player.position));
        let notes = self.board.rules().smallest_note.and_larger().iter();
        let notes = notes.map(|&note| motion::bundle(self.ledger.notes(seat), note));
        PlayerStatus {
            position: player.position.index() as u32,
            score: cash.to_string(),
            worth: Some(say!(language, business_worth, worth = self.state.net_worth(self.board, seat))),
            hindrance: self.hindrance(seat),
            brief_hindrance: match (player.turns_to_miss, player.held_turns) {
                (1.., _) => Some(say!(language, business_sits_out)),
                (_, 1..) => Some(say!(language, jail_in)),
                _ => self.hindrance(seat).filter(|_| self.state.is_bankrupt(seat)),
            },
            is_out: self.state.is_bankrupt(seat),
            summary: say!(language, business_site_count, sites),
            whereabouts: say!(language, business_whereabouts, name = self.heading(seat), square, cash, sites),
            wallet: Some(Wallet {
                notes: notes.collect(),
                sites: self
                    .grouped(self.state.sites(seat))
                    .into_iter()
                    .flat_map(|(_, sites)| sites.iter())
                    .map(|site| site.index() as u32)
                    .collect(),
            }),
            jail_cards: self.state.decks().kept_by(seat),
            is_jailed: player.turns_to_miss + player.held_turns > 0 && self.board.kind(player.position) == Kind::Jail,
            dangers: self.dangers(seat),
            name,
            ..PlayerStatus::default()
        }
    }

    fn dangers(&self, seat: Seat) -> Vec<u32> {
        let (holdings, cash) = (self.state.holdings(), self.state.player(seat).cash);
        let others = self.state.solvent().without(seat).iter();
        let earning = others.flat_map(|owner| (self.state.sites(owner) - holdings.mortgaged()).iter());
        let rent = |site| holdings.rent(self.board, site) * self.board.title(site).mean_throw();
        earning.filter(|&site| rent(site) * SAFE_RENTS > cash).map(motion::number).collect()
    }

    pub fn site_statuses(&self) -> Vec<Option<SiteStatus>> {
        let status = |site| {
            let (language, holdings) = (self.language, self.state.holdings());
            let (owner, has_hotel) = (holdings.owner(site), holdings.top(self.board, site) == Some(Building::Hotel));
            let houses = if has_hotel { 0 } else { holdings.buildings(site) };
            let [is_mortgaged, is_boosted] =
                [holdings.mortgaged(), holdings.boosted()].map(|sites| sites.contains(site));
            let state = match () {
                () if has_hotel => "hotel",
                () if is_mortgaged => "mortgaged",
                () if houses > 0 => "houses",
                () if is_boosted && self.board.title(site).is_city() => "set",
                () if is_boosted && self.board.title(site).is_grouped => "group",
                () if is_boosted => "pair",
                () => "bare",
            };
            let text = match owner {
                Some(owner) => say!(language, business_owned, name = self.name(owner), state, houses),
                None => say!(language, business_unsold),
            };
            let rent = (owner.is_some() && !is_mortgaged)
                .then(|| self.rent_of(site, holdings.tier(self.board, site), is_boosted));
            SiteStatus { owner, houses, has_hotel, is_mortgaged, is_boosted, rent, text }
        };
        self.board.positions().map(|square| self.board.is_site(square).then(|| status(square))).collect()
    }

    pub fn show(&self) -> Sheet {
        let sections = self.session.seats().map(|seat| Section {
            heading: Some(Tone::Heading.line(self.heading(seat))),
            seat: Some(seat),
            facts: self.figures(seat),
            points: Vec::new(),
        });
        let pot = self
            .pot()
            .map(|pot| Section { facts: vec![Fact::new(say!(self.language, pot_label), pot)], ..Section::default() });
        Sheet { title: say!(self.language, business_show), sections: sections.chain(pot).collect() }
    }

    pub fn pot(&self) -> Option<String> {
        self.board.rules().pot.then(|| self.state.pot().to_string())
    }

    fn figures(&self, seat: Seat) -> Vec<Fact> {
        let (language, player) = (self.language, self.state.player(seat));
        let square = format!("{} ({})", self.square(player.position), player.position.index());
        let (holdings, sites) = (self.state.holdings(), self.state.sites(seat));
        let houses =
            holdings.topped_by(self.board, seat, Building::House).iter().map(|city| match holdings.buildings(city) {
                1 => self.square(city).to_owned(),
                houses => format!("{} ×{houses}", self.square(city)),
            });
        let sets = self.board.set_changes(Sites::default(), sites).map(|(colour, _)| self.colour(colour));
        let has_hotels =
            self.board.cities().iter().any(|city| self.board.title(city).buildings > self.board.title(city).houses);
        let hotels = self.names_of(holdings.topped_by(self.board, seat, Building::Hotel).iter());
        let mortgaged = self.names_of((sites & holdings.mortgaged()).iter());
        let optional = [
            has_hotels.then(|| Fact::new(say!(language, business_show_hotels), hotels)),
            self.board.rules().mortgages.then(|| Fact::new(say!(language, business_show_mortgaged), mortgaged)),
            (!self.board.groups().is_empty())
                .then(|| Fact::new(say!(language, business_show_sets), language.and(sets))),
            (self.board.cards().can_free_from_jail())
                .then(|| Fact::new(say!(language, jail_cards_label), self.state.decks().kept_by(seat))),
        ];
        // The page draws these above the figures.
        let unless_drawn = |fact| (!language.is_on_page()).then_some(fact);
        let owned = [
            Some(Fact::new(say!(language, business_show_cash), player.cash)),
            unless_drawn(Fact::new(say!(language, business_show_notes), self.notes(self.ledger.notes(seat)))),
            unless_drawn(Fact::new(say!(language, business_show_square), square)),
            Some(Fact::new(say!(language, business_show_crossings), player.crossings)),
            unless_drawn(Fact::new(say!(language, business_show_sites), self.names_of(sites.iter()))),
            Some(Fact::new(say!(language, business_show_houses), language.and(houses))),
        ];
        let totals = [
            Fact::new(say!(language, business_show_rent), player.rent_earned),
            Fact::new(say!(language, business_show_paid), player.paid_to_bank),
            Fact::new(say!(language, business_show_received), player.received_from_bank),
            Fact::new(say!(language, business_show_worth), self.state.net_worth(self.board, seat)),
        ];
        owned.into_iter().chain(optional).flatten().chain(totals).collect()
    }

    fn heading(&self, seat: Seat) -> String {
        titles::with_note(&self.name(seat), self.hindrance(seat).as_deref())
    }

    fn hindrance(&self, seat: Seat) -> Option<String> {
        let (language, player) = (self.language, self.state.player(seat));
        if self.state.is_bankrupt(seat) {
            Some(say!(language, business_bankrupt))
        } else if player.turns_to_miss > 0 {
            Some(say!(language, business_will_miss_turn, turns = player.turns_to_miss))
        } else if player.held_turns > 0 {
            Some(say!(language, jail_in))
        } else {
            self.state.waits_on_start(self.board, seat).then(|| say!(language, business_not_started))
        }
    }
}
