//! Thinking that may take a while, cut loose from the session so that it can happen on another thread.

use super::{Game, Session};
use crate::bots::{self, Advice, Bots, Company, Players};
use crate::dice::Purpose;
use crate::rules::business::Choice;

/// A copy of what a person at the table can see.
pub struct Thought {
    game: Game,
    company: Company,
    seed: u64,
    version: u64,
}

/// A bot's move, which holds only for the game as it was when the thought began.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub(super) choice: Choice,
    pub(super) version: u64,
}

impl Session {
    /// Its randomness comes from the seed and the number of the move, so a break or an undo changes nothing.
    pub fn thought(&self) -> Thought {
        Thought {
            game: self.game().clone(),
            company: std::array::from_fn(|seat| self.occupants.get(seat).and_then(|occupant| occupant.bot)),
            seed: self.dice().derive(Purpose::Bots, self.moves.len() as u64),
            version: self.version,
        }
    }
}

impl Thought {
    /// The move of the bot that is asked, for [`Session::play_decision`].
    pub fn decide(&self) -> Decision {
        let choice = match (self.game.business(), self.game.asked()) {
            (Some(game), Some((seat, question))) => {
                Bots { company: self.company, seed: self.seed }.choose(&game.board, &game.state, seat, question)
            }
            _ => Choice::Throw,
        };
        Decision { choice, version: self.version }
    }

    /// A hint for whoever is asked; none in Race, where there is nothing to decide.
    pub fn advise(&self) -> Option<Advice> {
        self.game.business().map(|game| bots::advise(&game.board, &game.state, &self.company, self.seed))
    }
}
