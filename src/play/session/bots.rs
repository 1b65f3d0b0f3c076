//! A session's bots: thinking on a snapshot, and making the move that comes of it.

use std::ops::Range;

use super::{BotMove, Refusal, Session, Snapshot, Waiting};
use crate::engine::Ending;
use crate::engine::dice::Purpose;
use crate::play::history::Action;

impl Session {
    /// Its randomness comes from the seed and the number of the move, so a break or an undo changes nothing.
    pub fn snapshot(&self) -> Snapshot {
        let seed = self.dice().derive(Purpose::Bots, self.moves().len() as u64);
        Snapshot { game: self.game().clone(), levels: self.bots, seed, version: self.version }
    }

    /// Thinks for the bot that is awaited, and makes its move.
    pub fn play_bot(&mut self) -> Result<Range<usize>, Refusal> {
        self.play_bot_move(self.snapshot().bot_move())
    }

    pub fn play_bot_move(&mut self, BotMove { made, version }: BotMove) -> Result<Range<usize>, Refusal> {
        if version != self.version || self.waiting() != Waiting::Bot {
            return Err(Refusal::Overtaken);
        }
        self.make(match self.game().asked().zip(made).filter(|_| !self.is_due_to_stop()) {
            Some((seat, made)) => Action::Move { seat, by_bot: true, made, faces: self.coming_faces(made) },
            None => Action::End(Ending::RoundLimit),
        })
    }
}
