//! A save on disk: locked, appended to and synced.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::format::{self, Chain};
use super::{Contents, Header, MAX_SAVE_BYTES, OpenError, Record};

/// Reads a save without locking it.
pub fn read(path: &Path) -> Result<Contents, OpenError> {
    Contents::parse(&read_bytes(path)?)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, OpenError> {
    let metadata = fs::metadata(path).map_err(OpenError::Unreadable)?;
    // Opening a pipe or reading a device could wait for ever.
    if !metadata.is_file() {
        return Err(OpenError::NotASave);
    }
    let file = File::open(path).map_err(OpenError::Unreadable)?;
    let mut bytes = Vec::new();
    (&file).take(64).read_to_end(&mut bytes).map_err(OpenError::Unreadable)?;
    format::check_signature(&bytes)?;
    if metadata.len() > MAX_SAVE_BYTES {
        return Err(OpenError::TooLarge);
    }
    file.take(MAX_SAVE_BYTES).read_to_end(&mut bytes).map_err(OpenError::Unreadable)?;
    Ok(bytes)
}

/// Opens a file for this process alone to write. The system frees the lock when the process ends, however it ends.
fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    #[cfg(windows)]
    {
        // Locks on Windows would shut out readers too, so deny other writers instead.
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
        const SHARING_VIOLATION: i32 = 32;
        let opened = options.read(true).write(true).share_mode(SHARE_READ_AND_DELETE).open(path);
        opened.map_err(|error| match error.raw_os_error() {
            Some(SHARING_VIOLATION) => TryLockError::WouldBlock.into(),
            _ => error,
        })
    }
    #[cfg(not(windows))]
    {
        let file = options.read(true).write(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // A file system without locks can still keep a game.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

/// The writing end of a save. What cannot be written waits, and goes out with the next [`flush`](Self::flush).
pub struct Journal {
    path: PathBuf,
    file: Link,
    /// How many of the file's bytes are good.
    stored: u64,
    /// Whether anything may follow those: a half-written line, or blank ones.
    has_tail: bool,
    waiting: Vec<u8>,
    chain: Chain,
}

enum Link {
    ToCreate,
    /// It could be read but not written, and had this length.
    ToReopen(u64),
    Open(File),
}

impl Journal {
    /// A new save. The first flush creates the file, and never replaces one.
    pub fn new(path: PathBuf, header: &Header) -> Self {
        let (waiting, chain) = format::beginning(header);
        Self { path, file: Link::ToCreate, stored: 0, has_tail: false, waiting, chain }
    }

    /// Locks and reads a save, to go on from its last good line. The file is untouched until something is written.
    pub fn open(path: &Path) -> Result<(Self, Contents), OpenError> {
        let locked = path.is_file().then(|| open_locked(path, &mut OpenOptions::new()));
        if matches!(&locked, Some(Err(error)) if error.kind() == ErrorKind::WouldBlock) {
            return Err(OpenError::InUse);
        }
        let bytes = read_bytes(path)?;
        let contents = Contents::parse(&bytes)?;
        let file = locked.and_then(Result::ok).map_or(Link::ToReopen(bytes.len() as u64), Link::Open);
        let (stored, waiting) = match bytes[contents.end as usize..] {
            [b'\n', ..] => (contents.end + 1, vec![]),
            [b'\r', b'\n', ..] => (contents.end + 2, vec![]),
            _ => (contents.end, vec![b'\n']),
        };
        let has_tail = stored < bytes.len() as u64;
        Ok((Self { path: path.to_owned(), file, stored, has_tail, waiting, chain: contents.chain }, contents))
    }

    /// Fails unless a new save can be made at `path`. It leaves nothing behind.
    pub fn probe(path: &Path) -> io::Result<()> {
        File::create_new(path)?;
        fs::remove_file(path)
    }

    /// Deletes a save, damaged or not, unless it is being played. Any other file is refused.
    pub fn delete(path: &Path) -> Result<(), OpenError> {
        if let Err(error @ (OpenError::NotASave | OpenError::Unreadable(_))) = read_bytes(path) {
            return Err(error);
        }
        match open_locked(path, &mut OpenOptions::new()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
            _held_until_gone => fs::remove_file(path).map_err(OpenError::Unreadable),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Queues a record for the next flush.
    pub fn push(&mut self, record: &Record) {
        self.chain.write_line(record, &mut self.waiting);
    }

    /// Stores a record now, or else forgets it.
    pub fn commit(&mut self, record: &Record) -> io::Result<()> {
        let (waiting, chain) = (self.waiting.len(), self.chain);
        self.push(record);
        let length = self.waiting.len() - waiting;
        self.flush().inspect_err(|_| {
            self.waiting.truncate(self.waiting.len() - length);
            self.chain = chain;
        })
    }

    /// Writes and syncs all that waits. After a failure it all still waits.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.stored + self.waiting.len() as u64 > MAX_SAVE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut file = match &self.file {
            Link::Open(_) if self.waiting.is_empty() => return Ok(()),
            Link::Open(file) if self.path.try_exists().unwrap_or(true) => file,
            Link::Open(deleted) => {
                // The file can still be read through its handle, and so be made again in full.
                let (mut whole, mut deleted) = (Vec::new(), deleted);
                deleted.rewind().and_then(|()| deleted.take(self.stored).read_to_end(&mut whole))?;
                whole.append(&mut self.waiting);
                (self.file, self.stored, self.has_tail, self.waiting) = (Link::ToCreate, 0, false, whole);
                return self.flush();
            }
            Link::ToCreate | Link::ToReopen(_) => {
                self.file = Link::Open(self.connect()?);
                return self.flush();
            }
        };
        if self.has_tail {
            file.set_len(self.stored)?;
        }
        let written = file
            .seek(SeekFrom::Start(self.stored))
            .and_then(|_| file.write_all(&self.waiting))
            .and_then(|()| file.sync_data());
        // A line that is reported as not stored must not turn up after a restart.
        self.has_tail = written.is_err() && file.set_len(self.stored).is_err();
        written?;
        self.stored += self.waiting.len() as u64;
        self.waiting.clear();
        Ok(())
    }

    fn connect(&self) -> io::Result<File> {
        if let Link::ToReopen(length) = self.file {
            let file = open_locked(&self.path, &mut OpenOptions::new())?;
            // Another length means that someone else has played on in the meantime.
            return if file.metadata()?.len() == length { Ok(file) } else { Err(ErrorKind::WouldBlock.into()) };
        }
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // What "exists already" here is a file in the folder's place.
        fs::create_dir_all(folder).map_err(|error| {
            if error.kind() == ErrorKind::AlreadyExists { ErrorKind::NotADirectory.into() } else { error }
        })?;
        let file = open_locked(&self.path, OpenOptions::new().create_new(true))?;
        // Syncing the folder keeps the new name through a power cut. Not every system allows it.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(file)
    }
}
