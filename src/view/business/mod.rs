//! Business, described. Only these files know its questions, moves and events.

mod bank;
pub mod board;
mod closing;
mod deal;
mod decision;
mod hint;
mod json;
mod payment;
mod refusal;
pub mod rulebook;
mod sites;
mod status;
mod story;

use std::sync::Arc;

use super::language::Language;
use super::titles;
use crate::engine::Seat;
use crate::engine::business::notes::Ledger;
use crate::engine::business::{Board, Position, State};
use crate::play::session::Session;

pub(super) struct View<'a> {
    pub language: Language,
    pub session: &'a Session,
    pub board: &'a Arc<Board>,
    pub state: &'a State,
    pub ledger: &'a Ledger,
}

impl View<'_> {
    fn name(&self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }

    fn names_of(&self, sites: impl IntoIterator<Item = Position>) -> String {
        self.language.and(sites.into_iter().map(|site| self.board.name(site)))
    }
}
