//! Keeping a session in a save, and playing a save's records again.

use std::io;

use super::{Change, OnFailure, Refusal, Session};
use crate::engine::game::Illegal;
use crate::engine::{Revision, Seat};
use crate::play::draft::Setup;
use crate::play::journal::{Damage, End, Format, Journal, OpenError};
use crate::play::save::{FORMAT, Header, Record, Save, level_key, level_of};
use crate::play::storage::{MemoryStorage, Storage, StorageNotice};

impl Session {
    /// Keeps a new game or a new copy in empty storage. If that fails, each move tries again.
    pub fn keep(&mut self, storage: Box<dyn Storage>, on_failure: OnFailure) -> io::Result<()> {
        let mut journal = Journal::create(FORMAT, &Header::of(&self.setup), storage);
        self.first_records().iter().for_each(|record| journal.push(record));
        self.attach(journal, on_failure)
    }

    /// What [`keep`](Self::keep) writes: any stand-ins, and the moves of a copy.
    pub(in crate::play) fn first_records(&self) -> Vec<Record> {
        let stood_in = self.seats().filter(|&seat| self.bot(seat) != self.players()[seat.index()].level());
        let (handovers, mut history) = (
            stood_in.map(|seat| Record::Seat { seat: seat.index(), bot: level_key(self.bot(seat)) }),
            self.blank_history(),
        );
        let moves = self.moves().iter().map(|played| {
            history.repeat(played);
            Record::of(&played.action, &history.game)
        });
        moves.chain(handovers).collect()
    }

    /// The game in a save, kept nowhere.
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        Self::whole(&FORMAT.parse(bytes)?)
    }

    /// Goes on with the `save` that `storage` holds.
    pub fn resume(save: &Save, storage: Box<dyn Storage>, on_failure: OnFailure) -> Result<Self, OpenError> {
        Ok(Self::whole(save)?.kept_in(storage, save.end, on_failure))
    }

    /// Goes on with a game that was opened from what `storage` holds up to `end`.
    pub fn kept_in(self, storage: Box<dyn Storage>, end: End, on_failure: OnFailure) -> Self {
        Self { journal: Some(Journal::reopen(storage, end)), on_failure, ..self }
    }

    /// Copies the valid beginning of a save to empty storage, and goes on there. The inner error is from writing.
    pub fn recover(bytes: &[u8], storage: Box<dyn Storage>) -> Result<io::Result<Self>, OpenError> {
        let mut save: Save = FORMAT.parse(bytes)?;
        let mut session = loop {
            match Self::replay(&save) {
                Err(OpenError::Damaged(damage)) => save.records.retain(|(line, _)| *line < damage.line),
                replayed => break replayed?,
            }
        };
        Ok(session.copy(&save, FORMAT.version_of(bytes)?, storage).map(|()| session))
    }

    /// A whole save as it was written, whatever an editor or a cut has left at its edges.
    pub fn clean_save(bytes: &[u8]) -> Result<(Self, Vec<u8>), OpenError> {
        let (save, storage): (Save, _) = (FORMAT.parse(bytes)?, MemoryStorage::default());
        let mut session = Self::whole(&save)?;
        session.copy(&save, FORMAT.version_of(bytes)?, storage.boxed()).map_err(OpenError::Unreadable)?;
        Ok((session, storage.bytes()))
    }

    /// The game that a save holds, if none of it is damaged.
    pub fn whole(save: &Save) -> Result<Self, OpenError> {
        let session = Self::replay(save)?;
        save.damage.map_or(Ok(session), |damage| Err(OpenError::Damaged(damage)))
    }

    /// The game in a save as it was before any record, kept nowhere.
    pub(in crate::play) fn beginning(save: &Save) -> Result<Self, OpenError> {
        setup_of(save).map(Self::new)
    }

    /// The same game, no longer kept, so that its save is free for others.
    pub(in crate::play) fn closed(self) -> Self {
        Self { journal: None, ..self }
    }

    /// Does again what a save records next, since its [`beginning`](Self::beginning). None if that does not come out
    /// as it is recorded. `following` is the record after it.
    pub(in crate::play) fn repeat(&mut self, record: &Record, following: Option<&Record>) -> Option<Change> {
        self.last_round = following.and_then(Record::last_round).unwrap_or(u32::MAX);
        match record {
            Record::Undo { moves } => self.take_back(*moves).map(Change::Undid).ok(),
            Record::Seat { seat, bot } => {
                let seat = Seat::new(*seat).filter(|&seat| self.game().seats().contains(seat))?;
                Some(Change::HandedOver(seat, self.hand_seat_to(seat, level_of(bot.as_deref())?).ok()?))
            }
            _ => {
                let next = |session: &Self, index| {
                    record.action(index, session.game()).ok_or(Refusal::Illegal(Illegal::NotNow))
                };
                self.make_all(record.actions(), next, |made| made == record).map(Change::Acted).ok()
            }
        }
    }

    /// Its save, as far as that has been stored.
    pub fn saved(&self) -> Option<Vec<u8>> {
        self.journal.as_ref().map(Journal::contents)
    }

    /// Where the game is kept.
    pub fn location(&self) -> Option<String> {
        self.journal.as_ref().map(Journal::location)
    }

    /// Whether some moves have yet to reach the save.
    pub fn is_behind(&self) -> bool {
        self.journal.as_ref().is_some_and(Journal::is_behind)
    }

    /// Writes whatever is not stored yet and makes sure of the rest, as before leaving.
    pub fn catch_up(&mut self) {
        self.journal.iter_mut().for_each(Journal::catch_up);
    }

    /// What players have yet to be told about the save, oldest first.
    pub fn take_notices(&mut self) -> Vec<StorageNotice> {
        self.journal.as_mut().map(Journal::take_notices).unwrap_or_default()
    }

    /// Writes the `save` that this game came from to empty storage in its own `version`, and goes on there.
    fn copy(&mut self, save: &Save, version: u32, storage: Box<dyn Storage>) -> io::Result<()> {
        let mut journal = Journal::create(Format { version, ..FORMAT }, &save.header, storage);
        save.records.iter().for_each(|(_, record)| journal.push(record));
        self.attach(journal, OnFailure::PlayOn)
    }

    fn attach(&mut self, journal: Journal, on_failure: OnFailure) -> io::Result<()> {
        self.on_failure = on_failure;
        self.journal.insert(journal).flush()
    }

    fn replay(save: &Save) -> Result<Self, OpenError> {
        let mut session = Self::beginning(save)?;
        for (index, (line, record)) in save.records.iter().enumerate() {
            let following = save.records.get(index + 1).map(|(_, record)| record);
            session.repeat(record, following).ok_or(Damage::impossible(*line))?;
        }
        Ok(session)
    }
}

fn setup_of(save: &Save) -> Result<Setup, OpenError> {
    let revision = Revision::numbered(save.header.revision).ok_or(OpenError::Newer)?;
    save.header.setup(revision).ok_or(OpenError::DamagedHeader { line: save.header_line })
}
