//! What a game says about itself before it is played.

use super::wording::language::Language;
use crate::engine::edition::{Rule, Setting};

/// Puts a game's name, editions and house rules into a reader's language. The game's layout implements it.
pub trait Introduce {
    /// Its line in `pasa --help`.
    const COMMAND: &str;
    /// Command lines that start it.
    const EXAMPLES: &[&str];

    fn game_name(language: Language) -> String;

    /// The label of one of its house rules, and what the rule means.
    fn rule(language: Language, rule: Rule) -> Option<(String, String)>;

    /// For a word, or a number that is better read as one.
    fn value(_language: Language, _setting: Setting) -> Option<String> {
        None
    }

    /// An edition in a few words.
    fn blurb(&self, language: Language) -> String;

    /// What is odd about an edition.
    fn warnings(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// What stands above one of the game's own keys, in a file that is printed to be changed.
    fn comment(&self, _language: Language, _key: &str) -> Option<String> {
        None
    }
}

/// The body of [`Introduce::rule`], from rows of `rule => label, meaning`.
macro_rules! rule_words {
    ($language:expr, $rule:expr; $($Rule:pat => $label:ident, $meaning:ident;)*) => {
        match $rule {
            $($Rule => Some((say!($language, $label), say!($language, $meaning))),)*
            _ => None,
        }
    };
}
pub(super) use rule_words;
