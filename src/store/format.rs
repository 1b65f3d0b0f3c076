//! Between a save's bytes and its records.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Header, Record};

pub const MAX_SAVE_BYTES: u64 = 128 << 20;

const SIGNATURE: &str = "pasa save ";
const VERSION: u32 = 1;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why a file gives no game at all.
#[derive(Debug)]
pub enum OpenError {
    Unreadable(io::Error),
    NotASave,
    /// A later release wrote it.
    Newer,
    TooLarge,
    InUse,
    /// It ends before its header does.
    NoGameYet,
    DamagedHeader {
        line: usize,
    },
}

/// The first line that cannot be trusted. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The line was changed, or one before it was lost.
    Checksum,
    Unreadable,
    /// The move is illegal, or does not have the outcome that the line states.
    Impossible,
}

/// The checksum of all the lines so far, so that a lost or swapped line shows as well as a changed one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain(u32);

impl Chain {
    fn after(self, text: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(text);
        Self(hasher.finalize())
    }

    pub fn write_line(&mut self, content: &impl Serialize, out: &mut Vec<u8>) {
        let text = serde_json::to_vec(content).expect("records hold only text, numbers and lists");
        *self = self.after(&text);
        out.extend(text);
        out.extend(format!(" {:08x}\n", self.0).into_bytes());
    }

    fn read_line<T: DeserializeOwned>(&mut self, line: &[u8]) -> Result<T, Flaw> {
        let (text, checksum) = split_checksum(line).ok_or(Flaw::Checksum)?;
        if self.after(text).0 != checksum {
            return Err(Flaw::Checksum);
        }
        let content = serde_json::from_slice(text).map_err(|_| Flaw::Unreadable)?;
        *self = Self(checksum);
        Ok(content)
    }
}

fn split_checksum(line: &[u8]) -> Option<(&[u8], u32)> {
    let (text, [b' ', digits @ ..]) = line.split_last_chunk::<9>()? else { return None };
    let checksum = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
    text.ends_with(b"}").then_some((text, checksum))
}

/// Whether a last line may be what a cut left of a whole one.
fn is_cut_short(line: &[u8]) -> bool {
    let mut objects = serde_json::Deserializer::from_slice(line).into_iter::<serde::de::IgnoredAny>();
    match objects.next() {
        Some(Ok(_)) => line.len() - objects.byte_offset() < 9,
        _ => split_checksum(line).is_none(),
    }
}

/// The first two lines of a save.
pub(super) fn beginning(header: &Header) -> (Vec<u8>, Chain) {
    let (mut bytes, mut chain) = (format!("{SIGNATURE}{VERSION}\n").into_bytes(), Chain::default());
    chain.write_line(header, &mut bytes);
    (bytes, chain)
}

/// Refuses a file from its first bytes, before the rest is read.
pub(super) fn check_signature(start: &[u8]) -> Result<(), OpenError> {
    let start = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start();
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    if SIGNATURE.as_bytes().starts_with(start) {
        return Err(OpenError::NoGameYet);
    }
    let version = str::from_utf8(first_line).ok().and_then(|line| line.strip_prefix(SIGNATURE)?.parse::<u32>().ok());
    match version {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(OpenError::Newer),
        _ => Err(OpenError::NotASave),
    }
}

/// As much of a save as can be trusted.
pub struct Contents {
    pub header: Header,
    pub header_line: usize,
    /// Each with its line.
    pub records: Vec<(usize, Record)>,
    /// What follows the records, unless that is only a half-written line.
    pub damage: Option<Damage>,
    /// The offset just after the last good line's checksum.
    pub(super) end: u64,
    pub(super) chain: Chain,
}

impl Contents {
    pub fn parse(bytes: &[u8]) -> Result<Self, OpenError> {
        check_signature(bytes)?;
        let mut offset = 0;
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(1..).filter_map(|(line, number)| {
            let end = offset + line.trim_ascii_end().len() as u64;
            offset += line.len() as u64;
            let text = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
            (!text.is_empty()).then_some((number, text, end))
        });
        let mut lines = lines.skip(1).peekable();

        let mut chain = Chain::default();
        let (header_line, text, mut end) = lines.next().ok_or(OpenError::NoGameYet)?;
        let header = chain.read_line(text).map_err(|_| match lines.peek() {
            None if is_cut_short(text) => OpenError::NoGameYet,
            _ => OpenError::DamagedHeader { line: header_line },
        })?;
        let (mut records, mut damage) = (Vec::new(), None);
        while let Some((line, text, line_end)) = lines.next() {
            match chain.read_line(text) {
                Ok(record) => records.push((line, record)),
                Err(flaw) => {
                    damage = (lines.peek().is_some() || !is_cut_short(text)).then_some(Damage { line, flaw });
                    break;
                }
            }
            end = line_end;
        }
        Ok(Self { header, header_line, records, damage, end, chain })
    }
}
