//! Stepping through a saved game. A front end keeps the number of turns that it has shown, from 0.

use serde::Deserialize;

use crate::play::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Turn,
    TurnBack,
    Round,
    RoundBack,
    Start,
    End,
}

/// Where a replay can pause: at the start, before each later throw, and at the end.
pub struct Stops(Vec<Stop>);

#[derive(Clone, Copy)]
pub struct Stop {
    /// How many moves have been made.
    pub moves: usize,
    /// How many entries of the story have been told.
    pub told: usize,
    /// Of the next move.
    round: Option<u32>,
}

impl Stops {
    pub fn of(session: &Session) -> Self {
        let played = session.moves();
        let throws = (0..played.len()).filter(|&index| played[index].action.throw().is_some());
        let counts = [0].into_iter().chain(throws.skip(1)).chain((!played.is_empty()).then_some(played.len()));
        let stop = |moves: usize| {
            let (next, before) = (played.get(moves), played[..moves].last().map_or(0, |last| last.story_end));
            Stop { moves, told: next.map_or(session.story().len(), |_| before), round: next.map(|next| next.round) }
        };
        Self(counts.map(stop).collect())
    }

    pub fn last_turn(&self) -> usize {
        self.0.len() - 1
    }

    pub fn after(&self, turn: usize) -> Stop {
        self.0[turn.min(self.last_turn())]
    }

    /// The turn to which a step leads. It stops at either end.
    pub fn step(&self, turn: usize, step: Step) -> usize {
        let (last, turn) = (self.last_turn(), turn.min(self.last_turn()));
        let mut rounds = (1..=last).filter(|&turn| self.0[turn].round != self.0[turn - 1].round);
        match step {
            Step::Turn => last.min(turn + 1),
            Step::TurnBack => turn.saturating_sub(1),
            Step::Round => rounds.find(|&start| start > turn).unwrap_or(last),
            Step::RoundBack => rounds.rfind(|&start| start < turn).unwrap_or(0),
            Step::Start => 0,
            Step::End => last,
        }
    }
}
