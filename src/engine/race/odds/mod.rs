//! The exact odds of a race.
//!
//! Players never meet, so everything follows from one player's chance of finishing in each round. The rounds are added
//! up one by one, which settles any usual board at once. Traps can make a race longer than that could ever reach, and
//! the rest is then summed as a [`Tail`].

mod chain;
mod lengths;
mod round;
mod tail;
#[cfg(test)]
mod tests;
mod visits;

pub use chain::MOST_THROWS;
pub use lengths::Lengths;

use ndarray::Array1;

use super::Track;
use chain::Chain;
use round::{Round, Sums};
use tail::Tail;

/// The chances are good to nine decimal places, and the means to nine digits.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceOdds {
    /// One given player's chance.
    pub win: f64,
    /// The chance that several finish together.
    pub draw: f64,
    /// The mean length of a game. None if a player can be stuck for over [`MOST_THROWS`] on average.
    pub expected_rounds: Option<f64>,
    /// One player's mean number of throws to the goal. None likewise.
    pub solo_rounds: Option<f64>,
    pub lengths: Lengths,
    /// For each square from the start to the goal, the chance that one player [visits] it. None likewise.
    pub visits: Option<Vec<f64>>,
}

/// A chance, or a share of a sum, that is lost in rounding.
const NEGLIGIBLE: f64 = 1e-16;

pub fn race_odds(track: &Track) -> RaceOdds {
    let (chain, players) = (Chain::new(track), track.rules().players as i32);
    let means = chain.mean_throws();
    let is_settled = |chances: &Array1<f64>, rounds: f64, sums: Sums| match &means {
        // The rest of a game is no longer than the rest of one player's race.
        Some(means) => chain::running(chances).powi(players - 1) * chances.dot(means) < NEGLIGIBLE * sums.rounds,
        // Players who take this long are too spread out to finish together.
        None => rounds * NEGLIGIBLE > 1.0,
    };
    let sums = add_up_rounds(&chain, players, is_settled);
    let draw = sums.draw.min(1.0);
    RaceOdds {
        win: (1.0 - draw) / f64::from(players),
        draw,
        expected_rounds: means.as_ref().map(|_| sums.rounds),
        solo_rounds: means.as_ref().map(|means| means[chain::START]),
        lengths: Lengths::new(&chain, players),
        visits: means.map(|_| visits::chances(track)),
    }
}

/// `is_settled` is told where a player may be after so many rounds, and the sums so far.
fn add_up_rounds(chain: &Chain, players: i32, is_settled: impl Fn(&Array1<f64>, f64, Sums) -> bool) -> Sums {
    let (mut chances, mut sums) = (chain.start(), Sums::default());
    for round in 0..tail::FIRST_ROUND {
        if is_settled(&chances, round as f64, sums) {
            return sums;
        }
        chances = chain.throw(&chances);
        sums += Round::new(players, chances[chain::GOAL], chain::running(&chances)).sums();
    }
    let mut tail = Tail::new(chain, players, chances);
    sums += tail.lead_in();
    while !is_settled(&tail.chances, tail.round, sums) {
        sums += tail.double();
    }
    sums
}
