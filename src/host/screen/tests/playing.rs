//! What each key and click does in a game.

use super::*;
use crate::engine::{business, race};
use crate::play::session::OnFailure;
use crate::play::storage::MemoryStorage;

/// Asha has bought Delhi and Kanpur and has ₹5,000; Ravi has not started. Her next throw is `then`.
fn with_two_sites(then: &str) -> User {
    let mut user = User::at(GameKind::Business, &format!("4,6, 1,1, 5,6, 1,1, {then}"));
    user.types("tbt").types("tbt").sees(&["Asha ₹5,000 −₹4,000 worth ₹15,000"]);
    user
}

#[test]
fn a_move_that_is_not_possible_says_why() {
    User::at(GameKind::Business, "").types("s").sees(&["no site"]).types("b").sees(&["Nothing is on offer"]);
    User::at(GameKind::Business, "").types("u").sees(&["nothing to undo"]).types("x").sees(&["does nothing here"]);
    // Kolkata costs ₹6,500.
    with_two_sites("1,3").types("t").sees(&["Enter: Decline"]).types("b").sees(&["You are ₹1,500 short"]);
}

#[test]
fn the_list_of_sales_shows_what_each_raises_and_what_is_still_short() {
    // Air India costs ₹10,500, which is more than she can raise; Chennai at ₹7,000 is not.
    let mut user = with_two_sites("3,4");
    user.types("ts").sees(&["1 Delhi ₹3,000 covered", "2 Kanpur ₹2,000 covered", "A sale is final"]);
    user.types("\r").sees(&["Chennai is for sale", "Asha ₹5,000"]);
    user.types("s").press(Key::Up).sees(&["Enter: Sell Kanpur"]).types("\r");
    user.sees(&["Asha ₹7,000 +₹2,000", "Enter: Buy Chennai"]);
}

#[test]
fn a_debt_offers_the_cheapest_site_and_cannot_be_escaped() {
    let fine = business::Rules::DECLINE_FINE.set_to("7500").unwrap();
    let edition = Arc::new(edition::classic(GameKind::Business).with(&[fine]).unwrap());
    let mut user = User::playing(plan(edition, "4,6, 1,1, 5,6, 1,1, 3,4"), &["Asha", "Ravi"], Pace::Instant);
    user.types("tbttbttd").press(Key::Escape);
    user.sees(&["1 Delhi ₹3,000 covered", "2 Kanpur ₹2,000 ₹500", "Enter: Sell Kanpur"]);
    user.types("t").sees(&["The debt comes first"]).clicks("Delhi").types("\r");
    user.sees(&["Asha ₹500 −₹7,500", "Ravi's turn"]);
}

#[test]
fn arrows_and_the_mouse_both_answer() {
    let declined = ["Asha ₹14,000 −₹1,000", "Ravi's turn"];
    User::at(GameKind::Business, "4,6").types("\r").press(Key::Right).types("\r").sees(&declined);
    User::at(GameKind::Business, "4,6").clicks("t Throw").clicks("d Decline").sees(&declined);
    assert!(User::at(GameKind::Business, "").clicks("q leave").has_left);
}

#[test]
fn any_square_shows_its_title_card() {
    let mut user = User::at(GameKind::Business, "");
    user.clicks("Indore").sees(&[
        "Price ₹1,500",
        "Rent ₹100",
        "With a house ₹300",
        "Sells for ₹700",
        "Landing chance 2.",
    ]);
    user.press(Key::Down).press(Key::Down).sees(&["Price ₹3,000", "Unsold", "Enter: Throw"]);
    assert!(!user.press(Key::Escape).shows("Price"));
}

#[test]
fn real_dice_are_typed_corrected_and_taken_back() {
    let mut user = User::at(GameKind::Business, "ask");
    user.types("4\r").sees(&["4 and _", "Type what each die shows"]).types("7").sees(&["Type what each die shows"]);
    user.types(" 5").press(Key::Backspace).types("6").types("1").sees(&["4 and 6", "Every die has its number"]);
    user.types("\r").sees(&["Enter: Buy Delhi"]);
    user.types("u\r").sees(&["_ and _"]).types("u").sees(&["Took back the throw", "Enter: Throw"]);

    let mut race = User::at(GameKind::Race, "ask");
    race.types("25\r").sees(&["Ravi, throw your die"]).types("३\r");
    race.sees(&["Player Asha is on position 5", "Player Ravi is on position 3", "Enter: Play a round"]);
}

