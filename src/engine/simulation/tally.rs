//! Running counts over many games. Their size does not depend on how many.

use crate::engine::business::simulation::Counts;
use crate::engine::{MAX_SEATS, Seats};

/// A win is counted in parts that any number of players can share.
pub(super) const PARTS_OF_A_WIN: u64 = 840;

/// The player in each seat, as an index into the players as they were named.
pub(super) type Order = [usize; MAX_SEATS];

#[derive(Default)]
pub struct Tally {
    pub(super) unfinished: u64,
    pub(super) draws: u64,
    pub(super) race_throws: u64,
    pub(super) wins_by_player: [u64; MAX_SEATS],
    pub(super) wins_by_seat: [u64; MAX_SEATS],
    /// The number of games of each length in rounds.
    pub(super) lengths: Vec<u64>,
    pub(super) business: Counts,
}

impl Tally {
    pub(super) fn count_game(&mut self, rounds: u32, is_unfinished: bool) {
        self.lengths.resize(self.lengths.len().max(rounds as usize + 1), 0);
        self.lengths[rounds as usize] += 1;
        self.unfinished += u64::from(is_unfinished);
    }

    pub(super) fn throws(&self) -> u64 {
        self.race_throws + self.business.turns
    }

    pub(super) fn share_win(&mut self, winners: Seats, order: &Order) {
        for seat in winners.iter() {
            let parts = PARTS_OF_A_WIN / winners.len() as u64;
            self.wins_by_seat[seat.index()] += parts;
            self.wins_by_player[order[seat.index()]] += parts;
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        let add = |sums: &mut [u64], more: &[u64]| sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        self.unfinished += other.unfinished;
        self.draws += other.draws;
        self.race_throws += other.race_throws;
        add(&mut self.wins_by_player, &other.wins_by_player);
        add(&mut self.wins_by_seat, &other.wins_by_seat);
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        add(&mut self.lengths, &other.lengths);
        self.business.add(&other.business);
        self
    }
}
