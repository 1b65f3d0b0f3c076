//! The state machine: which request goes where.

mod game;
mod lobby;
mod opening;
mod room;
mod seats;

pub use game::BotTurn;
pub use room::Room;

use super::request::{Caller, Refusal, Reply, Request};

impl Room {
    /// Carries out a request. It makes at most one step, and a refused one makes none.
    pub fn handle(&mut self, caller: &Caller, request: Request) -> Result<Reply, Refusal> {
        self.hear(caller);
        if caller.key.is_some() && self.lines.iter().any(|line| line.key == caller.key) {
            return Ok(Reply::Repeated);
        }
        match request {
            Request::Attend => self.attend(caller),
            Request::Join { name } => self.join(caller, &name),
            Request::AddBot { level } => self.add_bot(caller, level),
            Request::Rename { seat, name } => self.rename(caller, seat, &name),
            Request::Remove { seat, step } => self.remove(caller, seat, step),
            Request::Set(fields) => self.set_up(caller, |draft| lobby::set_all(draft, fields)),
            Request::Bring(edition) => self.set_up(caller, |draft| lobby::bring(draft, edition)),
            Request::SetHints { on } => self.set_hints(caller, on),
            Request::Start => self.start(caller),
            Request::Rematch => self.rematch(caller),
            Request::Reopen => self.reopen(caller),
            Request::Play { step, made, faces } => self.play(caller, step, made, faces),
            Request::Undo { step } => self.undo(caller, step),
            Request::Finish { step } => self.finish(caller, step),
            Request::StandIn { seat, by_bot } => self.stand_in(caller, seat, by_bot),
            Request::MakeHost { seat } => self.make_host(caller, seat),
            Request::NewCode { seat } => self.new_code(caller, seat),
            Request::Claim { code } => self.claim(caller, &code),
        }
    }
}
