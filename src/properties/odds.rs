use super::built_in;
use crate::dice::QuickDice;
use crate::edition::{self, GameKind};
use crate::odds::{landing_shares, race_odds};
use crate::rules::Seat;
use crate::rules::business::{Event, Phase, State};
use crate::simulate::Trial;

#[test]
fn the_smallest_race_has_the_odds_worked_out_on_paper() {
    // With an exact finish at 1, each throw finishes with chance 1/6. A round ends the game with chance 11/36: 5/36
    // for each player alone, and 1/36 for both.
    let odds = race_odds(built_in(GameKind::Race, "classic", &["goal=1", "finish=exact"]).track().unwrap());
    for (found, wanted) in
        [(odds.win, 5.0 / 11.0), (odds.draw, 1.0 / 11.0), (odds.expected_rounds, 36.0 / 11.0), (odds.solo_rounds, 6.0)]
    {
        assert!((found - wanted).abs() < 1e-12, "{found} is not {wanted}");
    }
}

#[test]
fn a_race_that_takes_ages_is_calculated_all_the_same() {
    // Only twelve sixes in a row get through, which takes 6 + 6² + … + 6¹² throws; one more throw then finishes.
    let jumps: String = (1..72).filter(|square| square % 6 != 0).map(|square| format!("{square} = 0\n")).collect();
    let edition =
        edition::read(&format!("game = \"race\"\nname = \"Sixes\"\n[rules]\ngoal = 73\n[jumps]\n{jumps}"), None)
            .unwrap();
    let wanted = 1.0 + (1..=12).map(|power| 6f64.powi(power)).sum::<f64>();
    assert!((race_odds(edition.track().unwrap()).solo_rounds / wanted - 1.0).abs() < 1e-9);
}

#[test]
fn simulated_races_hold_the_exact_odds_within_their_intervals() {
    for (name, rules) in [("classic", &[][..]), ("snakes", &["players=3"])] {
        let edition = built_in(GameKind::Race, name, rules);
        let odds = race_odds(edition.track().unwrap());
        let summary = Trial { edition, bots: Vec::new(), games: 20_000, seed: 1 }.run(|_| {});
        for (rate, exact) in [(summary.players[0], odds.win), (summary.draws.unwrap(), odds.draw)] {
            assert!(rate.low < exact && exact < rate.high, "{name}: {exact} is outside {rate:?}");
        }
        assert!((summary.mean_rounds / odds.expected_rounds - 1.0).abs() < 0.01);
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
        let choice = state.choices(board).next().unwrap();
        state.apply(board, choice, || dice.throw(), &mut events).unwrap();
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
