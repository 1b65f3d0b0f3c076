//! Business, described. Only these files know its questions, moves and events.

mod asking;
mod board;
mod describe;
mod introduce;
mod rulebook;
mod status;
mod telling;

use std::sync::Arc;

use crate::engine::Seat;
use crate::engine::business::notes::Ledger;
use crate::engine::business::{Board, Deck, Game, Position, State};
use crate::play::session::Session;
use crate::view::wording::language::{Language, say};
use crate::view::wording::local_names::{LocalNames, Spellings};
use crate::view::wording::titles;

pub fn deck(language: Language, deck: Deck) -> String {
    match deck {
        Deck::Chance => say!(language, deck_chance),
        Deck::Chest => say!(language, deck_chest),
    }
}

impl<'a> LocalNames<'a> {
    fn square(self, square: Position) -> &'a str {
        self.text(self.edition.board().map_or("", |board| board.name(square)))
    }
}

pub(super) struct View<'a> {
    pub language: Language,
    pub session: &'a Session,
    pub game: &'a Game,
    pub board: &'a Arc<Board>,
    pub state: &'a State,
    pub ledger: &'a Ledger,
}

impl<'a> View<'a> {
    pub fn new(language: Language, session: &'a Session, game: &'a Game) -> Self {
        let Game { board, state, ledger } = game;
        Self { language, session, game, board, state, ledger }
    }

    fn name(&self, seat: Seat) -> String {
        titles::player(self.language, &self.session.players()[seat.index()])
    }

    fn names(&self) -> LocalNames<'a> {
        LocalNames::new(self.language, self.session.edition())
    }

    /// For people. JSON has the board's own name for it.
    fn square(&self, square: Position) -> &'a str {
        self.names().square(square)
    }

    fn spellings(&self, square: Position) -> Spellings {
        Spellings { language: self.language, edition: self.session.edition().clone(), square: square.index() }
    }

    fn names_of(&self, sites: impl IntoIterator<Item = Position>) -> String {
        self.language.and(sites.into_iter().map(|site| self.square(site)))
    }
}
