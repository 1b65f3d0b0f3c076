//! Keeping the bank for a table with real dice: corrections, and an auction or a deal that is entered whole.

use serde::Deserialize;

use super::View;
use crate::engine::business::{
    Auction, BadCorrection, Correction, Event, Illegal, Move as Answer, Payment, Question, Reason,
};
use crate::engine::edition::MAX_AMOUNT;
use crate::engine::game::Move;
use crate::engine::{Rupees, Seat, Seats};
use crate::view::conversation::decision::{Choice, Command, Decision, Shortcuts};
use crate::view::forms::bank_form::{BankField, BankForm, BankInput, Party};
use crate::view::wording::language::say;

/// The word before an [`AuctionResult`].
const RESULT: &str = "result";

#[derive(Deserialize)]
struct AuctionResult {
    winner: Option<usize>,
    amount: u64,
}

impl View<'_> {
    /// The forms for the corrections that can be made now.
    pub fn corrections(&self) -> Vec<BankForm> {
        let (language, asked) = (self.language, self.state.asked().filter(|_| self.session.dice().real));
        let Some((seat, Question::Throw)) = asked else { return Vec::new() };
        let (players, bank) = (self.state.solvent(), Some(say!(language, bank_the_bank)));
        let transfer = vec![
            self.party_field("from", say!(language, bank_from), Some(seat), players, bank.clone()),
            self.party_field("to", say!(language, bank_to), None, players, bank),
            self.sum_field(say!(language, bank_sum), Rupees::ZERO),
        ];
        let square = BankField {
            key: "square",
            label: say!(language, bank_square),
            value: Some(self.state.player(seat).position.index() as u64),
            input: BankInput::Square {
                names: self.board.positions().map(|square| self.square(square).to_owned()).collect(),
                spellings: self.board.positions().map(|square| self.spellings(square)).collect(),
            },
        };
        let place = vec![self.party_field("player", say!(language, bank_whose), Some(seat), players, None), square];
        let form = |word, title, advice, fields| BankForm { word, title, advice, fields };
        vec![
            form(Correction::TRANSFER, say!(language, bank_transfer), say!(language, bank_transfer_advice), transfer),
            form(Correction::PLACE, say!(language, bank_place), say!(language, bank_place_advice), place),
        ]
    }

    /// The ways to a correction, or why there are none.
    pub(super) fn add_corrections(&self, decision: &mut Decision) {
        const SHORTCUTS: [Shortcuts; 2] = [
            Shortcuts { words: &[Correction::TRANSFER], keys: &['c'] },
            Shortcuts { words: &[Correction::PLACE], keys: &['p'] },
        ];
        let forms = self.corrections();
        // Where a site alone is an answer, one of them may have such a name.
        if forms.is_empty() && decision.open_list().is_none() {
            let why = say!(self.language, bank_not_now, real = self.session.dice().real);
            decision.misplaced.extend(SHORTCUTS.map(|shortcuts| (Shortcuts { keys: &[], ..shortcuts }, why.clone())));
        }
        decision.choices.extend(forms.into_iter().zip(SHORTCUTS).map(|(form, shortcuts)| Choice {
            meaning: say!(self.language, bank_meaning, word = form.word),
            is_minor: true,
            ..Choice::new(form.title, shortcuts, Command::Fill(form.word))
        }));
    }

    /// For an auction that people have held aloud. A bot has to be asked.
    pub fn auction_form(&self) -> Option<BankForm> {
        let (language, Some((seat, &Question::Bid(auction)))) = (self.language, self.state.asked()) else {
            return None;
        };
        let Auction { site, lead, bidders, .. } = auction;
        let (site, least, no_one) = (self.square(site), auction.least_bid(self.board), say!(language, bank_no_one));
        (lead.is_none() && bidders.iter().all(|seat| self.session.bot(seat).is_none())).then(|| BankForm {
            word: RESULT,
            title: say!(language, bank_result),
            advice: say!(language, bank_result_advice, site, least),
            fields: vec![
                self.party_field("winner", say!(language, bank_winner), Some(seat), bidders, Some(no_one)),
                self.sum_field(say!(language, bank_winning_bid), least),
            ],
        })
    }

    /// The moves that an [auction's form](Self::auction_form) comes to; none if `entry` is not from one.
    pub fn auction_moves(&self, entry: &str) -> Option<Result<Vec<Move>, String>> {
        let AuctionResult { winner, amount } = serde_json::from_str(entry.strip_prefix(RESULT)?).ok()?;
        let sale = match winner {
            Some(winner) => Some((Seat::new(winner)?, Rupees(amount))),
            None => None,
        };
        let moves = self.auction_form().and(self.session.game().business())?.moves_to_end_auction(sale);
        Some(moves.map(|moves| moves.into_iter().map(Move::Business).collect()).map_err(|why| match (why, sale) {
            (Illegal::ShortOfCash { by }, Some((winner, _))) => {
                say!(self.language, bank_winner_is_short, name = self.name(winner), short = by)
            }
            _ => self.illegal(why),
        }))
    }

    /// The answer with which a person who has agreed to this move completes it, if it takes one.
    pub fn assent_to(&self, made: Move) -> Option<Move> {
        let Move::Business(Answer::Offer(offer)) = made else { return None };
        self.session.bot(offer.to).is_none().then_some(Move::Business(Answer::Accept))
    }

    pub(super) fn bad_correction(&self, why: BadCorrection) -> String {
        let language = self.language;
        match why {
            BadCorrection::NotPlaying => say!(language, bank_not_playing),
            BadCorrection::SameParty => say!(language, bank_same_party),
            BadCorrection::OutOfRange => {
                say!(language, bank_out_of_range, least = self.board.rules().smallest_note.value(), most = MAX_AMOUNT)
            }
            BadCorrection::NotInNotes(amount) => self.illegal(Illegal::NotInNotes(amount)),
            BadCorrection::ShortOfCash(seat) => {
                say!(language, bank_short_of_cash, name = self.name(seat), cash = self.state.player(seat).cash)
            }
            BadCorrection::NoSuchSquare => say!(language, bank_no_such_square, last = self.board.squares().len() - 1),
        }
    }

    /// How many corrections stand, if any do.
    pub(super) fn corrections_made(&self) -> Option<String> {
        let is_correction = |event: &&Event| {
            matches!(event, Event::Placed { .. } | Event::Paid(Payment { reason: Reason::Correction, .. }))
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
    ) -> BankField {
        let players = players.iter().map(|seat| Party { seat: Some(seat), name: self.name(seat) });
        let parties = players.chain(other.map(|name| Party { seat: None, name })).collect();
        BankField { key, label, value: seat.map(|seat| seat.index() as u64), input: BankInput::Party { parties } }
    }

    fn sum_field(&self, label: String, sum: Rupees) -> BankField {
        let input = BankInput::Sum { step: self.board.rules().smallest_note.value().0.max(50) };
        BankField { key: "amount", label, value: Some(sum.0), input }
    }
}
