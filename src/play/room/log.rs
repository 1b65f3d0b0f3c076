//! The end of a room's log, and of the list of what made its steps. The rest is read from the [`Past`](super::Past).

use std::collections::VecDeque;

use super::state::{Cause, News, Step};

/// Enough for the turn on show, and for a request that is sent again.
const KEPT: usize = 64;

#[derive(Default)]
pub struct Log {
    /// Of this game, or this stay in the lobby, with the step of each entry.
    entries: VecDeque<(u64, News)>,
    /// How many entries came before those.
    earlier: usize,
    /// The latest steps that were not bots' moves.
    causes: VecDeque<(u64, Cause)>,
}

impl Log {
    pub(super) fn record(&mut self, number: u64, Step { cause, news }: Step) {
        let dropped = (self.entries.len() + news.len()).saturating_sub(KEPT).min(self.entries.len());
        self.entries.drain(..dropped);
        self.earlier += dropped;
        self.entries.extend(news.into_iter().map(|news| (number, news)));
        if cause != Cause::Bot {
            self.causes.drain(..self.causes.len().saturating_sub(KEPT - 1));
            self.causes.push_back((number, cause));
        }
    }

    /// For a new game, or a new stay in the lobby.
    pub(super) fn begin_again(&mut self) {
        (self.entries, self.earlier) = Default::default();
    }

    /// The entries from this step on, as far as they are kept, and the index of the first. The latest step's always are.
    pub fn since(&self, step: u64) -> (usize, impl Iterator<Item = &(u64, News)>) {
        let first = self.entries.partition_point(|(earlier, _)| *earlier < step);
        (self.earlier + first, self.entries.range(first..))
    }

    /// The first step after this one that was not a bot's move.
    pub(super) fn cause_after(&self, step: u64) -> Option<(u64, Cause)> {
        self.causes.iter().find(|(later, _)| *later > step).copied()
    }
}
