//! Race before it is played: its name, its editions and its house rules.

use crate::engine::edition::{Rule, Setting, Value};
use crate::engine::race::{Rules, Track};
use crate::view::introduce::{Introduce, rule_words};
use crate::view::wording::language::{Language, say};

impl Introduce for Track {
    const COMMAND: &str = "Play Race: one die each, first to the goal";
    const EXAMPLES: &[&str] =
        &["pasa race", "pasa race --player Asha --player Ravi", "pasa race --board snakes --player Asha"];

    fn game_name(language: Language) -> String {
        say!(language, game_race)
    }

    fn rule(language: Language, rule: Rule) -> Option<(String, String)> {
        rule_words! { language, rule;
            Rules::GOAL => rule_goal, rule_goal_meaning;
            Rules::FINISH => rule_finish, rule_finish_meaning;
            Rules::PLAYERS => rule_players, rule_players_meaning;
        }
    }

    fn value(language: Language, setting: Setting) -> Option<String> {
        match setting.value() {
            Value::Word("reach") => Some(say!(language, rule_value_reach)),
            Value::Word("exact") => Some(say!(language, rule_value_exact)),
            _ => None,
        }
    }

    fn blurb(&self, language: Language) -> String {
        say!(language, edition_blurb_race, goal = self.rules().goal, jumps = self.jumps().len())
    }

    fn warnings(&self, language: Language) -> Vec<String> {
        let (unreachable, chained) = (self.unreachable_jumps(), self.chained_jumps());
        let warnings = [
            (unreachable.len(), say!(language, edition_unreachable_jumps, squares = language.or(&unreachable))),
            (
                chained.len(),
                say!(language, race_chained_jumps, count = chained.len(), squares = language.and(&chained)),
            ),
        ];
        warnings.into_iter().filter(|(count, _)| *count > 0).map(|(_, warning)| warning).collect()
    }

    fn comment(&self, language: Language, _: &str) -> Option<String> {
        Some(say!(language, edition_comment_jumps))
    }
}
