//! Race, described. Only these files know its question, moves and events.
//!
//! A jump back is a snake on a track that has ladders too, and otherwise a penalty square.

mod bank;
mod describe;
mod introduce;
mod rulebook;
mod story;

use super::wording::language::Language;
use super::wording::titles;
use crate::engine::Seat;
use crate::engine::race::{Game, State, Track};
use crate::play::session::Session;

pub(super) struct View<'a> {
    language: Language,
    session: &'a Session,
    track: &'a Track,
    state: &'a State,
}

impl<'a> View<'a> {
    pub fn new(language: Language, session: &'a Session, Game { track, state }: &'a Game) -> Self {
        Self { language, session, track, state }
    }

    fn name(&self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }
}
