//! What happened, told so that the text alone lets a reader follow the game.

use crate::engine::business::notes::{Handover, Ledger};
use crate::engine::business::{Charge, Debt, Deck, Event, NoHouse, Party, Position, Release};
use crate::engine::{Rupees, Seat};
use crate::view::business::{View, board, deck as deck_title};
use crate::view::table::story::Told;
use crate::view::wording::language::say;
use crate::view::wording::text::{Tone, sentences};
use crate::view::wording::titles;

impl View<'_> {
    pub fn start_of(&self, seat: Seat) -> String {
        let notes = Ledger::new(self.board.rules()).notes(seat);
        say!(self.language, business_starts, name = self.name(seat), cash = notes.total(), notes = self.notes(notes))
    }

    pub fn told(&self, event: Event, handover: Option<&Handover>) -> Told {
        let (language, rules, name) = (self.language, self.board.rules(), |seat| self.name(seat));
        let (square, start) = (|position| self.square(position), self.square(Position::START));
        match event {
            Event::RoundBegan { round } => titles::round_began(language, self.session, round),
            Event::TurnMissed { seat } => {
                Told { begins_turn: Some(seat), ..Told::main(say!(language, business_misses_turn, name = name(seat))) }
            }
            Event::Threw { seat, dice } => {
                let (first, second, total) = (dice.0.pips(), dice.1.pips(), dice.total());
                let told = Told::main(say!(language, business_throws, name = name(seat), first, second, total));
                Told { begins_turn: Some(seat), ..told }
            }
            Event::StayedOnStart { seat } => {
                Told::main(say!(language, business_stays, name = name(seat), start, total = rules.entry_throw))
            }
            Event::ThrowsAgain { seat } => Told::main(say!(language, business_throws_again, name = name(seat))),
            Event::ThirdDouble { seat } => {
                Told::main(Tone::Loss.line(say!(language, business_third_double, name = name(seat))))
            }
            Event::Moved { seat, to, .. } => {
                let line = say!(language, business_moves, name = name(seat), square = square(to), number = to.index());
                self.token_moved(seat, to, line)
            }
            Event::Sent { seat, to, .. } => {
                let line =
                    say!(language, business_is_sent, name = name(seat), square = square(to), number = to.index());
                self.token_moved(seat, to, line)
            }
            Event::Placed { seat, to, .. } => {
                let line = say!(language, bank_placed, name = name(seat), square = square(to), number = to.index());
                Told::main(Tone::Card.line(line))
            }
            Event::DeedHandedOver { site, to, .. } => {
                let (owner, to_bank) = (self.party(to), to == Party::Bank);
                Told::main(Tone::Card.line(say!(language, bank_handed_over, site = square(site), owner, to_bank)))
            }
            Event::CardDrawn { seat, deck, key } => self.card_drawn(seat, deck, key).unwrap_or_default(),
            Event::DeckEmpty { seat, deck } => {
                Told::main(say!(language, cards_all_kept, name = name(seat), deck = deck_title(language, deck)))
            }
            Event::CardKept { seat } => Told::main(Tone::Gain.line(say!(language, jail_keeps_card, name = name(seat)))),
            Event::Visited { seat } => Told::main(say!(language, jail_visits, name = name(seat))),
            Event::Held { seat, turns } => {
                Told::main(Tone::Loss.line(say!(language, jail_held, name = name(seat), turns)))
            }
            Event::TryFailed { seat, turns_left } => {
                Told::main(say!(language, jail_try_failed, name = name(seat), turns = turns_left))
            }
            Event::Released { seat, by } => Told::main(Tone::Gain.line(say!(
                language,
                jail_released,
                name = name(seat),
                by_card = by == Release::Card
            ))),
            Event::Paid(payment) => handover.map(|handover| self.payment(payment, handover)).unwrap_or_default(),
            Event::Declined { seat, site } => {
                Told::main(say!(language, business_declines, name = name(seat), site = square(site)))
            }
            Event::CannotAfford { seat, site } => {
                let price = self.board.title(site).price;
                Told::main(say!(language, business_cannot_afford, name = name(seat), price, site = square(site)))
            }
            Event::NoHouse { seat, site, why } => Told::main(self.no_house(name(seat), site, why)),
            Event::NoRent { seat, site } => {
                Told::main(say!(language, business_no_rent, name = name(seat), site = square(site)))
            }
            Event::AuctionOpened { site } => {
                let least = self.board.title(site).opening_bid;
                Told::main(Tone::Card.line(say!(language, auction_opens, site = square(site), least)))
            }
            Event::Bid { seat, amount, .. } => {
                Told::fleeting(say!(language, auction_bids, name = name(seat), bid = amount))
            }
            Event::Passed { seat, was_asked, .. } => {
                Told::fleeting(say!(language, auction_passes, name = name(seat), was_asked))
            }
            Event::Unsold { site } => Told::main(say!(language, auction_unsold, site = square(site))),
            Event::Offered { from, offer, is_answer } => {
                let (give, take) = (self.lot(offer.give), self.lot(offer.take));
                Told::main(say!(language, offer_made, from = name(from), name = name(offer.to), give, take, is_answer))
            }
            Event::Refused { seat, from } => {
                Told::main(say!(language, offer_refused, name = name(seat), from = name(from)))
            }
            Event::Traded { from, offer } => {
                let (give, take) = (self.lot(offer.give), self.lot(offer.take));
                Told::main(Tone::Gain.line(say!(
                    language,
                    offer_taken,
                    from = name(from),
                    name = name(offer.to),
                    give,
                    take
                )))
            }
            Event::SetChanged { seat, colour, is_made } => {
                let (colour, builds) = (self.colour(colour), rules.build_needs_set);
                let said = say!(language, business_set_changed, name = name(seat), colour, is_made, builds);
                Told::main(if is_made { Tone::Gain } else { Tone::Loss }.line(said))
            }
            Event::TaxAssessed { seat, rent_earned } => {
                let percent = rules.income_tax_percent;
                let sum = rent_earned.unrounded_percent(percent);
                self.assessed(
                    say!(language, business_tax, name = name(seat), percent, rent_earned, sum, once = rules.tax_once),
                    sum,
                    None,
                )
            }
            Event::RepairsAssessed { seat, houses, hotels, per_hotel, charge: Charge { each, at_most } } => {
                let (name, sum) = (name(seat), each * houses + per_hotel * hotels);
                let assessment = match hotels {
                    0 => say!(language, business_repairs, name, houses, each, sum),
                    _ => say!(language, business_repairs_with_hotels, name, houses, each, hotels, per_hotel, sum),
                };
                self.assessed(assessment, sum, at_most)
            }
            Event::SitesAssessed { seat, sites, charge: Charge { each, at_most } } => {
                let sum = each * sites;
                self.assessed(say!(language, business_per_site, name = name(seat), sites, each, sum), sum, at_most)
            }
            Event::SitesLeft { seat, sites } => {
                let (name, count, sites) = (name(seat), sites.len(), self.names_of(sites.iter()));
                let finality = Tone::Aside.line(say!(language, business_sale_is_final));
                Told::minor(vec![finality, say!(language, business_sites_left, name, count, sites).into()])
            }
            Event::CannotPayBail { seat } => {
                Told::main(say!(language, business_no_bail, name = name(seat), bail = rules.bail))
            }
            Event::WillMissTurn { seat, turns } => {
                Told::main(say!(language, business_is_detained, name = name(seat), turns))
            }
            Event::InDebt { debt, cash, is_ruined } => {
                let (name, mortgages) = (name(debt.debtor), rules.mortgages);
                self.in_debt(debt, say!(language, business_must_sell, name, cash, is_ruined, mortgages))
            }
            Event::SitesForfeited { seat, to, sites } => {
                let (heir, to_bank, sites) = (self.party(to), to == Party::Bank, self.names_of(sites.iter()));
                Told::main(say!(language, business_forfeits, name = name(seat), heir, to_bank, sites))
            }
            Event::Bankrupt { debt, could_raise } => {
                self.in_debt(debt, say!(language, business_is_bankrupt, name = name(debt.debtor), could_raise))
            }
            Event::TurnEnded { seat, cash } => {
                let line = Tone::Aside.line(say!(language, business_ends_turn, name = name(seat), cash));
                Told { ends_turn: true, ..Told::minor(vec![line]) }
            }
        }
    }

    /// With real dice there is a real token, which someone has to move.
    fn token_moved(&self, seat: Seat, to: Position, line: String) -> Told {
        let (name, square, mut told) = (self.name(seat), self.square(to), Told::main(line));
        if self.session.dice().real {
            told.gist = Some(say!(self.language, bank_put_token, name, square, number = to.index()).into());
        }
        told
    }

    fn in_debt(&self, debt: Debt, sequel: String) -> Told {
        Told::main(Tone::Loss.line(sentences([Some(self.owes(debt)), Some(sequel)])))
    }

    fn assessed(&self, assessment: String, sum: Rupees, at_most: Option<Rupees>) -> Told {
        let rounded = sum.rounded_down(self.board.rules().smallest_note);
        let lessened = match at_most.filter(|&cap| cap < rounded) {
            Some(cap) => Some(say!(self.language, business_capped, cap)),
            None => (rounded != sum).then(|| say!(self.language, business_rounded, rounded)),
        };
        let line = sentences([Some(assessment), lessened]);
        if rounded == Rupees::ZERO { Told::minor(vec![line.into()]) } else { Told::main(line) }
    }

    fn card_drawn(&self, seat: Seat, deck: Deck, key: u8) -> Option<Told> {
        let (language, name, drawn) = (self.language, self.name(seat), self.board.card(deck, key)?);
        let (title, card) = (deck_title(language, deck), board::card(self.names(), drawn));
        Some(Told::main(Tone::Card.line(match self.board.cards()[deck].is_shuffled {
            true => say!(language, cards_draws, name, deck = title, card),
            false => say!(language, business_draws, name, deck = title, total = key, card),
        })))
    }

    fn no_house(&self, name: String, square: Position, why: NoHouse) -> String {
        let (language, rules, site, title) =
            (self.language, self.board.rules(), self.square(square), self.board.title(square));
        match why {
            NoHouse::Service => say!(language, business_no_house_service, name, site),
            NoHouse::Full => say!(language, business_no_house_built, name, site, buildings = title.buildings),
            NoHouse::Mortgaged => say!(language, business_no_house_mortgaged, name, site),
            NoHouse::NoSet => say!(language, business_no_house_set, name, site),
            NoHouse::Uneven => say!(language, even_no_house, name, site),
            NoHouse::NotOnLanding => say!(language, business_at_home, name, site),
            NoHouse::TooFewCrossings { crossings } => {
                let (needed, start) = (rules.house_after_crossings, self.square(Position::START));
                say!(language, business_no_house_crossings, name, site, needed, start, crossings)
            }
            NoHouse::CannotAfford => say!(language, business_no_house_cash, name, site, cost = title.house_cost),
            NoHouse::Skipped => say!(language, business_no_house_skipped, name, site),
        }
    }
}
