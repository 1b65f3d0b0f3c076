//! How the players and the sites stand.

use super::View;
use crate::engine::Seat;
use crate::engine::business::notes::Note;
use crate::view::language::say;
use crate::view::sheet::{Section, Sheet};
use crate::view::table::{Bundle, PlayerStatus, SiteStatus, Wallet};
use crate::view::text::{Fact, Tone};
use crate::view::titles;

impl View<'_> {
    pub fn player_status(&self, seat: Seat) -> PlayerStatus {
        let (language, name, player) = (self.language, self.name(seat), self.state.player(seat));
        let (cash, sites, square) = (player.cash, player.sites.len(), self.board.name(player.position));
        let notes = Note::ALL.map(|note| Bundle {
            value: note.value().0 as u32,
            label: note.value().to_string(),
            count: self.ledger.notes(seat).count(note),
        });
        PlayerStatus {
            position: player.position.index() as u32,
            score: cash.to_string(),
            worth: Some(say!(language, business_worth, worth = self.state.net_worth(self.board, seat))),
            hindrance: self.hindrance(seat),
            brief_hindrance: match player.misses_turn {
                true => Some(say!(language, business_sits_out)),
                false => self.hindrance(seat).filter(|_| self.state.is_bankrupt(seat)),
            },
            is_out: self.state.is_bankrupt(seat),
            summary: say!(language, business_site_count, sites),
            whereabouts: say!(language, business_whereabouts, name = self.heading(seat), square, cash, sites),
            wallet: Some(Wallet {
                heading: say!(language, business_wallet, name),
                notes: notes.into(),
                sites: player.sites.iter().map(|site| site.index() as u32).collect(),
            }),
            name,
        }
    }

    pub fn site_statuses(&self) -> Vec<Option<SiteStatus>> {
        let status = |site| {
            let (owner, has_house) = (self.state.owner(site), self.state.has_house(site));
            let text = match owner {
                Some(owner) => say!(self.language, business_owned, name = self.name(owner), has_house),
                None => say!(self.language, business_unsold),
            };
            SiteStatus { owner, has_house, text }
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
        Sheet { title: say!(self.language, business_show), sections: sections.collect() }
    }

    fn figures(&self, seat: Seat) -> Vec<Fact> {
        let (language, player) = (self.language, self.state.player(seat));
        let square = format!("{} ({})", self.board.name(player.position), player.position.index());
        vec![
            Fact::new(say!(language, business_show_cash), player.cash),
            Fact::new(say!(language, business_show_notes), self.notes(self.ledger.notes(seat))),
            Fact::new(say!(language, business_show_square), square),
            Fact::new(say!(language, business_show_crossings), player.crossings),
            Fact::new(say!(language, business_show_sites), self.names_of(player.sites.iter())),
            Fact::new(say!(language, business_show_houses), self.names_of(player.houses.iter())),
            Fact::new(say!(language, business_show_rent), player.rent_earned),
            Fact::new(say!(language, business_show_paid), player.paid_to_bank),
            Fact::new(say!(language, business_show_received), player.received_from_bank),
            Fact::new(say!(language, business_show_worth), self.state.net_worth(self.board, seat)),
        ]
    }

    fn heading(&self, seat: Seat) -> String {
        titles::with_note(&self.name(seat), self.hindrance(seat).as_deref())
    }

    fn hindrance(&self, seat: Seat) -> Option<String> {
        let (language, player) = (self.language, self.state.player(seat));
        if self.state.is_bankrupt(seat) {
            Some(say!(language, business_bankrupt))
        } else if player.misses_turn {
            Some(say!(language, business_will_miss_turn))
        } else {
            (!player.started && !self.board.rules().all_start_at_once()).then(|| say!(language, business_not_started))
        }
    }
}