#[test]
fn a_table_with_real_dice_corrects_cash_and_tokens() {
    let mut user = User::at(GameKind::Business, "ask");
    user.types("c").sees(&["From: ‹ Asha ›", "To: the bank"]).types("\r").sees(&["Give a sum from ₹100"]);
    user.press(Key::Down).types("2").press(Key::Down).types("700").sees(&["To: Ravi", "Sum: ‹ ₹700 ›"]);
    user.types("\r").sees(&["₹14,300", "₹15,700"]);
    user.types("p").press(Key::Down).types("9").press(Key::Right).sees(&["Square: ‹ 10 Delhi ›"]);
    user.types("\r").sees(&["on Delhi with ₹14,300"]).types("u").sees(&["Took back the correction of a token"]);
}

#[test]
fn space_throws_one_die_and_the_menu_finishes_the_round() {
    let mut user = User::at(GameKind::Race, "5,1,6,2");
    user.types(" ").sees(&["Player Asha is on position 5", "Player Ravi is on position 0", "Ravi's turn"]);
    user.types("22").sees(&["Player Asha is on position 6", "Player Ravi is on position 3"]);
    user.types("3").sees(&["2 throws, 1 penalty, 44 to go"]).types("4").sees(&["The goal is 50"]);
    user.types("u").sees(&["Player Asha is on position 5", "Player Ravi is on position 1"]);
    user.types("1Mira\r\r").sees(&["Player Mira is on position 0", "Player Ravi is on position 0"]);
    assert!(user.types("5").has_left);
}

#[test]
fn the_question_stays_in_view_under_every_sheet_and_enter_only_closes_it() {
    for key in "?hvlr".chars() {
        let mut user = User::at(GameKind::Business, "4,6");
        user.types("t").press(Key::Char(key)).sees(&["Delhi is for sale", "b Buy Delhi", "d Decline", "Enter: close"]);
        user.types("\r").sees(&["Enter: Buy Delhi"]);
    }
}

#[test]
fn the_log_scrolls_back_to_the_first_turn() {
    let mut user = User::at(GameKind::Business, "1,2");
    assert!(!user.types(&"\r".repeat(40)).types("l").shows("Asha starts with"));
    user.press(Key::Home).sees(&["Asha starts with ₹15,000", "Asha throws 1 + 2 = 3."]);
}

#[test]
fn finishing_is_confirmed_and_can_be_undone() {
    let mut user = User::at(GameKind::Business, "4,6");
    user.types("tdf\r").sees(&["Ravi's turn"]).types("fyg").sees(&["Ravi wins!", "Net worth, round by round"]);
    user.types("u").sees(&["Took back the finish", "Ravi's turn"]);
}

#[test]
fn a_warning_about_the_save_is_shown_with_the_question() {
    let plan = plan(edition::classic(GameKind::Business), "");
    let (mut session, storage) = (session(&plan, &["Asha"]), MemoryStorage::default());
    session.keep(storage.boxed(), OnFailure::PlayOn).unwrap();
    storage.set_full(true);
    let mut user = User::new(Entrance::Play(plan, session), Pace::Instant);
    user.types("\r").sees(&["the game is not being saved", "Not being saved", "Enter: "]);
}

#[test]
fn the_set_up_takes_names_bots_and_house_rules() {
    let mut user = User::new(Entrance::SetUp(plan(edition::classic(GameKind::Business), "1,2")), Pace::Instant);
    user.types("quit\r").press(Key::Left).press(Key::Left);
    user.app.paste("a\x1b[2Jb");
    user.sees(&["Easy bot", "control character"]);
    (0..12).for_each(|_| _ = user.press(Key::Down));
    user.clicks("Throw needed").types("2\r");
    (0..28).for_each(|_| _ = user.press(Key::Down));
    user.clicks("Round limit").types("12\r\r").sees(&["Round 1 of 12", "quit ₹15,000", "Easy bot ₹15,000"]);
    user.types("\r").sees(&["Enter: Buy Railways"]);
}

#[test]
fn a_replay_steps_both_ways() {
    let mut session = session(&plan(edition::classic(GameKind::Business), "4,6, 5,5, 1,1"), &["easy", "easy"]);
    (0..4).for_each(|_| _ = session.play_bot().unwrap());
    let mut user = User::new(Entrance::Replay { session, from_end: false }, Pace::Animated);
    user.sees(&["turn 0 of 3"]).types("\r").sees(&["turn 1 of 3", "Easy bot (1) ₹9,000"]);
    user.types(" ").sees(&["turn 3 of 3", "not finished"]).press(Key::PageUp);
    user.sees(&["turn 2 of 3", "Easy bot (1) ₹9,600 +₹600", "Easy bot (2) ₹14,400 −₹600"]);
    user.press(Key::Left).press(Key::Left).press(Key::Left).sees(&["turn 0 of 3", "Easy bot (1) ₹15,000"]);
}

