//! During a game: people's moves, the host's undo and finish, and bots' moves.

use super::room::Room;
use crate::engine::Level;
use crate::engine::game::Move;
use crate::engine::{Face, Seat};
use crate::play::history::Played;
use crate::play::journal::Journal;
use crate::play::room::request::{Caller, Outcome, Refusal};
use crate::play::room::state::Cause;
use crate::play::session::{self, BotMove, Change, Reach, Session, Snapshot, Waiting};

/// A bot's move to think out, away from the room.
pub struct BotTurn {
    pub snapshot: Snapshot,
    /// Whether it will keep a core busy for a while.
    pub is_deep: bool,
}

impl Room {
    pub fn awaits_bot(&self) -> bool {
        self.replayed.is_none() && self.session().is_ok_and(|session| session.waiting() == Waiting::Bot)
    }

    /// Bots move only when the room's driver has them move, with this and [`play_bot`](Self::play_bot).
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let session = self.session().ok().filter(|_| self.awaits_bot())?;
        let is_deep = session.game().asked().and_then(|seat| session.bot(seat)) == Some(Level::Hard);
        Some(BotTurn { snapshot: session.snapshot(), is_deep })
    }

    /// A move that was thought out before the latest step is refused.
    pub fn play_bot(&mut self, made: BotMove) -> Result<Outcome, Refusal> {
        self.advance(|session| session.play_bot_move(made).map(Change::Acted))
    }

    /// For when the turn clock has run out.
    pub fn answer_for_person(&mut self) -> Result<Outcome, Refusal> {
        self.advance(|session| session.answer_for_person().map(Change::Acted))
    }

    /// The moves that an undo by this caller, who saw `step` last, would take back. None if it would do nothing.
    pub fn undoable(&self, caller: &Caller, step: u64) -> Option<&[Played]> {
        let is_current = step <= self.state.step && self.log.cause_after(step).is_none();
        self.check_host(caller).and(self.session()).ok().filter(|_| is_current)?.undoable(Reach::Move)
    }

    pub(super) fn play(
        &mut self,
        caller: &Caller,
        step: u64,
        moves: &[Move],
        faces: Vec<Face>,
    ) -> Result<Outcome, Refusal> {
        self.check_seated(caller)?;
        if self.has_made(caller, step, moves.last().copied()) {
            return Ok(Outcome::Repeated);
        }
        self.session()?;
        if step != self.state.step {
            return Err(Refusal::Stale);
        }
        // Only a banker speaks for the table.
        let is_for_others = self.passes_the_question(moves);
        if is_for_others || moves.iter().any(|made| made.is_correction()) {
            self.check_host(caller)?;
        }
        self.check_asked(caller)?;
        let is_banker = self.state.is_banker(caller.token.as_ref());
        match *moves {
            [made] if faces.is_empty() => self.advance(|session| session.play(made).map(Change::Acted)),
            [made] => self.advance(|session| session.play_with(made, faces).map(Change::Acted)),
            [_, _, ..] if is_banker || !is_for_others => {
                self.advance(|session| session.play_together(moves).map(Change::Acted))
            }
            _ => Err(Refusal::NotAMove),
        }
    }

    /// Whether any of these moves would be someone else's than the first.
    fn passes_the_question(&self, moves: &[Move]) -> bool {
        let (Ok(session), Some((_, before))) = (self.session(), moves.split_last()) else { return false };
        let (mut game, asked) = (session.game().clone(), session.game().asked());
        before.iter().any(|&made| game.play(made, &[], |_| {}).is_err() || game.asked() != asked)
    }

    /// Passes if the caller is asked, and may have a hint.
    pub fn check_hint(&self, caller: &Caller) -> Result<(), Refusal> {
        self.check_seated(caller).and_then(|()| self.check_asked(caller))?;
        if self.state.lobby.hides_hints { Err(Refusal::HintsOff) } else { Ok(()) }
    }

    pub(super) fn undo(&mut self, caller: &Caller, step: u64) -> Result<Outcome, Refusal> {
        self.intervene(caller, step, Cause::Undo, |session| session.undo(Reach::Move).map(Change::Undid))
    }

    pub(super) fn finish(&mut self, caller: &Caller, step: u64) -> Result<Outcome, Refusal> {
        self.intervene(caller, step, Cause::Finish, |session| session.finish().map(Change::Acted))
    }

    /// The person keeps their token meanwhile.
    pub(super) fn stand_in(&mut self, caller: &Caller, seat: usize, by_bot: bool) -> Result<Outcome, Refusal> {
        self.person(caller, seat)?;
        let (seat, bot) = (Seat::ALL[seat], by_bot.then_some(Level::Normal));
        match self.session()?.bot(seat) {
            _ if self.state.is_over() => Err(Refusal::Over),
            playing if playing == bot => Ok(Outcome::Repeated),
            _ => self.advance(|session| Ok(Change::HandedOver(seat, session.hand_seat_to(seat, bot)?))),
        }
    }

    /// What the host may do out of turn. Bots' moves since `step` do not make it stale.
    fn intervene(
        &mut self,
        caller: &Caller,
        step: u64,
        cause: Cause,
        call: impl FnOnce(&mut Session) -> Result<Change, session::Refusal>,
    ) -> Result<Outcome, Refusal> {
        self.check_seated(caller)?;
        self.session()?;
        match self.log.cause_after(step) {
            Some((_, next)) if next == cause && self.check_host(caller).is_ok() => Ok(Outcome::Repeated),
            next if next.is_some() || step > self.state.step => Err(Refusal::Stale),
            _ if cause == Cause::Finish && self.state.is_over() => Err(Refusal::Over),
            _ => self.check_host(caller).and_then(|()| self.advance(call)),
        }
    }

    fn check_asked(&self, caller: &Caller) -> Result<(), Refusal> {
        match self.session()?.waiting() {
            Waiting::Over(_) => Err(Refusal::Over),
            Waiting::Person(_) if self.state.is_banker(caller.token.as_ref()) => Ok(()),
            Waiting::Person(seat) if self.state.lobby.seats[seat.index()].is_held_by(caller.token.as_ref()) => Ok(()),
            Waiting::Person(seat) => {
                Err(Refusal::NotYourMove { asked: Some(self.state.players().swap_remove(seat.index())) })
            }
            Waiting::Bot | Waiting::NextRound => Err(Refusal::NotYourMove { asked: None }),
        }
    }

    /// Whether the step after this one was the caller's move. `made` is that move as it reads now.
    fn has_made(&self, caller: &Caller, step: u64, made: Option<Move>) -> bool {
        let (token, seats) = (caller.token.as_ref(), &self.state.lobby.seats);
        let (is_banker, is_correction) = (self.state.is_banker(token), made.map(Move::is_correction));
        match self.log.cause_after(step).filter(|(next, _)| *next == step.saturating_add(1)) {
            Some((_, Cause::Correction)) => is_banker && is_correction != Some(false),
            Some((_, Cause::Person(joined))) if is_correction != Some(true) => {
                is_banker || seats.iter().any(|place| place.joined == joined && place.is_held_by(token))
            }
            _ => false,
        }
    }

    fn session(&self) -> Result<&Session, Refusal> {
        self.state.session.as_ref().ok_or(Refusal::NotStarted)
    }

    pub(super) fn advance(
        &mut self,
        call: impl FnOnce(&mut Session) -> Result<Change, session::Refusal>,
    ) -> Result<Outcome, Refusal> {
        // The move goes into the save, but is found again only through the room's journal.
        self.journal.iter_mut().try_for_each(Journal::mend).map_err(Refusal::NotStored)?;
        let step = self.state.advance(call)?;
        self.log.record(self.state.step, step);
        Ok(Outcome::Done)
    }
}
