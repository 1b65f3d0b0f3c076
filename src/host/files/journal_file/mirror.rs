//! A journal's bytes in memory, and the file that is kept equal to them whatever is done to it.

use std::collections::VecDeque;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use crate::host::files::{disk, folder};
use crate::play::storage::StorageNotice;

pub struct Mirror {
    pub path: PathBuf,
    /// Whether other files refer to this one by name, so that a stranger in its place has to make way.
    pub has_fixed_name: bool,
    pub notices: VecDeque<StorageNotice>,
    /// Stands in for [`disk::sync`] in tests.
    pub sync: fn(&File) -> io::Result<bool>,
    can_sync: bool,
    pub bytes: Vec<u8>,
    /// What followed them when the file was opened, such as a half-written line. The next write drops it.
    tail: Vec<u8>,
    /// How many of the bytes the file holds.
    written: usize,
    /// Open for writing, and locked.
    file: Option<Handle>,
    /// The file as it was left. Without one, it has to be read before it is trusted.
    stamp: Option<Stamp>,
}

/// What changes when a file is written to.
#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// Unlike the other date, no program can set this one back.
    #[cfg(unix)]
    changed: (i64, i64),
}

impl Stamp {
    fn of(file: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            changed: (file.ctime(), file.ctime_nsec()),
        }
    }
}

impl Mirror {
    /// `bytes` were read from `path`, which is open as `file` if it can be written.
    pub fn new(path: PathBuf, file: Option<Handle>, bytes: Vec<u8>) -> Self {
        let (notices, tail, written, sync) = (VecDeque::new(), Vec::new(), bytes.len(), disk::sync);
        Self { path, has_fixed_name: false, notices, sync, can_sync: true, bytes, tail, written, file, stamp: None }
    }

    pub fn keep_only(&mut self, length: usize) {
        self.tail = self.bytes.split_off(length);
        self.written = length;
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let is_new = self.bytes.is_empty();
        if is_new {
            self.create()?;
        } else if !self.looks_untouched() {
            self.reclaim()?;
        }
        self.write(bytes).inspect_err(|_| {
            if is_new {
                self.file = None;
                _ = fs::remove_file(&self.path);
            }
        })
    }

    /// Reads the whole file, since dates can be too coarse to show a change, and mends it if need be.
    pub fn verify(&mut self) -> io::Result<()> {
        if self.bytes.is_empty() {
            return Ok(());
        }
        self.reclaim()?;
        self.write(&[])
    }

    fn looks_untouched(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|found| self.stamp == Some(Stamp::of(&found))) && self.holds_path()
    }

    fn holds_path(&self) -> bool {
        self.file.is_some() && Handle::from_path(&self.path).ok() == self.file
    }

    fn create(&mut self) -> io::Result<()> {
        self.file = Some(Handle::from_file(disk::create_locked(&self.path)?)?);
        (self.written, self.stamp) = (0, None);
        Ok(())
    }

    /// Gets hold of a file that has a beginning of the bytes, destroying nothing that someone else has written.
    fn reclaim(&mut self) -> io::Result<()> {
        self.stamp = None;
        if self.path.symlink_metadata().is_err() {
            return self.create();
        }
        // Opening a pipe or reading a device could wait for ever.
        if self.path.is_file() && self.take_over()? {
            return Ok(());
        }
        self.file = None;
        if self.has_fixed_name {
            let aside = folder::name_for_stranger(&self.path);
            fs::rename(&self.path, &aside)?;
            self.notices.push_back(StorageNotice::SetAside { to: aside.to_string_lossy().into_owned() });
        } else {
            let beside = folder::free_name(&self.path);
            let from = std::mem::replace(&mut self.path, beside).to_string_lossy().into_owned();
            self.notices.push_back(StorageNotice::Moved { from });
        }
        self.create()
    }

    /// False if the file at the path is a stranger: it holds something else, or another process has it.
    fn take_over(&mut self) -> io::Result<bool> {
        if !self.holds_path() {
            self.file = match disk::open_locked(&self.path, &mut OpenOptions::new()) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(false),
                // One that cannot be written may still hold all that there is to keep.
                opened => opened.and_then(Handle::from_file).ok(),
            };
        }
        // Even with a CR added to each line, a copy is not this long.
        let too_long = 2 * (self.bytes.len() + self.tail.len());
        let (stamp, mut found) = read(&self.path, too_long)?;
        if found.strip_prefix(self.bytes.as_slice()).is_some_and(|rest| self.tail.starts_with(rest)) {
            self.written = self.bytes.len();
        } else if let Some(rest) = missing_from(&found, &self.bytes).filter(|_| found.len() < too_long) {
            found.truncate(found.trim_ascii_end().len());
            self.written = found.len();
            self.bytes = [&found, rest].concat();
        } else {
            return Ok(false);
        }
        self.stamp = Some(stamp);
        Ok(true)
    }

    /// Writes what the file lacks and then `more`. After a failure, `more` is in neither the file nor the bytes.
    fn write(&mut self, more: &[u8]) -> io::Result<()> {
        let pending = [&self.bytes[self.written..], more].concat();
        if pending.is_empty() {
            return Ok(());
        }
        let handle = match self.file.take() {
            Some(handle) => handle,
            None => Handle::from_file(disk::open_locked(&self.path, &mut OpenOptions::new())?)?,
        };
        let (mut file, start) = (self.file.insert(handle).as_file(), self.written as u64);
        if self.stamp.take().is_some_and(|stamp| stamp.length > start) {
            file.set_len(start)?;
        }
        let synced =
            file.seek(SeekFrom::Start(start)).and_then(|_| file.write_all(&pending)).and_then(|()| (self.sync)(file));
        // A line that is reported as not stored must not turn up after a restart.
        let is_synced = synced.inspect_err(|_| {
            if file.set_len(start).is_err() {
                self.tail = more.to_vec();
            }
        })?;
        if !is_synced && std::mem::take(&mut self.can_sync) {
            self.notices.push_back(StorageNotice::NotSynced);
        }
        self.bytes.extend(more);
        self.tail.clear();
        self.written = self.bytes.len();
        // The length is the one that is due, so that what was done to the file during the sync shows too.
        self.stamp = file.metadata().ok().map(|left| Stamp { length: self.written as u64, ..Stamp::of(&left) });
        Ok(())
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        _ = self.verify();
    }
}

fn read(path: &Path, most: usize) -> io::Result<(Stamp, Vec<u8>)> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let stamp = Stamp::of(&file.metadata()?);
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok((stamp, bytes))
}

/// The end of `whole` that follows the last text in `found`, if `found` is a beginning of it. As in reading a journal,
/// a byte-order mark, CRs, blank lines and spaces around a line make no difference.
fn missing_from<'a>(found: &[u8], whole: &'a [u8]) -> Option<&'a [u8]> {
    let unmarked = |bytes: &[u8]| if bytes.starts_with("\u{feff}".as_bytes()) { "\u{feff}".len() } else { 0 };
    let lines = found[unmarked(found)..].split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let (mut rest, mut has_ended_line) = (&whole[unmarked(whole)..], true);
    for line in lines.filter(|line| !line.is_empty()) {
        rest = rest.trim_ascii_start().strip_prefix(line).filter(|_| has_ended_line)?;
        has_ended_line = rest.iter().take_while(|&&byte| byte != b'\n').all(u8::is_ascii_whitespace);
    }
    Some(rest)
}
