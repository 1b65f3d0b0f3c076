//! The pace of a game, and what a key does to it.

use super::*;

const A_MOMENT: Duration = Duration::from_millis(50);

fn moving(names: &[&str], faces: &str) -> Sitter {
    Sitter::playing(plan(edition::classic(GameKind::Business), faces), names, Motion::On)
}

#[test]
fn a_token_steps_on_every_square_of_its_way() {
    let (mut sitter, mut visited) = (moving(&["Asha", "Ravi"], "4,6"), Vec::new());
    sitter.tap(Key::Enter);
    while !sitter.shows("Enter: Buy Delhi") {
        let canvas = sitter.wait(A_MOMENT).canvas();
        let piece =
            |place: &Position| Some(canvas.buffer()[*place].bg) == Theme::Painted.piece(crate::rules::Seat::First).bg;
        let squares = canvas.area().positions().filter(piece).map(|place| canvas.key_at(place));
        visited
            .extend(squares.filter_map(|key| if let Key::Square(square) = key { Some(square.index()) } else { None }));
    }
    visited.dedup();
    assert_eq!(visited, Vec::from_iter(0..=10));
}

#[test]
fn hurried_keys_skip_the_motion_and_buy_nothing() {
    let mut sitter = moving(&["Asha", "Ravi"], "4,6");
    for _ in 0..6 {
        sitter.tap(Key::Enter).wait(3 * A_MOMENT);
    }
    sitter.sees(&["Asha moves to Delhi"]);
    sitter.wait(10 * A_MOMENT).sees(&["Enter: Buy Delhi", "Asha ₹15,000"]);
}

#[test]
fn a_key_from_before_the_question_was_drawn_does_not_answer_it() {
    for key in [Key::Enter, Key::Char('b'), Key::Char('d')] {
        let mut sitter = Sitter::at(GameKind::Business, "4,6");
        sitter.app.take_new_question();
        assert!(sitter.types("\r").app.take_new_question());
        sitter.app.press(Press { key, at: sitter.now, is_early: true });
        sitter.sees(&["Enter: Buy Delhi", "Asha ₹15,000"]);
    }
}

#[test]
fn a_card_stays_until_it_has_been_read_even_when_a_bot_drew_it() {
    // The bot buys Delhi on 10, and its next 6 reaches Community Chest: a tax refund.
    let mut sitter = moving(&["easy", "Asha"], "4,6, 1,1, 3,3");
    sitter.press(Key::Other).tap(Key::Enter).press(Key::Other);
    sitter.sees(&["Tax refund", "Receive ₹2,000.", "Easy bot ₹9,000", "Enter: Go on"]);
    assert_eq!(sitter.app.due(), None);
    sitter.types("\r").sees(&["Easy bot ₹11,000 +₹2,000", "Asha's turn"]);
}

#[test]
fn a_computer_turn_takes_long_enough_to_follow() {
    let mut sitter = moving(&["easy", "Asha"], "4,6");
    assert!(!sitter.wait(Duration::from_millis(1500)).shows("Enter: Throw"));
    sitter.wait(Duration::from_secs(2)).sees(&["Enter: Throw", "Easy bot ₹9,000 −₹6,000"]);
}

#[test]
fn nothing_is_due_while_a_person_is_asked_or_reads_or_cannot_see() {
    assert_eq!(moving(&["Asha", "easy"], "").app.due(), None);
    let mut sitter = moving(&["easy", "easy"], "");
    assert!(sitter.app.due().is_some());
    assert_eq!(sitter.tap(Key::Char('l')).app.due(), None);
    sitter.tap(Key::Escape).area = Rect::new(0, 0, 60, 12);
    assert_eq!(sitter.sees(&["too small: 60×12"]).app.due(), None);
}

#[test]
fn without_motion_each_press_of_2_plays_one_round() {
    let mut sitter = Sitter::at(GameKind::Race, "1,2,1,2,1,2");
    sitter.tap(Key::Char('2')).tap(Key::Char('2')).tap(Key::Char('2'));
    sitter.sees(&["Player Asha is on position 3", "Player Ravi is on position 6"]);
}

#[test]
fn computers_alone_play_to_the_report() {
    moving(&["easy", "easy"], "").press(Key::Other).sees(&["Standings after", "went bankrupt"]);
}
