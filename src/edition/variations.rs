//! The changes that families ask for most, as every chooser offers them.

use super::{Edition, GameKind, Rule, Setting, Value, classic};
use crate::rules::Rupees;

/// Everyone leaves Start with their first throw, or else needs the classic one.
pub fn starting_at_once(at_once: bool) -> Setting {
    if at_once {
        Setting::new(Rule::EntryThrow, Value::Count(2))
    } else {
        classic(GameKind::Business).setting(Rule::EntryThrow)
    }
}

impl Edition {
    /// The settings that fine this edition's cities, or its services too. One without a fine gets the classic amount.
    pub fn fining(&self, cities: bool, services: bool) -> Vec<Setting> {
        let no_fine = Setting::new(Rule::DeclineFine, Value::Amount(Rupees::ZERO));
        let fine = match self.setting(Rule::DeclineFine) {
            _ if !cities => no_fine,
            own if own == no_fine => classic(GameKind::Business).setting(Rule::DeclineFine),
            own => own,
        };
        vec![fine, Setting::new(Rule::FineOnServices, Value::Switch(services))]
    }
}
