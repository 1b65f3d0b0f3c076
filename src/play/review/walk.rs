//! Playing a game's moves again, to look at it as it stood before any of them.

use crate::engine::game::Game;
use crate::play::history::{History, Played};
use crate::play::session::Session;

pub struct Walk {
    start: History,
    now: History,
    pub moves: Vec<Played>,
}

impl Walk {
    pub fn of(session: &Session) -> Self {
        Self { start: session.blank_history(), now: session.blank_history(), moves: session.moves().to_vec() }
    }

    /// The game after `count` moves, and before any round that follows them. Going back starts afresh.
    pub fn after(&mut self, count: usize) -> &Game {
        if count < self.now.moves.len() {
            self.now = self.start.clone();
        }
        self.moves[self.now.moves.len()..count].iter().for_each(|played| self.now.repeat(played));
        &self.now.game
    }

    /// The game at the question that the move of this `index` answered.
    pub fn before(&mut self, index: usize) -> &Game {
        self.after(index);
        self.now.catch_up_to(self.moves[index].round);
        &self.now.game
    }
}
