//! Keeping the bank for a table with real dice: corrections, and an auction or a deal that is entered whole.

use crate::engine::business::{
    Auction, BadCorrection, Correction, Event, Illegal, Move as Answer, Payment, Position, Question, Reason,
};
use crate::engine::edition::MAX_AMOUNT;
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat, Seats};
use crate::view::business::View;
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts};
use crate::view::forms::field::{FormField, Input, NamedValue};
use crate::view::forms::move_form::MoveForm;
use crate::view::wording::language::say;

/// In the order of the [forms](View::corrections). Of two keys, the second is for questions that use the first.
const SHORTCUTS: [Shortcuts; 4] = [
    Shortcuts { words: &[Correction::TRANSFER], keys: &['c'] },
    Shortcuts { words: &[Correction::PLACE], keys: &['p', 'x'] },
    Shortcuts { words: &[Correction::DEED], keys: &['i'] },
    Shortcuts { words: &[Correction::SALE], keys: &['e'] },
];

impl View<'_> {
    /// The forms for the corrections that can be made now.
    pub fn corrections(&self) -> Vec<MoveForm> {
        let (language, asked) = (self.language, self.state.asked().filter(|_| self.session.dice().real));
        let Some((seat, _)) = asked.filter(|(_, question)| !matches!(question, Question::Trade(_))) else {
            return Vec::new();
        };
        let (players, bank) = (self.state.solvent(), Some(say!(language, bank_the_bank)));
        let here = self.state.player(seat).position;
        let transfer = vec![
            self.party_field("from", say!(language, bank_from), Some(seat), players, bank.clone()),
            self.party_field("to", say!(language, bank_to), None, players, bank.clone()),
            self.sum_field(say!(language, bank_sum), Rupees::ZERO),
        ];
        let place = vec![
            self.party_field("player", say!(language, bank_whose), Some(seat), players, None),
            self.square_field(say!(language, bank_square), Some(here), |_| true),
        ];
        let deed = vec![
            self.square_field(say!(language, bank_site), self.board.sites().next(), |site| self.board.is_site(site)),
            self.party_field("to", say!(language, bank_to), Some(seat), players, bank),
        ];
        let form = |word, title, advice, fields| MoveForm { word, title, advice, fields };
        let forms = [
            form(Correction::TRANSFER, say!(language, bank_transfer), say!(language, bank_transfer_advice), transfer),
            form(Correction::PLACE, say!(language, bank_place), say!(language, bank_place_advice), place),
            form(Correction::DEED, say!(language, bank_deed), say!(language, bank_deed_advice), deed),
        ];
        let has_choices = |form: &MoveForm| {
            form.fields.iter().all(|field| !matches!(&field.input, Input::OneOf { values } if values.is_empty()))
        };
        // A board may have no site to hand over.
        forms.into_iter().filter(has_choices).chain(self.auction_form()).collect()
    }

    /// The ways to a correction, or why there are none.
    pub fn add_corrections(&self, decision: &mut Decision) {
        let forms = self.corrections();
        // Where a site alone is an answer, one of them may have such a name.
        if forms.is_empty() && decision.open_list().is_none() {
            let why = say!(self.language, bank_not_now, real = self.session.dice().real);
            let words = SHORTCUTS[..3].iter().map(|shortcuts| Shortcuts { keys: &[], ..*shortcuts });
            decision.misplaced.extend(words.map(|shortcuts| (shortcuts, why.clone())));
        }
        for (form, Shortcuts { words, keys }) in forms.into_iter().zip(SHORTCUTS) {
            let is_free = |key: &&[char]| decision.choices.iter().all(|other| !other.shortcuts.keys.contains(&key[0]));
            let shortcuts = Shortcuts { words, keys: keys.chunks(1).find(is_free).unwrap_or_default() };
            decision.choices.push(Choice {
                meaning: say!(self.language, bank_meaning, word = form.word),
                is_minor: true,
                ..Choice::new(form.title, shortcuts, Command::Fill(form.word))
            });
        }
    }

    /// For an auction that people have held aloud. A bot that is still in it has to be asked.
    fn auction_form(&self) -> Option<MoveForm> {
        let (language, Some((seat, &Question::Bid(auction)))) = (self.language, self.state.asked()) else {
            return None;
        };
        let Auction { site, lead, bidders, .. } = auction;
        let (site, least, no_one) =
            (self.square(site), self.board.title(site).opening_bid, say!(language, bank_no_one));
        let is_person = |seat: &Seat| self.session.bot(*seat).is_none();
        let (people, (winner, bid)) = (self.state.solvent().iter().filter(is_person), lead.unwrap_or((seat, least)));
        bidders.iter().all(|seat| is_person(&seat)).then(|| MoveForm {
            word: Correction::SALE,
            title: say!(language, bank_result),
            advice: say!(language, bank_result_advice, site, least),
            fields: vec![
                self.party_field("winner", say!(language, bank_winner), Some(winner), people.collect(), Some(no_one)),
                self.sum_field(say!(language, bank_winning_bid), bid),
            ],
        })
    }

    /// The answer with which a person who has agreed to this move completes it, if it takes one.
    pub fn assent_to(&self, made: Move) -> Option<Move> {
        let Move::Business(Answer::Offer(offer)) = made else { return None };
        self.session.bot(offer.to).is_none().then_some(Move::Business(Answer::Accept))
    }

    pub fn bad_correction(&self, why: BadCorrection) -> String {
        let language = self.language;
        match why {
            BadCorrection::NotPlaying => say!(language, bank_not_playing),
            BadCorrection::SameParty => say!(language, bank_same_party),
            BadCorrection::OutOfRange => {
                say!(language, bank_out_of_range, least = self.board.rules().smallest_note.value(), most = MAX_AMOUNT)
            }
            BadCorrection::NotInNotes(amount) => self.not_in_notes(amount, None),
            BadCorrection::ShortOfCash(seat) => {
                say!(language, bank_short_of_cash, name = self.name(seat), cash = self.state.player(seat).cash)
            }
            BadCorrection::NoSuchSquare => say!(language, bank_no_such_square, last = self.board.squares().len() - 1),
            BadCorrection::NoSuchSite => say!(language, bank_no_such_site),
            BadCorrection::NotNow => say!(language, move_not_now),
            BadCorrection::InQuestion => say!(language, bank_in_question),
            BadCorrection::BidTooLow { least } => self.illegal(Illegal::BidTooLow { least }),
            BadCorrection::WinnerIsShort { winner, by } => {
                say!(language, bank_winner_is_short, name = self.name(winner), short = by)
            }
        }
    }

    /// How many corrections stand, if any do.
    pub fn corrections_made(&self) -> Option<String> {
        let is_correction = |event: &&Event| {
            matches!(
                event,
                Event::Placed { .. }
                    | Event::DeedHandedOver { .. }
                    | Event::Paid(Payment { reason: Reason::Correction, .. })
            )
        };
        let count = self.events().filter(is_correction).count();
        (count > 0).then(|| say!(self.language, bank_corrections_made, count))
    }

    fn party_field(
        &self,
        key: &'static str,
        label: String,
        seat: Option<Seat>,
        players: Seats,
        other: Option<String>,
    ) -> FormField {
        let value = |seat: Option<Seat>| seat.map(|seat| seat.index().to_string()).unwrap_or_default();
        let parties = players.iter().map(|seat| (Some(seat), self.name(seat))).chain(other.map(|name| (None, name)));
        let values = parties.map(|(seat, name)| NamedValue { seat, ..NamedValue::new(value(seat), name) }).collect();
        FormField::new(key, label, value(seat), Input::OneOf { values })
    }

    fn square_field(
        &self,
        label: String,
        square: Option<Position>,
        is_offered: impl Fn(Position) -> bool,
    ) -> FormField {
        let named = |square: Position| NamedValue {
            square: Some(square.index() as u32),
            spellings: Some(self.spellings(square)),
            ..NamedValue::new(square.index(), self.square(square).to_owned())
        };
        let values = self.board.positions().filter(|&square| is_offered(square)).map(named).collect();
        FormField::new("square", label, square.unwrap_or_default().index().to_string(), Input::OneOf { values })
    }

    fn sum_field(&self, label: String, sum: Rupees) -> FormField {
        let step = self.board.rules().smallest_note.value().0.max(50);
        FormField::new("amount", label, sum.0.to_string(), Input::number("₹", step))
    }
}
