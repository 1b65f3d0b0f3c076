//! Running counts over many games. Their size does not depend on how many.

use crate::rules::business::{Event, MAX_SQUARES, Payment, Reason};
use crate::rules::{MAX_SEATS, Seats, Sink};

/// A win is counted in parts that two, three or four players can share.
pub(super) const PARTS_OF_A_WIN: u64 = 12;

/// What bankrupted a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rent,
    Gift,
    Fine,
    Card,
    Bail,
    IncomeTax,
    Fee,
}

impl Cause {
    pub const ALL: [Self; 7] = [Self::Rent, Self::Gift, Self::Fine, Self::Card, Self::Bail, Self::IncomeTax, Self::Fee];

    /// None for what is never owed.
    fn of(reason: Reason) -> Option<Self> {
        match reason {
            Reason::Rent { .. } => Some(Self::Rent),
            Reason::Gift => Some(Self::Gift),
            Reason::Fine(_) => Some(Self::Fine),
            Reason::Card => Some(Self::Card),
            Reason::Bail => Some(Self::Bail),
            Reason::IncomeTax => Some(Self::IncomeTax),
            Reason::Fee(_) => Some(Self::Fee),
            Reason::Salary | Reason::Purchase(_) | Reason::House(_) | Reason::Sale { .. } => None,
        }
    }

    /// As JSON and CSV spell it.
    pub fn key(self) -> &'static str {
        ["rent", "gift", "fine", "card", "bail", "income_tax", "fee"][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct SiteTally {
    pub purchases: u64,
    /// The largest rents, over the most games, need more than 64 bits.
    pub rent: u128,
}

pub(super) struct Tally {
    pub turns: u64,
    pub unfinished: u64,
    pub draws: u64,
    pub wins_by_player: [u64; MAX_SEATS],
    pub wins_by_seat: [u64; MAX_SEATS],
    /// The number of games of each length in rounds.
    pub lengths: Vec<u64>,
    pub bankruptcies: [u64; Cause::ALL.len()],
    pub sites: [SiteTally; MAX_SQUARES.next_power_of_two()],
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            turns: 0,
            unfinished: 0,
            draws: 0,
            wins_by_player: Default::default(),
            wins_by_seat: Default::default(),
            lengths: Vec::new(),
            bankruptcies: Default::default(),
            sites: [SiteTally::default(); _],
        }
    }
}

impl Sink<Event> for Tally {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Threw { .. } => self.turns += 1,
            Event::Paid(Payment { reason: Reason::Purchase(site), .. }) => self.sites[site.index()].purchases += 1,
            Event::Paid(Payment { reason: Reason::Rent { site, .. }, amount, .. }) => {
                self.sites[site.index()].rent += u128::from(amount.0);
            }
            Event::Bankrupt { debt, .. } => {
                if let Some(cause) = Cause::of(debt.reason) {
                    self.bankruptcies[cause as usize] += 1;
                }
            }
            _ => {}
        }
    }
}

impl Tally {
    pub fn count_game(&mut self, rounds: u32, is_unfinished: bool) {
        self.lengths.resize(self.lengths.len().max(rounds as usize + 1), 0);
        self.lengths[rounds as usize] += 1;
        self.unfinished += u64::from(is_unfinished);
    }

    /// `opener` is the player who had the first seat.
    pub fn share_win(&mut self, winners: Seats, opener: usize, players: usize) {
        for seat in winners.iter() {
            let parts = PARTS_OF_A_WIN / winners.len() as u64;
            self.wins_by_seat[seat.index()] += parts;
            self.wins_by_player[(opener + seat.index()) % players] += parts;
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        let add = |sums: &mut [u64], more: &[u64]| sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        self.turns += other.turns;
        self.unfinished += other.unfinished;
        self.draws += other.draws;
        add(&mut self.wins_by_player, &other.wins_by_player);
        add(&mut self.wins_by_seat, &other.wins_by_seat);
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        add(&mut self.lengths, &other.lengths);
        add(&mut self.bankruptcies, &other.bankruptcies);
        for (site, more) in self.sites.iter_mut().zip(other.sites) {
            site.purchases += more.purchases;
            site.rent += more.rent;
        }
        self
    }
}
