//! How well a computer player plays.

use super::MAX_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Miser,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Miser, Self::Normal, Self::Hard];

    /// As commands and saves spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Miser => "miser",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key().eq_ignore_ascii_case(key.trim()))
    }
}

/// The bot in each seat; none for a person.
pub type Levels = [Option<Level>; MAX_SEATS];
