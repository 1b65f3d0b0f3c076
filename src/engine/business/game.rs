//! A game of Business as people play it: its board, its state and everyone's notes.

use std::sync::Arc;

use super::bots::{self, Bots, Policy, Strategists, Survey};
use super::notes::{Handover, Ledger};
use super::{Board, Event, Illegal, Move, Phase, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::rules::{Advice, BoardShape, Features, Imagined, Manner, Rules};
use crate::engine::{Ending, Face, Level, Levels, Objection, Outcome, Rupees, Seat, Seats, Sink};
use crate::engine::{Spelling, Terms, Throw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Arc<Board>,
    pub state: State,
    pub ledger: Ledger,
}

/// An event, and for a payment, how it was made in notes.
type Accounted = (Event, Option<Arc<Handover>>);

/// Moves the notes for each payment, and passes every event on with how it was paid. It is one type for every
/// listener, so that the referee is compiled once for them all.
struct Cashier<'a>(&'a mut Ledger, &'a mut dyn FnMut(Accounted));

impl Sink<Event> for Cashier<'_> {
    fn emit(&mut self, event: Event) {
        let handover = if let Event::Paid(payment) = &event { Some(self.0.follow(payment).into()) } else { None };
        self.1((event, handover));
    }
}

impl Rules for Game {
    type Layout = Board;
    type Move = Move;
    type Event = Accounted;
    type Illegal = Illegal;

    const HAS: Features = Features {
        decisions: true,
        bots: &Level::ALL,
        hints: true,
        money: true,
        dice: 2,
        player_limit: Some(super::Rules::MAX_PLAYERS),
        analysis: true,
        editor: Some(BoardShape::Ring),
        ..Features::BARE
    };

    fn new(board: Arc<Board>, players: usize) -> Self {
        Self { state: State::new(&board, players), ledger: Ledger::new(board.rules()), board }
    }

    fn seats(&self) -> Seats {
        self.state.seats()
    }

