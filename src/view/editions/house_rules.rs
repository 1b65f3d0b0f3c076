//! What the house rules are called, what they mean, and how their values read.

use crate::engine::Rupees;
use crate::engine::business::BuildWhen;
use crate::engine::edition::{Edition, Rule, RuleGroup, Setting, Value, classic};
use crate::engine::race::Finish;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, grouped};
use crate::view::wording::titles;

pub fn group(language: Language, group: RuleGroup) -> String {
    match group {
        RuleGroup::Starting => say!(language, rule_group_starting),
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
        Rule::SmallestNote => both!(rule_smallest_note, rule_smallest_note_meaning),
        Rule::SmallChange => both!(rule_small_change, rule_small_change_meaning),
        Rule::SetSize => both!(rule_set_size, rule_set_size_meaning),
        Rule::BuildNeedsSet => both!(rule_build_needs_set, rule_build_needs_set_meaning),
        Rule::BuildWhen => both!(rule_build_when, rule_build_when_meaning),
        Rule::Mortgages => both!(rule_mortgages, rule_mortgages_meaning),
        Rule::RedeemPercent => both!(rule_redeem_percent, rule_redeem_percent_meaning),
        Rule::Auctions => both!(rule_auctions, rule_auctions_meaning),
        Rule::Trades => both!(rule_trades, rule_trades_meaning),
        Rule::Doubles => both!(rule_doubles, rule_doubles_meaning),
        Rule::JailTurns => both!(rule_jail_turns, rule_jail_turns_meaning),
        Rule::EntryForAll => both!(rule_entry_for_all, rule_entry_for_all_meaning),
        Rule::TaxOnce => both!(rule_tax_once, rule_tax_once_meaning),
        Rule::Goal => both!(rule_goal, rule_goal_meaning),
        Rule::Finish => both!(rule_finish, rule_finish_meaning),
        Rule::Players => both!(rule_players, rule_players_meaning),
    }
}

/// For reading. What is to be typed is the [`Value`] itself.
pub fn value(language: Language, setting: Setting) -> String {
    match (setting.rule(), setting.value()) {
        (Rule::MaxRounds | Rule::SetSize | Rule::JailTurns, Value::Count(0)) => say!(language, rule_value_none),
        (Rule::DeclineFine, Value::Amount(Rupees::ZERO)) => say!(language, rule_value_none),
        (Rule::EntryThrow, Value::Count(2)) => say!(language, rule_value_any_throw),
        (_, Value::Amount(amount)) => amount.to_string(),
        (_, Value::Note(note)) => note.value().to_string(),
        (_, Value::BuildWhen(BuildWhen::Landing)) => say!(language, rule_value_landing),
        (_, Value::BuildWhen(BuildWhen::Turn)) => say!(language, rule_value_turn),
        (_, Value::Percent(percent)) => say!(language, rule_value_percent, percent),
        (_, Value::Count(count)) => grouped(count.into()),
        (_, Value::Switch(true)) => say!(language, rule_value_on),
        (_, Value::Switch(false)) => say!(language, rule_value_off),
        (_, Value::Finish(Finish::Reach)) => say!(language, rule_value_reach),
        (_, Value::Finish(Finish::Exact)) => say!(language, rule_value_exact),
    }
}

/// A setting's value, as JSON has it.
pub fn json(setting: Setting) -> serde_json::Value {
    match setting.value() {
        Value::Amount(amount) => amount.0.into(),
        Value::Note(note) => note.value().0.into(),
        Value::Percent(number) | Value::Count(number) => number.into(),
        Value::Switch(on) => on.into(),
        word @ (Value::Finish(_) | Value::BuildWhen(_)) => word.to_string().into(),
    }
}

/// The house rules that differ from its model's, under a heading; no lines if none does. Their keys are of use only
/// to someone who can type `--rule`.
pub fn differences(language: Language, edition: &Edition, with_keys: bool) -> Vec<Line> {
    listed(language, edition, edition.changed_rules(), with_keys)
}

/// The same for a game whose players are in view, so that their number is no news.
pub fn differences_in_play(language: Language, edition: &Edition, with_keys: bool) -> Vec<Line> {
    let changed = edition.changed_rules().into_iter().filter(|setting| setting.rule() != Rule::Players);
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
