//! Finds the weights, by an evolution strategy over games against a mixed field. `docs/bots.md` has the command.
//!
//! Each run starts from the weights in `weights.rs`, is seeded, and prints what to put there.

use rand_xoshiro::Xoroshiro128Plus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::weights::Weights;
use super::{Level, Strategists, Survey, play_out};
use crate::engine::business::{Rules, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::{GameKind, built_in};
use crate::engine::{NoEvents, Outcome, Seat};

const GENERATIONS: u64 = 20;
/// Each of them is also tried the other way.
const DIRECTIONS: usize = 8;
/// How far a trial strays, as the logarithm of a factor: at first, and at last.
const SPREAD: (f64, f64) = (0.35, 0.15);

/// Styles of play that tuning never changes, so that a bot does not learn only to beat itself.
const TIMID: Weights = Weights { patience: 0.5, reserve: 0.15, caution: 1.0, leverage: 9.0, ..STEADY };
const BOLD: Weights = Weights { patience: 1.5, reserve: 0.02, caution: 0.2, leverage: 1.1, envy: 0.3, ..STEADY };
const STEADY: Weights = Weights {
    horizon: 40.0,
    patience: 1.0,
    savings: 0.3,
    opportunity: 0.2,
    potential: 0.5,
    reserve: 0.05,
    caution: 0.5,
    fear: 0.5,
    denial: 0.7,
    envy: 0.7,
    leverage: 2.0,
};

/// The rivals in a game, and how many such games make a trial.
struct Contest<'a> {
    edition: &'static str,
    rivals: &'a [(Level, Weights)],
    games: u64,
}

const EASY: (Level, Weights) = (Level::Easy, STEADY);
const NORMAL: (Level, Weights) = (Level::Normal, Weights::NORMAL);
const DUELS: [Contest; 5] = [
    Contest { edition: "evening", rivals: &[EASY], games: 250 },
    Contest { edition: "evening", rivals: &[NORMAL], games: 300 },
    Contest { edition: "evening", rivals: &[(Level::Normal, TIMID)], games: 100 },
    Contest { edition: "evening", rivals: &[(Level::Normal, BOLD)], games: 100 },
    Contest { edition: "boxed", rivals: &[NORMAL], games: 80 },
];
const CROWDS: [Contest; 4] = [
    Contest { edition: "evening", rivals: &[EASY; 3], games: 80 },
    Contest { edition: "evening", rivals: &[NORMAL; 3], games: 160 },
    Contest { edition: "evening", rivals: &[NORMAL, (Level::Normal, TIMID), (Level::Normal, BOLD)], games: 160 },
    Contest { edition: "boxed", rivals: &[NORMAL, EASY, (Level::Normal, BOLD)], games: 40 },
];

/// The contest's games, each with the seat of the bot that is being tuned.
fn play(level: Level, weights: &Weights, contest: &Contest, seed: u64) -> Vec<(Seat, State, Outcome)> {
    let edition = built_in(GameKind::Business, contest.edition).unwrap();
    let limit = (contest.edition == "boxed").then(|| Rules::MAX_ROUNDS.set_to("300").unwrap());
    let edition = edition.with(limit.as_slice()).unwrap();
    let (board, players) = (edition.board().unwrap(), contest.rivals.len() + 1);
    let survey = Survey::of(board);
    let games = (0..contest.games).map(|number| {
        let seat = Seat::ALL[number as usize % players];
        let mut table: Vec<_> = contest.rivals.iter().map(|(level, weights)| (*level, weights)).collect();
        table.insert(seat.index(), (level, weights));
        let mut bots = Strategists::new(&survey, Seat::ALL.map(|seat| Some(table.get(seat.index())?.0)), players);
        bots.weights = Seat::ALL.map(|seat| table[seat.index() % players].1);
        let (mut state, mut dice) = (State::new(board, players), QuickDice::new(seed, number));
        let outcome = play_out(board, &mut state, board.rules().last_round(), &mut bots, &mut dice, &mut NoEvents);
        (seat, state, outcome)
    });
    games.collect()
}

/// The games won. `normal` also plays itself, and loses points for each dull game: one with no building at its end, or
/// with a player who never collects rent.
fn score(level: Level, weights: &Weights, contests: &[&Contest], seed: u64) -> f64 {
    const COST_OF_DULLNESS: f64 = 6.0;
    let games = contests.iter().flat_map(|contest| play(level, weights, contest, seed));
    let wins = games.filter(|(seat, _, outcome)| outcome.winners.contains(*seat)).count();
    let mirror = Contest {
        edition: "evening",
        rivals: &[(level, *weights)],
        games: if level == Level::Normal { 400 } else { 0 },
    };
    let dull = play(level, weights, &mirror, seed).into_iter().filter(|(_, state, _)| {
        state.holdings().built().is_empty() || state.seats().iter().any(|seat| state.player(seat).rent_earned.0 == 0)
    });
    wins as f64 - COST_OF_DULLNESS * dull.count() as f64
}

/// Each weight multiplied by e to the power of its step.
fn stepped(mut weights: Weights, steps: impl IntoIterator<Item = f64>) -> Weights {
    let Weights { horizon, patience, savings, opportunity, potential, reserve, caution, fear, denial, envy, leverage } =
        &mut weights;
    let all = [horizon, patience, savings, opportunity, potential, reserve, caution, fear, denial, envy, leverage];
    all.into_iter().zip(steps).for_each(|(weight, step)| *weight *= step.exp());
    // With less leverage a bot would mortgage a site to build what earns less, and then redeem it. With a shorter horizon
    // it would sell its sets cheaply to a person, which no rival here punishes. With more envy it would hardly deal at all.
    Weights {
        leverage: weights.leverage.max(1.1),
        horizon: weights.horizon.max(40.0),
        envy: weights.envy.min(1.0),
        ..weights
    }
}

fn tune(level: Level, mut weights: Weights, contests: &[&Contest]) {
    let mut random = Xoroshiro128Plus::seed_from_u64(1);
    for generation in 0..GENERATIONS {
        let spread = SPREAD.0 + (SPREAD.1 - SPREAD.0) * generation as f64 / GENERATIONS as f64;
        let trials = [(); DIRECTIONS].map(|()| {
            let direction = [(); 11].map(|()| if random.next_u64() >> 63 == 1 { spread } else { -spread });
            let [ahead, behind] = [1.0, -1.0].map(|way| {
                let tried = stepped(weights, direction.map(|step| step * way));
                score(level, &tried, contests, generation + 100)
            });
            (direction, ahead - behind)
        });
        let total: f64 = trials.iter().map(|(_, gain)| gain.abs()).sum::<f64>().max(1.0);
        let steps = (0..11).map(|index| trials.iter().map(|(direction, gain)| direction[index] * gain / total).sum());
        weights = stepped(weights, steps);
    }
    println!("{weights:.2?}");
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn normal() {
    tune(Level::Normal, Weights::NORMAL, &DUELS.iter().chain(&CROWDS).collect::<Vec<_>>());
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn hard() {
    tune(Level::Hard, Weights::HARD_IN_A_DUEL, &DUELS.each_ref());
    tune(Level::Hard, Weights::HARD, &CROWDS.each_ref());
}
