use std::collections::BTreeSet;

use super::party::{Party, add_bot, join, set};
use crate::engine::business::Rules;
use crate::play::draft::{BadSeating, Field};
use crate::play::player::Player;
use crate::play::room::{Digest, Refusal, Request};

#[test]
fn a_race_is_for_the_two_to_eight_who_come() {
    let mut party = Party::new("race/classic", &["Asha"]);
    assert!(matches!(party.ask("Asha", add_bot("easy")), Err(Refusal::CannotSit(BadSeating::NoBots))));
    for (name, count) in ["Ravi", "Meera", "Tara", "Nani", "Nana", "Bua", "Kabir"].into_iter().zip(2..) {
        party.must(name, join(name));
        party.must("Asha", Request::Start);
        assert_eq!(party.room.state().edition().players(), count..=count);
        party.play(usize::MAX);
        party.must("Asha", Request::Reopen);
    }
    assert!(matches!(party.ask("Dev", join("Dev")), Err(Refusal::Full { seats: 8 })));
}

#[test]
fn one_child_races_the_computer_which_makes_way_for_friends() {
    let mut party = Party::new("race/snakes", &["Asha"]);
    party.must("Asha", Request::Start);
    party.restart();
    assert_eq!(party.room.state().players()[1], Player::RIVAL);
    party.play(usize::MAX);
    party.must("Asha", Request::Reopen);
    party.must("Ravi", join("Ravi"));
    party.must("Asha", Request::Start);
    assert_eq!(party.names(), ["Asha", "Ravi"]);
}

#[test]
fn a_name_is_corrected_without_leaving() {
    let mut party = Party::new("race/classic", &["Asha", "Rvi"]);
    party.must("Rvi", Request::Rename { seat: 1, name: "Ravi".to_owned() });
    party.restart();
    assert_eq!(party.names(), ["Asha", "Ravi"]);
}

#[test]
fn the_same_edition_keeps_its_house_rules_and_another_sends_the_bots_away() {
    let mut party = Party::new("business/classic", &["Asha"]);
    party.must("Asha", add_bot("easy"));
    party.must("Asha", set(&[("salary", "2,000")]));
    let before = (party.step(), party.room.state().lobby.clone());
    party.must("Asha", set(&[("edition", "business/classic")]));
    assert_eq!((party.step(), party.room.state().lobby.clone()), before);
    assert_eq!(before.1.rules.len(), 1);

    party.must("Asha", set(&[("edition", "race/snakes")]));
    assert_eq!((party.names(), party.room.state().lobby.rules.len()), (vec!["Asha".to_owned()], 0));
}

#[test]
fn bots_and_house_rules_come_back_with_their_game_after_another_has_been_played() {
    let mut party = Party::new("business/classic", &["Asha"]);
    party.must("Asha", add_bot("hard"));
    party.must("Asha", set(&[("salary", "2,000")]));
    party.must("Asha", set(&[("edition", "race/snakes")]));
    party.must("Asha", Request::Start);
    party.must("Asha", Request::Finish { step: party.step() });
    party.restart();
    party.must("Asha", Request::Reopen);
    party.must("Ravi", join("Ravi"));
    party.must("Asha", set(&[("edition", "business/classic")]));
    party.restart();
    assert_eq!(party.names(), ["Asha", "Ravi", "Hard bot"]);
    assert_eq!(party.room.state().draft.changed_rules(), [Rules::SALARY.set_to("2000").unwrap()]);
}

#[test]
fn the_lot_follows_the_first_seats_edge_until_the_host_says_otherwise() {
    let mut party = Party::new("race/snakes", &["Asha", "Ravi"]);
    for (field, value, by_lot) in [
        ("edition", "business/evening", true),
        ("edition", "race/snakes", false),
        ("edition", "business/classic", false),
        ("rent_percent", "60", true),
        ("by_lot", "false", false),
        ("bail", "100", false),
    ] {
        party.must("Asha", set(&[(field, value)]));
        party.restart();
        assert_eq!(party.room.state().draft.by_lot, by_lot, "after {field}={value}");
    }
}

#[test]
fn a_bad_house_rule_is_named_and_none_is_set() {
    let mut party = Party::new("business/classic", &["Asha"]);
    let refused = party.ask("Asha", set(&[("max_rounds", "20"), ("salary", "150")]));
    assert!(matches!(refused, Err(Refusal::BadField(Field::Rule(Rules::SALARY), _))));
    assert_eq!((party.step(), party.room.state().draft.changed_rules()), (1, vec![]));
}

#[test]
fn twins_keep_their_numbers_and_their_tokens_through_every_lot() {
    let mut party = Party::new("race/classic", &["Asha"]);
    party.must("second", join("Asha"));
    party.must("Asha", set(&[("by_lot", "true")]));
    party.must("Asha", Request::Start);
    let mut orders = BTreeSet::new();
    for _ in 0..12 {
        let seat = party.room.state().lobby.seats_of(Some(&Digest::of("second"))).next().unwrap();
        assert_eq!(party.names()[seat], "Asha (2)");
        orders.insert(seat);
        party.must("Asha", Request::Finish { step: party.step() });
        party.must("Asha", Request::Rematch);
    }
    assert_eq!(orders.len(), 2);
}

#[test]
fn what_cannot_be_stored_was_not_done() {
    let mut party = Party::new("race/classic", &["Asha", "Ravi"]);
    party.store.set_full(true);
    for request in [join("Meera"), set(&[("by_lot", "true")]), Request::MakeHost { seat: 1 }, Request::Start] {
        assert!(matches!(party.ask("Asha", request), Err(Refusal::NotStored(_))));
    }
    party.restart();
    assert_eq!(party.step(), 2);
}

#[test]
fn a_game_and_its_lobby_share_one_board() {
    let mut party = Party::new("business/classic", &["Asha"]);
    party.must("Asha", set(&[("bail", "100")]));
    party.must("Asha", Request::Start);
    party.must("Asha", Request::SetHints { on: false });
    let state = party.room.state();
    assert!(std::sync::Arc::ptr_eq(state.draft.edition(), state.edition()));
}
