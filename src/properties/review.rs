//! Reviews of any game add up, exact chances are fair bets, and a copy is the game as it stood.

use proptest::prelude::*;

use super::{RandomPlayer, built_in, people, seeded, start};
use crate::engine::game::Game;
use crate::engine::games::GameKind;
use crate::engine::{Face, Seat};
use crate::play::review::Study;
use crate::play::review::dice::Fairness;
use crate::play::session::{OnFailure, Session};
use crate::play::storage::MemoryStorage;

fn after_throw(game: &Game, face: Face) -> Game {
    let mut game = game.clone();
    game.play(game.moves()[0], &[face], |_| {}).unwrap();
    game
}

fn random_game(seed: u64, moves: usize) -> Session {
    let mut random = RandomPlayer::new(seed);
    let edition = random.mixture();
    let mut session = start(&edition, &people(2 + random.below(3)), seed);
    (0..moves).take_while(|_| random.play(&mut session)).count();
    session
}

proptest! {
    #![proptest_config(seeded(24))]

    /// With the chances at the end, that fixes every one of them.
    #[test]
    fn an_exact_chance_is_the_mean_of_those_after_each_face(seed: u64) {
        let edition = RandomPlayer::new(seed).race_mixture(false);
        let mut session = start(&edition, &people(*edition.players().start()), seed);
        let reckon = session.game().reckoner().unwrap();
        while session.game().outcome().is_none() && session.moves().len() < 150 {
            let (now, later) = (reckon(session.game()).unwrap(), Face::ALL.map(|face| reckon(&after_throw(session.game(), face)).unwrap()));
            for seat in Seat::ALL.map(Seat::index) {
                let mean = later.iter().map(|chances| chances[seat]).sum::<f64>() / 6.0;
                prop_assert!((now[seat] - mean).abs() < 1e-6, "{now:?} {later:?}");
            }
            session.play(session.game().moves()[0]).unwrap();
        }
    }

    #[test]
    fn a_copy_stands_as_the_game_did_and_opens_so(seed: u64, share in 0.0..1.0_f64) {
        let original = random_game(seed, 150);
        let index = (original.moves().len() as f64 * share) as usize;
        let (mut copy, storage) = (original.copy_before(index, !seed, |_| false).unwrap(), MemoryStorage::default());
        prop_assert_eq!(copy.game().clone(), original.after(index).game().clone());
        copy.keep(storage.boxed(), OnFailure::TakeBack).unwrap();
        let mut random = RandomPlayer::new(seed);
        (0..60).take_while(|_| random.play(&mut copy)).count();
        prop_assert_eq!(Session::open(&storage.bytes()).unwrap().story().to_vec(), copy.story());
        for earlier in [index / 2, copy.moves().len() - 1] {
            prop_assert_eq!(copy.copy_before(earlier, 7, |_| false).unwrap().game().clone(), copy.after(earlier).game().clone());
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_review_of_any_game_adds_up(seed: u64) {
        let session = random_game(seed, 16);
        let mut study = Study::new(&session);
        while !study.is_done() {
            study.work();
        }
        let findings = study.findings().unwrap();
        let [first, last] = [&findings.turns[0], &findings.turns[findings.turns.len() - 1]].map(|turn| turn.chances);
        prop_assert!(findings.turns.iter().all(|turn| (turn.chances.iter().sum::<f64>() - 1.0).abs() < 1e-9));
        for (seat, share) in findings.shares.iter().enumerate() {
            prop_assert!((share.luck + share.choices + share.others - last[seat] + first[seat]).abs() < 1e-9);
        }
        for moment in findings.moments {
            prop_assert_eq!(session.after(moment.index).game().check(moment.other), Ok(()));
        }
    }
}

#[test]
fn fair_dice_are_not_called_foul() {
    let edition = built_in(GameKind::Race, "snakes", &["players=4"]);
    for seed in 0..200 {
        let mut session = start(&edition, &people(4), seed);
        while let Some(&throw) = session.game().moves().first() {
            session.play(throw).unwrap();
        }
        assert_ne!(Fairness::of(&session), Fairness::Rare, "seed {seed}");
    }
}
