//! An edition: the layout of any game, with a name. Each method hands on to the game's own [`GameLayout`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::document::{Reader, TomlTable};
use super::{File, GameKind, GameLayout, HouseRules, Part, Rule, Setting, Tempo, Unplayable, game_layout};
use crate::engine::games::games;
use crate::engine::names::normal_key;
use crate::engine::rules::Rules;
use crate::engine::{business, race};

/// A named board with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub name: String,
    pub layout: Layout,
    pub translations: Translations,
}

/// By a language's tag, in lower case, and then by the text as the edition has it.
pub type Translations = BTreeMap<String, BTreeMap<String, String>>;

/// The layout of this game.
type Of<Game> = <Game as Rules>::Layout;

macro_rules! dispatch {
    ($($Game:ident in $folder:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Layout { $($Game(Arc<Of<crate::engine::$folder::Game>>)),* }

        impl Layout {
            pub(super) fn files(game: GameKind) -> &'static [File] {
                match game { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::BUILT_IN),* }
            }

            pub(super) fn telltale_key(game: GameKind) -> Option<&'static str> {
                match game { $(GameKind::$Game => Of::<crate::engine::$folder::Game>::TELLTALE_KEY),* }
            }

            fn rules(game: GameKind) -> &'static [Rule] {
                match game { $(GameKind::$Game => <Of<crate::engine::$folder::Game> as GameLayout>::HouseRules::ALL),* }
            }

            pub(super) fn read(
                game: GameKind,
                reader: &mut Reader,
                root: &mut TomlTable,
                usual: Option<&Self>,
                base: Option<&Self>,
            ) -> Option<Self> {
                match game {
                    $(GameKind::$Game => {
                        let [usual, base] =
                            [usual, base].map(|any| if let Self::$Game(own) = any? { Some(&**own) } else { None });
                        Some(Self::$Game(game_layout::read(reader, root, usual, base)?.into()))
                    })*
                }
            }

            fn game(&self) -> GameKind {
                match self { $(Self::$Game(_) => GameKind::$Game),* }
            }

            fn with(&self, settings: &[Setting]) -> Result<Self, Unplayable> {
                match self {
                    $(Self::$Game(own) => {
                        let mut rules = own.house_rules();
                        settings.iter().for_each(|&setting| rules.set(setting));
                        Ok(Self::$Game(own.with(rules, settings)?.into()))
                    })*
                }
            }

            pub(super) fn setting(&self, rule: Rule) -> Option<Setting> {
                match self { $(Self::$Game(own) => own.house_rules().setting(rule)),* }
            }

            pub(super) fn write(&self) -> Vec<Part> {
                match self { $(Self::$Game(own) => own.write()),* }
            }

            pub fn square_names(&self) -> Vec<&str> {
                match self { $(Self::$Game(own) => own.square_names()),* }
            }

            pub(super) fn other_texts(&self) -> Vec<(&str, usize)> {
                match self { $(Self::$Game(own) => own.other_texts()),* }
            }

            pub(super) fn has_board_of(&self, other: &Self) -> bool {
                match (self, other) {
                    $((Self::$Game(own), Self::$Game(other)) => own.has_board_of(other),)*
                    _ => false,
                }
            }

            pub fn tempo(&self) -> Tempo {
                match self { $(Self::$Game(own) => own.tempo()),* }
            }

            pub fn favours_first_seat(&self) -> bool {
                match self { $(Self::$Game(own) => own.favours_first_seat()),* }
            }
        }
    };
}
games!(dispatch);

impl Edition {
    pub fn game(&self) -> GameKind {
        self.layout.game()
    }

    /// This edition with some house rules changed. Later settings win, and those of other games change nothing.
    pub fn with(&self, settings: &[Setting]) -> Result<Self, Unplayable> {
        Ok(Self { layout: self.layout.with(settings)?, ..self.clone() })
    }

    /// Some for a [ring](crate::engine::rules::BoardShape).
    pub fn board(&self) -> Option<&business::Board> {
        if let Layout::Business(board) = &self.layout { Some(board) } else { None }
    }

    /// Some for a [track](crate::engine::rules::BoardShape).
    pub fn track(&self) -> Option<&race::Track> {
        if let Layout::Race(track) = &self.layout { Some(track) } else { None }
    }
}

impl Rule {
    pub fn of(game: GameKind) -> impl Iterator<Item = Self> {
        Layout::rules(game).iter().copied()
    }

    /// The rule with this key, however it is capitalised, of the first game that has one.
    pub fn named(key: &str) -> Option<Self> {
        let key = normal_key(key);
        GameKind::ALL.into_iter().flat_map(Self::of).find(|rule| rule.key() == key)
    }
}
