//! The turn clock. Only its length is stored, so after a restart each question has its whole time again.

use crate::engine::MAX_SEATS;
use crate::play::history::Action;
use crate::play::room::{Millis, Room};
use crate::view::page::Countdown;

/// After this many questions in a row that the clock has answered, a bot keeps the seat.
const MISSES: u8 = 2;
/// A page acts out each throw before it puts the next question, and that is not the player's time.
pub const SHOWING_A_THROW: Millis = 3000;
const MOST_THROWS_SHOWN: usize = 10;

#[derive(Default)]
pub struct Clock {
    /// The last that was put to a person.
    question: Question,
    countdown: Option<Countdown>,
    missed: [u8; MAX_SEATS],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Question {
    game: u64,
    moves: usize,
    undos: u32,
    seat: usize,
    seconds: u32,
}

impl Clock {
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    pub fn due(&self) -> Option<Millis> {
        if let Some(Countdown::Running { until }) = self.countdown { Some(until) } else { None }
    }

    /// Has to follow every step. It stands still unless it `may_run`.
    pub fn follow(&mut self, room: &Room, may_run: bool, has_pages: bool, now: Millis) {
        let (state, before) = (room.state(), self.countdown.take());
        let (Some(session), Some(seat), Some(seconds)) =
            (&state.session, state.person_asked(), state.lobby.hosting.turn_seconds)
        else {
            return;
        };
        let question =
            Question { game: room.began(), moves: session.moves().len(), undos: session.undos(), seat, seconds };
        let last = std::mem::replace(&mut self.question, question);
        let left = before.filter(|_| last == question).map(|countdown| countdown.left(now)).unwrap_or_else(|| {
            let is_same_game = last.game == question.game;
            let since = session.moves().get(last.moves..).filter(|_| is_same_game).unwrap_or_default();
            self.missed = if is_same_game { self.missed } else { Default::default() };
            for played in since {
                if let Action::Move { seat, by_bot: false, .. } = played.action {
                    self.missed[seat.index()] = 0;
                }
            }
            let throws = since.iter().filter(|played| has_pages && played.action.throw().is_some()).count();
            Millis::from(seconds) * 1000 + throws.min(MOST_THROWS_SHOWN) as Millis * SHOWING_A_THROW
        });
        let is_running = may_run && !state.lobby.hosting.is_clock_paused;
        self.countdown =
            Some(if is_running { Countdown::Running { until: now + left } } else { Countdown::Stopped { left } });
    }

    /// Notes that the question has been answered for its person. Gives their seat, if a bot is now to keep it.
    pub fn note_miss(&mut self) -> Option<usize> {
        let missed = &mut self.missed[self.question.seat];
        *missed = (*missed + 1) % MISSES;
        (*missed == 0).then_some(self.question.seat)
    }
}
