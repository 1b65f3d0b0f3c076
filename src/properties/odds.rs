use super::built_in;
use crate::engine::business::odds::landing_shares;
use crate::engine::business::{Move, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::{self, Edition, GameKind};
use crate::engine::race::odds::race_odds;
use crate::engine::simulation::Simulation;
use crate::engine::{NoEvents, Seat};

#[test]
fn simulated_races_hold_the_exact_odds_within_their_intervals() {
    for (name, rules) in [("classic", &[][..]), ("snakes", &["players=3"])] {
        let edition = built_in(GameKind::Race, name, rules);
        let odds = race_odds(edition.track().unwrap());
        let summary = Simulation { edition, bots: Vec::new(), games: 20_000, seed: 1 }.run();
        for (rate, exact) in [(summary.players[0], odds.win), (summary.draws.unwrap(), odds.draw)] {
            assert!(rate.low < exact && exact < rate.high, "{name}: {exact} is outside {rate:?}");
        }
        assert!((summary.mean_rounds / odds.expected_rounds.unwrap() - 1.0).abs() < 0.01);
    }
}

/// Both players throw and never pay anything that they can avoid.
fn assert_rests_as_the_odds_say(edition: &Edition) {
    const THROWS: u32 = 200_000;
    let board = edition.board().unwrap();
    let (mut state, mut dice, mut rests) = (State::new(board, 2), QuickDice::new(1, 0), vec![0; board.squares().len()]);
    let mut thrown = 0;
    while thrown < THROWS {
        state.begin_round(board, &mut NoEvents);
        let Some((seat, _)) = state.asked() else { continue };
        let made = [Move::Throw, Move::Decline, Move::Pass, Move::Wait]
            .into_iter()
            .find(|&made| state.check(board, made).is_ok());
        state.apply(board, made.unwrap(), || dice.throw(), &mut NoEvents).unwrap();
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
