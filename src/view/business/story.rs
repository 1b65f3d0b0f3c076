//! What happened, told so that the text alone lets a reader follow the game.

use super::{View, board};
use crate::engine::business::keys::deck_key;
use crate::engine::business::notes::{Handover, Ledger, Note, Notes};
use crate::engine::business::{Debt, Deck, Event, NoHouse, Party, Payment, Position, Reason};
use crate::engine::{Rupees, Seat};
use crate::view::language::say;
use crate::view::story::{Card, Motion, Told};
use crate::view::text::{Line, Tone, sentences, signed};
use crate::view::titles;

impl View<'_> {
    pub fn start_of(&self, seat: Seat) -> String {
        let notes = Ledger::new(self.board.rules().starting_cash).notes(seat);
        say!(self.language, business_starts, name = self.name(seat), cash = notes.total(), notes = self.notes(notes))
    }

    pub fn told(&self, event: Event, handover: Option<&Handover>) -> Told {
        let (language, rules, name) = (self.language, self.board.rules(), |seat| self.name(seat));
        let (square, start) = (|position| self.board.name(position), self.board.name(Position::START));
        match event {
            Event::RoundBegan { round } => titles::round_began(language, self.session, round),
            Event::TurnMissed { seat } => {
                Told { begins_turn: Some(seat), ..Told::main(say!(language, business_misses_turn, name = name(seat))) }
            }
            Event::Threw { seat, dice } => {
                let (first, second, total) = (dice.0.pips(), dice.1.pips(), dice.total());
                let told = Told::main(say!(language, business_throws, name = name(seat), first, second, total));
                Told { begins_turn: Some(seat), ..told }.with(Motion::Throw { seat, faces: vec![first, second] })
            }
            Event::StayedOnStart { seat } => {
                Told::main(say!(language, business_stays, name = name(seat), start, total = rules.entry_throw))
            }
            Event::Moved { seat, to, .. } => {
                Told::main(say!(language, business_moves, name = name(seat), square = square(to), number = to.index()))
                    .with(Motion::Walk { seat, to: to.index() as u32 })
            }
            Event::Sent { seat, to, .. } => Told::main(say!(
                language,
                business_is_sent,
                name = name(seat),
                square = square(to),
                number = to.index()
            ))
            .with(Motion::Leap { seat, to: to.index() as u32 }),
            Event::CardDrawn { seat, deck, total } => self.card_drawn(seat, deck, total).unwrap_or_default(),
            Event::Paid(payment) => handover.map(|handover| self.payment(payment, handover)).unwrap_or_default(),
            Event::Declined { seat, site } => {
                Told::main(say!(language, business_declines, name = name(seat), site = square(site)))
            }
            Event::CannotAfford { seat, site } => {
                let price = self.board.title(site).price;
                Told::main(say!(language, business_cannot_afford, name = name(seat), price, site = square(site)))
            }
            Event::NoHouse { seat, site, why } => Told::main(self.no_house(name(seat), square(site), why)),
            Event::TaxAssessed { seat, rent_earned } => {
                let percent = rules.income_tax_percent;
                let sum = rent_earned.unrounded_percent(percent);
                self.assessed(say!(language, business_tax, name = name(seat), percent, rent_earned, sum), sum)
            }
            Event::RepairsAssessed { seat, houses, each } => {
                let sum = each * houses;
                self.assessed(say!(language, business_repairs, name = name(seat), houses, each, sum), sum)
            }
            Event::SitesLeft { seat, sites } => {
                let (name, count, sites) = (name(seat), sites.len(), self.names_of(sites.iter()));
                let finality = Tone::Aside.line(say!(language, business_sale_is_final));
                Told::minor(vec![finality, say!(language, business_sites_left, name, count, sites).into()])
            }
            Event::WillMissTurn { seat } => Told::main(say!(language, business_is_detained, name = name(seat))),
            Event::InDebt { debt, cash } => {
                self.in_debt(debt, say!(language, business_must_sell, name = name(debt.debtor), cash))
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

    /// "Asha owes the bank ₹200 at Club."
    pub(super) fn owes(&self, debt: Debt) -> String {
        let (name, creditor, amount) = (self.name(debt.debtor), self.party(debt.creditor), debt.amount);
        let (reason, square) = self.reason(debt.reason);
        say!(self.language, business_owes, name, creditor, amount, reason, square)
    }

    /// The variant of a message about money, and the square that it names.
    pub(super) fn reason(&self, reason: Reason) -> (&'static str, &str) {
        let (key, square) = reason.key();
        let key = if let Reason::Rent { house: true, .. } = reason { "house_rent" } else { key };
        (key, self.board.name(square.unwrap_or(Position::START)))
    }

    /// A player's name. The variants for the bank have no use for one.
    pub(super) fn party(&self, party: Party) -> String {
        party.seat().map(|seat| self.name(seat)).unwrap_or_default()
    }

    pub(super) fn notes(&self, notes: Notes) -> String {
        let held = Note::ALL.into_iter().rev().filter(|&note| notes.count(note) > 0);
        let held: Vec<_> = held.map(|note| format!("{}×{}", notes.count(note), note.value())).collect();
        if held.is_empty() { say!(self.language, business_no_notes) } else { held.join(", ") }
    }

    fn in_debt(&self, debt: Debt, sequel: String) -> Told {
        Told::main(Tone::Loss.line(sentences([Some(self.owes(debt)), Some(sequel)])))
    }

    fn assessed(&self, assessment: String, sum: Rupees) -> Told {
        let rounded = Some(sum.rounded_down()).filter(|&rounded| rounded != sum);
        Told::main(sentences([Some(assessment), rounded.map(|rounded| say!(self.language, business_rounded, rounded))]))
    }

    fn card_drawn(&self, seat: Seat, deck: Deck, total: u8) -> Option<Told> {
        let (language, name, drawn) = (self.language, self.name(seat), self.board.card(deck, total)?);
        let (title, card) = (titles::deck(language, deck), board::card(language, self.board, drawn));
        let line = Tone::Card.line(say!(language, business_draws, name, deck = title, total, card));
        let card = Card {
            deck: deck_key(deck),
            caption: say!(language, business_draws_caption, name, deck = title),
            title,
            text: drawn.text.clone(),
            effect: board::effect(language, self.board, drawn),
            footing: say!(language, business_card_total, total),
        };
        Some(Told::main(line).with(Motion::Draw { card }))
    }

    fn no_house(&self, name: String, site: &str, why: NoHouse) -> String {
        let (language, rules) = (self.language, self.board.rules());
        match why {
            NoHouse::Service => say!(language, business_no_house_service, name, site),
            NoHouse::AlreadyBuilt => say!(language, business_no_house_built, name, site),
            NoHouse::TooFewCrossings { crossings } => {
                let (needed, start) = (rules.house_after_crossings, self.board.name(Position::START));
                say!(language, business_no_house_crossings, name, site, needed, start, crossings)
            }
            NoHouse::CannotAfford => say!(language, business_no_house_cash, name, site, cost = rules.house_cost),
            NoHouse::Skipped => say!(language, business_no_house_skipped, name, site),
        }
    }

    fn payment(&self, Payment { from, to, amount, reason: why }: Payment, handover: &Handover) -> Told {
        let (language, payer, payee, (reason, square)) =
            (self.language, self.party(from), self.party(to), self.reason(why));
        let cash = handover.payer_holds.or(handover.payee_holds).unwrap_or_default().total();
        let (tone, main) = match (from, to, why) {
            (.., Reason::Sale { house_lost, .. }) => {
                (Tone::Plain, say!(language, business_sells, payee, square, amount, house_lost, cash))
            }
            (.., Reason::Purchase(_)) => (Tone::Plain, say!(language, business_buys, payer, square, amount, cash)),
            (Party::Bank, ..) => (Tone::Gain, say!(language, business_is_paid, payee, amount, reason, square, cash)),
            (_, Party::Bank, _) => {
                (Tone::Loss, say!(language, business_pays_bank, payer, amount, reason, square, cash))
            }
            _ => (Tone::Loss, say!(language, business_pays_player, payer, payee, amount, reason, square)),
        };
        let gist = match amount {
            Rupees::ZERO => sentences([Some(main), Some(say!(language, business_nothing_changes_hands))]).into(),
            _ => tone.line(main),
        };

        let changes = handover.broken.iter().filter_map(|note| Some((note.value(), note.change()?)));
        let changes = changes.map(|(note, (smaller, count))| {
            Tone::Aside.line(say!(language, business_breaks_note, payer, note, count, smaller = smaller.value()))
        });
        let mut lines: Vec<Line> = changes.chain([gist.clone()]).collect();
        if self.session.dice().real && amount > Rupees::ZERO {
            let bank = if from == Party::Bank {
                "pays"
            } else if to == Party::Bank {
                "is_paid"
            } else {
                "neither"
            };
            let handed = say!(language, business_hands_notes, bank, payer, payee, notes = self.notes(handover.notes));
            lines.push(Tone::Card.line(format!("  {handed}")));
        }
        let sides = [(from, handover.payer_holds, false), (to, handover.payee_holds, true)];
        let sides = sides.into_iter().filter_map(|(party, holds, is_gain)| Some((party.seat()?, holds?, is_gain)));
        if sides.clone().count() > 1 {
            lines.extend(sides.clone().map(|(seat, holds, _)| {
                let (name, cash, notes) = (self.name(seat), holds.total(), self.notes(holds));
                Tone::Aside.line(format!("  {}", say!(language, business_holds, name, cash, notes)))
            }));
        }
        let motions = sides.filter(|_| amount > Rupees::ZERO).map(|(seat, holds, is_gain)| Motion::Pay {
            seat,
            change: signed(amount, is_gain),
            is_gain,
            score: holds.total().to_string(),
        });
        Told { lines, gist: Some(gist), motions: motions.collect(), ..Told::default() }
    }
}
