//! The house rules by name: one table serves files, `--rule`, choosers and saves.

use super::{BadValue, Expected, GameKind, Value, normal_key};
use crate::rules::{MAX_SEATS, MIN_SEATS, Rupees, business, race};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    StartingCash,
    Salary,
    EntryThrow,
    DeclineFine,
    FineOnServices,
    RentPercent,
    HouseRentPercent,
    HouseAfterCrossings,
    HouseCost,
    Bail,
    IncomeTaxPercent,
    SalePercent,
    LastPlayerStanding,
    MaxRounds,
    Goal,
    Finish,
    Players,
}

const PERCENT: Expected = Expected::Percent { most: 1000 };

/// In the order of the enum, which is also the order in which the rules are shown.
const TABLE: [(Rule, &str, Expected); 17] = [
    (Rule::StartingCash, "starting_cash", Expected::Amount),
    (Rule::Salary, "salary", Expected::Amount),
    (Rule::EntryThrow, "entry_throw", Expected::Count { least: 2, most: 12 }),
    (Rule::DeclineFine, "decline_fine", Expected::Amount),
    (Rule::FineOnServices, "fine_on_services", Expected::Switch),
    (Rule::RentPercent, "rent_percent", PERCENT),
    (Rule::HouseRentPercent, "house_rent_percent", PERCENT),
    (Rule::HouseAfterCrossings, "house_after_crossings", Expected::Count { least: 0, most: 100_000 }),
    (Rule::HouseCost, "house_cost", Expected::Amount),
    (Rule::Bail, "bail", Expected::Amount),
    (Rule::IncomeTaxPercent, "income_tax_percent", PERCENT),
    (Rule::SalePercent, "sale_percent", Expected::Percent { most: 100 }),
    (Rule::LastPlayerStanding, "last_player_standing", Expected::Switch),
    // The longest game still fits in a save.
    (Rule::MaxRounds, "max_rounds", Expected::Count { least: 0, most: 100_000 }),
    (Rule::Goal, "goal", Expected::Count { least: 1, most: 1000 }),
    (Rule::Finish, "finish", Expected::Finish),
    (Rule::Players, "players", Expected::Count { least: MIN_SEATS as u32, most: MAX_SEATS as u32 }),
];

impl Rule {
    pub fn of(game: GameKind) -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(rule, ..)| rule).filter(move |rule| rule.game() == game)
    }

    /// The rule of either game with this key, however it is capitalised.
    pub fn named(key: &str) -> Option<Self> {
        let key = normal_key(key);
        TABLE.iter().find(|(_, name, _)| *name == key).map(|&(rule, ..)| rule)
    }

    pub fn key(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn expects(self) -> Expected {
        TABLE[self as usize].2
    }

    pub fn game(self) -> GameKind {
        if matches!(self, Self::Goal | Self::Finish | Self::Players) { GameKind::Race } else { GameKind::Business }
    }

    pub fn set_to(self, written: &str) -> Result<Setting, BadValue> {
        self.expects().parse(written).map(|value| Setting { rule: self, value })
    }
}

/// A rule with a value that it can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    rule: Rule,
    value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSetting {
    NoEqualsSign,
    UnknownRule { key: String, game: GameKind },
    Value { rule: Rule, why: BadValue },
}

impl Setting {
    /// The value is one that the rule [expects](Rule::expects).
    pub(super) fn new(rule: Rule, value: Value) -> Self {
        Self { rule, value }
    }

    /// Reads `KEY=VALUE`. The value may be in quotes, as in a file.
    pub fn parse(game: GameKind, written: &str) -> Result<Self, BadSetting> {
        let (key, value) = written.split_once('=').ok_or(BadSetting::NoEqualsSign)?;
        let rule = Rule::named(key).filter(|rule| rule.game() == game);
        let rule = rule.ok_or_else(|| BadSetting::UnknownRule { key: key.trim().to_owned(), game })?;
        rule.set_to(value.trim().trim_matches(['"', '\''])).map_err(|why| BadSetting::Value { rule, why })
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    pub fn value(self) -> Value {
        self.value
    }
}

/// The house rules of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Business(business::Rules),
    Race(race::Rules),
}

