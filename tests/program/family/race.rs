use serde_json::json;

use super::kinds;
use crate::support::{Dialogue, Sandbox, TWO, has, mentions, report};

fn rounds(count: usize, faces: &str, rules: &str) -> Dialogue {
    let rules: String = rules.split(' ').map(|rule| format!(" --rule {rule}")).collect();
    let mut game = Dialogue::start(&Sandbox::new(), &format!("race {TWO} --dice {faces}{rules}"));
    (0..count).for_each(|_| _ = game.say("2"));
    game
}

fn positions(game: &Dialogue) -> [u64; 2] {
    [0, 1].map(|seat| game.player(seat)["position"].as_u64().unwrap())
}

#[test]
fn a_bounce_stops_at_the_start() {
    assert_eq!(positions(&rounds(1, "6,3", "goal=2 finish=bounce")), [0, 1]);
}

#[test]
fn a_six_that_cannot_be_moved_throws_again_and_one_that_wins_does_not() {
    assert_eq!(positions(&rounds(1, "6,1,2", "six_again=true start_on=one")), [1, 0]);
    let game = rounds(1, "6,1", "six_again=true goal=6");
    assert_eq!((positions(&game), &game.end["winners"]), ([6, 1], &json!([0])));
}

#[test]
fn those_who_were_knocked_stay_back_after_a_third_six() {
    // Asha stands on 7 when Ravi's first six brings him there from 1.
    let game = rounds(2, "5,1,2,6,6,6", "six_again=true third_six=cancels knock_back=true");
    assert_eq!(positions(&game), [0, 1]);
    assert!(["knock", "third_six"].iter().all(|kind| kinds(&game).contains(kind)));
    has(game.new.iter().find(|line| line["kind"] == "knock").unwrap(), json!({"player": 0, "by": 1, "from": 7}));
}

#[test]
fn real_dice_are_asked_for_each_throw_of_a_turn() {
    let mut game = rounds(1, "ask", "six_again=true");
    has(&game.say("6").ask, json!({"question": "dice", "player": 0}));
    has(&game.say("2").ask, json!({"question": "dice", "player": 1}));
}

#[test]
fn on_a_track_of_one_exact_step_each_seat_wins_as_a_geometric_series_says() {
    // A one wins: the first seat's chance is 1/6 over 1 − (5/6)², which is 6/11.
    let odds = report("odds race --rule goal=1 --rule finish=exact --rule first_wins=true");
    for (found, wanted) in [(&odds["wins"][0], 6.0 / 11.0), (&odds["wins"][1], 5.0 / 11.0), (&odds["win"], 0.5)] {
        assert!((found.as_f64().unwrap() - wanted).abs() < 1e-12, "{found}");
    }
}

#[test]
fn knocks_have_no_exact_odds_and_a_goal_must_be_within_reach() {
    let sandbox = Sandbox::new();
    mentions(&sandbox.refusal("odds race --rule knock_back=true", 2), &["simulate"]);
    let unreachable = format!("race {TWO} --rule goal=3 --rule finish=exact --rule start_on=six");
    mentions(&sandbox.refusal(&unreachable, 2), &["cannot be finished"]);
}
