//! When someone is away: a seat moves to another device, or another player becomes host.

use super::room::Room;
use crate::play::room::code;
use crate::play::room::request::{Caller, Outcome, Refusal};
use crate::play::room::stored::format::{Line, Notice};
use crate::play::room::stored::lobby::Place;

impl Room {
    /// A code with which another device can take a person's seat, once.
    pub fn code_for(&self, caller: &Caller, seat: usize) -> Result<String, Refusal> {
        self.check_host_or_holder(caller, seat)?;
        code::make(&self.lines[self.lines.len() - 1], seat, caller.now).ok_or(Refusal::BotsSeat)
    }

    /// The seats of those who have lost the host's role only by being away, the first to lose it first.
    pub fn absent_hosts(&self) -> Vec<usize> {
        let host = |line: &Line| line.lobby.seats[line.lobby.host()].joined;
        let changes = self.lines.windows(2).rev().filter(|pair| host(&pair[0]) != host(&pair[1]));
        let unasked = changes.take_while(|pair| {
            matches!(pair[1].notice, Notice::HostChanged { was_away: true, .. } | Notice::HostReturned { .. })
        });
        let former: Vec<_> = unasked.filter_map(|pair| self.state.lobby.seat_joined(host(&pair[0]))).collect();
        former.into_iter().rev().take_while(|&seat| seat != self.state.lobby.host()).collect()
    }

    /// Gives the host's role to a person, in place of one who is away, or back to one of the
    /// [`absent_hosts`](Self::absent_hosts).
    pub fn replace_host(&mut self, seat: usize) -> Result<Outcome, Refusal> {
        let (from, to) = (self.state.host(), self.state.players().swap_remove(seat));
        let notice = match self.absent_hosts().contains(&seat) {
            true => Notice::HostReturned { host: to },
            false => Notice::HostChanged { from, to, was_away: true },
        };
        self.pass_host(&Caller::default(), seat, notice)
    }

    pub(super) fn make_host(&mut self, caller: &Caller, seat: usize) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        if self.person(caller, seat)?.is_host {
            return Ok(Outcome::Done);
        }
        let (from, to) = (self.state.host(), self.state.players().swap_remove(seat));
        self.pass_host(caller, seat, Notice::HostChanged { from, to, was_away: false })
    }

    pub(super) fn claim(&mut self, caller: &Caller, code: &str, beside: bool) -> Result<Outcome, Refusal> {
        let token = caller.token.as_ref().ok_or(Refusal::NoSeat)?;
        let (seat, works) = code::read(&self.lines, code, caller.now).ok_or(Refusal::BadCode)?;
        let (mut lobby, player) = (self.state.lobby.clone(), self.state.players().swap_remove(seat));
        if lobby.seats[seat].is_held_by(Some(token)) {
            return Ok(Outcome::Repeated);
        }
        works?;
        if !beside && self.check_seated(caller).is_ok() {
            return Err(Refusal::SeatedAlready(player));
        }
        lobby.seats[seat].token = Some(token.clone());
        self.commit(caller, lobby, Notice::SeatMoved { player })
    }

    fn pass_host(&mut self, caller: &Caller, seat: usize, notice: Notice) -> Result<Outcome, Refusal> {
        let mut lobby = self.state.lobby.clone();
        lobby.seats.iter_mut().zip(0..).for_each(|(place, index)| place.is_host = index == seat);
        self.commit(caller, lobby, notice)
    }

    /// A person's seat, if the caller has a say in it.
    pub(super) fn person(&self, caller: &Caller, seat: usize) -> Result<&Place, Refusal> {
        self.check_host_or_holder(caller, seat)?;
        Some(&self.state.lobby.seats[seat]).filter(|place| place.token.is_some()).ok_or(Refusal::BotsSeat)
    }
}
