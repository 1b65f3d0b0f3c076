//! Thinking that may take a while, cut loose from the session so that it can happen on another thread.

use crate::engine::Levels;
use crate::engine::game::{Advice, Game, Move};

/// A copy of what a person at the table can see.
pub struct Snapshot {
    pub(super) game: Game,
    pub(super) levels: Levels,
    pub(super) seed: u64,
    pub(super) version: u64,
}

/// A bot's move, which holds only for the game as it was in the snapshot.
#[derive(Clone, Copy, Debug)]
pub struct BotMove {
    pub(super) made: Option<Move>,
    pub(super) version: u64,
}

impl Snapshot {
    pub fn bot_move(&self) -> BotMove {
        BotMove { made: self.game.bot_move(self.levels, self.seed), version: self.version }
    }

    /// A hint for whoever is asked; none in a game with nothing to decide.
    pub fn advise(&self) -> Option<Advice> {
        self.game.advise(self.levels, self.seed)
    }
}
