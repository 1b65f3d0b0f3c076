//! A draft as a form: its fields in groups, each with its label, its value and how it is changed.

use serde::Serialize;

use super::field::{FormField, Input, NamedValue};
use crate::engine::edition::{BadValue, Expected, Rule, RuleGroup, Unplayable};
use crate::engine::names::BadText;
use crate::play::draft::{BadField, BadSeating, Draft, Field, Offer};
use crate::view::editions;
use crate::view::editions::{house_rules, mistakes};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Fact, sentences};
use crate::view::wording::titles;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    /// The edition, the order of play and the dice.
    pub game: Vec<FormField>,
    pub house_rules: Vec<Group>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    pub heading: String,
    pub fields: Vec<FormField>,
}

impl Form {
    pub fn of(language: Language, draft: &Draft) -> Self {
        let fields = |group| {
            let group_of = |field: &Field| if let Field::Rule(rule) = field { Some(rule.group()) } else { None };
            let fields = draft.fields().into_iter().filter(|field| group_of(field) == group);
            fields.map(|field| form_field(language, draft, field)).collect::<Vec<_>>()
        };
        let group = |group| Group { heading: house_rules::group(language, group), fields: fields(Some(group)) };
        let groups = RuleGroup::ALL.into_iter().map(group).filter(|group| !group.fields.is_empty());
        Self { game: fields(None), house_rules: groups.collect() }
    }
}

fn form_field(language: Language, draft: &Draft, field: Field) -> FormField {
    let value = draft.value(field);
    let (label, help, shown, input) = match field {
        Field::Edition => {
            let values = draft.offers().iter().map(|offer| NamedValue {
                help: Some(editions::blurb(language, &offer.edition)),
                ..NamedValue::new(offer.key(), titles::edition_name(language, &offer.edition).to_owned())
            });
            let help = say!(language, setup_edition_help, blurb = editions::blurb(language, draft.edition()));
            let set_aside = rules_set_aside(language, draft).map(|Fact { label, value }| format!("{label}: {value}"));
            let help = sentences([Some(help), set_aside]);
            let input = Input::OneOf { values: values.collect() };
            (say!(language, setup_edition), help, titles::edition_name(language, draft.edition()).to_owned(), input)
        }
        Field::Lot => {
            let shown = say!(language, setup_lot_value, by_lot = draft.by_lot);
            (say!(language, setup_lot), say!(language, setup_lot_help), shown, Input::Switch)
        }
        Field::RealDice => {
            let shown = say!(language, setup_dice_value, real = draft.real_dice == Some(true));
            (say!(language, setup_dice), say!(language, setup_dice_help), shown, Input::Switch)
        }
        Field::Rule(rule) => {
            let shown = house_rules::value(language, draft.edition().setting(rule));
            (house_rules::label(language, rule), house_rules::meaning(language, rule), shown, input(language, rule))
        }
    };
    FormField { id: field.key(), label, help: Some(help), value, shown, input }
}

pub(in crate::view) fn input(language: Language, rule: Rule) -> Input {
    match rule.expects() {
        Expected::Switch => Input::Switch,
        Expected::Amount => Input::number("₹", 500),
        Expected::Percent { .. } => Input::number("%", 5),
        Expected::Count { .. } => Input::number("", if rule.group() == RuleGroup::Ending { 10 } else { 1 }),
        Expected::OneOf(values) => {
            let settings = values.iter().filter_map(|value| rule.set_to(&value.to_string()).ok());
            let values =
                settings.map(|setting| NamedValue::new(setting.value(), house_rules::value(language, setting)));
            Input::OneOf { values: values.collect() }
        }
    }
}

/// The house rules that differ from the chosen edition's own, and then those that it leaves out.
pub fn changed_rules(language: Language, draft: &Draft) -> Vec<Fact> {
    let changed =
        draft.changed_rules().into_iter().filter(|setting| draft.fields().contains(&Field::Rule(setting.rule())));
    changed
        .map(|setting| Fact::new(house_rules::label(language, setting.rule()), house_rules::value(language, setting)))
        .chain(raised_limit(language, draft))
        .chain(rules_set_aside(language, draft))
        .collect()
}

