//! When someone is away: a bot stands in, a seat moves to another device, or another player becomes host.

use std::time::Instant;

use super::arrangement::Person;
use super::{Caller, Device, News, Room, Seated, Sitter};
use crate::bots::Level;
use crate::rules::Seat;
use crate::web::limits;
use crate::web::refusal::Refusal;
use crate::web::secret::{Digest, new_secret};
use crate::words::rooms as words;

/// Lets whoever shows it take over one person's seat, once.
pub struct Code {
    digest: Digest,
    /// The [`Person::joined`] of that seat.
    joined: u64,
    expires: Instant,
}

impl Room {
    /// Lets a bot play a person's seat, or gives the seat back. They keep their token either way.
    pub fn stand_in(&mut self, caller: Caller, seat: usize, by_bot: bool) -> Result<(), Refusal> {
        self.host_or_holder(caller, seat)?;
        self.person(seat)?;
        let (session, bot) = (self.session()?, by_bot.then_some(Level::Normal));
        let seat = Seat::ALL[seat];
        if session.game().outcome().is_some() {
            return Err(Refusal::conflict(words::OVER));
        }
        if session.occupant(seat).bot == bot {
            return Ok(());
        }
        self.make(|session| session.hand_seat_to(seat, bot).map(|step| News::of_stand_in(session, seat, step)))
    }

    /// A code that moves `seat` to another device. It replaces any earlier one for that seat.
    pub fn new_code(&mut self, caller: Caller, seat: usize) -> Result<String, Refusal> {
        self.host_or_holder(caller, seat)?;
        let (joined, code) = (self.person(seat)?.joined, new_secret()?);
        self.codes.retain(|earlier| earlier.joined != joined && earlier.expires > caller.now);
        self.codes.push(Code { digest: Digest::of(&code), joined, expires: caller.now + limits::CODE_LIFE });
        Ok(code)
    }

    /// Gives the code's seat to the caller, beside any that they hold. Its old token no longer plays it.
    pub fn claim(&mut self, caller: Caller, code: &str) -> Result<Seated, Refusal> {
        let (digest, mut arrangement) = (Digest::of(code), self.scene.arrangement.clone());
        let joined =
            self.codes.iter().find(|code| code.digest == digest && code.expires > caller.now).map(|code| code.joined);
        let is_meant = |sitter: &Sitter| sitter.person().is_some_and(|person| Some(person.joined) == joined);
        let seat = arrangement.seats.iter().position(is_meant).ok_or_else(|| Refusal::forbidden(words::BAD_CODE))?;
        let (holder, token) = self.holder_for(caller.device)?;
        let (device, notice) = (holder.device, words::moved(&arrangement.names()[seat]));
        arrangement.seats[seat] = Sitter::Person(Person { holder, ..self.person(seat)?.clone() });
        self.rearrange(arrangement, notice, None)?;
        self.codes.retain(|code| code.digest != digest);
        Ok(Seated { seat, device, token })
    }

    /// Notes that the caller's page is open, and tells who is away. A player who has waited long enough becomes host.
    pub fn attend(&mut self, caller: Caller) -> Result<Vec<Device>, Refusal> {
        self.visitors.note_page(caller.now);
        if let (Some(device), Some(host)) = (caller.device, self.scene.arrangement.host())
            && self.visitors.wait_of(device, host.holder.device, caller.now) >= limits::HOST_ABSENCE
        {
            let (absent, mut arrangement) = (host.name.clone(), self.scene.arrangement.clone());
            arrangement.people_mut().for_each(|person| person.host = false);
            let heir = arrangement.people_mut().find(|person| person.holder.device == device);
            let heir = heir.ok_or_else(Refusal::no_token)?;
            heir.host = true;
            let notice = words::host_replaced(&absent, &heir.name);
            self.rearrange(arrangement, notice, None)?;
        }
        Ok(self.visitors.away(caller.now))
    }

    /// Passes only for a seat that exists.
    pub(super) fn host_or_holder(&self, caller: Caller, seat: usize) -> Result<(), Refusal> {
        if !self.scene.arrangement.holds(caller.device()?, seat) {
            self.host_only(caller)?;
        }
        self.scene.arrangement.seats.get(seat).map(drop).ok_or_else(|| Refusal::not_found(words::NO_SUCH_SEAT))
    }

    fn person(&self, seat: usize) -> Result<&Person, Refusal> {
        self.scene
            .arrangement
            .seats
            .get(seat)
            .and_then(Sitter::person)
            .ok_or_else(|| Refusal::illegal(words::BOTS_SEAT))
    }
}
