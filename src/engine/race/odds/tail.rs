//! Sums the late rounds of a very long race, a doubling of its length at a time.
//!
//! By then the chances change smoothly, so a few evenly spaced rounds give the sum of all those between. Squaring the
//! chain's matrix reaches them, however far apart they are. Only a ripple remains, where a trap sends players round in
//! step; each sample is therefore an average over a window of rounds.

use std::array;

use ndarray::{Array1, Array2, ArrayRef1};

use super::chain::{self, Chain};
use super::round::{Round, Sums};
use crate::engine::markov::squared;

/// The number of rounds before the tail.
pub const FIRST_ROUND: usize = 1 << 16;
/// The spaces between the samples of one doubling.
const STRIDES: usize = 64;
/// Many times the longest lap of a track.
const WINDOW: usize = 8192;
/// A doubling needs no samples if less than this share of the players who are still running finish in it.
const STANDSTILL: f64 = 1e-13;

pub struct Tail {
    players: i32,
    /// The rounds so far, and the chance of each state after them.
    pub round: f64,
    pub chances: Array1<f64>,
    /// In multiplications within a product of matrices, and as many as would take as long as the rest.
    pub work: u64,
    /// The matrix of as many turns as lie between two samples.
    stride: Array2<f64>,
    /// A row of [`Chain::finishing`] for each round of the window.
    finishing: Array2<f64>,
    /// A bell curve over the window, which adds up to 1.
    weights: Array1<f64>,
}

impl Tail {
    /// `chances` are those after [`FIRST_ROUND`] rounds.
    pub fn new(chain: &Chain, players: i32, chances: Array1<f64>) -> Self {
        let squarings = (FIRST_ROUND / STRIDES).ilog2();
        let work = u64::from(squarings) * squaring_work(chances.len());
        let stride = (0..squarings).fold(chain.matrix(), |matrix, _| squared(&matrix));
        let bell = Array1::linspace(-5.0, 5.0, WINDOW).mapv(|x: f64| (-x * x).exp());
        let (weights, mut finishing) = (&bell / bell.sum(), Array2::zeros((WINDOW, chances.len())));
        finishing.rows_mut().into_iter().zip(chain.finishing()).for_each(|(mut row, chances)| row.assign(&chances));
        Self { players, round: FIRST_ROUND as f64, chances, work, stride, finishing, weights }
    }

    /// The part of the first rounds that no window covers.
    pub fn lead_in(&self) -> Sums {
        let uncovered = self.weights.iter().scan(1.0, |left, weight| {
            *left -= weight;
            Some(*left)
        });
        self.window(&self.chances, &self.finishing.dot(&self.chances), uncovered)
    }

    /// Goes on for as many rounds again, and returns their sums.
    pub fn double(&mut self) -> Sums {
        let mut samples = Array2::zeros((STRIDES + 1, self.chances.len()));
        samples.row_mut(0).assign(&self.chances);
        for sample in 1..=STRIDES {
            let mut next = samples.row_mut(sample);
            self.chances.iter().zip(self.stride.rows()).for_each(|(&chance, row)| next.scaled_add(chance, &row));
            self.chances.assign(&next);
        }
        let [before, after] = [0, STRIDES].map(|sample| chain::running(&samples.row(sample)));
        let sums = match before - after < STANDSTILL * before {
            true => Sums { rounds: before.powi(self.players) * self.round, ..Sums::default() },
            false => self.sum_over(&samples),
        };
        self.round *= 2.0;
        self.stride = squared(&self.stride);
        self.work += squaring_work(self.chances.len());
        sums
    }

    /// The sums of the rounds from the first of these `samples` of the chances to the last.
    fn sum_over(&mut self, samples: &Array2<f64>) -> Sums {
        self.work += sampling_work(self.chances.len());
        let finishing = samples.dot(&self.finishing.t());
        let averages: Vec<Sums> = (samples.rows().into_iter().zip(finishing.rows()))
            .map(|(chances, finishing)| self.window(&chances, &finishing, self.weights.iter().copied()))
            .collect();
        let sum =
            |figure: &dyn Fn(&Sums) -> f64| sum_between(&averages.iter().map(figure).collect::<Vec<_>>(), self.round);
        Sums { rounds: sum(&|sums| sums.rounds), ties: array::from_fn(|seat| sum(&|sums| sums.ties[seat])) }
    }

    /// The weighted sums of the rounds that follow `chances`, given the chance of `finishing` in each.
    fn window(&self, chances: &ArrayRef1<f64>, finishing: &ArrayRef1<f64>, weights: impl Iterator<Item = f64>) -> Sums {
        let mut running = chain::running(chances);
        let rounds = finishing.iter().zip(weights).map(|(&finishing, weight)| {
            running -= finishing;
            Round::new(self.players, finishing, running).sums() * weight
        });
        rounds.sum()
    }
}

/// With the strides of a doubling.
pub fn squaring_work(states: usize) -> u64 {
    (states as u64).pow(2) * (states + 4 * STRIDES) as u64
}

pub fn sampling_work(states: usize) -> u64 {
    ((STRIDES + 1) * WINDOW) as u64 * (states as u64 + 100)
}

/// The sum of `terms` consecutive values of a smooth function, from evenly spaced `samples` of the first, the one after
/// the last, and those between.
///
/// The trapezoid rule's result is a polynomial in the square of its step. Romberg's method extrapolates that to a step
/// of 0, for an integral; a step of 1 gives the sum.
fn sum_between(samples: &[f64], terms: f64) -> f64 {
    let (first, last) = (samples[0], samples[STRIDES]);
    let steps: Vec<usize> = (0..=STRIDES.ilog2()).map(|power| 1 << power).collect();
    let squared = |step: usize| (step as f64).powi(2);
    let wanted = (STRIDES as f64 / terms).powi(2);
    let extrapolated = steps.iter().map(|&step| {
        let trapezoids = (samples.iter().step_by(step).sum::<f64>() - (first + last) / 2.0) * step as f64;
        let others = steps.iter().filter(|&&other| other != step);
        others.fold(trapezoids, |term, &other| term * (wanted - squared(other)) / (squared(step) - squared(other)))
    });
    extrapolated.sum::<f64>() * terms / STRIDES as f64 + (first - last) / 2.0
}
