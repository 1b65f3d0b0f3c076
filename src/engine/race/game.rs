//! A game of Race: its track and its state.

use std::sync::Arc;

use super::{Phase, State, Track};
use crate::engine::{Ending, Outcome, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub track: Arc<Track>,
    pub state: State,
}

impl Game {
    pub fn new(track: Arc<Track>) -> Self {
        Self { state: State::new(&track), track }
    }

    pub fn asked(&self) -> Option<Seat> {
        if let Phase::Throw(seat) = self.state.phase() { Some(seat) } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.state.phase() { Some(outcome) } else { None }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.state.is_between_rounds()
    }

    pub fn still_playing(&self) -> Seats {
        self.state.seats()
    }

    pub fn round_limit(&self) -> Option<u32> {
        None
    }

    pub fn position(&self, seat: Seat) -> u32 {
        self.state.runner(seat).position
    }

    pub fn score(&self, seat: Seat) -> u64 {
        self.position(seat).into()
    }

    pub fn end(&mut self, ending: Ending) {
        _ = self.state.end(&self.track, ending);
    }
}
