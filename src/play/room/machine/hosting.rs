//! What the host can do at any time: set the clock, lock the room, and delete it.

use super::room::Room;
use crate::play::room::code;
use crate::play::room::request::{Caller, Outcome, Refusal};
use crate::play::room::secret::Digest;
use crate::play::room::stored::format::{Notice, saves_of};
use crate::play::room::stored::hosting::Hosting;
use crate::play::room::stored::lobby::Lobby;
use crate::play::session::Session;

impl Room {
    /// Passes for whoever may look in. In a locked room, that includes someone who brings a seat's `code`.
    pub fn check_admitted(&self, caller: &Caller, code: Option<&str>) -> Result<(), Refusal> {
        let read = code.and_then(|code| code::read(&self.lines, code, caller.now));
        let is_admitted = self.state.lobby.admits(caller.token.as_ref()) || matches!(read, Some((_, Ok(()))));
        if is_admitted { Ok(()) } else { Err(Refusal::Locked) }
    }

    /// Deletes the room and all its games. Whatever the result, it can store nothing more, and has to be dropped.
    pub fn delete(&mut self) -> Result<(), Refusal> {
        (self.state.session, self.journal) = (self.state.session.take().map(Session::closed), None);
        self.store.delete_journal().map_err(Refusal::NotStored)?;
        saves_of(&self.lines).iter().for_each(|save| self.store.delete_save(save));
        Ok(())
    }

    /// Someone who is the host only while another is away cannot end the room behind their back.
    pub fn check_owner(&self, caller: &Caller) -> Result<(), Refusal> {
        self.check_host(caller)?;
        let absent = self.absent_hosts().first().map(|&seat| self.state.players().swap_remove(seat));
        absent.map_or(Ok(()), |host| Err(Refusal::NotHost { host }))
    }

    pub(super) fn set_clock(&mut self, caller: &Caller, seconds: Option<u32>) -> Result<Outcome, Refusal> {
        let change = |hosting: &mut Hosting| (hosting.turn_seconds, hosting.is_clock_paused) = (seconds, false);
        self.host(caller, change, Notice::ClockSet { seconds })
    }

    pub(super) fn pause_clock(&mut self, caller: &Caller, is_paused: bool) -> Result<Outcome, Refusal> {
        self.host(caller, |hosting| hosting.is_clock_paused = is_paused, Notice::ClockPaused { is_paused })
    }

    pub(super) fn admit(
        &mut self,
        caller: &Caller,
        guests: Option<Vec<Digest>>,
        removes: bool,
    ) -> Result<Outcome, Refusal> {
        let notice = if removes { Notice::WatcherRemoved } else { Notice::Locked { is_locked: guests.is_some() } };
        self.host(caller, |hosting| hosting.guests = guests, notice)
    }

    fn host(&mut self, caller: &Caller, change: impl FnOnce(&mut Hosting), notice: Notice) -> Result<Outcome, Refusal> {
        self.check_host(caller)?;
        let mut hosting = self.state.lobby.hosting.clone();
        change(&mut hosting);
        match hosting == self.state.lobby.hosting {
            _ if !hosting.is_sound() => Err(Refusal::BadClock),
            true => Ok(Outcome::Done),
            false => self.commit(caller, Lobby { hosting, ..self.state.lobby.clone() }, notice),
        }
    }
}
