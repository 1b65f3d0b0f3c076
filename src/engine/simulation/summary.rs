//! What a simulation's counts come to.

use std::ops::RangeInclusive;

use super::Simulation;
use super::tally::{PARTS_OF_A_WIN, Tally};
use crate::engine::business::Board;
use crate::engine::business::Position;
use crate::engine::business::simulation::{Cause, Counts, Frequency};
use crate::engine::order::highest_first;

const MOST_BINS: usize = 12;

/// A share of the games, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// Wilson's interval, which stays honest for few games and for shares near 0 or 1.
    fn of(count: f64, games: u64) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let games = games as f64;
        let (share, pull) = (count / games, Z * Z / games);
        let middle = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        Self { share, low: (middle - reach).clamp(0.0, share), high: (middle + reach).clamp(share, 1.0) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SiteReturn {
    pub site: Position,
    pub purchases_per_game: f64,
    /// The rent that one purchase brings in, on average.
    pub rent_per_purchase: f64,
    /// That rent as a share of the price; none for a site that is free or was never bought.
    pub share_of_price: Option<f64>,
    /// The mean winning bid; none if it was never sold at an auction.
    pub auction_price: Option<f64>,
}

/// How often something happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Incidence {
    pub per_game: f64,
    /// The share of the games in which it did at all.
    pub games: f64,
}

/// What went on between the players and the bank, in Business.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealings {
    pub auctions_per_game: f64,
    pub auction_sales_per_game: f64,
    /// The winning bids together, as a share of those sites' prices; none if they have none.
    pub bid_share_of_price: Option<f64>,
    pub offers_per_game: f64,
    pub deals: Incidence,
    pub houses: Incidence,
    pub hotels: Incidence,
    /// The share of the games in which every player collected rent.
    pub rent_for_all: f64,
}

