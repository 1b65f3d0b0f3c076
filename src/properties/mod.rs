//! Seeded tests of what must hold in every game, on every edition, whatever is typed.

mod bots;
mod dice;
mod editions;
mod engine;
mod odds;
mod saving;
mod typing;

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rand_xoshiro::Xoroshiro128Plus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::dice::Dice;
use crate::edition::{self, Edition, GameKind, Setting};
use crate::protocol;
use crate::session::{Entrant, Session, Setup, Waiting};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Picks moves at random.
struct Whim(Xoroshiro128Plus);

impl Whim {
    fn new(seed: u64) -> Self {
        Self(Xoroshiro128Plus::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() >> 32) as usize % bound
    }

    /// Makes one move of any legal kind, selling seldom enough that players come to own something. False at the end.
    fn play(&mut self, session: &mut Session) -> bool {
        match session.waiting() {
            Waiting::Over(_) => return false,
            Waiting::NextRound => _ = session.next_round(),
            Waiting::Bot => _ = session.play_bot().unwrap(),
            Waiting::Person(..) => {
                let choices = session.game().choices();
                let among = if self.below(8) == 0 { choices.len() } else { 1 };
                session.play(choices[self.below(among)]).unwrap();
            }
        }
        true
    }
}

fn built_in(game: GameKind, name: &str, rules: &[&str]) -> Arc<Edition> {
    let settings: Vec<_> = rules.iter().map(|rule| Setting::parse(game, rule).unwrap()).collect();
    Arc::new(edition::built_in(game, name).unwrap().with(&settings).unwrap())
}

fn people(count: usize) -> Vec<Entrant> {
    ["Asha", "Ravi", "Meera", "Kabir"].into_iter().take(count).map(|name| Entrant::Person(name.to_owned())).collect()
}

fn start(edition: &Arc<Edition>, entrants: &[Entrant], seed: u64) -> Session {
    Session::new(Setup::new(edition.clone(), entrants, Dice::new(Some(seed))).unwrap())
}

#[track_caller]
fn assert_same_game(one: &Session, other: &Session) {
    assert_eq!(protocol::state(one), protocol::state(other));
    assert_eq!((one.game(), one.dice(), one.moves()), (other.game(), other.dice(), other.moves()));
    assert_eq!((one.story(), one.scores()), (other.story(), other.scores()));
}
