use super::people;
use crate::engine::dice::Dice;
use crate::engine::edition::{self, Edition, Rule};
use crate::engine::{Level, business, race};
use crate::play::draft::{BadField, BadSeating, Draft, Field, Offer};
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::forms::form::{self, Form};
use crate::view::wording::language::Language;

fn draft(edition: &str) -> Draft {
    let mut draft = Draft::new(Offer::built_in().remove(0)).offering(Offer::built_in());
    draft.set(Field::Edition, edition).unwrap();
    draft
}

#[test]
fn the_form_offers_every_house_rule_once_and_takes_back_each_value_that_it_shows() {
    for offer in Offer::built_in() {
        let mut draft = draft(&offer.key());
        let form = Form::of(Language::ENGLISH, &draft);
        let fields: Vec<_> = form.house_rules.iter().flat_map(|group| &group.fields).collect();
        for rule in Rule::of(offer.edition.game()) {
            assert_eq!(fields.iter().filter(|field| field.id == rule.key()).count(), 1, "{rule:?}");
        }
        for field in fields.into_iter().chain(&form.game) {
            assert_eq!(draft.set(draft.field(field.id).unwrap(), &field.value), Ok(()), "{}", field.id);
        }
        assert_eq!(draft.edition(), &offer.edition);
    }
}

fn set_aside(draft: &Draft) -> Vec<String> {
    draft.rules_set_aside().iter().map(|setting| format!("{}={}", setting.rule().key(), setting.value())).collect()
}

#[test]
fn a_changed_rule_holds_in_each_edition_that_starts_from_the_same_value() {
    let [bail, salary] = [business::Rules::BAIL, business::Rules::SALARY].map(Field::Rule);
    let mut draft = draft("business/classic");
    draft.set(bail, "₹2,000").unwrap();
    draft.set(salary, "3000").unwrap();

    // Family has classic's bail, and a salary of its own.
    draft.set(Field::Edition, "business/family").unwrap();
    assert_eq!([draft.value(bail), draft.value(salary)], ["2000", "500"]);
    assert_eq!(set_aside(&draft), ["salary=3000"]);
    let told = form::changed_rules(Language::ENGLISH, &draft).pop().unwrap();
    assert_eq!([told.label, told.value], ["Your changes that this edition leaves out", "Salary"]);

    draft.set(Field::Edition, "race/snakes").unwrap();
    assert!(draft.changed_rules().is_empty() && set_aside(&draft).is_empty());

    draft.set(Field::Edition, "business/classic").unwrap();
    assert_eq!([draft.value(bail), draft.value(salary)], ["2000", "3000"]);
    assert!(set_aside(&draft).is_empty());
}

#[test]
fn a_rule_that_is_changed_back_does_not_return() {
    let goal = Field::Rule(race::Rules::GOAL);
    let mut draft = draft("race/classic");
    let usual = draft.value(goal);
    for (field, value) in [(goal, "20"), (Field::Edition, "race/snakes"), (Field::Edition, "race/classic")] {
        draft.set(field, value).unwrap();
    }
    assert_eq!(draft.value(goal), "20");
    for (field, value) in [(goal, &*usual), (Field::Edition, "race/snakes"), (Field::Edition, "race/classic")] {
        draft.set(field, value).unwrap();
    }
    assert_eq!(draft.value(goal), usual);
}

#[test]
fn a_rule_that_the_new_board_cannot_play_is_set_aside_alone() {
    let text = r#"game = "business"
        name = "Odd"
        based_on = "classic"
        rules = { smallest_note = 10, house_cost = 1010 }"#;
    let mut draft = Draft::own(edition::read(text, None).unwrap().into());
    let rules = [business::Rules::SALARY.set_to("1510").unwrap(), business::Rules::BAIL.set_to("2000").unwrap()];
    draft.set_rules(&rules).unwrap();
    draft.set(Field::Edition, "business/classic").unwrap();
    assert_eq!((draft.changed_rules(), set_aside(&draft)), (vec![rules[1]], vec!["salary=1510".to_owned()]));
}