impl Dealings {
    fn of(board: &Board, counts: &Counts, games: u64) -> Self {
        let per_game = |count: u64| count as f64 / games as f64;
        let incidence = |of: Frequency| Incidence { per_game: per_game(of.times), games: per_game(of.games) };
        let sites = board.sites().map(|site| (counts.sites[site.index()], u128::from(board.title(site).price.0)));
        let prices: u128 = sites.clone().map(|(site, price)| u128::from(site.auction_sales) * price).sum();
        let bids: u128 = sites.clone().map(|(site, _)| site.winning_bids).sum();
        Self {
            auctions_per_game: per_game(counts.auctions),
            auction_sales_per_game: per_game(sites.map(|(site, _)| site.auction_sales).sum()),
            bid_share_of_price: (prices > 0).then(|| bids as f64 / prices as f64),
            offers_per_game: per_game(counts.offers),
            deals: incidence(counts.deals),
            houses: incidence(counts.houses),
            hotels: incidence(counts.hotels),
            rent_for_all: per_game(counts.games_with_rent_for_all),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub simulation: Simulation,
    pub turns: u64,
    pub unfinished: u64,
    pub median_rounds: usize,
    pub p90_rounds: usize,
    pub mean_rounds: f64,
    /// In the order of the simulation's bots.
    pub players: Vec<Rate>,
    pub seats: Vec<Rate>,
    /// Race only: in Business a shared win is split.
    pub draws: Option<Rate>,
    /// Ranges of rounds, with the number of games that lasted so long.
    pub lengths: Vec<(RangeInclusive<usize>, u64)>,
    /// Commonest first.
    pub bankruptcies: Vec<(Cause, u64)>,
    /// In board order.
    pub sites: Vec<SiteReturn>,
    pub dealings: Option<Dealings>,
}

impl Summary {
    pub fn of(simulation: &Simulation, tally: &Tally) -> Self {
        let games = simulation.games;
        let rates = |wins: &[u64]| {
            wins[..simulation.players()]
                .iter()
                .map(|&parts| Rate::of(parts as f64 / PARTS_OF_A_WIN as f64, games))
                .collect()
        };
        let rounds: u64 = tally.lengths.iter().zip(0..).map(|(count, rounds)| count * rounds).sum();
        let is_race = simulation.edition.track().is_some();
        let mut bankruptcies: Vec<_> =
            Cause::ALL.into_iter().zip(tally.business.bankruptcies).filter(|(_, count)| *count > 0).collect();
        highest_first(&mut bankruptcies, |&(_, count)| count as f64);
        let sites = simulation.edition.board().into_iter().flat_map(|board| {
            board.sites().map(|site| {
                let (counts, price) = (tally.business.sites[site.index()], board.title(site).price.0);
                let rent_per_purchase = counts.rent as f64 / counts.purchases.max(1) as f64;
                let share_of_price = (price > 0 && counts.purchases > 0).then(|| rent_per_purchase / price as f64);
                SiteReturn {
                    site,
                    purchases_per_game: counts.purchases as f64 / games as f64,
                    rent_per_purchase,
                    share_of_price,
                    auction_price: (counts.auction_sales > 0)
                        .then(|| counts.winning_bids as f64 / counts.auction_sales as f64),
                }
            })
        });
        Self {
            simulation: simulation.clone(),
            turns: tally.throws(),
            unfinished: tally.unfinished,
            median_rounds: percentile(&tally.lengths, 50),
            p90_rounds: percentile(&tally.lengths, 90),
            mean_rounds: rounds as f64 / games as f64,
            players: rates(&tally.wins_by_player),
            seats: rates(&tally.wins_by_seat),
            draws: is_race.then(|| Rate::of(tally.draws as f64, games)),
            lengths: bins(&tally.lengths),
            bankruptcies,
            sites: sites.collect(),
            dealings: simulation.edition.board().map(|board| Dealings::of(board, &tally.business, games)),
        }
    }

    /// A cause's share of all bankruptcies.
    pub fn share_of(&self, cause: Cause) -> f64 {
        let count = self.bankruptcies.iter().find(|(of, _)| *of == cause).map_or(0, |(_, count)| *count);
        count as f64 / self.bankruptcies.iter().map(|(_, count)| count).sum::<u64>().max(1) as f64
    }
}

impl Simulation {
    /// Plays on this thread, and stops early after the batch in which it reaches this many `turns`.
    pub fn run_for(&self, turns: u64) -> Summary {
        let (mut tally, mut games) = (Tally::default(), 0);
        for batch in 0..self.batches() {
            games += self.play_batch(batch, &mut tally);
            if tally.throws() >= turns {
                break;
            }
        }
        Summary::of(&Self { games, ..self.clone() }, &tally)
    }

    #[cfg(test)]
    pub fn run(&self) -> Summary {
        self.run_for(u64::MAX)
    }
}

/// The least length that `percent` of the games do not exceed.
fn percentile(lengths: &[u64], percent: u64) -> usize {
    let wanted = (lengths.iter().sum::<u64>() * percent).div_ceil(100).max(1);
    let mut so_far = 0;
    lengths
        .iter()
        .take_while(|&&count| {
            so_far += count;
            so_far < wanted
        })
        .count()
}

/// Bins of a round width. The last takes in the longest hundredth of the games, however long they are.
fn bins(lengths: &[u64]) -> Vec<(RangeInclusive<usize>, u64)> {
    let (shortest, usual, longest) = (percentile(lengths, 0), percentile(lengths, 99), lengths.len() - 1);
    let mut round_widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let width = round_widths.find(|width| (usual - shortest) / width < MOST_BINS).unwrap_or(1);
    let bins = ((shortest - 1) / width * width + 1..=usual).step_by(width).map(|start| {
        let rounds = start..=if start + width > usual { longest } else { start + width - 1 };
        (rounds.clone(), lengths[rounds].iter().sum())
    });
    bins.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let Rate { low, high, .. } = Rate::of(270.0, 1000);
        assert!((low - 0.2434).abs() < 1e-4 && (high - 0.2984).abs() < 1e-4, "{low} to {high}");
        // With no wins the upper end is z² / (n + z²).
        assert!((Rate::of(0.0, 10).high - 3.8415 / 13.8415).abs() < 1e-4);
    }

    #[test]
    fn a_percentile_is_the_least_length_that_covers_it() {
        let lengths = [0, 0, 5, 0, 4, 1];
        assert_eq!([0, 50, 51, 90, 91].map(|percent| percentile(&lengths, percent)), [2, 2, 4, 4, 5]);
    }

    #[test]
    fn the_bins_hold_every_game_once() {
        let mut lengths = vec![0; 1001];
        lengths[3..=57].fill(10);
        lengths[1000] = 1;
        let bins = bins(&lengths);
        assert_eq!((bins[0].clone(), bins[bins.len() - 1].clone()), ((1..=5, 30), (56..=1000, 21)));
        assert_eq!(bins.iter().map(|bin| bin.1).sum::<u64>(), 551);
    }
}
