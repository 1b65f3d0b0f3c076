//! What the house rules are called, what they mean, and how their values read.

use super::language::{Language, say};
use super::text::{Line, grouped};
use crate::engine::Rupees;
use crate::engine::edition::{Edition, Rule, RuleGroup, Setting, Value};
use crate::engine::race::Finish;

pub fn group(language: Language, group: RuleGroup) -> String {
    match group {
        RuleGroup::Starting => say!(language, rule_group_starting),
        RuleGroup::Money => say!(language, rule_group_money),
        RuleGroup::Buying => say!(language, rule_group_buying),
        RuleGroup::RentAndHouses => say!(language, rule_group_rent_and_houses),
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
    macro_rules! both {
        ($label:ident, $meaning:ident) => {
            (say!(language, $label), say!(language, $meaning))
        };
    }
    match rule {
        Rule::StartingCash => both!(rule_starting_cash, rule_starting_cash_meaning),
        Rule::Salary => both!(rule_salary, rule_salary_meaning),
        Rule::EntryThrow => both!(rule_entry_throw, rule_entry_throw_meaning),
        Rule::DeclineFine => both!(rule_decline_fine, rule_decline_fine_meaning),
        Rule::FineOnServices => both!(rule_fine_on_services, rule_fine_on_services_meaning),
        Rule::RentPercent => both!(rule_rent_percent, rule_rent_percent_meaning),
        Rule::HouseRentPercent => both!(rule_house_rent_percent, rule_house_rent_percent_meaning),
        Rule::HouseAfterCrossings => both!(rule_house_after_crossings, rule_house_after_crossings_meaning),
        Rule::HouseCost => both!(rule_house_cost, rule_house_cost_meaning),
        Rule::Bail => both!(rule_bail, rule_bail_meaning),
        Rule::IncomeTaxPercent => both!(rule_income_tax_percent, rule_income_tax_percent_meaning),
        Rule::SalePercent => both!(rule_sale_percent, rule_sale_percent_meaning),
        Rule::LastPlayerStanding => both!(rule_last_player_standing, rule_last_player_standing_meaning),
        Rule::MaxRounds => both!(rule_max_rounds, rule_max_rounds_meaning),
        Rule::Goal => both!(rule_goal, rule_goal_meaning),
        Rule::Finish => both!(rule_finish, rule_finish_meaning),
        Rule::Players => both!(rule_players, rule_players_meaning),
    }
}

/// For reading. What is to be typed is the [`Value`] itself.
pub fn value(language: Language, setting: Setting) -> String {
    match (setting.rule(), setting.value()) {
        (Rule::MaxRounds, Value::Count(0)) => say!(language, rule_value_none),
        (Rule::DeclineFine, Value::Amount(Rupees::ZERO)) => say!(language, rule_value_none),
        (Rule::EntryThrow, Value::Count(2)) => say!(language, rule_value_any_throw),
        (_, Value::Amount(amount)) => amount.to_string(),
        (_, Value::Percent(percent)) => say!(language, rule_value_percent, percent),
        (_, Value::Count(count)) => grouped(count.into()),
        (_, Value::Switch(true)) => say!(language, rule_value_on),
        (_, Value::Switch(false)) => say!(language, rule_value_off),
        (_, Value::Finish(Finish::Reach)) => say!(language, rule_value_reach),
        (_, Value::Finish(Finish::Exact)) => say!(language, rule_value_exact),
    }
}

/// The house rules that differ from classic, under a heading; no lines if none does.
pub fn differences(language: Language, edition: &Edition) -> Vec<Line> {
    let changed = edition.changed_rules();
    let heading = (!changed.is_empty()).then(|| say!(language, rule_differences));
    let rows = changed.into_iter().map(|setting| {
        let (label, value) = (label(language, setting.rule()), value(language, setting));
        format!("  {}", say!(language, rule_difference, label, value, key = setting.rule().key()))
    });
    heading.into_iter().chain(rows).map(Line::from).collect()
}
