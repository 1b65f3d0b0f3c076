//! Money that changes hands or is owed, in sentences.

use crate::engine::business::notes::{Afterwards, Handover, Notes};
use crate::engine::business::{Basis, Debt, Party, Payment, Position, Reason};
use crate::engine::{Note, Rupees, Seat};
use crate::view::business::View;
use crate::view::table::story::Told;
use crate::view::wording::language::say;
use crate::view::wording::text::{Line, Tone, sentences};

/// Each player in a payment, with their cash after it, and their notes if it was between two players.
pub fn held_after(Payment { from, to, .. }: Payment, handover: &Handover) -> Vec<(Seat, Rupees, Option<Notes>)> {
    let seats = from.seat().into_iter().chain(to.seat());
    match &handover.afterwards {
        &Afterwards::Cash(cash) => seats.map(|seat| (seat, cash, None)).collect(),
        Afterwards::Notes(notes) => {
            seats.zip(**notes).map(|(seat, notes)| (seat, notes.total(), Some(notes))).collect()
        }
    }
}

impl View<'_> {
    /// "Asha owes the bank ₹200 at Club."
    pub fn owes(&self, debt: Debt) -> String {
        let (name, creditor, amount) = (self.name(debt.debtor), self.party(debt.creditor), debt.amount);
        let (reason, square) = self.reason(debt.reason);
        say!(self.language, business_owes, name, creditor, amount, reason, square)
    }

    /// The variant of a message about money, and the square that it names.
    pub fn reason(&self, reason: Reason) -> (&'static str, &str) {
        let (key, square) = reason.key();
        let key = if let Reason::Rent { basis: Basis::Houses(1), .. } = reason { "house_rent" } else { key };
        (key, self.square(square.unwrap_or(Position::START)))
    }

    /// A player's name. The variants for the bank have no use for one.
    pub fn party(&self, party: Party) -> String {
        party.seat().map(|seat| self.name(seat)).unwrap_or_default()
    }

    pub fn notes(&self, notes: Notes) -> String {
        let held = Note::ALL.into_iter().rev().filter(|&note| notes.count(note) > 0);
        let held: Vec<_> = held.map(|note| format!("{}×{}", notes.count(note), note.value())).collect();
        if held.is_empty() { say!(self.language, business_no_notes) } else { held.join(", ") }
    }

    pub fn payment(&self, payment: Payment, handover: &Handover) -> Told {
        let (language, Payment { from, to, amount, .. }) = (self.language, payment);
        let (payer, payee) = (self.party(from), self.party(to));
        let held = held_after(payment, handover);
        let main = self.payment_line(payment, held[0].1);
        let gist = match amount {
            Rupees::ZERO => sentences([Some(main.text), Some(say!(language, business_nothing_changes_hands))]).into(),
            _ => main,
        };

        let changes = handover.broken.iter().filter_map(|note| Some((note.value(), note.change()?)));
        let changes = changes.map(|(note, (smaller, count))| {
            Tone::Aside.line(say!(language, business_breaks_note, payer, note, count, smaller = smaller.value()))
        });
        let mut lines: Vec<Line> = changes.chain([gist.clone()]).collect();
        let mut detail = None;
        if self.session.dice().real && amount > Rupees::ZERO {
            let bank = match (from, to) {
                (Party::Bank, _) => "pays",
                (_, Party::Bank) => "is_paid",
                _ => "neither",
            };
            let handed = say!(language, business_hands_notes, bank, payer, payee, notes = self.notes(handover.notes));
            lines.push(Tone::Card.line(format!("  {handed}")));
            let changes = lines[..handover.broken.len()].iter().map(|line| line.text.clone());
            detail = Some(sentences(changes.chain([handed]).map(Some)));
        }
        lines.extend(held.iter().filter_map(|&(seat, cash, notes)| {
            let holds = say!(language, business_holds, name = self.name(seat), cash, notes = self.notes(notes?));
            Some(Tone::Aside.line(format!("  {holds}")))
        }));
        // With no notes and no title card to hand over, nothing has happened.
        let is_event = amount > Rupees::ZERO
            || matches!(
                payment.reason,
                Reason::Purchase(_) | Reason::Sale { .. } | Reason::Building(..) | Reason::Mortgage(_)
            );
        Told { lines, gist: is_event.then_some(gist), notes: detail, ..Told::default() }
    }

    /// `cash` is what a player who dealt with the bank is left with.
    fn payment_line(&self, Payment { from, to, amount, reason: why }: Payment, cash: Rupees) -> Line {
        let (language, payer, payee, (reason, square)) =
            (self.language, self.party(from), self.party(to), self.reason(why));
        let is_bargain = matches!(
            why,
            Reason::Correction | Reason::Mortgage(_) | Reason::BuildingSale(..) | Reason::Redemption(_) | Reason::Trade
        );
        let tone = |tone| if is_bargain { Tone::Plain } else { tone };
        match (from, to, why) {
            (.., Reason::Sale { house_lost, .. }) => {
                say!(language, business_sells, payee, square, amount, house_lost, cash).into()
            }
            (.., Reason::Purchase(_)) => say!(language, business_buys, payer, square, amount, cash).into(),
            (.., Reason::Auction(_)) => say!(language, auction_won, payer, square, amount, cash).into(),
            (.., Reason::Rent { site, basis, throw, times }) => {
                let paid = self.rent_line(&payer, &payee, amount, site, basis);
                let by_throw = throw.map(|throw| {
                    let tier = if let Basis::Group(services) = basis { services - 1 } else { 0 };
                    say!(
                        language,
                        business_times_throw,
                        each = self.board.title(site).rent(tier, basis == Basis::Pair),
                        throw
                    )
                });
                let by_card = (times > 1).then(|| say!(language, cards_multiplied, times));
                Tone::Loss.line(sentences([Some(paid), by_throw, by_card]))
            }
            (Party::Bank, ..) => {
                tone(Tone::Gain).line(say!(language, business_is_paid, payee, amount, reason, square, cash))
            }
            (_, Party::Bank, _) => {
                let fills_pot = self.board.rules().pot && why.fills_pot() && amount > Rupees::ZERO;
                let paid = say!(language, business_pays_bank, payer, amount, reason, square, cash);
                tone(Tone::Loss).line(sentences([Some(paid), fills_pot.then(|| say!(language, pot_filled))]))
            }
            _ => tone(Tone::Loss).line(say!(language, business_pays_player, payer, payee, amount, reason)),
        }
    }

    fn rent_line(&self, payer: &str, payee: &str, amount: Rupees, site: Position, basis: Basis) -> String {
        let (basis, count) = match basis {
            Basis::Bare => ("bare", 0),
            Basis::Set(cities) => ("set", cities),
            Basis::Pair => ("pair", 0),
            Basis::Group(services) => ("group", services),
            Basis::Houses(houses) => ("houses", houses),
            Basis::Hotel => ("hotel", 0),
        };
        let colour = self.board.group_of(site).map(|group| self.colour(group.colour)).unwrap_or_default();
        let (square, pair) = (self.square(site), self.names_of(self.board.title(site).partners.iter().take(1)));
        say!(self.language, business_pays_rent, payer, payee, amount, square, basis, count, colour, pair)
    }
}