#[test]
fn bots_come_back_with_their_game_to_the_seats_that_are_free() {
    let bots = [Level::Hard, Level::Easy].map(Player::bot);
    for (friends, returning) in [(0, 2), (6, 1), (7, 0)] {
        let mut draft = draft("business/classic");
        draft.counts_seats = true;
        draft.seat_all([&people(1), &bots[..]].concat()).unwrap();
        draft.set(Field::Edition, "race/snakes").unwrap();
        assert_eq!(draft.players(), people(1));
        draft.seat_all(people(1 + friends)).unwrap();
        draft.set(Field::Edition, "race/classic").unwrap();
        draft.set(Field::Edition, "business/family").unwrap();
        assert_eq!(draft.players(), [&people(1 + friends), &bots[..returning]].concat());
    }
}

#[test]
fn lots_are_drawn_where_the_first_seat_has_an_edge_and_only_there() {
    let with_edge = ["business/family", "business/evening", "business/boxed", "business/metro-boxed"];
    for first in Offer::built_in() {
        for then in Offer::built_in() {
            let mut draft = draft(&first.key());
            draft.set(Field::Edition, &then.key()).unwrap();
            assert_eq!(draft.by_lot, with_edge.contains(&&*then.key()), "{} after {}", then.key(), first.key());
        }
        let mut draft = draft("race/classic");
        draft.bring(Edition { name: "Our copy".to_owned(), ..(*first.edition).clone() }.into()).unwrap();
        assert_eq!(draft.by_lot, with_edge.contains(&&*first.key()), "a copy of {}", first.key());
    }
}

#[test]
fn a_word_on_the_lot_holds_for_editions_of_the_same_kind() {
    for (first, by_lot, then) in [("business/family", false, "business/evening"), ("race/classic", true, "race/snakes")]
    {
        let mut draft = draft(first);
        draft.by_lot = by_lot;
        draft.set(Field::Edition, then).unwrap();
        assert_eq!(draft.by_lot, by_lot);
    }
}

#[test]
fn the_rules_are_told_for_those_who_would_play() {
    let mut draft = draft("race/snakes");
    draft.counts_seats = true;
    for (seated, playing) in [(1, 2), (3, 3), (4, 4)] {
        draft.seat_all(people(seated)).unwrap();
        assert_eq!(draft.edition_as_played().players(), playing..=playing);
    }
}

#[test]
fn a_goal_that_is_lowered_and_raised_again_keeps_its_jumps() {
    let mut draft = draft("race/classic");
    draft.set(Field::Rule(race::Rules::GOAL), "20").unwrap();
    assert_eq!(draft.edition().track().unwrap().jumps().len(), 1);
    draft.set(Field::Rule(race::Rules::GOAL), "60").unwrap();
    assert_eq!(draft.edition().track().unwrap().jumps().len(), 4);
}

#[test]
fn a_race_seats_no_bots_and_as_many_people_as_its_rule_or_its_seats_say() {
    let mut draft = draft("business/classic");
    draft.seat_all([people(3), vec![Player::bot(Level::Easy)]].concat()).unwrap();
    let too_many = BadSeating::Count { least: 2, most: 2, found: 3 };
    assert_eq!(draft.set(Field::Edition, "race/classic"), Err(BadField::Seating(too_many)));
    assert_eq!(draft.players().len(), 4);

    draft.counts_seats = true;
    draft.set(Field::Edition, "race/classic").unwrap();
    assert_eq!(draft.seat(Player::bot(Level::Easy)), Err(BadSeating::NoBots));
    assert_eq!(Session::new(draft.start(Dice::new(1)).unwrap()).seats().count(), 3);
}

#[test]
fn twins_keep_their_numbers_when_the_lot_is_drawn() {
    let mut draft = draft("business/family");
    draft.seat_all(vec![Player::Person("Asha".to_owned()); 2]).unwrap();
    for seed in 0..8 {
        let mut drawn = ["Asha (1)", "Asha (2)"].map(|name| Player::Person(name.to_owned()));
        Dice::new(seed).shuffle(&mut drawn);
        assert_eq!(Session::new(draft.start(Dice::new(seed)).unwrap()).players(), drawn);
    }
}