    fn asked(&self) -> Option<Seat> {
        self.state.asked().map(|(seat, _)| seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = *self.state.phase() { Some(outcome) } else { None }
    }

    fn round(&self) -> u32 {
        self.state.round()
    }

    fn is_between_rounds(&self) -> bool {
        *self.state.phase() == Phase::BetweenRounds
    }

    fn begins_round((event, _): &Accounted) -> bool {
        matches!(event, Event::RoundBegan { .. })
    }

    fn position(&self, seat: Seat) -> u32 {
        self.state.player(seat).position.index() as u32
    }

    /// The least bid stands for all bids.
    fn moves(&self) -> Vec<Move> {
        self.state.moves(&self.board).collect()
    }

    fn check(&self, made: Move) -> Result<(), Illegal> {
        self.state.check(&self.board, made)
    }

    fn spell(&self, made: Move) -> Spelling {
        let plain = Spelling { site: made.site().map(|site| self.board.name(site).to_owned()), ..made.verb().into() };
        match made {
            Move::Bid(amount) => Spelling { amount: Some(amount.0), ..plain },
            Move::Draw(number) => Spelling { amount: Some(number.into()), ..plain },
            Move::Offer(offer) => Spelling { terms: Some(Terms::of(&self.board, offer)), ..plain },
            Move::Correct(correction) => correction.into(),
            _ => plain,
        }
    }

    fn is_throw(made: Move) -> bool {
        made == Move::Throw
    }

    fn play(&mut self, made: Move, faces: &[Face], mut tell: impl FnMut(Accounted)) {
        let (throw, mut cashier) = (|| Throw(faces[0], faces[1]), Cashier(&mut self.ledger, &mut tell));
        self.state.apply(&self.board, made, throw, &mut cashier).expect("the move has been checked");
    }

    fn end(&mut self, ending: Ending, mut tell: impl FnMut(Accounted)) {
        self.state.end(&self.board, ending, &mut Cashier(&mut self.ledger, &mut tell));
    }

    fn imagine(&self, first: Option<Move>, manner: Manner, dice: &mut dyn Iterator<Item = QuickDice>) -> Vec<Imagined> {
        bots::imagine(&self.board, &self.state, first, manner, dice)
    }

    fn turn(&self) -> Option<Seat> {
        self.state.asked().map(|_| self.state.turn())
    }

    fn answers_to_weigh(&self) -> Vec<Move> {
        bots::answers_to_weigh(&self.board, &self.state)
    }

    fn begin_round(&mut self, mut tell: impl FnMut(Accounted)) {
        self.state.begin_round(&self.board, &mut Cashier(&mut self.ledger, &mut tell));
    }

    fn round_limit(&self) -> Option<u32> {
        Some(self.board.rules().max_rounds).filter(|&limit| limit > 0)
    }

    fn unlisted(&self, Spelling { verb, amount, terms, correction, .. }: &Spelling) -> Option<Move> {
        if verb == Move::DRAW {
            return u8::try_from((*amount)?).ok().map(Move::Draw);
        }
        let offer = terms.as_ref().and_then(|terms| terms.offer(&self.board));
        offer.map(Move::Offer).or(amount.map(Rupees).map(Move::Bid)).or(correction.map(Move::Correct))
    }

    fn drawn(&self, random: impl FnOnce(u64) -> u64) -> Option<Move> {
        let (&Phase::Asking(Question::Card(deck, _)), decks) = (self.state.phase(), self.state.decks()) else {
            return None;
        };
        decks.pick(&self.board, deck, random(2 * u64::from(decks.draws(deck)) + deck as u64)).map(Move::Draw)
    }

    fn is_correction(made: Move) -> bool {
        matches!(made, Move::Correct(_))
    }

    fn is_interjection(&self) -> bool {
        self.state.asked().is_some_and(|(seat, question)| {
            seat != self.state.turn() || matches!(question, Question::Bid(_) | Question::Trade(_))
        })
    }

    fn score(&self, seat: Seat) -> u64 {
        self.state.net_worth(&self.board, seat).0
    }

    fn tie_break(&self, seat: Seat) -> u32 {
        self.state.sites(seat).len()
    }

    fn cash(&self, seat: Seat) -> Option<Rupees> {
        Some(self.state.player(seat).cash)
    }

    fn still_playing(&self) -> Seats {
        self.state.solvent()
    }

    fn knocks_out((event, _): &Accounted) -> Option<Seat> {
        if let Event::Bankrupt { debt, .. } = event { Some(debt.debtor) } else { None }
    }

    fn bot_move(&self, levels: Levels, seed: u64) -> Option<Move> {
        let (board, state) = (&self.board, &self.state);
        let Some((seat, question)) = state.deciding() else { return self.drawn(|_| seed) };
        Some(match board.rules().is_plain() {
            true => Bots { levels, seed }.choose(board, state, seat, question),
            false => {
                Strategists::new(&Survey::of(board), levels, state.seats().len()).choose(board, state, seat, question)
            }
        })
    }

    fn without_offer(&self, made: Move) -> Move {
        self.default_move().filter(|_| matches!(made, Move::Offer(_))).unwrap_or(made)
    }

    fn objection(&self, made: Move, level: Level) -> Option<Objection> {
        (made != Move::Accept).then(|| bots::objection(&self.board, &self.state, level))?
    }

    fn advise(&self, levels: Levels, seed: u64) -> Option<Advice<Move>> {
        let advice = bots::advise(&self.board, &self.state, &levels, seed);
        Some(Advice { moves: advice.moves, chances: advice.chances, bid_limit: advice.bid_limit })
    }
}

impl Game {
    /// What Enter alone answers.
    pub fn default_move(&self) -> Option<Move> {
        self.state.asked().map(|(seat, question)| bots::by_default(&self.board, &self.state, seat, question))
    }
}
