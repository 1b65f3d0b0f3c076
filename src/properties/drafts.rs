use super::people;
use crate::engine::business::bots::Level;
use crate::engine::dice::Dice;
use crate::engine::edition::Rule;
use crate::play::draft::{BadField, BadSeating, Draft, Field, Offer};
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::forms::form::Form;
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
            assert_eq!(draft.set(field.field, &field.value), Ok(()), "{}", field.id);
        }
        assert_eq!(draft.edition(), &offer.edition);
    }
}

#[test]
fn house_rules_outlast_choosing_the_same_edition_but_not_another() {
    let mut draft = draft("business/metro");
    draft.set(Field::Rule(Rule::Bail), "₹2,000").unwrap();
    draft.set(Field::Edition, "business/metro").unwrap();
    assert_eq!(draft.value(Field::Rule(Rule::Bail)), "2000");
    draft.set(Field::Edition, "business/classic").unwrap();
    assert_eq!(draft.value(Field::Rule(Rule::Bail)), "1500");
}

#[test]
fn a_goal_that_is_lowered_and_raised_again_keeps_its_jumps() {
    let mut draft = draft("race/classic");
    draft.set(Field::Rule(Rule::Goal), "20").unwrap();
    assert_eq!(draft.edition().track().unwrap().jumps().len(), 1);
    draft.set(Field::Rule(Rule::Goal), "60").unwrap();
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
