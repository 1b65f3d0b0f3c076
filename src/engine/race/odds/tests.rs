use super::tail::{FIRST_ROUND, sampling_work, squaring_work};
use super::{Chain, MOST_WORK, SPREAD_OUT, add_up_rounds, race_odds};
use crate::engine::Face;
use crate::engine::race::{Finish, Rules, Stance, StartOn, ThirdSix, Track};

fn track(goal: u32, players: u32, jumps: impl IntoIterator<Item = (u32, u32)>) -> Track {
    Track::new(Rules { goal, finish: Finish::Exact, players, ..Rules::default() }, jumps.into_iter().collect()).unwrap()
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

#[test]
fn a_mean_length_that_would_take_too_much_work_is_given_up_and_the_chances_are_not() {
    // A player who misses the first six falls into two traps of sixty in a row, which take 155 doublings to leave. One
    // who throws it wins, so a sixth of a sixth of the games are drawn.
    let way_in = (1..6).map(|from| (from, 12)).chain([(6, 732)]);
    let chain = Chain::new(&track(732, 2, way_in.chain(trap(12, 60)).chain(trap(372, 60))));
    let (means, states) = (chain.mean_turns(), chain.start().len());
    let most_work = 100 * squaring_work(states);
    let totals = add_up_rounds(&chain, 2, means.as_ref(), most_work);
    assert!(totals.work < most_work + squaring_work(states) + sampling_work(states));
    assert_close(totals.ties[0], 1.0 / 36.0);
    assert_eq!(totals.rounds, None);
}

#[test]
fn one_trap_takes_no_doubling_however_deep_it_is() {
    // The first of several exponential waits takes that share of one.
    for players in 2..=4 {
        let chain = Chain::new(&traps_in_a_row(1, 60, players));
        let totals = add_up_rounds(&chain, players as i32, chain.mean_turns().as_ref(), MOST_WORK);
        assert_eq!(totals.work, 10 * squaring_work(61));
        assert_close(totals.rounds, wait(60) / f64::from(players));
    }
}

#[test]
fn the_chances_on_the_longest_track_need_no_more_than_the_most_work() {
    let (states, doublings) = (1001, (SPREAD_OUT / FIRST_ROUND as f64).log2().ceil() as u64);
    assert!((10 + doublings) * squaring_work(states) + doublings * sampling_work(states) <= MOST_WORK);
}

/// Two players' win, draw, rounds and solo throws by their definitions, round by round to the very end.
fn added_up(track: &Track) -> [f64; 4] {
    let places = track.resting_places();
    let index = |position| places.iter().position(|&place| place == position).unwrap_or(places.len());
    let onward: Vec<_> =
        places.iter().map(|&from| Face::ALL.map(|face| index(track.stride(Stance::at(from), face).0.to))).collect();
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
    [win, draw, rounds, throws]
}

#[test]
fn a_long_race_has_the_odds_that_adding_up_every_round_gives() {
    // Every attempt takes seven throws, of which the first six must be sixes, so only every seventh round ends a game.
    let wasting = |throws_left: u32| if throws_left == 0 { 0 } else { 36 + 7 * (7 - throws_left) };
    let missed = trap(0, 6).map(|(from, _)| (from, wasting(6 - from / 6)));
    let wasted = (1..=6).flat_map(|left| (1..=6).map(move |face| (wasting(left) + face, wasting(left - 1))));
    let in_step = track(90, 2, missed.chain(wasted).chain((37..=42).map(|from| (from, 90))));
    for track in [traps_in_a_row(3, 6, 2), in_step] {
        let (found, [win, draw, rounds, throws]) = (race_odds(&track), added_up(&track));
        assert_close(found.win, win);
        assert_close(found.draw, draw);
        assert_close(found.expected_rounds, rounds);
        assert_close(found.solo_rounds, throws);
    }
}

#[test]
fn the_smallest_race_ends_in_each_round_with_the_same_chance() {
    for (players, going_on, median) in [(2, 25.0 / 36.0, 2), (4, 625.0 / 1296.0_f64, 1)] {
        let lengths = race_odds(&track(1, players, [])).lengths;
        for (length, before) in lengths.listed.iter().zip(0..) {
            assert_close(length.chance, going_on.powi(before) * (1.0 - going_on));
            assert_close(length.within, 1.0 - going_on.powi(before + 1));
        }
        // The list stops as soon as less than one game in a billion is left.
        assert_eq!(lengths.listed.len() as f64, (1e-9_f64.ln() / going_on.ln()).ceil());
        assert_close(lengths.beyond, going_on.powi(lengths.listed.len() as i32));
        assert_eq!((lengths.shortest, lengths.likeliest, lengths.percentile(50)), (1, Some(1), Some(median)));
    }
}

#[test]
fn a_race_that_must_end_leaves_nothing_beyond_its_list() {
    // Short of 3 are two first throws in 6, and one pair in 36. Both players must be short for the game to go on.
    let rules = Rules { goal: 3, players: 2, ..Rules::default() };
    let lengths = race_odds(&Track::new(rules, [].into()).unwrap()).lengths;
    assert_eq!((lengths.listed.len(), lengths.beyond), (3, 0.0));
    for (length, games) in lengths.listed.iter().zip([1152.0, 143.0, 1.0]) {
        assert_close(length.chance, games / 1296.0);
    }
}

#[test]
fn the_list_of_a_very_long_race_is_cut_short_and_says_what_is_left() {
    let lengths = race_odds(&traps_in_a_row(1, 8, 2)).lengths;
    assert_eq!((lengths.listed.len(), lengths.percentile(50)), (10_000, None));
    assert_close(lengths.listed.iter().map(|length| length.chance).sum::<f64>() + lengths.beyond, 1.0);
    // Any later run of eight sixes must also follow a throw that is no six.
    assert_eq!((lengths.shortest, lengths.likeliest), (8, Some(8)));
    assert_close(lengths.listed[7].chance, 2.0 * 6f64.powi(-8) - 6f64.powi(-16));
    // Through two such traps, the chances go on rising for about as long as one takes.
    let lengths = race_odds(&traps_in_a_row(2, 8, 2)).lengths;
    assert_eq!((lengths.shortest, lengths.likeliest), (16, None));
}

#[track_caller]
fn assert_visits(track: &Track, wanted: &[f64]) {
    let found = race_odds(track).visits.unwrap();
    assert_eq!(found.len(), wanted.len());
    assert!(found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-12), "{found:?}");
}

