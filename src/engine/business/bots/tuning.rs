//! Finds the weights, by an evolution strategy over games against a mixed field. `docs/bots.md` has the command.
//!
//! Each run starts from the figures in `weights.rs` or `steady.rs`, is seeded, and prints what to put there.

use std::array::from_fn;

use rand_xoshiro::Xoroshiro128Plus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::weights::Weights;
use super::{Level, Policy, Steady, Strategists, Survey, play_out};
use crate::engine::business::{Board, Move, Question, Rules, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::{Edition, GameKind, built_in};
use crate::engine::{NoEvents, Outcome, Seat};

const GENERATIONS: u64 = 20;
/// Each of them is also tried the other way.
const DIRECTIONS: usize = 8;
/// The most that a player has.
const FIGURES: usize = 11;
/// How far a trial strays, as the logarithm of a factor: at first, and at last.
const SPREAD: (f64, f64) = (0.35, 0.15);

/// Styles of play that tuning never changes, so that a bot does not learn only to beat itself.
const TIMID: Player =
    Player::Bot(Level::Normal, Weights { patience: 0.5, reserve: 0.15, caution: 1.0, leverage: 9.0, ..MIDDLING });
const BOLD: Player = Player::Bot(
    Level::Normal,
    Weights { patience: 1.5, reserve: 0.02, caution: 0.2, leverage: 1.1, envy: 0.3, ..MIDDLING },
);
const PATIENT: Player = Player::Bot(Level::Normal, Weights::NORMAL_AT_A_LARGE_TABLE);
const MIDDLING: Weights = Weights {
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

#[derive(Clone, Copy)]
enum Player {
    Bot(Level, Weights),
    /// The bots take it for a person.
    Simple(Steady),
}

/// The rivals in a game, and how many such games make a trial.
struct Contest<'a> {
    edition: &'static str,
    rivals: &'a [Player],
    games: u64,
}

const EASY: Player = Player::Bot(Level::Easy, MIDDLING);
const NORMAL: Player = Player::Bot(Level::Normal, Weights::NORMAL);
const DUELLIST: Player = Player::Bot(Level::Normal, Weights::NORMAL_IN_A_DUEL);
const LONG_DUELLIST: Player = Player::Bot(Level::Normal, Weights::NORMAL_IN_A_LONG_DUEL);
const SOUND: Player = Player::Simple(Steady::SOUND);
/// Tuned to beat a bot that pays full price while cash is short: it sends every site to auction.
const SHARP: Player = Player::Simple(Steady {
    plain: 0.98,
    joining: 0.74,
    blocking: 0.97,
    building: 0.18,
    reserve: 0.38,
    leverage: 2.36,
    bargain: 11.32,
    danger: 0.53,
});
/// It does so too, and bids high.
const KEEN: Player = Player::Simple(Steady {
    plain: 1.36,
    joining: 1.65,
    blocking: 0.62,
    building: 0.30,
    reserve: 0.25,
    leverage: 2.20,
    bargain: 4.13,
    danger: 0.64,
});
/// Tuned likewise for a long game, in which it bids low.
const THRIFTY: Player = Player::Simple(Steady {
    plain: 0.66,
    joining: 0.80,
    blocking: 0.89,
    building: 0.45,
    reserve: 0.39,
    leverage: 3.12,
    bargain: 16.09,
    danger: 0.72,
});
const DUELS: [Contest; 8] = [
    Contest { edition: "evening", rivals: &[EASY], games: 250 },
    Contest { edition: "evening", rivals: &[DUELLIST], games: 300 },
    Contest { edition: "evening", rivals: &[SHARP], games: 400 },
    Contest { edition: "evening", rivals: &[SOUND], games: 300 },
    Contest { edition: "evening", rivals: &[TIMID], games: 100 },
    Contest { edition: "evening", rivals: &[BOLD], games: 100 },
    Contest { edition: "evening", rivals: &[KEEN], games: 200 },
    Contest { edition: "evening", rivals: &[PATIENT], games: 200 },
];
const LONG_DUELS: [Contest; 8] = [
    Contest { edition: "boxed", rivals: &[SOUND], games: 120 },
    Contest { edition: "boxed", rivals: &[SHARP], games: 120 },
    Contest { edition: "boxed", rivals: &[THRIFTY], games: 160 },
    Contest { edition: "boxed", rivals: &[DUELLIST], games: 100 },
    Contest { edition: "metro-boxed", rivals: &[SOUND], games: 250 },
    Contest { edition: "metro-boxed", rivals: &[SHARP], games: 150 },
    Contest { edition: "metro-boxed", rivals: &[PATIENT], games: 200 },
    Contest { edition: "metro-boxed", rivals: &[DUELLIST], games: 150 },
];
const CROWDS: [Contest; 7] = [
    Contest { edition: "evening", rivals: &[EASY; 3], games: 80 },
    Contest { edition: "evening", rivals: &[NORMAL; 3], games: 160 },
    Contest { edition: "evening", rivals: &[SOUND; 3], games: 320 },
    Contest { edition: "evening", rivals: &[NORMAL, SHARP, KEEN], games: 160 },
    Contest { edition: "evening", rivals: &[NORMAL, TIMID, BOLD], games: 160 },
    Contest { edition: "boxed", rivals: &[PATIENT; 3], games: 120 },
    Contest { edition: "boxed", rivals: &[NORMAL, EASY, BOLD], games: 40 },
];

struct Table<'a> {
    players: &'a [Player],
    bots: Strategists<'a>,
}

