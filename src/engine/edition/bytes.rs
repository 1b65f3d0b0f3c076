//! From the bytes of a file to an edition.

use super::{Edition, GameKind, Mistake, read};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Why a file's bytes are no edition.
#[derive(Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    /// Neither UTF-8 nor UTF-16.
    NotText {
        line: usize,
    },
    /// The mistakes point into `text`.
    Mistakes {
        text: String,
        mistakes: Vec<Mistake>,
    },
}

pub fn read_bytes(bytes: &[u8], wanted: Option<GameKind>) -> Result<Edition, BadFile> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(BadFile::TooLarge);
    }
    let text = decode(bytes)?;
    read(&text, wanted).map_err(|mistakes| BadFile::Mistakes { text, mistakes })
}

/// Takes any line endings, and the no-break spaces of text that was copied from a web page.
fn decode(bytes: &[u8]) -> Result<String, BadFile> {
    // Without a byte-order mark, the zero byte of a first ASCII character gives UTF-16 away.
    let (text, is_whole) = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf_16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf_16(bytes, u16::from_be_bytes),
        _ => bytes
            .utf8_chunks()
            .next()
            .map_or((String::new(), true), |run| (run.valid().into(), run.invalid().is_empty())),
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    if is_whole { Ok(text) } else { Err(BadFile::NotText { line: text.split('\n').count() }) }
}

/// As far as it is valid, and whether that is all. A crate for all encodings would make the site a quarter larger.
fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let text: String =
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map_while(Result::ok).collect();
    let is_whole = 2 * text.encode_utf16().count() == bytes.len();
    (text, is_whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_8_and_utf_16_open_with_or_without_a_mark() {
        for text in ["a = \"पासा 🎲\"\r\n", "\u{feff}a =\u{a0}\"पासा 🎲\"\r"] {
            let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [text.as_bytes().to_vec(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
                assert_eq!(decode(&bytes).as_deref(), Ok("a = \"पासा 🎲\"\n"));
            }
        }
    }

    #[test]
    fn no_other_encoding_is_guessed() {
        assert_eq!(decode(b"a\rb\rcaf\xe9\r"), Err(BadFile::NotText { line: 3 }));
        assert_eq!(decode(b"a\0\n\0b"), Err(BadFile::NotText { line: 2 }));
    }
}
