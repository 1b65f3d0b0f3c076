//! The state machine: which request goes where.

mod game;
mod hosting;
mod lobby;
mod opening;
mod replay;
mod room;
mod seats;

pub use game::BotTurn;
pub use opening::NewRoom;
pub use room::Room;

use super::request::{Caller, Outcome, Refusal, Request};

impl Room {
    /// Carries out a request. It makes at most one step, and a refused one makes none.
    pub fn handle(&mut self, caller: &Caller, request: Request) -> Result<Outcome, Refusal> {
        if caller.key.is_some() && self.lines.iter().any(|line| line.key == caller.key) {
            return Ok(Outcome::Repeated);
        }
        match request {
            Request::Join { name } => self.join(caller, &name),
            Request::AddBot { level } => self.add_bot(caller, level),
            Request::Rename { seat, name } => self.rename(caller, seat, &name),
            Request::ChooseFace { seat, face } => self.choose_face(caller, seat, face),
            Request::Remove { seat, step } => self.remove(caller, seat, step),
            Request::Set { fields } => self.set_up(caller, |draft| lobby::set_all(draft, fields)),
            Request::SetUp(changed) => self.set_up(caller, |draft| {
                *draft = *changed;
                Ok(())
            }),
            Request::SetHints { on } => self.set_hints(caller, on),
            Request::SetClock { seconds } => self.set_clock(caller, seconds),
            Request::PauseClock { on } => self.pause_clock(caller, on),
            Request::Admit { guests, removes } => self.admit(caller, guests, removes),
            Request::Start => self.start(caller),
            Request::Rematch => self.rematch(caller),
            Request::Reopen => self.reopen(caller),
            Request::TryAgain { step, before, alone } => self.try_again(caller, step, before, alone),
            Request::Play { step, moves, faces } => self.play(caller, step, &moves, faces),
            Request::Undo { step } => self.undo(caller, step),
            Request::Finish { step } => self.finish(caller, step),
            Request::StandIn { seat, by_bot } => self.stand_in(caller, seat, by_bot),
            Request::MakeHost { seat } => self.make_host(caller, seat),
            Request::Claim { code, beside } => self.claim(caller, &code, beside),
        }
    }
}
