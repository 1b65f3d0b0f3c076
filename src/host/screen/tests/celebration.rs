//! What comes between the last move and the report.

use super::*;
use crate::engine::race;

const CUP: &str = "███████████";

/// `key` has been held through a race of one round, in which Asha threw the 6 that wins and Ravi `last_face`.
fn after_last_round(key: Key, last_face: u8, pace: Pace) -> User {
    let edition = edition::classic(GameKind::Race).with(&[race::Rules::GOAL.set_to("6").unwrap()]).unwrap();
    let mut user = User::playing(plan(edition.into(), &format!("6,{last_face}")), &["Asha", "Ravi"], pace);
    for _ in 0..200 {
        user.tap(key).wait(Duration::from_millis(30));
    }
    user
}

#[test]
fn a_key_that_is_still_held_neither_ends_the_celebration_nor_answers() {
    for pace in [Pace::Animated, Pace::Instant] {
        for key in [Key::Enter, Key::Char(' '), Key::Char('2'), Key::Char('t')] {
            let mut user = after_last_round(key, 1, pace);
            user.tap(Key::Enter).types("15").press(Key::Escape).sees(&[
                CUP,
                "█ ● █",
                "Asha wins!",
                "Press g",
                "u undo",
            ]);
            assert!(!user.has_left && !user.shows("Standings"));
        }
    }
}

#[test]
fn one_key_or_a_click_leads_on_to_the_report_for_good() {
    let mut user = after_last_round(Key::Enter, 1, Pace::Instant);
    assert!(!user.types("g").sees(&["Standings"]).types("\r").sees(&["1 New game"]).shows("Press g"));
    User::at(GameKind::Business, "4,6")
        .types("tdfy")
        .sees(&[CUP, "Ravi wins!"])
        .clicks("g Report")
        .sees(&["Standings"]);
}

#[test]
fn so_does_enter_after_a_pause() {
    after_last_round(Key::Enter, 1, Pace::Animated).wait(Duration::from_secs(2)).tap(Key::Enter).sees(&["Standings"]);
}

#[test]
fn a_draw_puts_every_winner_on_the_trophy() {
    after_last_round(Key::Enter, 6, Pace::Instant).sees(&["█ ● ▲ █", "It is a draw between Asha and Ravi!"]);
}

#[test]
fn undo_goes_back_to_the_game() {
    after_last_round(Key::Enter, 1, Pace::Animated).types("u").sees(&["Player Asha is on position 0", "Asha's turn"]);
}

#[test]
fn confetti_falls_for_a_while_and_never_without_motion() {
    assert_eq!(User::at(GameKind::Business, "").types("f").tap(Key::Char('y')).sees(&[CUP]).app.due(), None);

    let mut user = User::playing(plan(edition::classic(GameKind::Business), ""), &["Asha", "Ravi"], Pace::Animated);
    user.types("f").tap(Key::Char('y'));
    while !user.shows(CUP) {
        user.wait(Duration::from_millis(50));
    }
    let first = user.rows();
    assert_ne!(user.wait(Duration::from_secs(1)).rows(), first);
    assert_eq!(user.wait(Duration::from_secs(10)).sees(&[CUP]).app.due(), None);
}

#[test]
fn four_long_names_fit_the_smallest_window_with_the_trophy() {
    for stem in ["कमल".repeat(13), "龍".repeat(39)] {
        let names = ["१", "२", "३", "४"].map(|end| format!("{stem}{end}"));
        let names = names.each_ref().map(String::as_str);
        let mut user = User::playing(plan(edition::classic(GameKind::Business), ""), &names, Pace::Instant);
        user.area = Rect::new(0, 0, 72, 20);
        user.types("fy").sees(&[CUP, "● ▲ ■ ◆", "Press g", "u undo"]);
        let letters: String = user.rows().concat().chars().filter(|letter| letter.is_alphanumeric()).collect();
        assert!(names.iter().all(|name| letters.contains(name)), "{}", user.rows().join("\n"));
    }
}
