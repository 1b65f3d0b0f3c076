//! One dialogue, as text or as JSON lines. What is said through it does not know which.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use serde_json::{Value, json};

use super::input::{self, BadLine, LineEditor};
use super::printer::Printer;
use crate::engine::{Outcome, names};
use crate::host::plan;
use crate::play::session::Session;
use crate::view::game::GameView;
use crate::view::table::report::Report;
use crate::view::wording::language::Language;
use crate::view::wording::text::{Line, Tone, harmless};
use crate::view::{draw, json};

/// Why a dialogue stops before its end.
#[derive(Debug)]
pub enum Halt {
    /// By `quit`, Ctrl-C or the end of input.
    Left,
    Output(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// A question, in both forms.
#[derive(Default)]
pub struct Ask {
    pub json: Value,
    pub lines: Vec<Line>,
    /// What stands just before the cursor.
    pub cue: String,
    pub completions: Vec<String>,
    /// Whether what was typed before the question was seen is dropped.
    pub is_weighty: bool,
}

pub struct Console {
    pub language: Language,
    printer: Printer,
    editor: Option<LineEditor>,
    is_json: bool,
}

impl Console {
    pub fn new(language: Language, is_json: bool) -> Self {
        Self { language, printer: Printer::default(), editor: if is_json { None } else { LineEditor::new() }, is_json }
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// Whether a person is reading and typing, rather than a script.
    pub fn is_attended(&self) -> bool {
        !self.is_json && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn width(&self) -> usize {
        self.printer.width()
    }

    pub fn view<'a>(&self, session: &'a Session) -> GameView<'a> {
        GameView::new(self.language, session)
    }

    /// Asks until `understand` accepts the answer.
    pub fn ask<T>(&mut self, ask: &Ask, mut understand: impl FnMut(&str) -> Result<T, String>) -> Result<T, Halt> {
        loop {
            match self.read(ask)?.map_err(|bad| bad.message(self.language)).and_then(|line| understand(&line)) {
                Ok(answer) => return Ok(answer),
                Err(why) => self.error(&why)?,
            }
        }
    }

    fn read(&mut self, ask: &Ask) -> Result<Result<String, BadLine>, Halt> {
        if ask.is_weighty {
            self.editor.iter_mut().for_each(LineEditor::forget_typed_ahead);
            input::discard_typed_ahead();
        }
        if self.is_json {
            self.printer.json(&ask.json)?;
            return input::read_plain().ok_or(Halt::Left);
        }
        self.printer.print(&ask.lines)?;
        let prompt = format!("{} > ", ask.cue);
        self.printer.was_written_on();
        if let Some(editor) = &mut self.editor {
            return editor.read(&prompt, &ask.completions).ok_or(Halt::Left);
        }
        self.printer.write(&prompt)?;
        let typed = input::read_plain();
        // No terminal has shown the answer, so the transcript needs it.
        if !self.is_attended() || typed.is_none() {
            let answer = typed.clone().and_then(Result::ok).unwrap_or_default();
            self.printer.write(&format!("{}\n", draw::clip(&harmless(names::trim(&answer)), 60)))?;
        }
        typed.ok_or(Halt::Left)
    }

    /// Lines for people only, which JSON has no use for.
    pub fn text(&mut self, lines: &[Line]) -> io::Result<()> {
        if self.is_json { Ok(()) } else { self.printer.print(lines) }
    }

    /// A remark for people, which may hold a command to copy.
    pub fn aside(&mut self, text: &str) -> io::Result<()> {
        let tone = |line: &str| if line.starts_with(' ') { Tone::Verbatim } else { Tone::Plain };
        self.text(&text.lines().map(|line| tone(line).line(line)).collect::<Vec<_>>())
    }

    pub fn gap(&mut self) -> io::Result<()> {
        if self.is_json { Ok(()) } else { self.printer.gap() }
    }

    pub fn event(&mut self, kind: &str, lines: &[Line], facts: Value) -> io::Result<()> {
        if self.is_json { self.printer.json(&json::event(kind, lines, facts)) } else { self.printer.print(lines) }
    }

    pub fn error(&mut self, message: &str) -> io::Result<()> {
        if self.is_json { self.printer.json(&json::error(message)) } else { self.text(&[Tone::Loss.line(message)]) }
    }

    pub fn tell(&mut self, session: &Session, entries: Range<usize>) -> io::Result<()> {
        let view = self.view(session);
        for entry in &session.story()[entries] {
            if self.is_json {
                self.printer.json(&json::entry(view, entry))?;
                continue;
            }
            let told = view.told(entry);
            self.printer.print(&told.lines)?;
            if told.ends_turn && !session.game().has().round_menu {
                self.printer.gap()?;
            }
        }
        Ok(())
    }

    /// Tells what has become of the save. It goes to standard error, so that it is seen even when the output is not.
    pub fn save_notices(&mut self, session: &mut Session) -> io::Result<()> {
        for text in plan::save_notices(self.language, session) {
            let wrapped = textwrap::fill(&text, textwrap::Options::new(self.width()).break_words(false));
            _ = writeln!(io::stderr(), "{wrapped}");
            if self.is_json {
                self.event("save", &[text.into()], json!({"saved": !session.is_behind()}))?;
            }
        }
        Ok(())
    }

    /// The report comes first, so that the result is the last thing on the screen.
    pub fn end(&mut self, session: &Session, outcome: Outcome) -> io::Result<()> {
        let view = self.view(session);
        self.event("report", &draw::report::lines(&Report::of(view, outcome), self.width()), json::report(view))?;
        if self.is_json { self.printer.json(&json::end(view, outcome)) } else { self.text(&view.result(outcome)) }
    }
}
