//! One room: its lobby, its game and who is in it. Every method that changes it stores the change, then announces it.
//!
//! A step is a line in the room's [`log`] or a record in its game's save. Both only grow, so `step` never goes back,
//! and a move costs one write.

mod arrangement;
mod history;
mod lobby;
mod log;
mod play;
mod scene;
mod seats;
mod shelf;
#[cfg(test)]
pub mod tests;
mod visitors;

pub use arrangement::{Arrangement, Device, Settings, Sitter};
pub use lobby::Seated;
pub use play::BotTurn;
pub use scene::{News, Scene};
pub use shelf::Shelf;

use std::time::Instant;

use tokio::sync::broadcast;

use super::limits;
use super::refusal::Refusal;
use super::secret::{Digest, RoomName};
use super::view::{self, Message};
use crate::session::{OnFailure, Session};
use crate::store::{self, Record};
use crate::words::rooms::{self as words, RoomTrouble};
use log::{Line, Log};
use visitors::Visitors;

pub struct Room {
    scene: Scene,
    log: Log,
    /// How many records the game's save has.
    records: usize,
    /// The latest step that was not a bot's move.
    last_by_people: u64,
    /// The most moves that the game has had standing.
    furthest: usize,
    are_bots_called: bool,
    codes: Vec<seats::Code>,
    visitors: Visitors,
    watchers: broadcast::Sender<Message>,
}

/// Who makes a request, and when.
#[derive(Clone, Copy)]
pub struct Caller {
    /// None without a valid token.
    device: Option<Device>,
    now: Instant,
}

/// What an event stream has missed, and then what happens from now on.
pub struct Watch {
    pub missed: Vec<Message>,
    pub coming: broadcast::Receiver<Message>,
}

impl Caller {
    fn device(self) -> Result<Device, Refusal> {
        self.device.ok_or_else(Refusal::no_token)
    }

    pub fn with_token(self) -> Result<Self, Refusal> {
        self.device().map(|_| self)
    }
}

impl Room {
    pub fn create(shelf: Shelf, name: &RoomName, arrangement: Arrangement) -> Result<Self, Refusal> {
        let (step, notice) = (Arrangement::FIRST_STEP, words::opened(&arrangement.names()[0]));
        let edition = arrangement.settings.edition()?;
        let line = Line { step, records: 0, notice, arrangement };
        let log = Log::create(&shelf.log(name), &line).map_err(Refusal::not_stored)?;
        Ok(Self::new(Scene { step, arrangement: line.arrangement, edition, session: None }, log))
    }

    pub fn open(shelf: Shelf, name: &RoomName) -> Result<Self, Refusal> {
        Self::read(&shelf, name).map_err(|trouble| Refusal::unavailable(words::room_trouble(&trouble)))
    }

    fn read(shelf: &Shelf, name: &RoomName) -> Result<Self, RoomTrouble> {
        let (log, Line { step, records: earlier, arrangement, .. }) = Log::open(&shelf.log(name))?;
        let damaged = RoomTrouble::Damaged { line: log.lines() + 1 };
        let Some(save) = arrangement.save.as_deref().map(shelf::save) else {
            let edition = arrangement.settings.edition().map_err(|_| damaged)?;
            return Ok(Self::new(Scene { step, arrangement, edition, session: None }, log));
        };
        let session = Session::resume(&save, OnFailure::TakeBack).map_err(RoomTrouble::Game)?;
        let records = store::read(&save).map_err(|error| RoomTrouble::Game(error.into()))?.records;
        if session.seats().count() != arrangement.seats.len() {
            return Err(damaged);
        }
        let since = records.get(earlier..).ok_or(RoomTrouble::MovesLost)?;
        let by_people = since.iter().rposition(|(_, record)| !is_by_bot(record)).map_or(0, |index| index + 1);
        let (edition, furthest) = (session.edition().clone(), session.moves().len());
        let scene = Scene { step: step + since.len() as u64, arrangement, edition, session: Some(session) };
        Ok(Self { records: records.len(), last_by_people: step + by_people as u64, furthest, ..Self::new(scene, log) })
    }

