use super::{RaceOdds, race_odds};
use crate::engine::Face;
use crate::engine::race::{Finish, Rules, Track};

fn track(goal: u32, players: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> Track {
    Track::new(Rules { goal, finish: Finish::Exact, players }, jumps.into_iter().collect()).unwrap()
}

/// A trap that starts at `start`, and is left only by so many sixes in a row.
fn trap(start: u32, sixes: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..6 * sixes).filter(|step| step % 6 != 0).map(move |step| (start + step, start))
}

fn traps_in_a_row(traps: u32, sixes: u32, players: u32) -> Track {
    track(traps * 6 * sixes, players, (0..traps).flat_map(|number| trap(number * 6 * sixes, sixes)))
}

/// The mean wait for so many sixes in a row is 6 + 6² + … + 6ⁿ.
fn wait(sixes: u32) -> f64 {
    (1..=sixes).map(|power| 6f64.powi(power as i32)).sum()
}

#[track_caller]
fn assert_close(found: impl Into<Option<f64>>, wanted: f64) {
    let found = found.into().unwrap();
    assert!((found / wanted - 1.0).abs() < 1e-9, "{found:e} is not {wanted:e}");
}

#[test]
fn the_smallest_race_has_the_odds_worked_out_on_paper() {
    // With an exact finish at 1, each throw finishes with chance 1/6. A round ends the game with chance 11/36: 5/36
    // for each player alone, and 1/36 for both.
    let odds = race_odds(&track(1, 2, []));
    assert_close(odds.win, 5.0 / 11.0);
    assert_close(odds.draw, 1.0 / 11.0);
    assert_close(odds.expected_rounds, 36.0 / 11.0);
    assert_close(odds.solo_rounds, 6.0);
    // Of the 1,296 rounds of four players, 625 end nothing, and 125 are won by each player alone.
    let odds = race_odds(&track(1, 4, []));
    assert_close(odds.win, 125.0 / 671.0);
    assert_close(odds.expected_rounds, 1296.0 / 671.0);
}

#[test]
fn the_waits_of_traps_in_a_row_add_up() {
    for (traps, sixes) in [(2, 8), (20, 8), (5, 33), (1, 166)] {
        assert_close(race_odds(&traps_in_a_row(traps, sixes, 2)).solo_rounds, f64::from(traps) * wait(sixes));
    }
}

#[test]
fn the_first_through_two_deep_traps_takes_the_time_that_calculus_gives() {
    // So long a wait is exponential. A player is still running after x waits with chance (1 + x)e⁻ˣ, and a game lasts
    // the integral of that to the power of the players. Two players draw with chance ∫(xe⁻ˣ)² a wait, which is 1/4.
    for (players, waits) in [(2, 5.0 / 4.0), (3, 26.0 / 27.0), (4, 103.0 / 128.0)] {
        let odds = race_odds(&traps_in_a_row(2, 30, players));
        assert_close(odds.expected_rounds, waits * wait(30));
        assert_close(odds.win, 1.0 / f64::from(players));
    }
    assert_close(race_odds(&traps_in_a_row(2, 30, 2)).draw, 0.25 / wait(30));
}

#[test]
fn a_deep_trap_counts_though_few_fall_into_it() {
    // Twenty sixes in a row lead into a trap of sixty, and any other throw wins. Both players must fall in for a game
    // to be long, and the first of two exponential waits takes half as long.
    let way_in = trap(0, 20).map(|(from, _)| (from, 480));
    let (odds, falling) = (race_odds(&track(480, 2, way_in.chain(trap(120, 60)))), 6f64.powi(-20));
    assert_close(odds.solo_rounds, falling * wait(60));
    assert_close(odds.expected_rounds, falling * falling * wait(60) / 2.0);
}

/// The odds of two players by their definitions, round by round to the very end.
fn added_up(track: &Track) -> RaceOdds {
    let places = track.resting_places();
    let index = |position| places.iter().position(|&place| place == position).unwrap_or(places.len());
    let onward: Vec<_> = places.iter().map(|&from| Face::ALL.map(|face| index(track.stride(from, face).to))).collect();
    let mut chances = vec![0.0; places.len() + 1];
    chances[0] = 1.0;
    let (mut running, mut win, mut draw, mut rounds, mut throws) = (1.0, 0.0, 0.0, 0.0, 0.0);
    while running > 1e-11 {
        (rounds, throws) = (rounds + running * running, throws + running);
        let mut next = vec![0.0; chances.len()];
        for (chance, onward) in chances.iter().zip(&onward) {
            onward.iter().for_each(|&to| next[to] += chance / 6.0);
        }
        let finishing = next[places.len()];
        running = next[..places.len()].iter().sum();
        (win, draw, chances) = (win + finishing * running, draw + finishing * finishing, next);
    }
    RaceOdds { win, draw, expected_rounds: Some(rounds), solo_rounds: Some(throws) }
}

#[test]
fn a_long_race_has_the_odds_that_adding_up_every_round_gives() {
    // Every attempt takes seven throws, of which the first six must be sixes, so only every seventh round ends a game.
    let wasting = |throws_left: u32| if throws_left == 0 { 0 } else { 36 + 7 * (7 - throws_left) };
    let missed = trap(0, 6).map(|(from, _)| (from, wasting(6 - from / 6)));
    let wasted = (1..=6).flat_map(|left| (1..=6).map(move |face| (wasting(left) + face, wasting(left - 1))));
    let in_step = track(90, 2, missed.chain(wasted).chain((37..=42).map(|from| (from, 90))));
    for track in [traps_in_a_row(3, 6, 2), in_step] {
        let (found, wanted) = (race_odds(&track), added_up(&track));
        assert_close(found.win, wanted.win);
        assert_close(found.draw, wanted.draw);
        assert_close(found.expected_rounds, wanted.expected_rounds.unwrap());
        assert_close(found.solo_rounds, wanted.solo_rounds.unwrap());
    }
}
