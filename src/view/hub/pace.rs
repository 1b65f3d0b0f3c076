//! When a step that no person makes is due: a bot's move, or the next of a replay.
//!
//! Bots play on at once until a person is asked, and each page acts that out at its own pace. A game with no person
//! to wait for goes as fast as a page shows it.

use super::effects::Job;
use crate::play::room::{Millis, Playback, Refusal, Room, Venue};
use crate::play::session::BotMove;
use crate::view::conversation::replay::{Step, Stops};

/// What bots may do after a request, in a room that no one watches. Then they wait for the next one.
pub const UNWATCHED_MOVES: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// A page is in view.
    People,
    Scripts,
    NoOne,
}

/// The first four fields are about the room's latest step.
pub struct Pace {
    since: Millis,
    shown_at: Option<Millis>,
    is_thinking: bool,
    /// A bot thinks while the step before is being shown.
    coming: Option<BotMove>,
    unwatched_moves_left: u32,
    /// How many turns of a replay have been shown.
    turn: usize,
}

impl Pace {
    pub fn new(now: Millis) -> Self {
        Self { since: now, shown_at: None, is_thinking: false, coming: None, unwatched_moves_left: 0, turn: 0 }
    }

    /// For a new step.
    pub fn restart(&mut self, now: Millis) {
        *self = Self { unwatched_moves_left: self.unwatched_moves_left, turn: self.turn, ..Self::new(now) };
    }

    /// When the latest step was made.
    pub fn since(&self) -> Millis {
        self.since
    }

    /// Someone has made a request.
    pub fn nudge(&mut self) {
        self.unwatched_moves_left = UNWATCHED_MOVES;
    }

    pub fn note_shown(&mut self, is_latest: bool, now: Millis) {
        self.shown_at = is_latest.then_some(now).or(self.shown_at);
    }

    /// The thinking that has yet to begin.
    pub fn job(&mut self, room: &Room, audience: Audience) -> Option<Job> {
        let is_wanted = !self.is_thinking && (audience != Audience::NoOne || self.unwatched_moves_left > 0);
        let turn = is_wanted.then(|| room.bot_turn())??;
        self.is_thinking = true;
        Some(Job::Move { step: room.state().step, turn })
    }

    pub fn hold(&mut self, made: BotMove) {
        self.coming = Some(made);
    }

    /// None while there is no step to make, or no one to make it for.
    pub fn due(&self, room: &Room, audience: Audience) -> Option<Millis> {
        let venue = room.state().venue;
        (self.coming.is_some() || venue == Venue::Replay(Playback::Playing)).then_some(())?;
        match (venue, audience) {
            (_, Audience::People) if room.state().plays_itself() => self.shown_at,
            (Venue::Shared, _) | (_, Audience::People) => Some(self.since),
            _ => None,
        }
    }

    /// After a failure, the bot thinks again.
    pub fn step(&mut self, room: &mut Room) -> Result<(), Refusal> {
        (self.is_thinking, self.unwatched_moves_left) = (false, self.unwatched_moves_left.saturating_sub(1));
        match self.coming.take() {
            Some(made) => room.play_bot(made).map(drop),
            None => self.replay(room, Step::Turn),
        }
    }

    pub fn replay(&mut self, room: &mut Room, step: Step) -> Result<(), Refusal> {
        let stops = Stops::of(room.replayed().ok_or(Refusal::Stale)?);
        self.turn = stops.step(self.turn, step);
        room.replay_until(stops.after(self.turn).moves).map(drop)
    }
}
