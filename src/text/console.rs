//! One dialogue, as text or as JSON lines. The games above it do not know which.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use serde_json::{Value, json};

use super::Printer;
use super::input::{self, LineEditor};
use crate::answers::{self, Misread, Prompt};
use crate::report::Report;
use crate::rules::business::{Event, Question};
use crate::rules::{Outcome, Seat};
use crate::session::{Entrant, Entry, Reach, Refusal, SaveNews, Session, Step};
use crate::words::{self, Line, Tone, closing, questions, refusals, saves, story};
use crate::{draw, names, protocol};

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
    /// Whether an answer spends money, and so must be typed after the question is seen.
    pub spends: bool,
}

impl Ask {
    /// A question of a game, with the cue and the completions that go with its prompt.
    pub fn at(prompt: Prompt, session: Option<&Session>, json: Value, lines: Vec<Line>) -> Self {
        let mut completions: Vec<String> = answers::words_at(prompt).iter().map(|word| word.0.to_owned()).collect();
        if let (Some(session), Some(board)) = (session, session.and_then(|session| session.edition().board())) {
            let sites = answers::sellable(session.game()).into_iter().map(|site| board.name(site));
            completions.extend(sites.clone().map(|site| format!("sell {site}")));
            let takes_site = matches!(prompt, Prompt::WhichSite | Prompt::Move(Question::Debt(_)));
            completions.extend(sites.filter(|_| takes_site).map(String::from));
        }
        let spends = matches!(prompt, Prompt::Move(Question::Buy(_) | Question::Build(_) | Question::Debt(_)));
        Self { json, lines, cue: questions::cue(session, prompt), completions, spends }
    }

    /// For the faces of a person's real dice.
    pub fn dice(session: &Session, seat: Seat) -> Self {
        let json = protocol::ask("dice", Some(seat), &[], Some(session));
        Self::at(Prompt::Dice, Some(session), json, vec![questions::real_dice(session, seat).into()])
    }
}

pub struct Console {
    printer: Printer,
    editor: Option<LineEditor>,
    is_json: bool,
}

impl Console {
    pub fn new(is_json: bool) -> Self {
        Self { printer: Printer::default(), editor: if is_json { None } else { LineEditor::new() }, is_json }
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

    /// Asks until `understand` accepts the answer.
    pub fn ask<T>(
        &mut self,
        ask: &Ask,
        session: Option<&Session>,
        understand: impl Fn(&str) -> Result<T, Misread>,
    ) -> Result<T, Halt> {
        loop {
            match self.read(ask)?.and_then(|line| understand(&line)) {
                Ok(answer) => return Ok(answer),
                Err(misread) => self.error(&refusals::misread(session, &misread))?,
            }
        }
    }

    /// Asks for `count` names.
    pub fn ask_names(&mut self, count: usize, session: Option<&Session>) -> Result<Vec<Entrant>, Halt> {
        let people = (1..=count).map(|number| {
            let json = protocol::ask("name", None, &[], session);
            let ask = Ask { json, cue: questions::name_of_player(number), ..Ask::default() };
            self.ask(&ask, session, |typed| names::name(typed).map(Entrant::Person).map_err(Misread::Name))
        });
        people.collect()
    }

    fn read(&mut self, ask: &Ask) -> Result<Result<String, Misread>, Halt> {
        if ask.spends {
            self.editor.iter_mut().for_each(LineEditor::forget_typed_ahead);
            input::discard_typed_ahead();
        }
        self.say(|| ask.json.clone(), || ask.lines.clone())?;
        if self.is_json {
            return input::read_plain().ok_or(Halt::Left);
        }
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
            self.printer.write(&format!("{}\n", draw::clip(&words::harmless(names::trim(&answer)), 60)))?;
        }
        typed.ok_or(Halt::Left)
    }

    fn say(&mut self, json: impl FnOnce() -> Value, text: impl FnOnce() -> Vec<Line>) -> io::Result<()> {
        if self.is_json { self.printer.json(&json()) } else { self.printer.print(&text()) }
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

    pub fn event(&mut self, kind: &str, lines: &[Line]) -> io::Result<()> {
        self.event_with(kind, lines, Value::Null)
    }

    pub fn event_with(&mut self, kind: &str, lines: &[Line], facts: Value) -> io::Result<()> {
        self.say(|| protocol::event(kind, lines, facts), || lines.to_vec())
    }

    pub fn error(&mut self, message: &str) -> io::Result<()> {
        self.say(|| protocol::error(message), || vec![Tone::Loss.line(message)])
    }

    pub fn tell(&mut self, session: &Session, entries: Range<usize>) -> io::Result<()> {
        for entry in &session.story()[entries] {
            self.say(|| protocol::entry(session, entry), || story::tell(session, entry))?;
            if let Entry::Business(Event::TurnEnded { .. }, _) = entry {
                self.gap()?;
            }
        }
        Ok(())
    }

    /// Introduces a new game.
    pub fn open(&mut self, session: &Session, news: Option<SaveNews>) -> io::Result<()> {
        self.tell(session, 0..1)?;
        if session.game().business().is_some() && session.seats().any(|seat| session.occupant(seat).bot.is_none()) {
            self.text(&[Tone::Aside.line(questions::HELP_TIP)])?;
        }
        self.news(session, news)?;
        self.tell(session, 1..session.story().len())
    }

    /// Tells what came of a move, or why it was not made.
    pub fn outcome(&mut self, moved: Result<Step, Refusal>, session: &Session) -> io::Result<()> {
        match moved {
            Ok(step) => self.news(session, step.news).and_then(|()| self.tell(session, step.entries)),
            Err(refusal) => self.error(&refusals::refusal(session, &refusal)),
        }
    }

    pub fn undo(&mut self, session: &mut Session) -> io::Result<()> {
        match session.undo(Reach::Round) {
            Ok(undone) => {
                self.news(session, undone.news)?;
                self.event("undo", &[Tone::Card.line(story::undone(session, &undone.moves))])
            }
            Err(refusal) => self.error(&refusals::refusal(session, &refusal)),
        }
    }

    /// Goes to standard error, so that it is seen even when the output is not.
    pub fn news(&mut self, session: &Session, news: Option<SaveNews>) -> io::Result<()> {
        let Some(news) = news else { return Ok(()) };
        let text = saves::news(session, &news);
        _ = writeln!(
            io::stderr(),
            "{}",
            textwrap::fill(&text, textwrap::Options::new(self.width()).break_words(false))
        );
        let saved = matches!(news, SaveNews::CaughtUp);
        self.say(|| protocol::event("save", &[text.into()], json!({"saved": saved})), Vec::new)
    }

    /// The report comes first, so that the result is the last thing on the screen.
    pub fn end(&mut self, session: &Session, outcome: Outcome) -> io::Result<()> {
        let report = Report::of(session);
        let lines = draw::chart::report(session, &report, self.width());
        self.event_with("report", &lines, protocol::report(session, &report))?;
        self.say(|| protocol::end(session, outcome), || closing::result(session, outcome))
    }
}
