//! How an edition varies from `classic`.

use super::{Edition, Rule, Setting, classic};

impl Edition {
    /// The value of a rule; for a rule of the other game, its classic value.
    pub fn setting(&self, rule: Rule) -> Setting {
        let own = self.rules().settings().into_iter().find(|setting| setting.rule() == rule);
        own.unwrap_or_else(|| classic(rule.game()).setting(rule))
    }

    /// The house rules that differ from those of `classic`.
    pub fn changed_rules(&self) -> Vec<Setting> {
        let usual = classic(self.game()).rules().settings();
        self.rules().settings().into_iter().filter(|setting| !usual.contains(setting)).collect()
    }
}
