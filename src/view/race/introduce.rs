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
            Rules::FIRST_WINS => rule_first_wins, rule_first_wins_meaning;
            Rules::START_ON => rule_start_on, rule_start_on_meaning;
            Rules::SIX_AGAIN => rule_six_again, rule_six_again_meaning;
            Rules::THIRD_SIX => rule_third_six, rule_third_six_meaning;
            Rules::KNOCK_BACK => rule_knock_back, rule_knock_back_meaning;
        }
    }

    fn value(language: Language, setting: Setting) -> Option<String> {
        let Value::Word(word) = setting.value() else { return None };
        match setting.rule() {
            Rules::FINISH => Some(say!(language, rule_finish_value, word)),
            Rules::START_ON => Some(say!(language, rule_start_on_value, word)),
            Rules::THIRD_SIX => Some(say!(language, rule_third_six_value, word)),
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
