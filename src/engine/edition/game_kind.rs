use crate::engine::names::normal_key;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Business,
    Race,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Business, Self::Race];

    /// As files and commands spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Business => "business",
            Self::Race => "race",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.key() == normal_key(key))
    }
}
