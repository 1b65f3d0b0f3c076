//! Lines from standard input: edited and completed on a terminal, and of bounded size anywhere else.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};
use std::sync::{LazyLock, Mutex};

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::{History, MemHistory};
use rustyline::{CompletionType, Config, Context, Editor};

use crate::engine::names::fold;
use crate::view::typing::MAX_LINE;
use crate::view::wording::language::{Language, say};

/// A line, or why it is no answer at all; none once the player has left.
pub type Typed = Option<Result<String, BadLine>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    NotText,
    /// As in UTF-16 without a byte-order mark.
    ZeroBytes,
    TooLong,
}

impl BadLine {
    pub fn message(self, language: Language) -> String {
        match self {
            Self::NotText => say!(language, input_not_text),
            Self::ZeroBytes => say!(language, input_zero_bytes),
            Self::TooLong => say!(language, input_too_long, most = MAX_LINE),
        }
    }
}

/// Reads a line without an editor.
pub fn read_plain() -> Typed {
    static STDIN: LazyLock<Mutex<LineReader>> = LazyLock::new(|| LineReader::new().into());
    STDIN.lock().ok()?.read(&mut io::stdin().lock())
}

/// Splits UTF-8, or what a byte-order mark names, at CR, LF or CRLF. It never waits for more than the line, and never
/// holds more of one than an answer can be.
struct LineReader {
    decoder: Decoder,
    decoded: VecDeque<u8>,
    is_after_cr: bool,
}

impl LineReader {
    fn new() -> Self {
        Self { decoder: UTF_8.new_decoder(), decoded: VecDeque::new(), is_after_cr: false }
    }

    fn read(&mut self, source: &mut impl BufRead) -> Typed {
        let mut line = Vec::new();
        loop {
            let byte = self.next_byte(source).or((!line.is_empty()).then_some(b'\n'))?;
            match (std::mem::replace(&mut self.is_after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() <= MAX_LINE => line.push(byte),
                _ => {}
            }
        }
        Some(if line.contains(&0) {
            Err(BadLine::ZeroBytes)
        } else if line.len() > MAX_LINE {
            Err(BadLine::TooLong)
        } else {
            String::from_utf8(line).map_err(|_| BadLine::NotText)
        })
    }

    /// What cannot be decoded comes as a byte that UTF-8 never has.
    fn next_byte(&mut self, source: &mut impl BufRead) -> Option<u8> {
        while self.decoded.is_empty() {
            let (bytes, mut text) = (source.fill_buf().ok()?, [0; 1024]);
            let is_end = bytes.is_empty();
            let (result, read, written) = self.decoder.decode_to_utf8_without_replacement(bytes, &mut text, is_end);
            source.consume(read);
            self.decoded.extend(&text[..written]);
            self.decoded.extend(matches!(result, DecoderResult::Malformed(..)).then_some(0xff));
            if is_end {
                // A finished decoder must not be used again.
                self.decoder = UTF_8.new_decoder();
                break;
            }
        }
        self.decoded.pop_front()
    }
}

/// Drops whatever has been typed on a terminal and not yet read.
pub fn discard_typed_ahead() {
    if !io::stdin().is_terminal() {
        return;
    }
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    #[cfg(windows)]
    while crossterm::event::poll(std::time::Duration::ZERO).unwrap_or(false) && crossterm::event::read().is_ok() {}
}

pub struct LineEditor(Editor<Completions, MemHistory>);

impl LineEditor {
    /// None unless input and output are both a terminal that can be drawn on.
    pub fn new() -> Option<Self> {
        let is_dumb = std::env::var("TERM").is_ok_and(|term| ["dumb", "emacs", "cons25"].contains(&term.as_str()));
        if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return None;
        }
        // Without bracketed paste, pasted lines are one answer each.
        let config = Config::builder().completion_type(CompletionType::List).bracketed_paste(false).build();
        Editor::with_history(config, MemHistory::new()).ok().map(Self)
    }

    /// The editor holds on to keys that it has read ahead, and only a new one forgets them.
    pub fn forget_typed_ahead(&mut self) {
        let history = std::mem::take(self.0.history_mut());
        if let Some(fresh) = Self::new() {
            *self = fresh;
        }
        *self.0.history_mut() = history;
    }

    pub fn read(&mut self, prompt: &str, completions: &[String]) -> Typed {
        self.0.set_helper(Some(Completions(completions.to_vec())));
        match self.0.readline(prompt) {
            Ok(line) if line.len() > MAX_LINE => Some(Err(BadLine::TooLong)),
            Ok(line) => {
                _ = self.0.history_mut().add(&line);
                Some(Ok(line))
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                // The rest of the line is part of the same wrong answer.
                self.forget_typed_ahead();
                Some(Err(BadLine::NotText))
            }
            Err(_) => None,
        }
    }
}

struct Completions(Vec<String>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = fold(&line[..cursor]);
        Ok((0, self.0.iter().filter(|answer| fold(answer).starts_with(&typed)).cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    /// However the bytes are cut into reads, the lines must be the same.
    fn lines(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let [whole, trickled] = [1 << 16, 1].map(|capacity| {
            let (mut reader, mut source) = (LineReader::new(), BufReader::with_capacity(capacity, bytes));
            Vec::from_iter(std::iter::from_fn(|| reader.read(&mut source)))
        });
        assert_eq!(whole, trickled);
        whole
    }

    fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    }

    #[test]
    fn line_endings_and_marked_encodings_make_no_difference() {
        let answers = ["2", "आशा 🎲", "", "", "buy"];
        for ending in ["\n", "\r\n", "\r"] {
            for last in ["", ending] {
                let plain = answers.join(ending) + last;
                let marked = format!("\u{feff}{plain}");
                for bytes in
                    [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), plain.into()]
                {
                    assert_eq!(lines(&bytes), answers.map(|answer| Ok(answer.into())), "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn what_is_not_text_spoils_only_its_own_line() {
        let read = lines(b"\xef\nRen\xe9\nbuy\n\xe0\xa4");
        assert_eq!(read, [Err(BadLine::NotText), Err(BadLine::NotText), Ok("buy".into()), Err(BadLine::NotText)]);
        assert_eq!(lines(&utf16("René\n", u16::to_be_bytes)), [Err(BadLine::ZeroBytes)]);
    }

    #[test]
    fn nothing_is_awaited_after_the_end_of_a_line() {
        struct Silence;
        impl Read for Silence {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a pipe would wait here for ever");
            }
        }
        for bytes in [&b"\n"[..], b"\r", b"\xff\xfe\r\0"] {
            assert_eq!(LineReader::new().read(&mut BufReader::new(bytes.chain(Silence))), Some(Ok(String::new())));
        }
    }
}