impl Policy for Table<'_> {
    fn choose(&mut self, board: &Board, state: &State, seat: Seat, question: &Question) -> Move {
        match self.players[seat.index()] {
            Player::Simple(mut steady) => steady.choose(board, state, seat, question),
            Player::Bot(..) => self.bots.choose(board, state, seat, question),
        }
    }
}

fn limited(edition: &str) -> Edition {
    let limit = (edition != "evening").then(|| Rules::MAX_ROUNDS.set_to("300").unwrap());
    built_in(GameKind::Business, edition).unwrap().with(limit.as_slice()).unwrap()
}

/// The contest's games, each with the seat of the `player` who is on trial.
fn play(player: Player, contest: &Contest, seed: u64) -> Vec<(Seat, State, Outcome)> {
    let edition = limited(contest.edition);
    let (board, seats) = (edition.board().unwrap(), contest.rivals.len() + 1);
    let survey = Survey::of(board);
    let games = (0..contest.games).map(|number| {
        let (seat, mut players) = (Seat::ALL[number as usize % seats], contest.rivals.to_vec());
        players.insert(seat.index(), player);
        let bots = Seat::ALL.map(|seat| match players.get(seat.index()) {
            Some(Player::Bot(level, weights)) => (Some(*level), weights),
            _ => (None, Weights::normal(seats, board.rules())),
        });
        let mut table = Table { players: &players, bots: Strategists::new(&survey, bots.map(|bot| bot.0), seats) };
        table.bots.weights = bots.map(|bot| bot.1);
        let (mut state, mut dice) = (State::new(board, seats), QuickDice::new(seed, number));
        let outcome = play_out(board, &mut state, board.rules().last_round(), &mut table, &mut dice, &mut NoEvents);
        (seat, state, outcome)
    });
    games.collect()
}

fn wins(player: Player, contests: &[&Contest], seed: u64) -> f64 {
    let games = contests.iter().flat_map(|contest| play(player, contest, seed));
    games.map(|(seat, _, outcome)| outcome.winners.shares()[seat.index()]).sum()
}

/// `normal` also plays itself, and loses points for each dull game: one with no building at its end, or with a player
/// who never collects rent.
fn dullness(player: Player, seed: u64) -> f64 {
    const COST: f64 = 6.0;
    let games = play(player, &Contest { edition: "evening", rivals: &[player], games: 400 }, seed);
    let dull = games.iter().filter(|(_, state, _)| {
        state.holdings().built().is_empty() || state.seats().iter().any(|seat| state.player(seat).rent_earned.0 == 0)
    });
    COST * dull.count() as f64
}

impl Player {
    /// Each of its figures multiplied by e to the power of its step.
    fn stepped(mut self, steps: [f64; FIGURES]) -> Self {
        let buys = matches!(self, Self::Simple(steady) if steady.bargain < 1.0);
        let figures = match &mut self {
            Self::Simple(Steady { plain, joining, blocking, building, reserve, leverage, bargain, danger }) => {
                vec![plain, joining, blocking, building, reserve, leverage, bargain, danger]
            }
            Self::Bot(_, weights) => {
                let Weights {
                    horizon,
                    patience,
                    savings,
                    opportunity,
                    potential,
                    reserve,
                    caution,
                    fear,
                    denial,
                    envy,
                    leverage,
                } = weights;
                vec![horizon, patience, savings, opportunity, potential, reserve, caution, fear, denial, envy, leverage]
            }
        };
        figures.into_iter().zip(steps).for_each(|(figure, step)| *figure *= step.exp());
        // With less leverage a bot would mortgage a site to build what earns less, and then redeem it. With a shorter
        // horizon it would sell its sets cheaply to a person, which no rival here punishes. With more envy it would
        // hardly deal at all, and with less, a person could get the better of it.
        if let Self::Bot(level, Weights { leverage, horizon, envy, .. }) = &mut self {
            let least_envy = if *level == Level::Hard { 0.5 } else { 0.8 };
            (*leverage, *horizon, *envy) = (leverage.max(1.1), horizon.max(40.0), envy.clamp(least_envy, 1.0));
        }
        // People buy what they land on, so a review has to imagine players who do.
        if let Self::Simple(Steady { bargain, .. }) = &mut self
            && buys
        {
            *bargain = bargain.min(0.9);
        }
        self
    }
}