fn raised_limit(language: Language, draft: &Draft) -> Option<Fact> {
    let limit = draft.raised_limit()?;
    Some(Fact::new(
        house_rules::label(language, limit.rule()),
        say!(language, setup_raised, most = draft.players().len()),
    ))
}

fn rules_set_aside(language: Language, draft: &Draft) -> Option<Fact> {
    let rules = draft.rules_set_aside();
    let labels = rules.iter().map(|setting| house_rules::label(language, setting.rule()));
    (!rules.is_empty()).then(|| Fact::new(say!(language, setup_rules_set_aside), language.and(labels)))
}

/// What to call an edition among those of all games, and a few words about it.
pub fn offer(language: Language, offer: &Offer) -> (String, String) {
    if offer.is_own() {
        return (titles::edition(language, &offer.edition), editions::blurb(language, &offer.edition));
    }
    let id = offer.key().replace(['/', '-'], "_");
    (say!(language, setup_offer, id), say!(language, setup_offer_blurb, id))
}

/// How long a built-in edition takes, and for what age it is.
pub fn fit(language: Language, offer: &Offer) -> String {
    match offer.is_own() {
        true => say!(language, editor_own_board),
        false => say!(language, setup_offer_fit, id = offer.key().replace(['/', '-'], "_")),
    }
}

/// Gives a value to one of the form's fields, or says why it keeps its own.
pub fn set(language: Language, draft: &mut Draft, field: &FormField, value: &str) -> Result<(), String> {
    let set = draft.field(field.id).ok_or(BadField::NotOffered).and_then(|field| draft.set(field, value));
    set.map_err(|why| bad_field(language, why))
}

/// Why a field kept its value.
pub fn bad_field(language: Language, why: BadField) -> String {
    match why {
        BadField::NotOffered => say!(language, setup_not_offered),
        BadField::Value(expected, why) => mistakes::bad_value(language, expected, why),
        BadField::Unplayable(Unplayable::DeadEnd(position)) => say!(language, setup_dead_end, position),
        BadField::Unplayable(Unplayable::NotInNotes { rule: Some(_), amount, note }) => {
            mistakes::bad_value(language, Expected::Amount, BadValue::NotInNotes(amount, note))
        }
        BadField::Unplayable(Unplayable::NotInNotes { amount, note, .. }) => {
            say!(language, setup_note_too_large, amount, note = note.value())
        }
        BadField::Unplayable(Unplayable::NoSets) => say!(language, setup_no_sets),
        BadField::Unplayable(Unplayable::NoJailTurns) => say!(language, setup_no_jail_turns),
        BadField::Unplayable(Unplayable::NoFreeSquare) => say!(language, setup_no_free_square),
        BadField::Seating(why) => bad_seating(language, why),
    }
}

pub fn bad_seating(language: Language, why: BadSeating) -> String {
    match why {
        BadSeating::Count { least, most, found } if least == most => {
            say!(language, setup_exact_count, most, found, rule = "players")
        }
        BadSeating::Count { least, most, found } => say!(language, setup_count, least, most, found),
        BadSeating::OverLimit { rule, most, found } => say!(language, setup_over_limit, most, found, rule = rule.key()),
        BadSeating::LoneBot => say!(language, setup_lone_bot),
        BadSeating::NoBots => say!(language, setup_no_bots),
    }
}

pub fn bad_name(language: Language, why: BadText) -> String {
    match why {
        BadText::Blank => say!(language, setup_name_blank),
        BadText::TooLong { most } => say!(language, setup_name_too_long, most),
        BadText::Control(control) => say!(language, setup_name_control, code = format!("U+{:04X}", u32::from(control))),
    }
}
