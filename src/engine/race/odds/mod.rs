//! The exact odds of a race.
//!
//! Where there are no knocks, players never meet, so everything follows from one player's chance of finishing in each round. The rounds are added
//! up one by one, which settles any usual board at once. Traps can make a race longer than that could ever reach, and
//! the rest is then summed as a [`Tail`], up to the [`LastTrap`] or for as long as [`MOST_WORK`] allows.

mod chain;
mod last_trap;
mod lengths;
mod prospects;
mod round;
mod tail;
#[cfg(test)]
mod tests;
mod turn;
mod visits;

pub use chain::MOST_TURNS;
pub use lengths::Lengths;
pub use prospects::Prospects;

use ndarray::Array1;

use super::Track;
use crate::engine::MAX_SEATS;
use chain::Chain;
use last_trap::LastTrap;
use round::{Round, Sums};
use tail::Tail;

/// The chances are good to nine decimal places, and the means to nine digits.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceOdds {
    /// Each seat's chance of winning alone.
    pub wins: Vec<f64>,
    /// Their mean.
    pub win: f64,
    /// The chance that several finish together.
    pub draw: f64,
    /// The mean length of a game. None without `solo_rounds`, or if it would take too long to work out.
    pub expected_rounds: Option<f64>,
    /// One player's mean number of turns to the goal. None if a player can be stuck for over [`MOST_TURNS`].
    pub solo_rounds: Option<f64>,
    pub lengths: Lengths,
    /// For each square from the start to the goal, the chance that one player [visits] it. None likewise.
    pub visits: Option<Vec<f64>>,
}

/// A chance, or a share of a sum, that is lost in rounding.
const NEGLIGIBLE: f64 = 1e-16;

/// Players who take this many rounds are too spread out to finish together.
const SPREAD_OUT: f64 = 1e13;
/// The [work](Tail::work) after which the mean length is given up: a few seconds. It gets any track [`SPREAD_OUT`].
const MOST_WORK: u64 = 70_000_000_000;

/// Whether [`race_odds`] holds for it. Knocks make each player's race depend on the others'.
pub fn has_exact_odds(track: &Track) -> bool {
    !track.rules().knock_back
}

/// For a track that [has them](has_exact_odds).
pub fn race_odds(track: &Track) -> RaceOdds {
    let (chain, players) = (Chain::new(track), track.rules().players as i32);
    let means = chain.mean_turns();
    let Totals { ties, rounds, .. } = add_up_rounds(&chain, players, means.as_ref(), MOST_WORK);
    let (ties, tie) = (&ties[..players as usize], ties.iter().sum::<f64>().min(1.0));
    let (clear_win, first_wins) = ((1.0 - tie) / f64::from(players), track.rules().first_wins);
    let draw = if first_wins { 0.0 } else { tie };
    RaceOdds {
        wins: ties.iter().map(|tie| if first_wins { (clear_win + tie).min(1.0) } else { clear_win }).collect(),
        win: (1.0 - draw) / f64::from(players),
        draw,
        expected_rounds: rounds,
        solo_rounds: means.as_ref().map(|means| means[chain::START]),
        lengths: Lengths::new(&chain, players),
        visits: means.map(|_| visits::chances(track)),
    }
}

struct Totals {
    /// As in [`Sums`].
    ties: [f64; MAX_SEATS],
    /// None if more than [`NEGLIGIBLE`] rounds were left out.
    rounds: Option<f64>,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests hold it to its limit"))]
    work: u64,
}

fn add_up_rounds(chain: &Chain, players: i32, means: Option<&Array1<f64>>, most_work: u64) -> Totals {
    // The rest of a game is no longer than the rest of one player's race.
    let is_settled = |chances: &Array1<f64>, sums: Sums| {
        let rest = |means| chain::running(chances).powi(players - 1) * chances.dot(means);
        means.is_some_and(|means| rest(means) < NEGLIGIBLE * sums.rounds)
    };
    let (mut chances, mut sums) = (chain.start(), Sums::default());
    for _ in 0..tail::FIRST_ROUND {
        if is_settled(&chances, sums) {
            return Totals { ties: sums.ties, rounds: Some(sums.rounds), work: 0 };
        }
        chances = chain.turn(&chances);
        sums += Round::new(players, chances[chain::GOAL], chain::running(&chances)).sums();
    }
    let (mut tail, last_trap) = (Tail::new(chain, players, chances), means.map(|means| LastTrap::new(chain, means)));
    sums += tail.lead_in();
    while !is_settled(&tail.chances, sums) {
        if let Some(rest) = last_trap.as_ref().and_then(|trap| trap.rest(players, &tail.chances)) {
            sums += rest;
            break;
        }
        if tail.round > SPREAD_OUT && (means.is_none() || tail.work >= most_work) {
            return Totals { ties: sums.ties, rounds: None, work: tail.work };
        }
        sums += tail.double();
    }
    Totals { ties: sums.ties, rounds: Some(sums.rounds), work: tail.work }
}
