//! Editions: TOML in, a validated board out. The built-in editions are files in `boards/`, read the same way.

mod business;
mod catalogue;
mod document;
mod house_rules;
mod mistake;
mod oddities;
mod race;
mod read;
mod value;
mod variations;
mod write;

pub use business::{COLOURS, EFFECTS, KINDS, MIN_SQUARES, colour_key, deck_key, kind_key};
pub use catalogue::{BUILT_IN, Listed, LoadError, MAX_FILE_BYTES, built_in, classic, family, list, load};
pub use house_rules::{BadSetting, Rule, Rules, Setting};
pub use mistake::{Fault, Misdirection, Mistake, Shape};
pub use oddities::{Oddity, oddities};
pub use read::{read, read_saved};
pub use value::{BadValue, Expected, MAX_AMOUNT, Value};
pub use variations::starting_at_once;
pub use write::{Topic, quoted, to_toml};

use std::sync::Arc;

use crate::rules::business::Board;
use crate::rules::race::{DeadEnd, Track};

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

/// A named board with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub name: String,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Business(Arc<Board>),
    Race(Arc<Track>),
}

impl Edition {
    pub fn game(&self) -> GameKind {
        self.rules().game()
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.layout {
            Layout::Business(board) => Some(board),
            Layout::Race(_) => None,
        }
    }

    pub fn track(&self) -> Option<&Track> {
        match &self.layout {
            Layout::Race(track) => Some(track),
            Layout::Business(_) => None,
        }
    }

    pub fn rules(&self) -> Rules {
        match &self.layout {
            Layout::Business(board) => Rules::Business(*board.rules()),
            Layout::Race(track) => Rules::Race(*track.rules()),
        }
    }

    /// The value of a rule; for a rule of the other game, its classic value.
    pub fn setting(&self, rule: Rule) -> Setting {
        let own = self.rules().settings().into_iter().find(|setting| setting.rule() == rule);
        own.unwrap_or_else(|| classic(rule.game()).setting(rule))
    }

    /// How many can play.
    pub fn players(&self) -> std::ops::RangeInclusive<usize> {
        match self.track() {
            Some(track) => track.rules().players as usize..=track.rules().players as usize,
            None => crate::rules::MIN_SEATS..=crate::rules::MAX_SEATS,
        }
    }

    /// This edition with some house rules changed. Later settings win over earlier ones.
    pub fn with(&self, settings: &[Setting]) -> Result<Self, DeadEnd> {
        let mut rules = self.rules();
        settings.iter().for_each(|&setting| rules.set(setting));
        let layout = match (&self.layout, rules) {
            (Layout::Business(board), Rules::Business(rules)) => Layout::Business(Arc::new(board.with_rules(rules))),
            (Layout::Race(track), Rules::Race(rules)) => Layout::Race(Track::new(rules, track.jumps().clone())?.into()),
            _ => unreachable!("a setting cannot change which game the rules are for"),
        };
        Ok(Self { name: self.name.clone(), layout })
    }

    /// The house rules that differ from those of `classic`.
    pub fn changed_rules(&self) -> Vec<Setting> {
        let usual = classic(self.game()).rules().settings();
        self.rules().settings().into_iter().filter(|setting| !usual.contains(setting)).collect()
    }
}

/// The form in which keys and fixed words are compared: `Rent-Percent` is `rent_percent`, and `color` is `colour`.
fn normal_key(written: &str) -> String {
    match crate::names::fold(written).replace([' ', '-'], "_") {
        key if key == "color" => "colour".to_owned(),
        key => key,
    }
}
