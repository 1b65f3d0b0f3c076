//! During a game: people's answers, and bots' moves.

use std::time::Instant;

use super::{Caller, News, Room};
use crate::answers::{self, Command, MAX_LINE, Misread, Prompt};
use crate::bots::Level;
use crate::names::fold;
use crate::rules::business::{Choice, Question};
use crate::session::{self, Decision, Reach, Session, Waiting};
use crate::web::limits;
use crate::web::refusal::Refusal;
use crate::words::{refusals, rooms as words};

/// A bot's move to think out, away from the room.
pub struct BotTurn {
    pub think: Box<dyn FnOnce() -> Decision + Send>,
    /// Whether it will keep a core busy for a while.
    pub is_deep: bool,
    /// Whether a page is showing the game. Scripts are not kept waiting.
    pub is_watched: bool,
    pub step: u64,
}

impl Room {
    /// Makes a move for the seat that is asked, or the host's `undo` or `finish`. `step` is the one last seen.
    pub fn answer(&mut self, caller: Caller, step: u64, answer: &str) -> Result<(), Refusal> {
        let (device, word) = (caller.device()?, fold(answer));
        let is_for_host = matches!(word.as_str(), "undo" | "finish");
        let oldest = if is_for_host { self.last_by_people } else { self.scene.step };
        let session = self.session()?;
        if !(oldest..=self.scene.step).contains(&step) {
            return Err(Refusal::conflict(words::STALE));
        }
        match session.waiting() {
            Waiting::Over(_) if word != "undo" => Err(Refusal::conflict(words::OVER)),
            _ if is_for_host => {
                self.host_only(caller)?;
                self.make(|session| match word.as_str() {
                    "undo" => session.undo(Reach::Move).map(|undone| News::of_undo(session, &undone.moves)),
                    _ => session.finish().map(News::of_finish),
                })
            }
            Waiting::Person(seat, question) if self.scene.arrangement.holds(device, seat.index()) => {
                let choice = read_choice(session, question, answer).map_err(Refusal::illegal)?;
                self.make(|session| session.play(choice).map(News::of_move))
            }
            _ => Err(Refusal::forbidden(words::not_your_move(session))),
        }
    }

    /// Whether a bot is due and no one is moving it. If so, the caller must, until [`bot_turn`](Self::bot_turn) is none.
    pub fn call_bots(&mut self) -> bool {
        self.awaited_bot().is_some() && !std::mem::replace(&mut self.are_bots_called, true)
    }

    pub fn bot_turn(&mut self, now: Instant) -> Option<BotTurn> {
        let turn = self.awaited_bot().map(|session| (session, session.thought())).map(|(session, thought)| BotTurn {
            think: Box::new(move || thought.decide()),
            is_deep: session.game().asked().is_some_and(|(seat, _)| session.occupant(seat).bot == Some(Level::Hard)),
            is_watched: self.watchers.receiver_count() > 0 && self.visitors.has_page(now),
            step: self.scene.step,
        });
        self.are_bots_called = turn.is_some();
        turn
    }

    /// Drops the move if anything has happened since the `step` at which it was thought out.
    pub fn play_bot(&mut self, step: u64, decision: Decision) -> Result<(), Refusal> {
        if step != self.scene.step {
            return Ok(());
        }
        let last_by_people = self.last_by_people;
        self.make(|session| session.play_decision(decision).map(News::of_move))?;
        self.last_by_people = last_by_people;
        Ok(())
    }

    pub(super) fn session(&self) -> Result<&Session, Refusal> {
        self.scene.session.as_ref().ok_or_else(|| Refusal::conflict(words::NOT_STARTED))
    }

    /// Makes a step of one call to the session, which adds one record to the save.
    pub(super) fn make(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<News, session::Refusal>,
    ) -> Result<(), Refusal> {
        let session = self.scene.session.as_mut().ok_or_else(|| Refusal::conflict(words::NOT_STARTED))?;
        let news = change(session).map_err(|refusal| match refusal {
            session::Refusal::NotStored(_) => Refusal::unavailable(refusals::refusal(session, &refusal)),
            _ => Refusal::illegal(refusals::refusal(session, &refusal)),
        })?;
        if session.moves().len() > self.furthest {
            self.furthest = session.moves().len();
            self.visitors.allow_more(limits::REQUESTS_PER_MOVE);
        }
        self.records += 1;
        self.announce(&news);
        self.last_by_people = self.scene.step;
        Ok(())
    }

    fn awaited_bot(&self) -> Option<&Session> {
        self.scene.session.as_ref().filter(|session| session.waiting() == Waiting::Bot)
    }
}

/// Reads an answer as the terminal does. But only a move will do, and a blank is none: it could spend money unseen.
fn read_choice(session: &Session, question: Question, answer: &str) -> Result<Choice, String> {
    if answer.len() > MAX_LINE {
        return Err(refusals::misread(Some(session), &Misread::TooLong));
    }
    match answers::command(answer, Prompt::Move(question), session) {
        Ok(Command::Choose(choice)) if !fold(answer).is_empty() => Ok(choice),
        Ok(Command::SellWhich) => Err(refusals::misread(Some(session), &Misread::SiteNeeded)),
        Ok(_) | Err(Misread::Unknown { .. } | Misread::NotNow(_)) => Err(words::not_a_move(session, answer)),
        Err(misread) => Err(refusals::misread(Some(session), &misread)),
    }
}
