//! The pace of a game, and what a key does to it.

use super::*;

const A_MOMENT: Duration = Duration::from_millis(50);

fn moving(names: &[&str], faces: &str) -> User {
    User::playing(plan(edition::classic(GameKind::Business), faces), names, Pace::Animated)
}

#[test]
fn a_token_steps_on_every_square_of_its_way() {
    let (mut user, mut visited) = (moving(&["Asha", "Ravi"], "4,6"), Vec::new());
    user.tap(Key::Enter);
    while !user.shows("Enter: Buy Delhi") {
        let canvas = user.wait(A_MOMENT).canvas();
        let piece =
            |place: &Position| Some(canvas.buffer()[*place].bg) == Theme::Painted.piece(crate::engine::Seat::First).bg;
        let squares = canvas.area().positions().filter(piece).map(|place| canvas.key_at(place));
        visited.extend(squares.filter_map(|key| if let Key::Square(square) = key { Some(square) } else { None }));
    }
    visited.dedup();
    assert_eq!(visited, Vec::from_iter(0..=10));
}

#[test]
fn hurried_keys_skip_the_motion_and_buy_nothing() {
    let mut user = moving(&["Asha", "Ravi"], "4,6");
    for _ in 0..6 {
        user.tap(Key::Enter).wait(3 * A_MOMENT);
    }
    user.sees(&["Asha moves to Delhi"]);
    user.wait(10 * A_MOMENT).sees(&["Enter: Buy Delhi", "Asha ₹15,000"]);
}

#[test]
fn a_key_from_before_the_question_was_drawn_does_not_answer_it() {
    for key in [Key::Enter, Key::Char('b'), Key::Char('d')] {
        let mut user = User::at(GameKind::Business, "4,6");
        user.app.take_new_question();
        assert!(user.types("\r").app.take_new_question());
        user.app.press(Press { key, at: user.now, is_early: true });
        user.sees(&["Enter: Buy Delhi", "Asha ₹15,000"]);
    }
}

#[test]
fn a_card_stays_until_it_has_been_read_even_when_a_bot_drew_it() {
    // The bot buys Delhi on 10, and its next 6 reaches Community Chest: a tax refund.
    let mut user = moving(&["easy", "Asha"], "4,6, 1,1, 3,3");
    user.press(Key::Other).tap(Key::Enter).press(Key::Other);
    user.sees(&["Tax refund", "Receive ₹2,000.", "Easy bot ₹9,000", "Enter: Go on"]);
    assert_eq!(user.app.due(), None);
    user.types("\r").sees(&["Easy bot ₹11,000 +₹2,000", "Asha's turn"]);
}

#[test]
fn a_computer_turn_takes_long_enough_to_follow() {
    let mut user = moving(&["easy", "Asha"], "4,6");
    assert!(!user.wait(Duration::from_millis(1500)).shows("Enter: Throw"));
    user.wait(Duration::from_secs(2)).sees(&["Enter: Throw", "Easy bot ₹9,000 −₹6,000"]);
}

#[test]
fn nothing_is_due_while_a_person_is_asked_or_reads_or_cannot_see() {
    assert_eq!(moving(&["Asha", "easy"], "").app.due(), None);
    let mut user = moving(&["easy", "easy"], "");
    assert!(user.app.due().is_some());
    assert_eq!(user.tap(Key::Char('l')).app.due(), None);
    user.tap(Key::Escape).area = Rect::new(0, 0, 60, 12);
    assert_eq!(user.sees(&["too small: 60×12"]).app.due(), None);
}

#[test]
fn without_motion_each_press_of_2_plays_one_round() {
    let mut user = User::at(GameKind::Race, "1,2,1,2,1,2");
    user.tap(Key::Char('2')).tap(Key::Char('2')).tap(Key::Char('2'));
    user.sees(&["Player Asha is on position 3", "Player Ravi is on position 6"]);
}

#[test]
fn computers_alone_play_to_the_report() {
    moving(&["easy", "easy"], "").press(Key::Other).types("g").sees(&["Standings after", "went bankrupt"]);
}
