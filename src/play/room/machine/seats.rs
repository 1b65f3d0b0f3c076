//! When someone is away: a seat moves to another device, or another player becomes host.

use super::room::{Code, Room};
use crate::play::room::format::Notice;
use crate::play::room::lobby::Place;
use crate::play::room::request::{Caller, Millis, Refusal, Reply};
use crate::play::room::secret::{Digest, as_letters};

const HOST_ABSENCE: Millis = 2 * 60_000;
const CODE_LIFE: Millis = 10 * 60_000;

impl Room {
    pub(super) fn attend(&mut self, caller: &Caller) -> Result<Reply, Refusal> {
        let lobby = &self.state.lobby;
        let both = caller.token.as_ref().zip(lobby.seats[lobby.host()].token.as_ref());
        let has_waited = both.is_some_and(|(waiting, host)| self.presence.wait(waiting, host) >= HOST_ABSENCE);
        let heir = lobby.seats_of(caller.token.as_ref()).next().filter(|_| has_waited);
        heir.map_or(Ok(Reply::Done), |seat| self.pass_host(caller, seat, true))
    }

    pub(super) fn make_host(&mut self, caller: &Caller, seat: usize) -> Result<Reply, Refusal> {
        self.check_host(caller)?;
        if self.person(caller, seat)?.is_host { Ok(Reply::Done) } else { self.pass_host(caller, seat, false) }
    }

    pub(super) fn new_code(&mut self, caller: &Caller, seat: usize) -> Result<Reply, Refusal> {
        let joined = self.person(caller, seat)?.joined;
        let code = as_letters(&self.store.random().map_err(Refusal::NotStored)?);
        self.codes.retain(|earlier| earlier.joined != joined && earlier.expires > caller.now);
        self.codes.push(Code { digest: Digest::of(&code), joined, expires: caller.now + CODE_LIFE, is_spent: false });
        Ok(Reply::Code(code))
    }

    /// Gives the code's seat to the caller, beside any that they hold. Only success spends the code.
    pub(super) fn claim(&mut self, caller: &Caller, code: &str) -> Result<Reply, Refusal> {
        let (digest, mut lobby) = (Digest::of(code), self.state.lobby.clone());
        let token = caller.token.as_ref().ok_or(Refusal::NoSeat)?;
        let index = self.codes.iter().position(|code| code.digest == digest).ok_or(Refusal::BadCode)?;
        let code = &self.codes[index];
        let is_meant = |place: &Place| place.joined == code.joined && place.token.is_some();
        let seat = lobby.seats.iter().position(is_meant).ok_or(Refusal::BadCode)?;
        if lobby.seats[seat].is_held_by(Some(token)) {
            return Ok(Reply::Repeated);
        } else if code.is_spent || code.expires <= caller.now {
            return Err(Refusal::BadCode);
        }
        lobby.seats[seat].token = Some(token.clone());
        let notice = Notice::SeatMoved { player: self.state.players().swap_remove(seat) };
        self.commit(caller, lobby, notice).inspect(|_| self.codes[index].is_spent = true)
    }

    fn pass_host(&mut self, caller: &Caller, seat: usize, was_away: bool) -> Result<Reply, Refusal> {
        let (mut lobby, to) = (self.state.lobby.clone(), self.state.players().swap_remove(seat));
        lobby.seats.iter_mut().zip(0..).for_each(|(place, index)| place.is_host = index == seat);
        self.commit(caller, lobby, Notice::HostChanged { from: self.state.host(), to, was_away })
    }

    /// A person's seat, if the caller has a say in it.
    pub(super) fn person(&self, caller: &Caller, seat: usize) -> Result<&Place, Refusal> {
        self.check_host_or_holder(caller, seat)?;
        Some(&self.state.lobby.seats[seat]).filter(|place| place.token.is_some()).ok_or(Refusal::BotsSeat)
    }
}
