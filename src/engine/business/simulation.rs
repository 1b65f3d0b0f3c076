//! One simulated game of Business, and what is counted during it.

use super::bots::{Bots, HeuristicBots, Level, Levels, play_out};
use super::position::SLOTS;
use super::{Board, Event, Payment, Reason, State};
use crate::engine::dice::QuickDice;
use crate::engine::{Outcome, Sink};

/// Plays the bots in `levels` against each other, and returns the result and the number of rounds.
pub fn play(board: &Board, levels: Levels, mut dice: QuickDice, seed: u64, counts: &mut Counts) -> (Outcome, u32) {
    let mut state = State::new(board, levels.iter().flatten().count());
    let last_round = board.rules().last_round();
    // Without look-ahead nothing is decided at a throw, and the loop compiled for that is much quicker.
    let outcome = if levels.contains(&Some(Level::Hard)) {
        play_out(board, &mut state, last_round, &mut Bots { levels, seed }, &mut dice, counts)
    } else {
        play_out(board, &mut state, last_round, &mut HeuristicBots(levels), &mut dice, counts)
    };
    (outcome, state.round())
}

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
pub struct SiteCounts {
    pub purchases: u64,
    /// The largest rents, over the most games, need more than 64 bits.
    pub rent: u128,
}

pub struct Counts {
    pub turns: u64,
    pub bankruptcies: [u64; Cause::ALL.len()],
    pub sites: [SiteCounts; SLOTS],
}

impl Default for Counts {
    fn default() -> Self {
        Self { turns: 0, bankruptcies: Default::default(), sites: [SiteCounts::default(); _] }
    }
}

impl Counts {
    pub fn add(&mut self, other: &Self) {
        self.turns += other.turns;
        self.bankruptcies.iter_mut().zip(other.bankruptcies).for_each(|(sum, more)| *sum += more);
        for (site, more) in self.sites.iter_mut().zip(other.sites) {
            site.purchases += more.purchases;
            site.rent += more.rent;
        }
    }
}

impl Sink<Event> for Counts {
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
