//! An edition: the layout of one of the games, with a name.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{GameKind, Rule, Rules, Setting, Value};
use crate::engine::business::{Board, Misfit};
use crate::engine::race::{DeadEnd, Track};
use crate::engine::{MAX_SEATS, MIN_SEATS, Note, Rupees};

/// A named board with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub name: String,
    pub layout: Layout,
    pub translations: Translations,
}

/// By a language's tag, in lower case, and then by the text as the edition has it.
pub type Translations = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    Business(Arc<Board>),
    Race(Arc<Track>),
}

/// Why house rules, each with a value that it can take, cannot be played together on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// The race could not be finished from this position.
    DeadEnd(u32),
    /// The smallest note does not divide an amount: that of a `rule`, or one on the board.
    NotInNotes { rule: Option<Rule>, amount: Rupees, note: Note },
    /// Building needs a set, and there are none.
    NoSets,
}

impl Unplayable {
    /// Blames one of the `settings` if it can.
    pub(super) fn of(misfit: Misfit, note: Note, settings: &[Setting]) -> Self {
        let Misfit::NotInNotes(amount) = misfit else { return Self::NoSets };
        let setting = settings.iter().find(|setting| setting.value() == Value::Amount(amount));
        Self::NotInNotes { rule: setting.map(|setting| setting.rule()), amount, note }
    }

    /// The rules of which one has to change, likeliest first.
    pub fn culprits(self) -> Vec<Rule> {
        match self {
            Self::DeadEnd(_) => vec![Rule::Goal, Rule::Finish],
            Self::NotInNotes { rule, .. } => rule.into_iter().chain([Rule::SmallestNote]).collect(),
            Self::NoSets => vec![Rule::BuildNeedsSet, Rule::SetSize],
        }
    }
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

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        match self.track() {
            Some(track) => track.rules().players as usize..=track.rules().players as usize,
            None => MIN_SEATS..=MAX_SEATS,
        }
    }

    /// This edition with some house rules changed. Later settings win over earlier ones.
    pub fn with(&self, settings: &[Setting]) -> Result<Self, Unplayable> {
        let mut rules = self.rules();
        settings.iter().for_each(|&setting| rules.set(setting));
        let layout = match (&self.layout, rules) {
            (Layout::Business(board), Rules::Business(rules)) => {
                let board =
                    board.with_rules(rules).map_err(|misfit| Unplayable::of(misfit, rules.smallest_note, settings));
                Layout::Business(board?.into())
            }
            (Layout::Race(track), Rules::Race(rules)) => {
                let track = Track::new(rules, track.jumps().clone()).map_err(|DeadEnd(at)| Unplayable::DeadEnd(at));
                Layout::Race(track?.into())
            }
            _ => unreachable!("a setting cannot change which game the rules are for"),
        };
        Ok(Self { layout, ..self.clone() })
    }
}
