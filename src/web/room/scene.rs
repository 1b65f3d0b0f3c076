//! A room as anyone with its link sees it, and what one step adds.

use std::ops::Range;
use std::sync::Arc;

use super::Arrangement;
use crate::edition::Edition;
use crate::rules::Seat;
use crate::session::{Move, Session, Step};
use crate::words::{rooms as words, story};

pub struct Scene {
    pub step: u64,
    pub arrangement: Arrangement,
    pub edition: Arc<Edition>,
    /// None in the lobby.
    pub session: Option<Session>,
}

/// What happened in one step.
pub struct News {
    /// The kind and the text of an event that is not in the game's story.
    pub notice: Option<(&'static str, String)>,
    /// What the story gained.
    pub entries: Range<usize>,
}

impl News {
    pub(super) fn notice(text: String) -> Self {
        Self { notice: Some(("notice", text)), entries: 0..0 }
    }

    pub(super) fn of_move(step: Step) -> Self {
        Self { notice: None, entries: step.entries }
    }

    pub(super) fn of_finish(step: Step) -> Self {
        Self { entries: step.entries, ..Self::notice(words::FINISHED.to_owned()) }
    }

    pub(super) fn of_undo(session: &Session, undone: &[Move]) -> Self {
        Self { notice: Some(("undo", story::undone(session, undone))), entries: 0..0 }
    }

    /// A seat has just passed to a bot, or back.
    pub(super) fn of_stand_in(session: &Session, seat: Seat, step: Step) -> Self {
        Self { entries: step.entries, ..Self::notice(words::stand_in(session, seat)) }
    }
}
