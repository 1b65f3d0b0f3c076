//! The chance of each length of a game.

use super::chain::{self, Chain};
use super::round::Round;

/// The list of lengths ends when the chance of a longer game is less than this,
const LEAST_CHANCE: f64 = 1e-9;
/// or else here, since traps can make a game far longer than any list.
const MOST_ROUNDS: usize = 10_000;
/// Chances that differ by less than this share differ only by rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub rounds: usize,
    /// The chance that a game ends in this very round.
    pub chance: f64,
    /// The chance that it ends in this round or an earlier one.
    pub within: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lengths {
    /// Every length from one round up. Never empty.
    pub listed: Vec<Length>,
    /// The chance of a game that is longer than those.
    pub beyond: f64,
    /// The fewest rounds that a game can take, however unlikely that is.
    pub shortest: usize,
    /// The shortest of the likeliest lengths. None if it may be beyond the list.
    pub likeliest: Option<usize>,
}

impl Lengths {
    pub(super) fn new(chain: &Chain, players: i32) -> Self {
        let (mut chances, mut listed, mut within, mut beyond) = (chain.start(), Vec::new(), 0.0, 1.0);
        while beyond >= LEAST_CHANCE && listed.len() < MOST_ROUNDS {
            chances = chain.turn(&chances);
            let round = Round::new(players, chances[chain::GOAL], chain::running(&chances));
            beyond = round.none.min(1.0);
            // Whichever of the two is smaller has more of its digits right.
            within = if beyond < 0.5 { 1.0 - beyond } else { within + round.ending() };
            listed.push(Length { rounds: listed.len() + 1, chance: round.ending(), within });
        }
        // For a later round to end the game, all the others must outlast the list. The one who finishes does so from
        // some state in just as many turns as are listed, which is no likelier than from the best such state.
        let finishing = chain.finishing().nth(listed.len() - 1).into_iter().flatten().fold(0.0, f64::max);
        let best_later = beyond.min(f64::from(players) * finishing * chain::running(&chances).powi(players - 1));
        let best = listed.iter().map(|length| length.chance).fold(0.0, f64::max);
        let likeliest = listed.iter().find(|length| length.chance >= best * (1.0 - TIE));
        let likeliest = likeliest.filter(|_| best > best_later).map(|length| length.rounds);
        Self { listed, beyond, shortest: chain.fewest_turns(), likeliest }
    }

    /// The least length that `percent` of the games do not exceed. None if it is beyond the list.
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        self.listed.iter().find(|length| length.within >= f64::from(percent) / 100.0).map(|length| length.rounds)
    }

    /// The chance of a game of more than so many `rounds`, which are at most those listed.
    pub fn longer_than(&self, rounds: usize) -> f64 {
        self.listed.iter().skip(rounds).map(|length| length.chance).sum::<f64>() + self.beyond
    }
}