#[test]
fn a_house_rule_that_is_no_value_stays_to_be_corrected() {
    let mut user = User::new(Entrance::SetUp(plan(edition::classic(GameKind::Business), "")), Pace::Instant);
    user.clicks("Starting cash").types("1550\r").sees(&["1550_", "1550 is not a multiple of 100"]);
    user.press(Key::Backspace).press(Key::Backspace).types("00").press(Key::Right).sees(&["‹ ₹2,000"]);
    user.types("\r").sees(&["Tiger ₹2,000", "Normal bot ₹2,000"]);
}

#[test]
fn finishing_says_first_what_it_drops() {
    let mut race = User::at(GameKind::Race, "5");
    race.types(" f")
        .sees(&["round is not over: Ravi has", "yet to throw"])
        .types("yg")
        .sees(&["before Ravi had thrown"]);

    let edition = Arc::new(
        edition::classic(GameKind::Business).with(&[business::Rules::DECLINE_FINE.set_to("9500").unwrap()]).unwrap(),
    );
    let mut user = User::playing(plan(edition, "4,6, 1,1, 5,6"), &["Asha", "Ravi"], Pace::Instant);
    user.types("tbttdf").sees(&["₹9,500 to the bank is dropped unpaid"]).types("yg").sees(&["was dropped unpaid"]);
}

#[test]
fn a_whole_evening_with_a_hotel_a_mortgage_an_auction_and_a_deal_answered_back() {
    let plan = plan(edition::built_in(GameKind::Business, "evening").unwrap(), "3,3, 1,1, 1,2, 2,4");
    let mut user = User::playing(plan, &["Asha", "Ravi", "Meera"], Pace::Instant);
    user.types("tbt").sees(&["It would give Asha a blue set"]).types("bm").sees(&["Blue: a set"]);
    user.types("1").sees(&["Build a house: −₹2,000, rent then ₹600"]).types("bbb").sees(&["3 houses", "Build a hotel"]);
    user.types("b").sees(&["for a hotel on Indore", "Enter: Go back"]).types("2m").sees(&["Jaipur mortgaged"]);
    user.types("b\r").sees(&["Asha★", "○×≡"]);

    user.types("td").sees(&["Chandigarh, priced at ₹2,500, is at auction", "Meera is in", "Enter: Pass"]);
    user.types("a34010\r").sees(&["the smallest note is ₹50"]);
    user.press(Key::Backspace).press(Key::Backspace).types("00\r").sees(&["Ravi leads with ₹34,000"]).types("p");

    user.types("op").press(Key::Left).clicks("[ ]").press(Key::Right).types("3000");
    user.sees(&["Ravi gives Chandigarh (₹2,500).", "Meera gives ₹3,000."])
        .types("\r")
        .sees(&["Ravi offers Meera a deal"]);
    user.types("o").sees(&["[x]", "Cash, of ₹35,000 ₹3,000"]).press(Key::Left).types("--\r");
    user.sees(&["Meera gives ₹2,000"]).types("a").sees(&["Ravi ₹3,000"]);
    user.types("tg").sees(&["Asha wins!", "Ravi went bankrupt, owing Asha ₹3,600"]);
}

#[test]
fn a_race_is_set_up_against_the_computer_and_so_is_the_one_after_a_resumed_race() {
    let mut first = plan(edition::classic(GameKind::Race), "");
    User::new(Entrance::SetUp(first.clone()), Pace::Instant).sees(&["Computer"]);
    first.draft.seat_named(vec![Player::Person("Asha".to_owned())], false).unwrap();
    let resumed = first.start().unwrap();
    let mut user = User::new(Entrance::Play(Plan::after(&resumed), resumed), Pace::Instant);
    user.types("1").sees(&["Asha", "Computer", "Start the game"]).types("\r\r").sees(&["Computer throws"]);
}

#[test]
fn a_race_for_three_can_be_played_by_four_again_and_again() {
    let three = edition::classic(GameKind::Race).with(&[race::Rules::PLAYERS.set_to("3").unwrap()]).unwrap();
    let mut user = User::new(Entrance::SetUp(plan(three.into(), "")), Pace::Instant);
    user.press(Key::Row(3)).types("Tara\r").press(Key::Enter).sees(&["Player Tara is on position 0"]);
    user.types("1").sees(&["Tara", "Start the game"]);
}