fn tune(mut player: Player, score: impl Fn(Player, u64) -> f64) {
    let mut random = Xoroshiro128Plus::seed_from_u64(1);
    for generation in 0..GENERATIONS {
        let spread = SPREAD.0 + (SPREAD.1 - SPREAD.0) * generation as f64 / GENERATIONS as f64;
        let trials = [(); DIRECTIONS].map(|()| {
            let direction = [(); FIGURES].map(|()| if random.next_u64() >> 63 == 1 { spread } else { -spread });
            let [ahead, behind] =
                [1.0, -1.0].map(|way| score(player.stepped(direction.map(|step| step * way)), generation + 100));
            (direction, ahead - behind)
        });
        let total: f64 = trials.iter().map(|(_, gain)| gain.abs()).sum::<f64>().max(1.0);
        player = player
            .stepped(from_fn(|index| trials.iter().map(|(direction, gain)| direction[index] * gain / total).sum()));
    }
    match player {
        Player::Bot(_, weights) => println!("{weights:.2?}"),
        Player::Simple(steady) => println!("{steady:.2?}"),
    }
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn sharp() {
    for (player, edition, rival, games) in [(SHARP, "evening", DUELLIST, 1000), (THRIFTY, "boxed", LONG_DUELLIST, 500)]
    {
        tune(player, |player, seed| wins(player, &[&Contest { edition, rivals: &[rival], games }], seed));
    }
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn sound() {
    let contests = [&[SOUND][..], &[SOUND; 3], &[DUELLIST], &[NORMAL; 3]].map(|rivals| Contest {
        edition: "evening",
        rivals,
        games: 1000,
    });
    tune(SOUND, |player, seed| wins(player, &contests.each_ref(), seed));
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn normal() {
    tune(DUELLIST, |player, seed| wins(player, &DUELS.each_ref(), seed) - dullness(player, seed));
    tune(LONG_DUELLIST, |player, seed| wins(player, &LONG_DUELS.each_ref(), seed));
    tune(NORMAL, |player, seed| wins(player, &CROWDS.each_ref(), seed));
}

#[test]
#[ignore = "it takes minutes, and checks nothing"]
fn hard() {
    // It is ten times as slow, and so plays fewer games.
    let contest = |(edition, rivals, games)| Contest { edition, rivals, games };
    let duels = [("evening", &[DUELLIST][..], 300), ("evening", &[SHARP], 100)].map(contest);
    let long_duels =
        [("boxed", &[LONG_DUELLIST][..], 60), ("metro-boxed", &[LONG_DUELLIST], 260), ("boxed", &[THRIFTY], 30)]
            .map(contest);
    let crowds =
        [("evening", &[NORMAL; 3][..], 200), ("evening", &[SOUND, SHARP, KEEN], 100), ("boxed", &[NORMAL; 3], 40)]
            .map(contest);
    for (weights, contests) in
        [(Weights::HARD_IN_A_DUEL, &duels[..]), (Weights::HARD_IN_A_LONG_DUEL, &long_duels), (Weights::HARD, &crowds)]
    {
        tune(Player::Bot(Level::Hard, weights), |player, seed| wins(player, &Vec::from_iter(contests), seed));
    }
}

#[test]
#[ignore = "it is a benchmark"]
fn against_simple_players() {
    let fields = [
        ("sharp", &[SHARP][..]),
        ("keen", &[KEEN]),
        ("thrifty", &[THRIFTY]),
        ("sound", &[SOUND]),
        ("three sound", &[SOUND; 3]),
    ];
    for (edition, (name, rivals)) in
        ["evening", "boxed"].into_iter().flat_map(|edition| fields.map(|field| (edition, field)))
    {
        let contest = Contest { edition, rivals, games: 2000 };
        let (seats, limited) = (rivals.len() + 1, limited(edition));
        let rules = limited.board().unwrap().rules();
        let bots = [
            Player::Bot(Level::Normal, *Weights::normal(seats, rules)),
            Player::Bot(Level::Hard, *Weights::hard(seats, rules)),
        ];
        let [normal, hard] = bots.map(|player| 100.0 * wins(player, &[&contest], 1) / contest.games as f64);
        println!("{edition}, against {name}: normal wins {normal:.1}%, and hard {hard:.1}%");
    }
}

/// Between two players, what one gains the other loses. So `normal` should do worse if it deals whenever it gains.
#[test]
#[ignore = "it is a benchmark"]
fn a_duellist_who_deals_freely() {
    let eager = Player::Bot(Level::Normal, Weights { envy: 0.0, ..Weights::NORMAL_IN_A_DUEL });
    let hard = Player::Bot(Level::Hard, Weights::HARD_IN_A_DUEL);
    for (name, rival) in [("normal", DUELLIST), ("hard", hard)] {
        let contest = Contest { edition: "evening", rivals: &[rival], games: 6000 };
        let [usual, eager] =
            [DUELLIST, eager].map(|player| 100.0 * wins(player, &[&contest], 1) / contest.games as f64);
        println!("against {name}, it wins {usual:.1}%; dealing freely, {eager:.1}%");
    }
}
