//! What each key and click does in a game.

use super::*;
use crate::edition::Rule;
use crate::session::SaveNews;

/// Asha has bought Delhi and Kanpur and has ₹5,000; Ravi has not started. Her next throw is `then`.
fn with_two_sites(then: &str) -> Sitter {
    let mut sitter = Sitter::at(GameKind::Business, &format!("4,6, 1,1, 5,6, 1,1, {then}"));
    sitter.types("tbt").types("tbt").sees(&["Asha ₹5,000 −₹4,000 worth ₹15,000"]);
    sitter
}

#[test]
fn a_move_that_is_not_possible_says_why() {
    Sitter::at(GameKind::Business, "").types("s").sees(&["no site"]).types("b").sees(&["Nothing is on offer"]);
    Sitter::at(GameKind::Business, "").types("u").sees(&["nothing to undo"]).types("x").sees(&["does nothing here"]);
    // Kolkata costs ₹6,500.
    with_two_sites("1,3").types("t").sees(&["Enter: Decline"]).types("b").sees(&["You are ₹1,500 short"]);
}

#[test]
fn the_list_of_sales_shows_what_each_raises_and_what_is_still_short() {
    // Air India costs ₹10,500, which is more than she can raise; Chennai at ₹7,000 is not.
    let mut sitter = with_two_sites("3,4");
    sitter.types("ts").sees(&["1 Delhi ₹3,000 covered", "2 Kanpur ₹2,000 covered", "A sale is final"]);
    sitter.types("\r").sees(&["Chennai is for sale", "Asha ₹5,000"]);
    sitter.types("s").press(Key::Up).sees(&["Enter: Sell Kanpur"]).types("\r");
    sitter.sees(&["Asha ₹7,000 +₹2,000", "Enter: Buy Chennai"]);
}

#[test]
fn a_debt_offers_the_cheapest_site_and_cannot_be_escaped() {
    let fine = Rule::DeclineFine.set_to("7500").unwrap();
    let edition = Arc::new(edition::classic(GameKind::Business).with(&[fine]).unwrap());
    let mut sitter = Sitter::playing(plan(edition, "4,6, 1,1, 5,6, 1,1, 3,4"), &["Asha", "Ravi"], Motion::Off);
    sitter.types("tbttbttd").press(Key::Escape);
    sitter.sees(&["1 Delhi ₹3,000 covered", "2 Kanpur ₹2,000 ₹500", "Enter: Sell Kanpur"]);
    sitter.types("t").sees(&["The debt comes first"]).clicks("Delhi").types("\r");
    sitter.sees(&["Asha ₹500 −₹7,500", "Ravi's turn"]);
}

#[test]
fn arrows_and_the_mouse_both_answer() {
    let declined = ["Asha ₹14,000 −₹1,000", "Ravi's turn"];
    Sitter::at(GameKind::Business, "4,6").types("\r").press(Key::Right).types("\r").sees(&declined);
    Sitter::at(GameKind::Business, "4,6").clicks("t Throw").clicks("d Decline").sees(&declined);
    assert!(Sitter::at(GameKind::Business, "").clicks("q leave").has_left);
}

#[test]
fn any_square_shows_its_title_card() {
    let mut sitter = Sitter::at(GameKind::Business, "");
    sitter.clicks("Indore").sees(&[
        "Price ₹1,500",
        "Rent ₹100",
        "With a house ₹300",
        "Sells for ₹700",
        "Landing chance 2.",
    ]);
    sitter.press(Key::Down).press(Key::Down).sees(&["Price ₹3,000", "unsold", "Enter: Throw"]);
    assert!(!sitter.press(Key::Escape).shows("Price"));
}

#[test]
fn real_dice_are_typed_corrected_and_taken_back() {
    let mut sitter = Sitter::at(GameKind::Business, "ask");
    sitter.types("4\r").sees(&["4 and _", "Type what each die shows"]).types("7").sees(&["Type what each die shows"]);
    sitter.types(" 5").press(Key::Backspace).types("6").types("1").sees(&["4 and 6", "Every die has its number"]);
    sitter.types("\r").sees(&["Enter: Buy Delhi"]);
    sitter.types("u\r").sees(&["_ and _"]).types("u").sees(&["Took back the throw", "Enter: Throw"]);

    let mut race = Sitter::at(GameKind::Race, "ask");
    race.types("25\r").sees(&["Ravi, throw your die"]).types("3\r");
    race.sees(&["Player Asha is on position 5", "Player Ravi is on position 3", "Enter: Play a round"]);
}

