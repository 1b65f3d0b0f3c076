//! The house rules by name: one table serves files, `--rule`, choosers and saves.

use super::value::Field;
use super::{BadValue, Expected, GameKind, Value};
use crate::engine::business::{BuildWhen, MAX_JAIL_TURNS, MAX_SQUARES};
use crate::engine::names::normal_key;
use crate::engine::race::Finish;
use crate::engine::{MAX_SEATS, MIN_SEATS, Note, business, race};

/// What a house rule is about. Forms list the rules under these headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleGroup {
    Starting,
    Money,
    Buying,
    RentAndHouses,
    DiceAndJail,
    Ending,
}

impl RuleGroup {
    /// In the order in which they are shown. A game need not have a rule in each.
    pub const ALL: [Self; 6] =
        [Self::Starting, Self::Money, Self::Buying, Self::RentAndHouses, Self::DiceAndJail, Self::Ending];
}

/// Makes [`Rule`] from rows of `Name: key, group, what it takes`. The key is also the field in its game's rules.
macro_rules! house_rules {
    ($($game:ident { $($name:ident: $key:ident, $group:ident, $expected:expr;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($($name,)*)* }

        const ROWS: &[Row] = &[$($(Row {
            rule: Rule::$name,
            game: GameKind::$game,
            key: stringify!($key),
            group: RuleGroup::$group,
            expected: $expected,
        },)*)*];

        impl Rules {
            fn field(&mut self, rule: Rule) -> Option<&mut dyn Field> {
                match (self, rule) {
                    $($((Self::$game(rules), Rule::$name) => Some(&mut rules.$key),)*)*
                    _ => None,
                }
            }
        }
    };
}

const PERCENT: Expected = Expected::Percent { most: 1000 };
const NOTES: [Value; 5] = [
    Value::Note(Note::Hundred),
    Value::Note(Note::Fifty),
    Value::Note(Note::Ten),
    Value::Note(Note::Five),
    Value::Note(Note::One),
];
const TIMES_TO_BUILD: [Value; 2] = [Value::BuildWhen(BuildWhen::Landing), Value::BuildWhen(BuildWhen::Turn)];
const FINISHES: [Value; 2] = [Value::Finish(Finish::Reach), Value::Finish(Finish::Exact)];

// In the order in which an edition is written.
house_rules! {
    Business {
        StartingCash: starting_cash, Starting, Expected::Amount;
        Salary: salary, Money, Expected::Amount;
        EntryThrow: entry_throw, Starting, Expected::Count { least: 2, most: 12 };
        DeclineFine: decline_fine, Buying, Expected::Amount;
        FineOnServices: fine_on_services, Buying, Expected::Switch;
        RentPercent: rent_percent, RentAndHouses, PERCENT;
        HouseRentPercent: house_rent_percent, RentAndHouses, PERCENT;
        HouseAfterCrossings: house_after_crossings, RentAndHouses, Expected::Count { least: 0, most: 100_000 };
        HouseCost: house_cost, RentAndHouses, Expected::Amount;
        Bail: bail, DiceAndJail, Expected::Amount;
        IncomeTaxPercent: income_tax_percent, Money, PERCENT;
        SalePercent: sale_percent, Buying, Expected::Percent { most: 100 };
        LastPlayerStanding: last_player_standing, Ending, Expected::Switch;
        // The longest game still fits in a save.
        MaxRounds: max_rounds, Ending, Expected::Count { least: 0, most: 100_000 };
        SmallestNote: smallest_note, Money, Expected::OneOf(&NOTES);
        SmallChange: small_change, Starting, Expected::Switch;
        SetSize: set_size, RentAndHouses, Expected::Count { least: 0, most: MAX_SQUARES as u32 };
        BuildNeedsSet: build_needs_set, RentAndHouses, Expected::Switch;
        BuildWhen: build_when, RentAndHouses, Expected::OneOf(&TIMES_TO_BUILD);
        Mortgages: mortgages, Buying, Expected::Switch;
        RedeemPercent: redeem_percent, Buying, PERCENT;
        Auctions: auctions, Buying, Expected::Switch;
        Trades: trades, Buying, Expected::Switch;
        Doubles: doubles, DiceAndJail, Expected::Switch;
        JailTurns: jail_turns, DiceAndJail, Expected::Count { least: 0, most: MAX_JAIL_TURNS };
        EntryForAll: entry_for_all, Starting, Expected::Switch;
        TaxOnce: tax_once, Money, Expected::Switch;
    }
    Race {
        Goal: goal, Ending, Expected::Count { least: 1, most: 1000 };
        Finish: finish, Ending, Expected::OneOf(&FINISHES);
        Players: players, Starting, Expected::Count { least: MIN_SEATS as u32, most: MAX_SEATS as u32 };
    }
}

struct Row {
    rule: Rule,
    game: GameKind,
    key: &'static str,
    group: RuleGroup,
    expected: Expected,
}

impl Rule {
    pub fn of(game: GameKind) -> impl Iterator<Item = Self> {
        ROWS.iter().filter(move |row| row.game == game).map(|row| row.rule)
    }

    /// The rule of either game with this key, however it is capitalised.
    pub fn named(key: &str) -> Option<Self> {
        let key = normal_key(key);
        ROWS.iter().find(|row| row.key == key).map(|row| row.rule)
    }

    pub fn key(self) -> &'static str {
        ROWS[self as usize].key
    }

    pub fn expects(self) -> Expected {
        ROWS[self as usize].expected
    }

    pub fn game(self) -> GameKind {
        ROWS[self as usize].game
    }

    pub fn group(self) -> RuleGroup {
        ROWS[self as usize].group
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
        let rules = Rule::of(self.game());
        rules.filter_map(|rule| Some(Setting { rule, value: self.field(rule)?.get(rule.expects()) })).collect()
    }

    /// A setting for the other game changes nothing.
    pub(super) fn set(&mut self, setting: Setting) {
        if let Some(field) = self.field(setting.rule) {
            field.set(setting.value);
        }
    }
}