#[test]
fn small_tracks_have_the_visits_worked_out_on_paper() {
    // Each throw that moves is as likely to reach one square ahead as another. Staying on the start is no visit.
    assert_visits(&track(3, 2, []), &[0.0, 1.0 / 3.0, 1.0 / 2.0, 1.0]);
    // A ladder from 1 to 2 is a visit to both.
    assert_visits(&track(3, 2, [(1, 2)]), &[0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0]);
    // With a snake from 2 to the start, 2 and the goal are always equally likely. For 1, p = 1/3 + p/3.
    assert_visits(&track(3, 2, [(2, 0)]), &[0.5, 0.5, 0.5, 1.0]);
    // The ladder ends on that snake without taking it. Square 2 counts once, whichever way it is reached.
    assert_visits(&track(3, 2, [(1, 2), (2, 0)]), &[1.0 / 3.0, 0.5, 2.0 / 3.0, 1.0]);
}

#[test]
fn the_longest_plain_track_has_two_squares_in_seven_visited() {
    // A throw moves 3½ squares on average.
    let rules = Rules { goal: 1000, players: 2, ..Rules::default() };
    let visits = race_odds(&Track::new(rules, [].into()).unwrap()).visits.unwrap();
    (1..=6).for_each(|square| assert_close(visits[square], (7.0_f64 / 6.0).powi(square as i32 - 1) / 6.0));
    visits[200..1000].iter().for_each(|&chance| assert_close(chance, 2.0 / 7.0));
}

#[test]
fn a_deep_trap_is_visited_as_often_as_it_is_entered() {
    // Only a first throw of 6 enters it, and nearly all who do try its first squares before they escape.
    let way_round = (1..6).map(|from| (from, 366));
    let visits = race_odds(&track(366, 2, way_round.chain(trap(6, 60)))).visits.unwrap();
    visits[1..=60].iter().for_each(|&chance| assert_close(chance, 1.0 / 6.0));
    // From its last step, a given wrong face comes before the six half the time.
    assert_close(visits[365], 1.0 / 12.0);
}

fn under(rules: Rules, track: &Track) -> Track {
    Track::new(rules, track.jumps().clone()).unwrap()
}

#[test]
fn where_the_first_home_wins_each_seat_has_its_own_chance() {
    // With an exact finish at 1, a seat throws only if those before it have missed: 36, 30 and 25 parts of 91.
    let smallest = track(1, 3, []);
    let odds = race_odds(&under(Rules { first_wins: true, ..*smallest.rules() }, &smallest));
    odds.wins.iter().zip([36.0, 30.0, 25.0]).for_each(|(&win, parts)| assert_close(win, parts / 91.0));
    assert_eq!((odds.wins.len(), odds.draw, odds.win), (3, 0.0, 1.0 / 3.0));
    assert_close(odds.expected_rounds, 216.0 / 91.0);
    // Over a long wait, the first of three gains a third of a round's chance, and the last loses as much.
    let long = traps_in_a_row(1, 7, 3);
    let wins = race_odds(&under(Rules { first_wins: true, ..*long.rules() }, &long)).wins;
    assert!(((wins[0] - wins[2]) * wait(7) * 1.5 - 1.0).abs() < 1e-3, "{wins:?}");
}

#[test]
fn a_turn_takes_as_many_throws_as_its_sixes_give() {
    // Only a 1 finishes. A turn finds it with chance p = 1/6 + p/6, or in three throws at most with 43/216.
    let solo = |rules| race_odds(&Track::new(rules, [].into()).unwrap()).solo_rounds;
    let again = Rules { finish: Finish::Exact, six_again: true, ..Rules::default() };
    assert_close(solo(again), 5.0);
    assert_close(solo(Rules { third_six: ThirdSix::Cancels, ..again }), 216.0 / 43.0);
    assert_close(solo(Rules { start_on: StartOn::OneOrSix, ..Rules::default() }), 3.0);
}

#[test]
fn a_run_of_sixes_through_a_trap_is_one_turn() {
    let deep = traps_in_a_row(1, 100, 2);
    let odds = race_odds(&under(Rules { six_again: true, ..*deep.rules() }, &deep));
    assert_close(odds.solo_rounds, 6f64.powi(100));
    assert_eq!(odds.lengths.shortest, 1);
}
