//! The one append-only log, in which both saves and rooms are kept.

mod format;

pub use format::{Contents, Damage, End, Flaw, Format, MAX_BYTES, OpenError};

use std::io::{self, ErrorKind};

use serde::Serialize;

use super::storage::{Storage, StorageNotice};
use format::Chain;

/// The writing end. What cannot be written waits, and goes out with the next [`flush`](Self::flush).
pub struct Journal {
    storage: Box<dyn Storage>,
    stored: usize,
    waiting: Vec<u8>,
    chain: Chain,
    is_behind: bool,
    notices: Vec<StorageNotice>,
}

impl Journal {
    /// A new journal in empty storage. Nothing is written until the first flush.
    pub fn create(format: Format, header: &impl Serialize, storage: Box<dyn Storage>) -> Self {
        let waiting = format.first_line();
        let mut journal =
            Self { storage, stored: 0, waiting, chain: Chain::default(), is_behind: false, notices: Vec::new() };
        journal.push(header);
        journal
    }

    /// Goes on from the `end` of what `storage` holds.
    pub fn reopen(mut storage: Box<dyn Storage>, end: End) -> Self {
        storage.keep_only(end.length);
        let waiting = if end.has_line_break { Vec::new() } else { vec![b'\n'] };
        Self { storage, stored: end.length, waiting, chain: end.chain, is_behind: false, notices: Vec::new() }
    }

    pub fn location(&self) -> String {
        self.storage.location()
    }

    pub fn contents(&self) -> Vec<u8> {
        self.storage.contents()
    }

    /// Makes sure, cheaply, that what has been stored is still there.
    pub fn mend(&mut self) -> io::Result<()> {
        self.storage.mend().map(|notice| self.notices.extend(notice))
    }

    /// Queues a record, which must be a JSON object, for the next flush.
    pub fn push(&mut self, record: &impl Serialize) {
        self.chain.write_line(record, &mut self.waiting);
    }

    /// Stores a record now, or else forgets it.
    pub fn commit(&mut self, record: &impl Serialize) -> io::Result<()> {
        let (waiting, chain) = (self.waiting.len(), self.chain);
        self.push(record);
        self.flush().inspect_err(|_| {
            self.waiting.truncate(waiting);
            self.chain = chain;
        })
    }

    /// Stores all that waits, and makes sure of the rest. After a failure it all still waits.
    pub fn flush(&mut self) -> io::Result<()> {
        if (self.stored + self.waiting.len()) as u64 > MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.notices.extend(self.storage.append(&self.waiting)?);
        self.stored += std::mem::take(&mut self.waiting).len();
        Ok(())
    }

    /// Flushes, for one who plays on regardless: only the first failure and the recovery are noticed.
    pub fn catch_up(&mut self) {
        let flushed = self.flush();
        match (std::mem::replace(&mut self.is_behind, flushed.is_err()), flushed) {
            (false, Err(cause)) => self.notices.push(StorageNotice::Failing(cause)),
            (true, Ok(())) => self.notices.push(StorageNotice::CaughtUp),
            _ => {}
        }
    }

    /// Whether the last [`catch_up`](Self::catch_up) failed.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// What players have yet to be told, oldest first.
    pub fn take_notices(&mut self) -> Vec<StorageNotice> {
        std::mem::take(&mut self.notices)
    }
}
