//! House rules by name. Each game lists its own once, and that list serves files, `--rule`, choosers and saves.

use super::value::Field;
use super::{BadValue, Expected, GameKind, Value};
use crate::engine::names::normal_key;

/// What a house rule is about. Forms list the rules under these headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleGroup {
    Starting,
    Moving,
    Money,
    Buying,
    RentAndHouses,
    DiceAndJail,
    Ending,
}

impl RuleGroup {
    /// In the order in which they are shown. A game need not have a rule in each.
    pub const ALL: [Self; 7] =
        [Self::Starting, Self::Moving, Self::Money, Self::Buying, Self::RentAndHouses, Self::DiceAndJail, Self::Ending];
}

/// A house rule of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    game: GameKind,
    key: &'static str,
    group: RuleGroup,
    expects: &'static Expected,
}

/// The values of a game's house rules. The default has each of them off, which is what a save that lacks one gets.
pub trait HouseRules: Copy + Default {
    /// In the order in which an edition is written.
    const ALL: &[Rule];

    /// None for a rule of another game.
    fn field(&mut self, rule: Rule) -> Option<&mut dyn Field>;

    fn setting(mut self, rule: Rule) -> Option<Setting> {
        Some(Setting { rule, value: self.field(rule)?.get(rule.expects()) })
    }

    fn set(&mut self, setting: Setting) {
        if let Some(field) = self.field(setting.rule) {
            field.set(setting.value);
        }
    }
}

/// Implements [`HouseRules`] for a struct, from rows of `CONSTANT: field, group, what it takes`. The field's name is
/// the rule's key.
macro_rules! house_rules {
    ($Rules:ident of $game:ident; $($NAME:ident: $key:ident, $group:ident, $expects:expr;)*) => {
        const _: () = {
            use $crate::engine::edition::{Field, GameKind, HouseRules, Rule, RuleGroup};

            impl $Rules {
                $(pub const $NAME: Rule = Rule::new(GameKind::$game, stringify!($key), RuleGroup::$group, &$expects);)*
            }

            impl HouseRules for $Rules {
                const ALL: &[Rule] = &[$(Self::$NAME),*];

                fn field(&mut self, rule: Rule) -> Option<&mut dyn Field> {
                    match rule {
                        $(Self::$NAME => Some(&mut self.$key),)*
                        _ => None,
                    }
                }
            }
        };
    };
}
pub(crate) use house_rules;

impl Rule {
    pub const fn new(game: GameKind, key: &'static str, group: RuleGroup, expects: &'static Expected) -> Self {
        Self { game, key, group, expects }
    }

    pub fn key(self) -> &'static str {
        self.key
    }

    pub fn expects(self) -> Expected {
        *self.expects
    }

    pub fn game(self) -> GameKind {
        self.game
    }

    pub fn group(self) -> RuleGroup {
        self.group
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
        let rule = Rule::of(game).find(|rule| rule.key == normal_key(key));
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
