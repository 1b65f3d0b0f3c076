use crate::rules::Face;
use crate::rules::race::Track;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RaceOdds {
    /// One given player's chance.
    pub win: f64,
    /// The chance that several finish together.
    pub draw: f64,
    pub expected_rounds: f64,
    /// One player's mean number of throws to the goal.
    pub solo_rounds: f64,
}

/// Rounds between looks at whether the chance of finishing has settled. Any short cycle divides it.
const BLOCK: u32 = 60;
const MOST_BLOCKS: u32 = 2000;

/// Players never meet, so all follows from one player's chance of finishing in each round. That is tracked round by
/// round until it is constant, and the rest is a geometric series, however long the race.
pub fn race_odds(track: &Track) -> RaceOdds {
    let players = track.rules().players as i32;
    let mut field = Field::new(track);
    let mut odds = RaceOdds::default();
    let mut running: f64 = 1.0;
    // The logarithm of the chance of getting through a round without finishing.
    let mut log_rate = 0.0;
    for _ in 0..MOST_BLOCKS {
        let previous = std::mem::take(&mut log_rate);
        for _ in 0..BLOCK {
            let finishing = field.throw();
            odds.solo_rounds += running;
            odds.expected_rounds += running.powi(players);
            odds.win += running * finishing * (running * (1.0 - finishing)).powi(players - 1);
            running *= 1.0 - finishing;
            log_rate += (-finishing).ln_1p() / f64::from(BLOCK);
        }
        if running < 1e-30 || (log_rate < 0.0 && (1.0 - previous / log_rate).abs() < 1e-13) {
            break;
        }
    }
    if running >= 1e-30 {
        let (one_finishes, any_finishes) = (-log_rate.exp_m1(), -(log_rate * f64::from(players)).exp_m1());
        let rounds_left = running.powi(players) / any_finishes;
        odds.solo_rounds += running / one_finishes;
        odds.expected_rounds += rounds_left;
        odds.win += rounds_left * one_finishes * (1.0 - one_finishes).powi(players - 1);
    }
    RaceOdds { draw: (1.0 - odds.win * f64::from(players)).max(0.0), ..odds }
}

/// Where a player who has not finished may be.
struct Field {
    onward: Vec<[usize; 6]>,
    chances: Vec<f64>,
}

impl Field {
    fn new(track: &Track) -> Self {
        let goal = track.rules().goal;
        let onward = (0..goal).map(|from| Face::ALL.map(|face| track.stride(from, face).to.min(goal) as usize));
        let mut chances = vec![0.0; goal as usize];
        chances[0] = 1.0;
        Self { onward: onward.collect(), chances }
    }

    /// Moves on by one throw, and returns the chance that it reaches the goal.
    fn throw(&mut self) -> f64 {
        let mut next = vec![0.0; self.chances.len() + 1];
        for (chance, onward) in self.chances.iter().zip(&self.onward) {
            onward.iter().for_each(|&to| next[to] += chance);
        }
        let finished = next.pop().unwrap_or_default();
        let unfinished: f64 = next.iter().sum();
        if unfinished > 0.0 {
            self.chances = next.iter().map(|chance| chance / unfinished).collect();
        }
        finished / (finished + unfinished)
    }
}