#[test]
fn space_throws_one_die_and_the_menu_finishes_the_round() {
    let mut sitter = Sitter::at(GameKind::Race, "5,1,6,2");
    sitter.types(" ").sees(&["Player Asha is on position 5", "Player Ravi is on position 0", "Ravi's turn"]);
    sitter.types("22").sees(&["Player Asha is on position 6", "Player Ravi is on position 3"]);
    sitter.types("3").sees(&["2 throws, 1 penalty, 44 to go"]).types("4").sees(&["The goal is 50"]);
    sitter.types("u").sees(&["Player Asha is on position 5", "Player Ravi is on position 1"]);
    sitter.types("1Mira\r\r").sees(&["Player Mira is on position 0", "Player Ravi is on position 0"]);
    assert!(sitter.types("5").has_left);
}

#[test]
fn the_question_stays_in_view_under_every_sheet_and_enter_only_closes_it() {
    for key in "?hvlr".chars() {
        let mut sitter = Sitter::at(GameKind::Business, "4,6");
        sitter.types("t").press(Key::Char(key)).sees(&[
            "Delhi is for sale",
            "b Buy Delhi",
            "d Decline",
            "Enter: close",
        ]);
        sitter.types("\r").sees(&["Enter: Buy Delhi"]);
    }
}

#[test]
fn the_log_scrolls_back_to_the_first_turn() {
    let mut sitter = Sitter::at(GameKind::Business, "1,2");
    assert!(!sitter.types(&"\r".repeat(40)).types("l").shows("Asha starts with"));
    sitter.press(Key::Home).sees(&["Asha starts with ₹15,000", "Asha throws 1 + 2 = 3."]);
}

#[test]
fn finishing_is_confirmed_and_can_be_undone() {
    let mut sitter = Sitter::at(GameKind::Business, "4,6");
    sitter.types("tdf\r").sees(&["Ravi's turn"]).types("fy").sees(&["Ravi wins!", "Net worth, round by round"]);
    sitter.types("u").sees(&["the agreement to finish", "Ravi's turn"]);
}

#[test]
fn a_warning_about_the_save_is_shown_with_the_question() {
    let plan = plan(edition::classic(GameKind::Business), "");
    let (session, news) = (session(&plan, &["Asha"]), SaveNews::Failing(std::io::ErrorKind::StorageFull.into()));
    Sitter::new(Entrance::Started(plan, session, Some(news)), Motion::Off).sees(&["not being saved", "Enter: Throw"]);
}

#[test]
fn the_set_up_takes_names_bots_and_house_rules() {
    let mut sitter = Sitter::new(Entrance::SetUp(plan(edition::classic(GameKind::Business), "1,2")), Motion::Off);
    sitter.types("quit\r").press(Key::Left).press(Key::Left);
    sitter.app.paste("a\x1b[2Jb");
    sitter.sees(&["the computer, easy", "control character"]).clicks("Everyone starts").types(" ");
    sitter.clicks("Round limit").types("12\r\r").sees(&["Round 1 of 12", "quit ₹15,000", "Easy bot ₹15,000"]);
    sitter.types("\r").sees(&["Enter: Buy Railways"]);
}

#[test]
fn a_replay_steps_both_ways() {
    let mut session = session(&plan(edition::classic(GameKind::Business), "4,6, 5,5, 1,1"), &["easy", "easy"]);
    (0..4).for_each(|_| _ = session.play_bot().unwrap());
    let mut sitter = Sitter::new(Entrance::Replay { session, from_end: false }, Motion::On);
    sitter.sees(&["turn 0 of 3"]).types("\r").sees(&["turn 1 of 3", "Easy bot (1) ₹9,000"]);
    sitter.types(" ").sees(&["turn 3 of 3", "not finished"]).press(Key::PageUp);
    sitter.sees(&["turn 2 of 3", "Easy bot (1) ₹9,600 +₹600", "Easy bot (2) ₹14,400 −₹600"]);
    sitter.press(Key::Left).press(Key::Left).press(Key::Left).sees(&["turn 0 of 3", "Easy bot (1) ₹15,000"]);
}
