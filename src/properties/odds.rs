use std::collections::BTreeMap;

use proptest::collection::btree_map;
use proptest::prelude::*;
use proptest::sample::select;

use super::{RandomPlayer, built_in, seeded};
use crate::engine::business::odds::landing_shares;
use crate::engine::business::{Move, Question, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::{self, Edition, GameKind};
use crate::engine::race::odds::race_odds;
use crate::engine::race::{Finish, Rules, Track};
use crate::engine::simulation::Simulation;
use crate::engine::{NoEvents, Seat};

#[test]
fn simulated_races_hold_the_exact_odds_within_their_intervals() {
    for (name, rules) in [("classic", &[][..]), ("snakes", &["players=3", "first_wins=false"])] {
        let edition = built_in(GameKind::Race, name, rules);
        let odds = race_odds(edition.track().unwrap());
        let summary = Simulation { edition, bots: Vec::new(), games: 20_000, seed: 1 }.run();
        for (rate, exact) in [(summary.players[0], odds.win), (summary.draws.unwrap(), odds.draw)] {
            assert!(rate.low < exact && exact < rate.high, "{name}: {exact} is outside {rate:?}");
        }
        assert!((summary.mean_rounds / odds.expected_rounds.unwrap() - 1.0).abs() < 0.01);
    }
}

#[test]
fn simulated_races_agree_with_the_odds_under_any_mixture_of_the_rules() {
    const GAMES: u64 = 6000;
    for seed in 0..60 {
        let edition = RandomPlayer::new(seed).race_mixture(false);
        let odds = race_odds(edition.track().unwrap());
        let summary = Simulation { edition, bots: Vec::new(), games: GAMES, seed }.run();
        for (rate, exact) in summary.seats.iter().zip(&odds.wins).chain([(&summary.draws.unwrap(), &odds.draw)]) {
            let standard_error = (exact * (1.0 - exact) / GAMES as f64).sqrt();
            assert!((rate.share - exact).abs() <= 4.0 * standard_error + 1e-9, "seed {seed}: {rate:?} for {exact}");
        }
        // The lengths vary by less than their mean, so this is over three standard errors.
        assert!((summary.mean_rounds / odds.expected_rounds.unwrap() - 1.0).abs() < 0.04, "seed {seed}");
    }
}

/// Short tracks thick with jumps, many of which end where another begins.
fn small_track() -> impl Strategy<Value = Track> {
    let layout = (1..16_u32).prop_flat_map(|goal| (Just(goal), btree_map(1..=goal, 0..=goal, 0..=goal as usize / 2)));
    (layout, select(vec![Finish::Reach, Finish::Exact]), 2..=4_u32)
        .prop_filter_map("a dead end", |((goal, jumps), finish, players)| {
            Track::new(Rules { goal, finish, players, ..Rules::default() }, jumps).ok()
        })
}

/// One player's race straight from the rules: the chance of still running after each throw from none up, and that of
/// ever landing on the square `watched`, which takes a player out of the race.
fn walked(track: &Track, watched: Option<u32>) -> (Vec<f64>, f64) {
    let Rules { goal, finish, .. } = *track.rules();
    let (mut places, mut running, mut landed) = (BTreeMap::from([(0, 1.0)]), vec![1.0], 0.0);
    while running[running.len() - 1] > 1e-13 {
        for (from, chance) in std::mem::take(&mut places) {
            for counted in from + 1..=from + 6 {
                let to = *track.jumps().get(&counted).unwrap_or(&counted);
                if counted > goal && finish == Finish::Exact {
                    *places.entry(from).or_default() += chance / 6.0;
                } else if watched.is_some_and(|square| square == counted || square == to.min(goal)) {
                    landed += chance / 6.0;
                } else if to < goal {
                    *places.entry(to).or_default() += chance / 6.0;
                }
            }
        }
        running.push(places.values().sum());
    }
    (running, landed)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_square_is_visited_as_a_walk_by_the_rules_finds(track in small_track()) {
        for (found, square) in race_odds(&track).visits.unwrap().into_iter().zip(0..) {
            let (_, wanted) = walked(&track, Some(square));
            prop_assert!((found - wanted).abs() < 1e-11, "square {square}: {found} is not {wanted}");
        }
    }

    #[test]
    fn a_game_goes_on_while_every_player_is_running(track in small_track()) {
        let (lengths, (running, _)) = (race_odds(&track).lengths, walked(&track, None));
        let going_on: Vec<f64> = running.iter().map(|chance| chance.powi(track.rules().players as i32)).collect();
        let ending: Vec<f64> = going_on.windows(2).map(|pair| pair[0] - pair[1]).collect();
        for (length, wanted) in lengths.listed.iter().zip(&ending) {
            prop_assert!((length.chance - wanted).abs() < 1e-12, "{length:?} is not {wanted}");
        }
        let first = |is_it: &dyn Fn(usize) -> bool| (1..running.len()).find(|&rounds| is_it(rounds));
        let best = ending.iter().copied().fold(0.0, f64::max);
        prop_assert!((lengths.beyond - going_on[lengths.listed.len()]).abs() < 1e-15);
        prop_assert_eq!(Some(lengths.shortest), first(&|rounds| ending[rounds - 1] > 1e-12));
        prop_assert_eq!(lengths.likeliest, first(&|rounds| ending[rounds - 1] > best - 1e-12));
        prop_assert_eq!(lengths.percentile(50), first(&|rounds| going_on[rounds] <= 0.5));
    }
}

#[test]
fn the_lengths_of_a_race_add_up_to_its_mean() {
    for (name, rules) in [("classic", &[][..]), ("classic", &["goal=1000"]), ("snakes", &["players=4"])] {
        let odds = race_odds(built_in(GameKind::Race, name, rules).track().unwrap());
        let mean: f64 = odds.lengths.listed.iter().map(|length| length.rounds as f64 * length.chance).sum();
        assert!((mean / odds.expected_rounds.unwrap() - 1.0).abs() < 1e-7, "{name}: {mean}");
    }
}

/// Both players throw, buy nothing, and pay the bail at once.
fn assert_rests_as_the_odds_say(edition: &Edition) {
    const THROWS: u32 = 200_000;
    let board = edition.board().unwrap();
    let (mut state, mut dice, mut rests) = (State::new(board, 2), QuickDice::new(1, 0), vec![0; board.squares().len()]);
    let mut thrown = 0;
    while thrown < THROWS {
        state.begin_round(board, &mut NoEvents);
        let Some((seat, _)) = state.asked() else { continue };
        let made = [Move::Pay, Move::Throw, Move::Decline, Move::Pass]
            .into_iter()
            .find(|&made| state.check(board, made).is_ok());
        state.apply(board, made.unwrap(), || dice.throw(), &mut NoEvents).unwrap();
        if let Some((_, &Question::Card(deck, _))) = state.asked() {
            let card = Move::Draw(state.decks().pick(board, deck, dice.word()).unwrap());
            state.apply(board, card, || unreachable!(), &mut NoEvents).unwrap();
        }
        if (seat, made) == (Seat::First, Some(Move::Throw)) {
            rests[state.player(seat).position.index()] += 1;
            thrown += 1;
        }
    }
    for (rests, share) in rests.into_iter().zip(landing_shares(board)) {
        let standard_error = (share * (1.0 - share) / f64::from(THROWS)).sqrt();
        assert!((f64::from(rests) / f64::from(THROWS) - share).abs() <= 4.0 * standard_error, "{rests} for {share}");
    }
}

const RICH: [&str; 3] = ["starting_cash=10000000", "salary=100000", "entry_throw=2"];

#[test]
fn tokens_in_a_real_game_rest_where_the_odds_say() {
    assert_rests_as_the_odds_say(&built_in(GameKind::Business, "metro", &RICH));
}

#[test]
fn the_odds_follow_shuffled_decks_and_visits_to_jail() {
    let edition = edition::to_toml(&built_in(GameKind::Business, "metro-boxed", &RICH), |_| None);
    // A card that is kept is out of its deck, which the odds leave aside.
    assert_rests_as_the_odds_say(&edition::read(&edition.replace("jail_free = true", "receive = 100"), None).unwrap());
}

#[test]
fn the_odds_follow_doubles_and_cards_that_move_a_token() {
    let boxed = edition::to_toml(&built_in(GameKind::Business, "boxed", &RICH), |_| None);
    let moving = boxed
        .replace("receive = 2000", "move = -3")
        .replace("pay = 1000", "move = 9")
        .replace("pay = 3000", "go_to = \"Start\"");
    let without_jail = moving.replace("kind = \"jail\"", "kind = \"free\"");
    for text in [moving, without_jail] {
        assert_rests_as_the_odds_say(&edition::read(&text, None).unwrap());
    }
}
