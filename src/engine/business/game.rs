//! A game of Business as people play it: its board, its state and everyone's notes.

use std::sync::Arc;

use super::notes::{Handover, Ledger};
use super::{Board, Event, Illegal, Move, Phase, Question, State, bots};
use crate::engine::{Ending, Face, NoEvents, Outcome, Rupees, Seat, Seats, Sink, Throw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Arc<Board>,
    pub state: State,
    pub ledger: Ledger,
}

/// Moves the notes for each payment, and passes every event on with how it was paid.
struct Cashier<'a, F>(&'a mut Ledger, F);

impl<F: FnMut(Event, Option<Handover>)> Sink<Event> for Cashier<'_, F> {
    fn emit(&mut self, event: Event) {
        let handover = if let Event::Paid(payment) = &event { Some(self.0.follow(payment)) } else { None };
        self.1(event, handover);
    }
}

impl Game {
    pub fn new(board: Arc<Board>, players: usize) -> Self {
        Self { state: State::new(&board, players), ledger: Ledger::new(board.rules()), board }
    }

    pub fn asked(&self) -> Option<Seat> {
        self.state.asked().map(|(seat, _)| seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = *self.state.phase() { Some(outcome) } else { None }
    }

    pub fn is_between_rounds(&self) -> bool {
        *self.state.phase() == Phase::BetweenRounds
    }

    pub fn still_playing(&self) -> Seats {
        self.state.solvent()
    }

    pub fn round_limit(&self) -> Option<u32> {
        Some(self.board.rules().max_rounds).filter(|&limit| limit > 0)
    }

    pub fn position(&self, seat: Seat) -> u32 {
        self.state.player(seat).position.index() as u32
    }

    pub fn score(&self, seat: Seat) -> u64 {
        self.state.net_worth(&self.board, seat).0
    }

    /// What Enter alone answers.
    pub fn default_move(&self) -> Option<Move> {
        self.state.asked().map(|(seat, question)| bots::by_default(&self.board, &self.state, seat, question))
    }

    /// The bids and passes that end an auction, in which no one has bid yet, with this `sale` or with none.
    pub fn moves_to_end_auction(&self, sale: Option<(Seat, Rupees)>) -> Result<Vec<Move>, Illegal> {
        let (mut state, mut moves) = (self.state, Vec::new());
        let Phase::Asking(Question::Bid(opening)) = *state.phase() else { return Err(Illegal::NotNow) };
        let least = opening.least_bid(&self.board);
        match sale {
            _ if opening.lead.is_some() => return Err(Illegal::NotNow),
            Some((winner, _)) if !opening.bidders.contains(winner) => return Err(Illegal::NotNow),
            // A winner who could not raise the least bid would be passed over, and no move would be refused.
            Some((_, bid)) if bid < least => return Err(Illegal::BidTooLow { least }),
            Some((winner, bid)) if state.player(winner).cash < bid => {
                return Err(Illegal::ShortOfCash { by: bid - state.player(winner).cash });
            }
            _ => {}
        }
        while let Some((seat, Question::Bid(_))) = state.asked() {
            let made = sale.filter(|(winner, _)| *winner == seat).map_or(Move::Pass, |(_, bid)| Move::Bid(bid));
            state.apply(&self.board, made, || unreachable!("an auction takes no throw"), &mut NoEvents)?;
            moves.push(made);
        }
        Ok(moves)
    }

    /// `faces` has two for a throw.
    pub fn play(
        &mut self,
        made: Move,
        faces: &[Face],
        tell: impl FnMut(Event, Option<Handover>),
    ) -> Result<(), Illegal> {
        self.state.apply(&self.board, made, || Throw(faces[0], faces[1]), &mut Cashier(&mut self.ledger, tell))
    }

    pub fn begin_round(&mut self, tell: impl FnMut(Event, Option<Handover>)) {
        self.state.begin_round(&self.board, &mut Cashier(&mut self.ledger, tell));
    }

    pub fn end(&mut self, ending: Ending, tell: impl FnMut(Event, Option<Handover>)) {
        self.state.end(&self.board, ending, &mut Cashier(&mut self.ledger, tell));
    }
}
