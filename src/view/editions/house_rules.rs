//! What the house rules are called, what they mean, and how their values read.

use super::about;
use crate::engine::edition::{Edition, Rule, RuleGroup, Setting, Value, classic};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, grouped};
use crate::view::wording::titles;

pub fn group(language: Language, group: RuleGroup) -> String {
    match group {
        RuleGroup::Starting => say!(language, rule_group_starting),
        RuleGroup::Moving => say!(language, rule_group_moving),
        RuleGroup::Money => say!(language, rule_group_money),
        RuleGroup::Buying => say!(language, rule_group_buying),
        RuleGroup::RentAndHouses => say!(language, rule_group_rent_and_houses),
        RuleGroup::DiceAndJail => say!(language, rule_group_dice_and_jail),
        RuleGroup::Ending => say!(language, rule_group_ending),
    }
}

pub fn label(language: Language, rule: Rule) -> String {
    label_and_meaning(language, rule).0
}

pub fn meaning(language: Language, rule: Rule) -> String {
    label_and_meaning(language, rule).1
}

fn label_and_meaning(language: Language, rule: Rule) -> (String, String) {
    about::rule(language, rule).unwrap_or_else(|| (rule.key().to_owned(), String::new()))
}

/// For reading. What is to be typed is the [`Value`] itself.
pub fn value(language: Language, setting: Setting) -> String {
    about::value(language, setting).unwrap_or_else(|| match setting.value() {
        Value::Amount(amount) => amount.to_string(),
        Value::Note(note) => note.value().to_string(),
        Value::Percent(percent) => say!(language, rule_value_percent, percent),
        Value::Count(count) => grouped(count.into()),
        Value::Switch(true) => say!(language, rule_value_on),
        Value::Switch(false) => say!(language, rule_value_off),
        Value::Word(word) => word.to_owned(),
    })
}

/// A setting's value, as JSON has it.
pub fn json(setting: Setting) -> serde_json::Value {
    match setting.value() {
        Value::Amount(amount) => amount.0.into(),
        Value::Note(note) => note.value().0.into(),
        Value::Percent(number) | Value::Count(number) => number.into(),
        Value::Switch(on) => on.into(),
        Value::Word(word) => word.into(),
    }
}

/// The house rules that differ from its model's, under a heading; no lines if none does. Their keys are of use only
/// to someone who can type `--rule`.
pub fn differences(language: Language, edition: &Edition, with_keys: bool) -> Vec<Line> {
    listed(language, edition, edition.changed_rules(), with_keys)
}

/// The same for a game whose `players` are in view, so that their number is no news, unless it takes a higher limit.
pub fn differences_in_play(language: Language, edition: &Edition, players: usize, with_keys: bool) -> Vec<Line> {
    let has = edition.game().has();
    let count = has.player_count.or(has.player_limit.filter(|_| edition.model().players().contains(&players)));
    let changed = edition.changed_rules().into_iter().filter(|setting| Some(setting.rule()) != count);
    listed(language, edition, changed.collect(), with_keys)
}

fn listed(language: Language, edition: &Edition, changed: Vec<Setting>, with_keys: bool) -> Vec<Line> {
    let model = edition.model();
    let (name, is_classic) = (titles::edition_name(language, &model), *model == *classic(edition.game()));
    let heading = (!changed.is_empty()).then(|| say!(language, rule_differences, model = name, is_classic));
    let rows = changed.into_iter().map(|setting| {
        let (label, value) = (label(language, setting.rule()), value(language, setting));
        let key = if with_keys { format!(" ({})", setting.rule().key()) } else { String::new() };
        format!("  {}{key}", say!(language, rule_difference, label, value))
    });
    heading.into_iter().chain(rows).map(Line::from).collect()
}
