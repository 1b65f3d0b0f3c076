//! Plays a simulation a batch at a time, so that whoever has threads can share it out.

use std::array;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::tally::{Order, Tally};
use crate::engine::business::bots::{Level, Levels, Survey};
use crate::engine::business::{self, Board};
use crate::engine::dice::{Dice, Purpose, QuickDice};
use crate::engine::edition::Edition;
use crate::engine::race::{self, Track};
use crate::engine::{Ending, USUAL_SEATS};

#[derive(Clone, Debug)]
pub struct Simulation {
    pub edition: Arc<Edition>,
    /// As many as the edition seats, for Business; Race has none.
    pub bots: Vec<Level>,
    pub games: u64,
    pub seed: u64,
}

impl Simulation {
    /// With the bots that play an edition most as people do: simple ones buy as families do, but never make the deals
    /// that a game with sets needs.
    pub fn like_a_family(edition: Arc<Edition>, seats: usize, games: u64) -> Self {
        let level = edition.board().map(|board| if board.rules().is_plain() { Level::Easy } else { Level::Normal });
        Self { edition, bots: level.map(|level| vec![level; seats]).unwrap_or_default(), games, seed: 1 }
    }

    pub fn players(&self) -> usize {
        self.edition.track().map_or(self.bots.len(), |track| track.rules().players as usize)
    }

    pub fn batches(&self) -> u64 {
        self.games.div_ceil(self.batch_size())
    }

    /// Few enough games to share out slow ones evenly, and enough to make the sharing cheap for quick ones.
    fn batch_size(&self) -> u64 {
        (self.games / 256).clamp(1, 4096)
    }

    /// Adds the games of one of the [batches](Self::batches) to `tally`, and returns how many they were.
    ///
    /// Each game's dice and seats come from its number and all sums are integers, so batches can be played in any
    /// order, on any threads, with the same result.
    pub fn play_batch(&self, batch: u64, tally: &mut Tally) -> u64 {
        let numbers = batch * self.batch_size()..self.games.min((batch + 1) * self.batch_size());
        if let Some(board) = self.edition.board() {
            self.play_business(board, numbers.clone(), tally);
        } else if let Some(track) = self.edition.track() {
            self.play_race(track, numbers.clone(), tally);
        }
        numbers.end - numbers.start
    }

    fn play_business(&self, board: &Board, numbers: Range<u64>, tally: &mut Tally) {
        let (survey, bot_seed) = (Survey::of(board), Dice::new(self.seed).derive(Purpose::Bots, 0));
        // A large table has too many orders to take in turn.
        let orders = if self.bots.len() <= USUAL_SEATS { seat_orders(&self.bots) } else { Vec::new() };
        let mut in_turn = orders.iter().cycle().skip((numbers.start % orders.len().max(1) as u64) as usize);
        for number in numbers {
            let (order, levels) = match in_turn.next() {
                Some(seating) => seating,
                None => &drawn_order(&self.bots, self.seed, number),
            };
            let (dice, seed) = (QuickDice::new(self.seed, number), bot_seed.wrapping_add(number << 24));
            let (outcome, rounds) = business::simulation::play(&survey, *levels, dice, seed, &mut tally.business);
            tally.count_game(rounds, outcome.ending == Ending::RoundLimit && board.rules().max_rounds == 0);
            tally.share_win(outcome.winners, order);
        }
    }

    /// The players are all alike, so each keeps one seat.
    fn play_race(&self, track: &Track, numbers: Range<u64>, tally: &mut Tally) {
        for number in numbers {
            let (outcome, state) = race::simulation::play(track, QuickDice::new(self.seed, number));
            tally.race_throws += state.throws();
            tally.count_game(state.round(), outcome.ending == Ending::RoundLimit);
            match outcome.winners.len() {
                1 => tally.share_win(outcome.winners, &array::from_fn(|seat| seat)),
                _ => tally.draws += 1,
            }
        }
    }
}

/// Every order in which `bots` can sit.
fn seat_orders(bots: &[Level]) -> Vec<(Order, Levels)> {
    permutations(&by_level(bots)).iter().map(|order| seated(bots, order)).collect()
}

/// The order that is drawn for game `number`.
fn drawn_order(bots: &[Level], seed: u64, number: u64) -> (Order, Levels) {
    let mut order = by_level(bots);
    Dice { drawn: number, ..Dice::new(seed) }.shuffle(&mut order);
    seated(bots, &order)
}

/// Seating starts from this order, so that the order in which the bots are named changes no game.
fn by_level(bots: &[Level]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..bots.len()).collect();
    order.sort_by_key(|&player| Reverse(bots[player] as u8));
    order
}

fn seated(bots: &[Level], order: &[usize]) -> (Order, Levels) {
    let player = |seat: usize| order.get(seat).copied();
    (array::from_fn(|seat| player(seat).unwrap_or_default()), array::from_fn(|seat| Some(bots[player(seat)?])))
}

/// The rotations of an order come together, so that a few games already share the seats fairly.
fn permutations(players: &[usize]) -> Vec<Vec<usize>> {
    let [first, others @ ..] = players else { return vec![Vec::new()] };
    let circles = permutations(others).into_iter().map(|others| [vec![*first], others].concat());
    circles.flat_map(|circle| (0..circle.len()).map(move |turn| [&circle[turn..], &circle[..turn]].concat())).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_large_table_draws_its_order_for_each_game() {
        let bots = [&[Level::Hard], &[Level::Easy; 7][..]].concat();
        let mut seats_of_hard = [0; 8];
        for number in 0..800 {
            let (order, levels) = drawn_order(&bots, 1, number);
            assert_eq!(BTreeSet::from_iter(order).len(), 8);
            assert_eq!(levels, order.map(|player| Some(bots[player])));
            seats_of_hard[order.iter().position(|&player| player == 0).unwrap()] += 1;
        }
        // A hundred each, with a standard deviation under ten.
        assert!(seats_of_hard.iter().all(|times| (65..135).contains(times)), "{seats_of_hard:?}");
    }

    #[test]
    fn the_bots_sit_in_every_order_once() {
        for (players, factorial) in [(2, 2), (3, 6), (4, 24)] {
            let orders = seat_orders(&Level::ALL[..players]);
            let distinct: BTreeSet<_> = orders.iter().map(|(order, _)| order).collect();
            assert_eq!((orders.len(), distinct.len()), (factorial, factorial));
            for (order, levels) in &orders {
                assert_eq!(BTreeSet::from_iter(&order[..players]).len(), players);
                assert!(levels.iter().flatten().eq(order[..players].iter().map(|&player| &Level::ALL[player])));
            }
        }
    }
}