    fn new(scene: Scene, log: Log) -> Self {
        let mut visitors = Visitors::new(Instant::now());
        visitors.expect(&scene.arrangement.devices(), Instant::now());
        Self {
            last_by_people: scene.step,
            scene,
            log,
            records: 0,
            furthest: 0,
            are_bots_called: false,
            codes: Vec::new(),
            visitors,
            watchers: broadcast::Sender::new(limits::STEPS_IN_FLIGHT),
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Finds whose token this is, and counts the request against them.
    pub fn admit(&mut self, token: Option<&Digest>, now: Instant) -> Result<Caller, Refusal> {
        let mut holders = self.scene.arrangement.people().map(|person| &person.holder);
        let device = holders.find(|holder| Some(&holder.token_sha256) == token).map(|holder| holder.device);
        if self.visitors.admit(device, now) {
            Ok(Caller { device, now })
        } else {
            Err(Refusal::too_many(words::TOO_FAST))
        }
    }

    /// None while it is being watched.
    pub fn idle_since(&self) -> Option<Instant> {
        (self.watchers.receiver_count() == 0).then(|| self.visitors.last_request())
    }

    /// Opens an event stream for someone who has seen the steps up to `seen`.
    pub fn watch(&self, caller: Caller, seen: Option<u64>) -> Result<Watch, Refusal> {
        let most = if caller.device.is_some() { limits::WATCHERS_AND_PLAYERS } else { limits::WATCHERS };
        if self.watchers.receiver_count() >= most {
            return Err(Refusal::too_many(words::too_many_watchers(limits::WATCHERS)));
        }
        let step = self.scene.step;
        let retold = match seen {
            Some(seen) if seen == step => Some(Vec::new()),
            Some(seen) if seen < step && step - seen <= limits::STEPS_RETOLD => {
                self.log.read().and_then(|lines| history::retell(&lines, seen + 1..=step))
            }
            _ => None,
        };
        Ok(Watch {
            missed: retold.unwrap_or_else(|| vec![view::recap(&self.scene)]),
            coming: self.watchers.subscribe(),
        })
    }

    fn host_only(&self, caller: Caller) -> Result<(), Refusal> {
        let (device, host) = (caller.device()?, self.scene.arrangement.host());
        match host {
            Some(host) if host.holder.device != device => Err(Refusal::forbidden(words::not_the_host(&host.name))),
            _ => Ok(()),
        }
    }

    /// Makes a step of a new arrangement. `begun` is the game that it starts, if it does.
    fn rearrange(&mut self, arrangement: Arrangement, notice: String, begun: Option<Session>) -> Result<(), Refusal> {
        if self.log.lines() >= limits::ROOM_CHANGES {
            return Err(Refusal::too_many(words::TOO_MANY_CHANGES));
        }
        let goes_on = arrangement.save.is_some() && begun.is_none();
        let is_same_edition = arrangement.settings == self.scene.arrangement.settings;
        let edition = if is_same_edition { self.scene.edition.clone() } else { arrangement.settings.edition()? };
        let line =
            Line { step: self.scene.step + 1, records: if goes_on { self.records } else { 0 }, notice, arrangement };
        self.log.append(&line).map_err(Refusal::not_stored)?;

        let entries = 0..begun.as_ref().map_or(0, |session| session.story().len());
        if !goes_on {
            (self.scene.session, self.records, self.furthest) = (begun, 0, 0);
        }
        (self.scene.arrangement, self.scene.edition) = (line.arrangement, edition);
        self.visitors.expect(&self.scene.arrangement.devices(), Instant::now());
        self.last_by_people = line.step;
        self.announce(&News { entries, ..News::notice(line.notice) });
        Ok(())
    }

    /// Counts a step that has been stored, and tells the watchers.
    fn announce(&mut self, news: &News) {
        self.scene.step += 1;
        if self.watchers.receiver_count() > 0 {
            _ = self.watchers.send(view::message(&self.scene, news));
        }
    }
}

fn is_by_bot(record: &Record) -> bool {
    matches!(record, Record::Stop { .. }) || matches!(record, Record::Move(saved) if saved.bot)
}
