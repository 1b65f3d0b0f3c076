//! The mean of a figure over imagined games, and how far it can be trusted.

use crate::engine::{Chances, MAX_SEATS, Seat};

#[derive(Clone, Default)]
pub struct Estimate {
    pub games: u64,
    /// What they took, in turns of the simplest game.
    pub work: u64,
    sums: Chances,
    squares: Chances,
}

impl Estimate {
    pub fn add(&mut self, figures: Chances, work: u64) {
        for (seat, figure) in figures.into_iter().enumerate() {
            self.sums[seat] += figure;
            self.squares[seat] += figure * figure;
        }
        self.games += 1;
        self.work += work;
    }

    pub fn means(&self) -> Chances {
        self.sums.map(|sum| sum / self.games.max(1) as f64)
    }

    pub fn mean(&self, seat: Seat) -> f64 {
        self.means()[seat.index()]
    }

    /// Of one game's figure.
    pub fn spread(&self, seat: Seat) -> f64 {
        (self.squares[seat.index()] / self.games.max(1) as f64 - self.mean(seat).powi(2)).max(0.0).sqrt()
    }

    /// The standard error of the mean.
    pub fn noise(&self, seat: Seat) -> f64 {
        self.spread(seat) / (self.games.max(1) as f64).sqrt()
    }

    pub fn work_a_game(&self) -> f64 {
        self.work as f64 / self.games.max(1) as f64
    }
}

pub fn difference(one: Chances, other: Chances) -> Chances {
    std::array::from_fn::<_, MAX_SEATS, _>(|seat| one[seat] - other[seat])
}
