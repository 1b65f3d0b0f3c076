//! A room's file: a line for each step that is not in its game's save. Lines are only ever added.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Arrangement;
use crate::words::rooms::RoomTrouble;

const SIGNATURE: &str = "pasa room ";
const VERSION: u32 = 1;
/// Far more than the most changes that a room takes.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub step: u64,
    /// How many records the game's save had by then. Each later one is a step too.
    pub records: usize,
    /// What everyone was told.
    pub notice: String,
    #[serde(flatten)]
    pub arrangement: Arrangement,
}

/// Locked for as long as it is open, so that two servers cannot both have the room.
pub struct Log {
    file: File,
    /// The offset just after the last good line, before its line break.
    end: u64,
    lines: usize,
}

impl Log {
    pub fn create(path: &Path, first: &Line) -> io::Result<Self> {
        let file = OpenOptions::new().read(true).write(true).create_new(true).open(path)?;
        _ = file.try_lock();
        let mut log = Self { file, end: 0, lines: 0 };
        log.append(first).inspect_err(|_| _ = std::fs::remove_file(path))?;
        // Syncing the folder keeps the new name through a power cut. Not every system allows it.
        _ = path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        Ok(log)
    }

    /// The log and its last line.
    pub fn open(path: &Path) -> Result<(Self, Line), RoomTrouble> {
        let file = OpenOptions::new().read(true).write(true).open(path).map_err(RoomTrouble::Unreadable)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(RoomTrouble::InUse);
        }
        let (mut lines, end) = parse(&contents(&file).map_err(RoomTrouble::Unreadable)?)?;
        let log = Self { file, end, lines: lines.len() };
        let last = lines.pop().ok_or(RoomTrouble::Damaged { line: 2 })?;
        log.touch();
        Ok((log, last))
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    pub fn read(&self) -> Option<Vec<Line>> {
        parse(&contents(&self.file).ok()?).ok().map(|(lines, _)| lines)
    }

    /// Returns once the line is on disk, or is known not to be.
    pub fn append(&mut self, line: &Line) -> io::Result<()> {
        let signature = if self.end == 0 { format!("{SIGNATURE}{VERSION}") } else { String::new() };
        let text = format!("{signature}\n{}\n", serde_json::to_string(line)?);
        let mut file = &self.file;
        let written = (file.set_len(self.end))
            .and_then(|()| file.seek(SeekFrom::Start(self.end)))
            .and_then(|_| file.write_all(text.as_bytes()))
            .and_then(|()| file.sync_data());
        // A line that is reported as not stored must not turn up after a restart.
        written.inspect_err(|_| _ = file.set_len(self.end))?;
        self.end += text.len() as u64 - 1;
        self.lines += 1;
        Ok(())
    }

    /// The file's date is when the room was last in use, from which it expires.
    fn touch(&self) {
        _ = self.file.set_modified(SystemTime::now());
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.touch();
    }
}

fn contents(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The lines, and where the last of them ends. A half-written one after it was never announced, and is left out.
fn parse(bytes: &[u8]) -> Result<(Vec<Line>, u64), RoomTrouble> {
    let mut texts = bytes.split_inclusive(|&byte| byte == b'\n');
    let signature = texts.next().unwrap_or_default();
    match String::from_utf8_lossy(signature).trim().strip_prefix(SIGNATURE).and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(RoomTrouble::Newer),
        _ => return Err(RoomTrouble::Damaged { line: 1 }),
    }
    let (mut lines, mut offset, mut end) = (Vec::<Line>::new(), signature.len(), 0);
    for (text, number) in texts.zip(2..) {
        // A step is one JSON number, which readers may hold as a double.
        let follows = |line: &Line| (lines.last().map_or(0, |last| last.step) + 1..1 << 53).contains(&line.step);
        match serde_json::from_slice::<Line>(text) {
            Ok(line) if follows(&line) && line.arrangement.is_sound() => {
                lines.push(line);
                end = offset + text.trim_ascii_end().len();
            }
            Err(_) if !text.ends_with(b"\n") || text.trim_ascii().is_empty() => {}
            _ => return Err(RoomTrouble::Damaged { line: number }),
        }
        offset += text.len();
    }
    Ok((lines, end as u64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::room::tests::race_for;

    fn line(step: u64) -> Line {
        Line { step, records: 0, notice: String::new(), arrangement: race_for("Asha").0 }
    }

    #[test]
    fn a_log_cut_anywhere_in_its_last_line_goes_on_from_the_line_before() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("room");
        let mut log = Log::create(&path, &line(1)).unwrap();
        let first_end = log.end as usize;
        log.append(&line(2)).unwrap();
        drop(log);
        let whole = std::fs::read(&path).unwrap();
        for cut in first_end..whole.len() - 1 {
            assert_eq!(parse(&whole[..cut]).map(|(lines, end)| (lines.len(), end)).ok(), Some((1, first_end as u64)));
        }

        std::fs::write(&path, &whole[..whole.len() - 5]).unwrap();
        let (mut log, _) = Log::open(&path).unwrap();
        log.append(&line(7)).unwrap();
        assert_eq!(log.read().unwrap().iter().map(|line| line.step).collect::<Vec<_>>(), [1, 7]);
    }
}
