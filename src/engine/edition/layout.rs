//! An edition: the layout of one of the games, with a name.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{GameKind, Rules, Setting};
use crate::engine::business::Board;
use crate::engine::race::{DeadEnd, Track};
use crate::engine::{MAX_SEATS, MIN_SEATS};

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

    /// How many can play.
    pub fn players(&self) -> RangeInclusive<usize> {
        match self.track() {
            Some(track) => track.rules().players as usize..=track.rules().players as usize,
            None => MIN_SEATS..=MAX_SEATS,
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
}
