//! Lines from standard input: edited and completed on a terminal, and of bounded size anywhere else.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::{History, MemHistory};
use rustyline::{CompletionType, Config, Context, Editor};

use crate::answers::{MAX_LINE, Misread};
use crate::names::fold;

/// A line, or why it is no answer at all; none once the player has left.
pub type Typed = Option<Result<String, Misread>>;

/// Reads a line without holding more of it than an answer can be.
pub fn read_plain() -> Typed {
    const ROOM: usize = MAX_LINE + "\r\n".len();
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    let length = stdin.by_ref().take(ROOM as u64).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    if length == ROOM && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
    }
    let line = line.strip_suffix(b"\n").unwrap_or(&line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Some(if line.len() > MAX_LINE {
        Err(Misread::TooLong)
    } else {
        String::from_utf8(line.into()).map_err(|_| Misread::NotText)
    })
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
            Ok(line) if line.len() > MAX_LINE => Some(Err(Misread::TooLong)),
            Ok(line) => {
                _ = self.0.history_mut().add(&line);
                Some(Ok(line))
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                // The rest of the line is part of the same wrong answer.
                self.forget_typed_ahead();
                Some(Err(Misread::NotText))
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