enum Field<'a> {
    Amount(&'a mut Rupees),
    Percent(&'a mut u32),
    Count(&'a mut u32),
    Switch(&'a mut bool),
    Finish(&'a mut race::Finish),
}

impl Rules {
    /// With every rule off.
    pub(super) fn bare(game: GameKind) -> Self {
        match game {
            GameKind::Business => Self::Business(business::Rules::default()),
            GameKind::Race => Self::Race(race::Rules::default()),
        }
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Business(_) => GameKind::Business,
            Self::Race(_) => GameKind::Race,
        }
    }

    /// Every rule of this game, with its value.
    pub fn settings(mut self) -> Vec<Setting> {
        let settings = Rule::of(self.game()).filter_map(|rule| {
            let value = match self.field(rule)? {
                Field::Amount(amount) => Value::Amount(*amount),
                Field::Percent(percent) => Value::Percent(*percent),
                Field::Count(count) => Value::Count(*count),
                Field::Switch(on) => Value::Switch(*on),
                Field::Finish(finish) => Value::Finish(*finish),
            };
            Some(Setting { rule, value })
        });
        settings.collect()
    }

    /// A setting for the other game changes nothing.
    pub(super) fn set(&mut self, setting: Setting) {
        match (self.field(setting.rule), setting.value) {
            (Some(Field::Amount(field)), Value::Amount(amount)) => *field = amount,
            (Some(Field::Percent(field)), Value::Percent(percent)) => *field = percent,
            (Some(Field::Count(field)), Value::Count(count)) => *field = count,
            (Some(Field::Switch(field)), Value::Switch(on)) => *field = on,
            (Some(Field::Finish(field)), Value::Finish(finish)) => *field = finish,
            _ => {}
        }
    }

    fn field(&mut self, rule: Rule) -> Option<Field<'_>> {
        Some(match (self, rule) {
            (Self::Business(rules), Rule::StartingCash) => Field::Amount(&mut rules.starting_cash),
            (Self::Business(rules), Rule::Salary) => Field::Amount(&mut rules.salary),
            (Self::Business(rules), Rule::EntryThrow) => Field::Count(&mut rules.entry_throw),
            (Self::Business(rules), Rule::DeclineFine) => Field::Amount(&mut rules.decline_fine),
            (Self::Business(rules), Rule::FineOnServices) => Field::Switch(&mut rules.fine_on_services),
            (Self::Business(rules), Rule::RentPercent) => Field::Percent(&mut rules.rent_percent),
            (Self::Business(rules), Rule::HouseRentPercent) => Field::Percent(&mut rules.house_rent_percent),
            (Self::Business(rules), Rule::HouseAfterCrossings) => Field::Count(&mut rules.house_after_crossings),
            (Self::Business(rules), Rule::HouseCost) => Field::Amount(&mut rules.house_cost),
            (Self::Business(rules), Rule::Bail) => Field::Amount(&mut rules.bail),
            (Self::Business(rules), Rule::IncomeTaxPercent) => Field::Percent(&mut rules.income_tax_percent),
            (Self::Business(rules), Rule::SalePercent) => Field::Percent(&mut rules.sale_percent),
            (Self::Business(rules), Rule::LastPlayerStanding) => Field::Switch(&mut rules.last_player_standing),
            (Self::Business(rules), Rule::MaxRounds) => Field::Count(&mut rules.max_rounds),
            (Self::Race(rules), Rule::Goal) => Field::Count(&mut rules.goal),
            (Self::Race(rules), Rule::Finish) => Field::Finish(&mut rules.finish),
            (Self::Race(rules), Rule::Players) => Field::Count(&mut rules.players),
            _ => return None,
        })
    }
}
