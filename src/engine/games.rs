//! The list of games. Every enum with a variant for each game is made from it.

use super::names::normal_key;

/// Calls a macro with each game's name and its folder, in `engine` and in `view`. The folder's name is also how files
/// and commands spell the game.
macro_rules! games {
    ($dispatch:ident) => {
        $dispatch! { Business in business, Race in race }
    };
}
pub(crate) use games;

macro_rules! kinds {
    ($($Game:ident in $folder:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameKind { $($Game),* }

        impl GameKind {
            /// Where a name could mean an edition of several, it means that of the first.
            pub const ALL: [Self; [$(Self::$Game),*].len()] = [$(Self::$Game),*];

            /// As files and commands spell it.
            pub fn key(self) -> &'static str {
                match self { $(Self::$Game => stringify!($folder)),* }
            }
        }
    };
}
games!(kinds);

impl GameKind {
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.key() == normal_key(key))
    }
}
