//! Before a game, and between two: taking and leaving seats, choosing the edition, and starting.

use std::io::ErrorKind;

use super::arrangement::{Holder, Person};
use super::{Arrangement, Caller, Device, Room, Settings, Sitter};
use crate::bots::Level;
use crate::dice::Dice;
use crate::edition::GameKind;
use crate::session::{BadSeating, OnFailure, Session, Setup};
use crate::store::{Journal, folder};
use crate::web::refusal::Refusal;
use crate::words::{refusals, rooms as words};

/// What someone who has just been given a seat is told.
pub struct Seated {
    pub seat: usize,
    pub device: Device,
    /// None for a device that has its token already.
    pub token: Option<String>,
}

impl Room {
    /// Seats a person, who gets a token of their own unless they are `sharing` a player's device.
    pub fn join(&mut self, name: &str, sharing: Option<Caller>) -> Result<Seated, Refusal> {
        let (holder, token) = self.holder_for(sharing.map(Caller::device).transpose()?)?;
        let device = holder.device;
        self.check_vacancy()?;
        let seat = self.seat(Sitter::Person(Person::new(name, self.scene.step + 1, holder)?))?;
        Ok(Seated { seat, device, token })
    }

    pub fn add_bot(&mut self, caller: Caller, level: &str) -> Result<usize, Refusal> {
        self.host_only(caller)?;
        self.check_vacancy()?;
        let level = Level::named(level).ok_or_else(|| Refusal::illegal(refusals::unknown_level(level)))?;
        if self.scene.edition.game() == GameKind::Race {
            return Err(Refusal::illegal(refusals::bad_seating(BadSeating::BotInRace)));
        }
        self.seat(Sitter::Bot(level))
    }

    /// The seats behind move up, so `step` makes sure that `seat` is still the one that was meant.
    pub fn remove_seat(&mut self, caller: Caller, seat: usize, step: u64) -> Result<(), Refusal> {
        caller.device()?;
        let mut arrangement = self.lobby()?;
        if step != self.scene.step {
            return Err(Refusal::conflict(words::STALE));
        }
        self.host_or_holder(caller, seat)?;
        let mut notice = words::left(&arrangement.names()[seat]);
        arrangement.seats.remove(seat);
        if arrangement.host().is_none() {
            let heir = arrangement.people_mut().next().ok_or_else(|| Refusal::conflict(words::LAST_PERSON))?;
            heir.host = true;
            notice = format!("{notice} {}", words::new_host(&heir.name));
        }
        self.rearrange(arrangement, notice, None)
    }

    /// Race has no bots, so choosing it sends them away.
    pub fn choose(&mut self, caller: Caller, settings: Settings) -> Result<(), Refusal> {
        self.host_only(caller)?;
        let mut arrangement = self.lobby()?;
        arrangement.settings = settings.checked()?;
        let edition = arrangement.settings.edition()?;
        arrangement.seats.retain(|sitter| edition.game() == GameKind::Business || sitter.person().is_some());
        let (found, (least, most)) = (arrangement.seats.len(), edition.players().into_inner());
        if found > most {
            return Err(Refusal::conflict(refusals::bad_seating(BadSeating::Count { least, most, found })));
        }
        self.rearrange(arrangement, words::chosen(&edition), None)
    }

    pub fn start(&mut self, caller: Caller) -> Result<(), Refusal> {
        self.host_only(caller)?;
        let (mut arrangement, dice) = (self.lobby()?, Dice::new(None));
        let setup = |seats: &[Sitter]| {
            let entrants: Vec<_> = seats.iter().map(Sitter::entrant).collect();
            let setup = Setup::new(self.scene.edition.clone(), &entrants, dice.clone());
            setup.map_err(|why| Refusal::conflict(refusals::bad_seating(why)))
        };
        // Someone alone is given an opponent, who needs a seat here too, and a place in the draw.
        let unshuffled = Session::new(setup(&arrangement.seats)?);
        let given = unshuffled.seats().skip(arrangement.seats.len()).filter_map(|seat| unshuffled.occupant(seat).bot);
        arrangement.seats.extend(given.map(Sitter::Bot));
        if arrangement.settings.by_lot {
            dice.shuffle(&mut arrangement.seats);
        }

        let mut session = Session::new(setup(&arrangement.seats)?);
        let path = loop {
            let path = folder::new_save(self.scene.edition.game().key());
            match session.keep(path.clone(), OnFailure::TakeBack) {
                Ok(()) => break path,
                // Another room took the name in the same instant.
                Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {}
                Err(error) => {
                    drop(session);
                    _ = Journal::delete(&path);
                    return Err(Refusal::not_stored(error));
                }
            }
        };
        arrangement.save = path.file_name().map(|name| name.to_string_lossy().into_owned());
        let notice = words::started(&session, arrangement.settings.by_lot);
        self.rearrange(arrangement, notice, Some(session)).inspect_err(|_| _ = Journal::delete(&path))
    }

    /// After the end, goes back to the lobby with the same seats. The finished game stays among the saves.
    pub fn reopen(&mut self, caller: Caller) -> Result<(), Refusal> {
        self.host_only(caller)?;
        if self.scene.session.as_ref().is_none_or(|session| session.game().outcome().is_none()) {
            return Err(Refusal::conflict(words::NOT_OVER));
        }
        self.rearrange(Arrangement { save: None, ..self.scene.arrangement.clone() }, words::REOPENED.to_owned(), None)
    }

    /// The holder that `device` is, or else a new one with its token.
    pub(super) fn holder_for(&self, device: Option<Device>) -> Result<(Holder, Option<String>), Refusal> {
        match self.scene.arrangement.people().find(|person| Some(person.holder.device) == device) {
            Some(person) => Ok((person.holder.clone(), None)),
            None => Holder::new(self.scene.step + 1).map(|(holder, token)| (holder, Some(token))),
        }
    }

    /// A copy of the arrangement to change, unless the game has started.
    fn lobby(&self) -> Result<Arrangement, Refusal> {
        match self.scene.session {
            None => Ok(self.scene.arrangement.clone()),
            Some(_) => Err(Refusal::conflict(words::STARTED)),
        }
    }

    fn check_vacancy(&self) -> Result<(), Refusal> {
        let most = *self.scene.edition.players().end();
        if self.lobby()?.seats.len() < most { Ok(()) } else { Err(Refusal::conflict(words::full(most))) }
    }

    fn seat(&mut self, sitter: Sitter) -> Result<usize, Refusal> {
        let mut arrangement = self.lobby()?;
        let seat = arrangement.seats.len();
        arrangement.seats.push(sitter);
        let notice = words::joined(&arrangement.names()[seat]);
        self.rearrange(arrangement, notice, None).map(|()| seat)
    }
}
