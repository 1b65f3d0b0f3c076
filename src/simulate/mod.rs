//! Many games between bots, and their statistics.

mod summary;
mod tally;

pub use summary::{Rate, Summary};
pub use tally::Cause;

use std::sync::Arc;

use rayon::prelude::*;

use crate::bots::{self, Bots, Company, Glancing, Level};
use crate::dice::{Dice, Purpose, QuickDice};
use crate::edition::{Edition, Layout};
use crate::rules::business::{self, Board};
use crate::rules::race::{self, Track};
use crate::rules::{Ending, UNATTENDED_ROUNDS, Unheard};
use tally::Tally;

/// The games that a thread takes at a time: few enough to share out slow games evenly, and enough to make the
/// sharing cheap for quick ones.
fn batch_size(games: u64) -> u64 {
    (games / 256).clamp(1, 4096)
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub edition: Arc<Edition>,
    /// Two to four for Business; Race has none.
    pub bots: Vec<Level>,
    pub games: u64,
    pub seed: u64,
}

impl Trial {
    pub fn players(&self) -> usize {
        self.edition.track().map_or(self.bots.len(), |track| track.rules().players as usize)
    }

    /// Plays on rayon's current pool, and calls `progress` with the size of each finished batch.
    ///
    /// Each game's dice come from its number and all sums are integers, so threads do not change the result.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Summary {
        let size = batch_size(self.games);
        let bot_seed = Dice::new(Some(self.seed)).derive(Purpose::Bots, 0);
        let batches = (0..self.games.div_ceil(size)).into_par_iter().fold(Tally::default, |mut tally, batch| {
            let numbers = batch * size..self.games.min((batch + 1) * size);
            for number in numbers.clone() {
                match &self.edition.layout {
                    Layout::Business(board) => self.business(board, number, bot_seed, &mut tally),
                    Layout::Race(track) => self.race(track, number, &mut tally),
                }
            }
            progress(numbers.end - numbers.start);
            tally
        });
        Summary::of(self, &batches.reduce(Tally::default, Tally::merged))
    }

    /// Seats rotate: the player in the first seat of game `number`.
    fn opener(&self, number: u64) -> usize {
        (number % self.players() as u64) as usize
    }

    fn business(&self, board: &Board, number: u64, bot_seed: u64, tally: &mut Tally) {
        let (players, opener) = (self.players(), self.opener(number));
        let mut company = Company::default();
        company
            .iter_mut()
            .zip(self.bots[opener..].iter().chain(&self.bots[..opener]))
            .for_each(|(seat, bot)| *seat = Some(*bot));
        let (mut state, mut dice) = (business::State::new(board, players), QuickDice::new(self.seed, number));
        let last_round = board.rules().last_round();
        // Without look-ahead nothing is decided at a throw, and the loop compiled for that is much quicker.
        let outcome = if self.bots.contains(&Level::Hard) {
            let mut bots = Bots { company, seed: bot_seed.wrapping_add(number << 24) };
            bots::play_out(board, &mut state, last_round, &mut bots, &mut dice, tally)
        } else {
            bots::play_out(board, &mut state, last_round, &mut Glancing(company), &mut dice, tally)
        };
        tally.count_game(state.round(), outcome.ending == Ending::RoundLimit && board.rules().max_rounds == 0);
        tally.share_win(outcome.winners, opener, players);
    }

    fn race(&self, track: &Track, number: u64, tally: &mut Tally) {
        let (mut state, mut dice) = (race::State::new(track), QuickDice::new(self.seed, number));
        let outcome = loop {
            _ = match state.phase() {
                race::Phase::Over(outcome) => break outcome,
                _ if state.round() >= UNATTENDED_ROUNDS && state.is_between_rounds() => {
                    state.end(track, Ending::RoundLimit)
                }
                _ => state.throw(track, dice.face(), &mut Unheard),
            };
        };
        tally.turns += u64::from(state.round()) * self.players() as u64;
        tally.count_game(state.round(), outcome.ending == Ending::RoundLimit);
        match outcome.winners.len() {
            1 => tally.share_win(outcome.winners, self.opener(number), self.players()),
            _ => tally.draws += 1,
        }
    }
}
