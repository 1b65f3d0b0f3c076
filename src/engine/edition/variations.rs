//! How an edition varies from the built-in one that it is a kind of.

use std::sync::Arc;

use super::{BUILT_IN, BuiltIn, Edition, Rule, Setting, classic};

impl Edition {
    /// The value of a rule; for a rule of the other game, its classic value.
    pub fn setting(&self, rule: Rule) -> Setting {
        let own = self.rules().settings().into_iter().find(|setting| setting.rule() == rule);
        own.unwrap_or_else(|| classic(rule.game()).setting(rule))
    }

    /// The built-in edition that this is, whatever house rules have been changed.
    pub fn namesake(&self) -> Option<&'static BuiltIn> {
        let mut named = BUILT_IN.iter().filter(|file| file.game == self.game() && file.is_called(&self.name));
        named.find(|file| self.has_board_of(&file.edition()))
    }

    /// What its house rules are told against: its namesake, if that has a board of its own, and else `classic`.
    pub fn model(&self) -> Arc<Self> {
        let classic = classic(self.game());
        self.namesake().map(BuiltIn::edition).filter(|own| !own.has_board_of(&classic)).unwrap_or(classic)
    }

    /// The house rules that differ from those of its [`model`](Self::model).
    pub fn changed_rules(&self) -> Vec<Setting> {
        let usual = self.model().rules().settings();
        self.rules().settings().into_iter().filter(|setting| !usual.contains(setting)).collect()
    }

    fn has_board_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|edition| edition.board().map(|board| (board.squares(), board.cards())));
        let [own_jumps, other_jumps] = [self, other].map(|edition| edition.track().map(|track| track.jumps()));
        own == others && own_jumps == other_jumps
    }
}
