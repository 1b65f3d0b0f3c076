//! Seeded tests of what must hold in every game, on every edition, whatever is typed.

mod bots;
mod dice;
mod drafts;
mod editions;
mod engine;
mod odds;
mod saving;
mod typing;

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rand_xoshiro::Xoroshiro128Plus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::engine::dice::Dice;
use crate::engine::edition::{self, Edition, GameKind, Setting};
use crate::play::draft::{Draft, Offer};
use crate::play::player::Player;
use crate::play::session::{Session, Waiting};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Picks moves at random.
struct RandomPlayer(Xoroshiro128Plus);

impl RandomPlayer {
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
                let moves = session.game().moves();
                let among = if self.below(8) == 0 { moves.len() } else { 1 };
                session.play(moves[self.below(among)]).unwrap();
            }
        }
        true
    }
}

fn built_in(game: GameKind, name: &str, rules: &[&str]) -> Arc<Edition> {
    let settings: Vec<_> = rules.iter().map(|rule| Setting::parse(game, rule).unwrap()).collect();
    Arc::new(edition::built_in(game, name).unwrap().with(&settings).unwrap())
}

fn people(count: usize) -> Vec<Player> {
    ["Asha", "Ravi", "Meera", "Kabir"].into_iter().take(count).map(|name| Player::Person(name.to_owned())).collect()
}

fn start(edition: &Arc<Edition>, players: &[Player], seed: u64) -> Session {
    start_with(edition, players, Dice::new(seed))
}

fn start_with(edition: &Arc<Edition>, players: &[Player], dice: Dice) -> Session {
    let mut draft = Draft::new(Offer { board: "any".to_owned(), edition: edition.clone() });
    draft.seat_all(players.to_vec()).unwrap();
    Session::new(draft.start(dice).unwrap())
}

#[track_caller]
fn assert_same_game(one: &Session, other: &Session) {
    assert_eq!(one.players(), other.players());
    assert_eq!((one.game(), one.dice(), one.moves()), (other.game(), other.dice(), other.moves()));
    assert_eq!((one.story(), one.scores()), (other.story(), other.scores()));
}
