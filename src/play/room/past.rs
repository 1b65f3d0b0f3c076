//! Earlier steps, made again from what is stored. So a log is the same after a restart as before it, and no room
//! keeps old messages in memory.

use super::state::{News, RoomState, Step, Venue};
use super::stored::format::Line;
use super::stored::store::Trouble;
use crate::play::journal::{Damage, OpenError};
use crate::play::save::{self, Save};
use crate::play::session::Session;

/// The lines of each game, and of each stay in the lobby.
pub fn sittings(lines: &[Line]) -> impl DoubleEndedIterator<Item = &[Line]> {
    lines.chunk_by(|one, next| one.lobby.save == next.lobby.save)
}

/// Makes each step of the last of the [`sittings`] in `lines` once, shows it to `watch`, and gives the state after all.
pub fn replay(
    lines: &[Line],
    save: Option<&Save>,
    venue: Venue,
    mut watch: impl FnMut(&RoomState, Step),
) -> Result<RoomState, Trouble> {
    let damaged = || Trouble::Journal(Damage::impossible(lines.len() + 1));
    let sitting = sittings(lines).next_back().ok_or_else(damaged)?;
    let session = save.map(Session::beginning).transpose().map_err(Trouble::Game)?;
    let (lobby, draft) = (sitting[0].lobby.clone(), sitting[0].lobby.draft().ok_or_else(damaged)?);
    let mut state = RoomState { step: 0, lobby, draft, session, venue };

    let records = save.map_or(&[][..], |save| &save.records);
    let repeat = |state: &mut RoomState, index: usize| {
        let (line, record) = records.get(index).ok_or(Trouble::MovesLost)?;
        let following = records.get(index + 1).map(|(_, record)| record);
        state.advance(|session| session.repeat(record, following).ok_or(Trouble::Game(Damage::impossible(*line))))
    };
    if let Some(damage) = save.and_then(|save| save.damage) {
        return Err(Trouble::Game(OpenError::Damaged(damage)));
    }
    // Those before the first line are part of its step.
    (0..sitting[0].records).try_for_each(|index| repeat(&mut state, index).map(drop))?;
    for (index, line) in sitting.iter().enumerate() {
        let fits = state.session.as_ref().is_none_or(|session| session.players().len() == line.lobby.seats.len());
        let draft = state.draft_for(&line.lobby).filter(|_| fits).ok_or_else(damaged)?;
        (state.step, state.lobby, state.draft) = (line.step, line.lobby.clone(), draft);
        watch(&state, state.step_of(line));
        for record in line.records..sitting.get(index + 1).map_or(records.len(), |next| next.records) {
            let step = repeat(&mut state, record)?;
            watch(&state, step);
        }
    }
    Ok(state)
}

/// A copy of what it takes to tell some steps again, so that the room is free meanwhile.
pub struct Past {
    pub(super) venue: Venue,
    /// The lines of each sitting, with the bytes of its save.
    pub(super) sittings: Vec<(Vec<Line>, Option<Vec<u8>>)>,
}

impl Past {
    /// Shows each step of its sittings to `watch`, with the room as it was then. None if a save has been spoilt.
    pub fn retell(self, mut watch: impl FnMut(&RoomState, Vec<News>)) -> Option<()> {
        self.sittings.iter().try_for_each(|(lines, bytes)| {
            let save: Option<Save> = bytes.as_ref().map(|bytes| save::FORMAT.parse(bytes)).transpose().ok()?;
            replay(lines, save.as_ref(), self.venue, |state, step| watch(state, step.news)).ok().map(drop)
        })
    }
}
