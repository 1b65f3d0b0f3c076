//! Earlier steps, made again from what is stored. So a log is the same after a restart as before it, and no room
//! keeps old messages in memory.

use std::ops::RangeInclusive;

use super::format::Line;
use super::state::{Change, News, RoomState, Step, Venue};
use crate::engine::Seat;
use crate::play::save::{self, Record, Save, level_of};
use crate::play::session::Session;

/// The lines of each game, and of each stay in the lobby.
pub fn sittings(lines: &[Line]) -> impl DoubleEndedIterator<Item = &[Line]> {
    lines.chunk_by(|one, next| one.lobby.save == next.lobby.save)
}

/// Makes each step of one of the [`sittings`] once, and shows it to `watch`. None if `save` does not bear that out.
pub fn replay(lines: &[Line], save: Option<&Save>, mut watch: impl FnMut(&RoomState, Step)) -> Option<()> {
    let mut session = save.map(Session::beginning).transpose().ok()?;
    let records = save.map_or(&[][..], |save| &save.records);
    for (index, line) in lines.iter().enumerate() {
        if session.as_ref().is_some_and(|session| session.players().len() != line.lobby.seats.len()) {
            return None;
        }
        let (lobby, draft) = (line.lobby.clone(), line.lobby.draft()?);
        let mut state = RoomState { step: line.step, lobby, draft, session, venue: Venue::Shared };
        watch(&state, state.step_of(line));
        let until = lines.get(index + 1).map_or(records.len(), |next| next.records);
        for (_, record) in records.get(line.records..until)? {
            let step = state.advance(|session| repeat(session, record).ok_or(())).ok()?;
            watch(&state, step);
        }
        session = state.session;
    }
    Some(())
}

/// Does again what a save records next. None if that is not possible now.
pub fn repeat(session: &mut Session, record: &Record) -> Option<Change> {
    match record {
        Record::Undo { moves } => session.take_back(*moves).map(Change::Undid).ok(),
        Record::Seat { seat, bot } => {
            let seat = Seat::new(*seat).filter(|&seat| session.game().seats().contains(seat))?;
            Some(Change::HandedOver(seat, session.hand_seat_to(seat, level_of(bot.as_deref())?).ok()?))
        }
        _ => session.repeat(record).map(Change::Acted),
    }
}

/// A copy of what it takes to tell some steps again, so that the room is free meanwhile.
pub struct Past {
    pub(super) steps: RangeInclusive<u64>,
    /// The lines of each sitting, with the bytes of its save.
    pub(super) sittings: Vec<(Vec<Line>, Option<Vec<u8>>)>,
}

impl Past {
    /// What `tell` makes of each step, from the room as it was then. None if what is stored no longer shows them all.
    pub fn retell<T>(self, mut tell: impl FnMut(&RoomState, &[News]) -> T) -> Option<Vec<T>> {
        let mut told = Vec::new();
        for (lines, bytes) in &self.sittings {
            let save: Option<Save> = bytes.as_ref().map(|bytes| save::FORMAT.parse(bytes)).transpose().ok()?;
            replay(lines, save.as_ref(), |state, step| {
                told.extend(self.steps.contains(&state.step).then(|| tell(state, &step.news)));
            })?;
        }
        (told.len() == self.steps.count()).then_some(told)
    }
}
