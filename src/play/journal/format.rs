//! A journal's bytes: a signature, then lines of JSON that each end in the checksum of all the lines so far. So a lost
//! or swapped line shows as well as a changed one.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub const MAX_BYTES: u64 = 128 << 20;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A kind of journal. Its first line is the signature and the version, as in `pasa save 1`.
#[derive(Clone, Copy)]
pub struct Format {
    pub signature: &'static str,
    pub version: u32,
}

/// Why a journal cannot be used.
#[derive(Debug)]
pub enum OpenError {
    Unreadable(io::Error),
    /// It lacks the signature.
    WrongKind,
    /// A later release wrote it.
    Newer,
    TooLarge,
    InUse,
    /// It ends before its header does.
    Empty,
    DamagedHeader {
        line: usize,
    },
    /// The lines before can be recovered.
    Damaged(Damage),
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
    /// What the line says cannot follow from the lines before.
    Impossible,
}

/// As much of a journal as can be trusted: its first entry, which is of its own type, and the later ones.
pub struct Contents<Header, Record> {
    pub header: Header,
    pub header_line: usize,
    /// Each with its line.
    pub records: Vec<(usize, Record)>,
    /// What follows the records, unless that is only a half-written line.
    pub damage: Option<Damage>,
    pub end: End,
}

/// Where the last good line ends, and so where writing goes on.
#[derive(Clone, Copy)]
pub struct End {
    pub(super) length: usize,
    pub(super) has_line_break: bool,
    pub(super) chain: Chain,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain(u32);

impl Damage {
    pub fn impossible(line: usize) -> OpenError {
        OpenError::Damaged(Self { line, flaw: Flaw::Impossible })
    }
}

impl Format {
    /// The version of a journal of this kind, from its first bytes. It is no later than this format's.
    pub fn version_of(self, start: &[u8]) -> Result<u32, OpenError> {
        let start = start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(start).trim_ascii_start();
        if self.signature.as_bytes().starts_with(start) {
            return Err(OpenError::Empty);
        }
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
        match str::from_utf8(first_line).ok().and_then(|line| line.strip_prefix(self.signature)?.parse().ok()) {
            None | Some(0) => Err(OpenError::WrongKind),
            Some(version) if version > self.version => Err(OpenError::Newer),
            Some(version) => Ok(version),
        }
    }

    /// A whole journal of these lines.
    pub fn encode(self, lines: &[impl Serialize]) -> Vec<u8> {
        let (mut bytes, mut chain) = (self.first_line(), Chain::default());
        lines.iter().for_each(|line| chain.write_line(line, &mut bytes));
        bytes
    }

    pub(super) fn first_line(self) -> Vec<u8> {
        format!("{}{}\n", self.signature, self.version).into_bytes()
    }

    pub fn parse<H: DeserializeOwned, R: DeserializeOwned>(self, bytes: &[u8]) -> Result<Contents<H, R>, OpenError> {
        self.version_of(bytes)?;
        let mut offset = 0;
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(1..).filter_map(|(line, number)| {
            let (start, text) = (offset, line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii());
            offset += line.len();
            let end = if line.ends_with(b"\n") { offset } else { start + line.trim_ascii_end().len() };
            (!text.is_empty()).then_some((number, text, end))
        });
        let mut lines = lines.skip(1).peekable();

        let mut chain = Chain::default();
        let (header_line, text, mut length) = lines.next().ok_or(OpenError::Empty)?;
        let header = chain.read_line(text).map_err(|_| match lines.peek() {
            None if is_cut_short(text) => OpenError::Empty,
            _ => OpenError::DamagedHeader { line: header_line },
        })?;
        let (mut records, mut damage) = (Vec::new(), None);
        while let Some((line, text, end)) = lines.next() {
            match chain.read_line(text) {
                Ok(record) => records.push((line, record)),
                Err(flaw) => {
                    damage = (lines.peek().is_some() || !is_cut_short(text)).then_some(Damage { line, flaw });
                    break;
                }
            }
            length = end;
        }
        let end = End { length, has_line_break: bytes[..length].ends_with(b"\n"), chain };
        Ok(Contents { header, header_line, records, damage, end })
    }
}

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
