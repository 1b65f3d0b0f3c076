//! A room that shows a saved game again.

use super::room::Room;
use crate::play::room::request::{Outcome, Refusal};
use crate::play::room::state::{Playback, Venue};
use crate::play::session::{Change, Session};

impl Room {
    /// Makes this room, whose game has just begun, a replay of the `whole` of it.
    pub(in crate::play::room) fn replaying(mut self, whole: Session) -> Self {
        self.replayed = Some(whole.into());
        self.pause_replay(false);
        self
    }

    pub fn replayed(&self) -> Option<&Session> {
        self.replayed.as_deref()
    }

    pub fn pause_replay(&mut self, is_paused: bool) {
        let Some((whole, shown)) = self.replayed().zip(self.state.session.as_ref()) else { return };
        self.state.venue = Venue::Replay(match is_paused {
            _ if shown.moves().len() == whole.moves().len() => Playback::Ended,
            true => Playback::Paused,
            false => Playback::Playing,
        });
    }

    /// Makes one step of all the moves up to this many.
    pub fn replay_until(&mut self, moves: usize) -> Result<Outcome, Refusal> {
        let whole = self.replayed.take().ok_or(Refusal::Stale)?;
        let made = self.advance(|session| session.follow(&whole, moves).map(Change::Acted));
        self.replayed = Some(whole);
        self.pause_replay(false);
        made
    }
}
