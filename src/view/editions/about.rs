//! Any game before it is played. Each function hands on to the game's own [`Introduce`], where its contract is.

use crate::engine::edition::{Edition, GameKind, Layout, Rule, Setting};
use crate::engine::games::games;
use crate::engine::rules::Rules;
use crate::view::introduce::Introduce;
use crate::view::wording::language::Language;

/// The layout of this game.
type Of<Game> = <Game as Rules>::Layout;

macro_rules! dispatch {
    ($($Game:ident in $folder:ident),*) => {
        pub fn command(game: GameKind) -> &'static str {
            match game { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::COMMAND),* }
        }

        pub fn examples(game: GameKind) -> &'static [&'static str] {
            match game { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::EXAMPLES),* }
        }

        pub fn game_name(language: Language, game: GameKind) -> String {
            match game { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::game_name(language)),* }
        }

        pub(super) fn rule(language: Language, rule: Rule) -> Option<(String, String)> {
            match rule.game() { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::rule(language, rule)),* }
        }

        pub(super) fn value(language: Language, setting: Setting) -> Option<String> {
            match setting.rule().game() {
                $(GameKind::$Game => Of::<crate::engine::$folder::Game>::value(language, setting)),*
            }
        }

        pub fn blurb(language: Language, edition: &Edition) -> String {
            match &edition.layout { $(Layout::$Game(own) => own.blurb(language)),* }
        }

        pub fn warnings(language: Language, edition: &Edition) -> Vec<String> {
            match &edition.layout { $(Layout::$Game(own) => own.warnings(language)),* }
        }

        pub(super) fn comment(language: Language, edition: &Edition, key: &str) -> Option<String> {
            match &edition.layout { $(Layout::$Game(own) => own.comment(language, key)),* }
        }
    };
}
games!(dispatch);
