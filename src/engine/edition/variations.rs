//! An edition's house rules, and how it varies from the built-in one that it is a kind of.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{BUILT_IN, BuiltIn, Edition, Rule, Setting, Value, classic};
use crate::engine::{MAX_SEATS, MIN_SEATS};

impl Edition {
    /// The value of a rule; for a rule of another game, its classic value.
    pub fn setting(&self, rule: Rule) -> Setting {
        self.layout.setting(rule).unwrap_or_else(|| classic(rule.game()).setting(rule))
    }

    /// Every house rule of its game, with its value.
    pub fn settings(&self) -> Vec<Setting> {
        Rule::of(self.game()).map(|rule| self.setting(rule)).collect()
    }

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        let count = |rule: Option<Rule>| match self.setting(rule?).value() {
            Value::Count(count) => Some(count as usize),
            _ => None,
        };
        let has = self.game().has();
        match count(has.player_count) {
            Some(count) => count..=count,
            None => MIN_SEATS..=count(has.player_limit).unwrap_or(MAX_SEATS),
        }
    }

    /// The built-in edition that this is, whatever house rules have been changed.
    pub fn namesake(&self) -> Option<&'static BuiltIn> {
        let mut named = BUILT_IN.iter().filter(|file| file.game == self.game() && file.is_called(&self.name));
        named.find(|file| self.layout.has_board_of(&file.edition().layout))
    }

    /// What its house rules are told against: its namesake, if that has a board of its own, and else `classic`.
    pub fn model(&self) -> Arc<Self> {
        let classic = classic(self.game());
        self.namesake().map(BuiltIn::edition).filter(|own| !own.layout.has_board_of(&classic.layout)).unwrap_or(classic)
    }

    /// The house rules that differ from those of its [`model`](Self::model).
    pub fn changed_rules(&self) -> Vec<Setting> {
        let usual = self.model().settings();
        self.settings().into_iter().filter(|setting| !usual.contains(setting)).collect()
    }
}
