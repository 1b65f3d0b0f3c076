use super::built_in;
use crate::engine::Seat;
use crate::engine::business::odds::landing_shares;
use crate::engine::business::{Event, Phase, State};
use crate::engine::dice::QuickDice;
use crate::engine::edition::GameKind;
use crate::engine::race::odds::race_odds;
use crate::engine::simulation::Simulation;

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

#[test]
fn tokens_in_a_real_game_rest_where_the_odds_say() {
    const THROWS: u32 = 200_000;
    let edition = built_in(
        GameKind::Business,
        "metro",
        &["starting_cash=10000000", "salary=100000", "entry_throw=2", "income_tax_percent=0"],
    );
    let board = edition.board().unwrap();
    let (mut state, mut dice, mut rests) = (State::new(board, 2), QuickDice::new(1, 0), vec![0; board.squares().len()]);
    let (mut thrown, mut events) = (0, Vec::new());
    while thrown < THROWS {
        state.begin_round(board, &mut events);
        if *state.phase() == Phase::BetweenRounds {
            continue;
        }
        let made = state.moves(board).next().unwrap();
        state.apply(board, made, || dice.throw(), &mut events).unwrap();
        if events.drain(..).any(|event| matches!(event, Event::Threw { seat: Seat::First, .. })) {
            rests[state.player(Seat::First).position.index()] += 1;
            thrown += 1;
        }
    }
    for (rests, share) in rests.into_iter().zip(landing_shares(board)) {
        let standard_error = (share * (1.0 - share) / f64::from(THROWS)).sqrt();
        assert!((f64::from(rests) / f64::from(THROWS) - share).abs() <= 4.0 * standard_error, "{rests} for {share}");
    }
}
