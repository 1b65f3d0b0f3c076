//! What a review has found.

use crate::engine::game::Move;
use crate::engine::order::{highest_first, lowest_first};
use crate::engine::{Chances, Seat};

/// A change in someone's chance that is too small to call a swing, or luck good or bad.
const SLIGHT: f64 = 0.08;
const MOST_SWINGS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The start, and then each turn. A finish by agreement counts as one.
    pub turns: Vec<Turn>,
    /// Whether the chances are calculated, and not estimated.
    pub is_exact: bool,
    /// Whether the chances are as good as they will get.
    pub is_fine: bool,
    /// For each seat. These and the moments are empty until the review is whole.
    pub shares: Vec<Share>,
    /// The costliest answers, worst first.
    pub moments: Vec<Moment>,
    /// The best answer of each player who clearly had one.
    pub best_moves: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// How many moves had been made by its end.
    pub moves: usize,
    pub round: u32,
    /// Whose it was. The start and a finish are no one's.
    pub seat: Option<Seat>,
    pub chances: Chances,
    /// What dice and cards did to them in this turn.
    pub luck: Chances,
}

/// What changed one player's chance. The three add up to their last chance less their first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub luck: f64,
    pub choices: f64,
    pub others: f64,
    /// The standard error of `choices`.
    pub noise: f64,
}

/// An answer, beside another that was clearly better, or clearly worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// Among the game's moves.
    pub index: usize,
    pub seat: Seat,
    pub played: Move,
    pub other: Move,
    /// How much more chance of winning the better of the two gave.
    pub gap: f64,
}

impl Findings {
    pub fn is_whole(&self) -> bool {
        !self.shares.is_empty()
    }

    /// The few turns that changed most, by their index and in order, each with the player who gained most by it.
    pub fn swings(&self) -> Vec<(usize, Seat)> {
        let gain = |(index, seat): (usize, Seat)| {
            self.turns[index].chances[seat.index()] - self.turns[index - 1].chances[seat.index()]
        };
        let by_gain = |one: &_, other: &_| gain(*one).total_cmp(&gain(*other));
        let played = (1..self.turns.len()).filter(|&index| self.turns[index].seat.is_some());
        let best = played.filter_map(|index| Seat::ALL.map(|seat| (index, seat)).into_iter().max_by(by_gain));
        let mut swings: Vec<_> = best.filter(|&swing| gain(swing) >= SLIGHT).collect();
        highest_first(&mut swings, |&swing| gain(swing));
        swings.truncate(MOST_SWINGS);
        lowest_first(&mut swings, |&(index, _)| index as f64);
        swings
    }

    /// The index of the turn in which the dice did a player most harm, if that was more than slight.
    pub fn worst_luck(&self, seat: Seat) -> Option<usize> {
        self.luckiest(seat, -1.0)
    }

    pub fn best_luck(&self, seat: Seat) -> Option<usize> {
        self.luckiest(seat, 1.0)
    }

    fn luckiest(&self, seat: Seat, sign: f64) -> Option<usize> {
        let luck = self.turns.iter().map(|turn| sign * turn.luck[seat.index()]).enumerate();
        luck.filter(|(_, luck)| *luck >= SLIGHT).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
