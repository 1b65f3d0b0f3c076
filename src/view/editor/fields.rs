//! The form for one part of a design.

use serde::Serialize;

use super::check::{Problem, is_blank};
use super::design::{Design, GROUP_RENTS, HOUSE_RENTS, Part, Role};
use crate::engine::business::keys::{COLOURS, KINDS};
use crate::engine::business::{Position, Title};
use crate::engine::edition::{Edition, Rule, RuleGroup};
use crate::view::editions::house_rules;
use crate::view::forms::field::{FormField, Input, NamedValue};
use crate::view::forms::form;
use crate::view::wording::language::{Language, say};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartField {
    #[serde(flatten)]
    field: FormField,
    /// Of the group that begins here.
    heading: Option<String>,
    /// What the house rules make of it while it is blank.
    usual: Option<String>,
    problem: Option<String>,
}

/// `edition` is the design's, if it has no `problems`.
pub(super) fn of(
    language: Language,
    design: &Design,
    part: &Part,
    edition: Option<&Edition>,
    problems: &[Problem],
) -> Vec<PartField> {
    let field = |key: &'static str, label, help, input| PartField {
        field: FormField { help, ..FormField::new(key, label, part.get(key).to_owned(), input) },
        heading: None,
        usual: title(design, part, edition).and_then(|title| usual(title, key)),
        problem: problems
            .iter()
            .find(|problem| problem.place == (Some(part.id), Some(key)))
            .map(|found| found.text.clone()),
    };
    if part.role != Role::Rules {
        let keys = design.keys(part).into_iter();
        let label = |key| match GROUP_RENTS.iter().position(|rent| *rent == key) {
            Some(more) => say!(language, square_group_rent, count = more + 2),
            None => say!(language, editor_field, key),
        };
        return keys.map(|key| field(key, label(key), None, input(language, design, part, key))).collect();
    }
    let groups = RuleGroup::ALL.into_iter().flat_map(|group| {
        Rule::of(design.game()).filter(move |rule| rule.group() == group).enumerate().map(move |(index, rule)| {
            PartField {
                heading: (index == 0).then(|| house_rules::group(language, group)),
                ..field(
                    rule.key(),
                    house_rules::label(language, rule),
                    Some(house_rules::meaning(language, rule)),
                    form::input(language, rule),
                )
            }
        })
    });
    groups.collect()
}

fn title<'a>(design: &Design, part: &Part, edition: Option<&'a Edition>) -> Option<&'a Title> {
    let position = design.all(Role::Square).position(|square| square.id == part.id)?;
    let (board, position) = (edition?.board()?, Position::at(position as u32)?);
    board.is_site(position).then(|| board.title(position))
}

fn usual(title: &Title, key: &str) -> Option<String> {
    let amount = match key {
        "rent" => title.rent(0, false),
        "house_cost" => title.house_cost,
        "mortgage" => title.raises,
        _ if key == HOUSE_RENTS[0] => title.rent(1, false),
        _ => return None,
    };
    Some(amount.0.to_string())
}

fn input(language: Language, design: &Design, part: &Part, key: &str) -> Input {
    let named = |value: &str, label| NamedValue::new(value, label);
    let or_none = |values: Vec<_>| [vec![named("", say!(language, editor_none))], values].concat();
    let squares = |is_fit: &dyn Fn(&Part) -> bool| {
        let fit = design.all(Role::Square).filter(|square| is_fit(square));
        or_none(fit.map(|square| named(&square.id.to_string(), square.get("name").to_owned())).collect())
    };
    let values = match key {
        // A phone's number pad has no minus sign.
        "name" | "text" | "steps" | "group" => return Input::Text,
        "times_dice" | "via_start" | "forward" => return Input::Switch,
        "rent_times" => return Input::number("×", 1),
        "nearest" => {
            let firsts = design.all(Role::Square).filter(|square| {
                !is_blank(square.get("group"))
                    && design.group(square.get("group")).next().is_some_and(|first| first.id == square.id)
            });
            or_none(firsts.map(|first| named(first.get("group"), first.get("group").to_owned())).collect())
        }
        "kind" => KINDS.map(|(kind, _)| named(kind, say!(language, editor_kind, kind))).into(),
        "colour" => or_none(COLOURS.map(|(colour, _)| named(colour, say!(language, editor_colour, colour))).into()),
        "effect" => {
            or_none(part.effects().iter().map(|effect| named(effect, say!(language, editor_effect, effect))).collect())
        }
        "to" => squares(&|square| square.id != part.id),
        "pair" => squares(&|square| square.id != part.id && square.get("kind") == "service"),
        _ => return Input::number(if part.role == Role::Jump { "" } else { "₹" }, 1),
    };
    Input::OneOf { values }
}
