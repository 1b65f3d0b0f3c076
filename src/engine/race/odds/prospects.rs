//! Each player's exact chance of winning, at any point of a race.

use ndarray::Array1;

use super::chain::{Chain, GOAL, START};
use super::turn::{outcomes, turn_starts};
use crate::engine::race::{Phase, State, Track};
use crate::engine::{Chances, MAX_SEATS, Seat};

/// The chance of still running, from any square, below which later turns are left out.
const LEFT_OUT: f64 = 1e-7;
/// The most figures that are kept. Only a track with traps needs more.
const MOST_FIGURES: usize = 1_000_000;

pub struct Prospects {
    places: Vec<u32>,
    /// For the next turn and each after it, the chance from each state that this very turn reaches the goal.
    finishing: Vec<Array1<f64>>,
}

impl Prospects {
    /// For a track that [has exact odds](super::has_exact_odds). None if its traps can hold a token for thousands of turns.
    pub fn new(track: &Track) -> Option<Self> {
        let (chain, places) = (Chain::new(track), turn_starts(track));
        let (mut finishing, mut finished) = (Vec::new(), Array1::<f64>::zeros(START + places.len()));
        for turn in chain.finishing().take(MOST_FIGURES / finished.len()) {
            finished += &turn;
            finishing.push(turn);
            if finished.iter().skip(START).all(|chance| 1.0 - chance < LEFT_OUT) {
                return Some(Self { places, finishing });
            }
        }
        None
    }

    /// None if a correction has put a token where no turn begins.
    pub fn chances(&self, track: &Track, state: &State) -> Option<Chances> {
        let thrower = match state.phase() {
            Phase::Throw(seat) => seat,
            Phase::Over(outcome) => return Some(outcome.winners.shares()),
        };
        let ways = |seat: Seat| match state.runner(seat).position {
            _ if seat == thrower => outcomes(track, state.stance(seat)),
            position => vec![(position, 1.0, seat > thrower)],
        };
        let rounds: Vec<_> = state.seats().iter().map(|seat| self.rounds(track, ways(seat))).collect::<Option<_>>()?;
        let (mut chances, mut running) = ([0.0; MAX_SEATS], vec![1.0; rounds.len()]);
        for round in 0..=self.finishing.len() {
            running.iter_mut().zip(&rounds).for_each(|(running, own)| *running -= own[round]);
            for (seat, chance) in chances.iter_mut().enumerate().take(rounds.len()) {
                let rivals = (0..rounds.len()).filter(|&rival| rival != seat);
                let rivals = rivals.map(|rival| (rival < seat, rounds[rival][round], running[rival].max(0.0)));
                *chance += rounds[seat][round] * share_of_the_win(rivals, track.rules().first_wins);
            }
        }
        let all: f64 = chances.iter().sum();
        Some(chances.map(|chance| chance / all))
    }

    /// A player's chance of finishing in this round and in each later one. Each of the `ways` is a position, its
    /// chance, and whether a turn from there is still to come in this round.
    fn rounds(&self, track: &Track, ways: Vec<(u32, f64, bool)>) -> Option<Vec<f64>> {
        let mut rounds = vec![0.0; self.finishing.len() + 1];
        for (position, chance, has_a_turn) in ways {
            let state =
                if position < track.rules().goal { START + self.places.binary_search(&position).ok()? } else { GOAL };
            rounds[0] += if state == GOAL { chance } else { 0.0 };
            let later = rounds.iter_mut().skip(usize::from(!has_a_turn)).zip(&self.finishing);
            later.for_each(|(round, finishing)| *round += chance * finishing[state]);
        }
        Some(rounds)
    }
}

/// What finishing in some round wins, on average. For each rival: whether they throw earlier, and their chances of
/// finishing in that same round and of finishing later.
fn share_of_the_win(rivals: impl Iterator<Item = (bool, f64, f64)>, first_wins: bool) -> f64 {
    if first_wins {
        return rivals.map(|(is_earlier, same, later)| if is_earlier { later } else { same + later }).product();
    }
    let mut by_ties: [f64; MAX_SEATS] = std::array::from_fn(|ties| f64::from(ties == 0));
    for (_, same, later) in rivals {
        by_ties = std::array::from_fn(|ties| {
            by_ties[ties] * later + ties.checked_sub(1).map_or(0.0, |fewer| by_ties[fewer] * same)
        });
    }
    by_ties.iter().zip(1..).map(|(chance, winners)| chance / f64::from(winners)).sum()
}
