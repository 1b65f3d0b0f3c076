//! Lines onto standard output: wrapped to fit, and coloured where colour is wanted.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

use crate::engine::Seat;
use crate::view::draw::{self, Columns};
use crate::view::wording::text::{Line, Tone, token};

const PAGE_WIDTH: usize = 80;

pub struct Printer {
    out: AutoStream<Stdout>,
    is_blank_above: bool,
}

impl Default for Printer {
    fn default() -> Self {
        let out =
            if io::stdout().is_terminal() { AutoStream::auto(io::stdout()) } else { AutoStream::never(io::stdout()) };
        Self { out, is_blank_above: true }
    }
}

impl Printer {
    /// The columns to lay text out for, which follow a terminal as it is resized.
    pub fn width(&self) -> usize {
        let terminal = terminal_size::terminal_size_of(io::stdout());
        terminal.map_or(PAGE_WIDTH, |(columns, _)| usize::from(columns.0).clamp(10, 100))
    }

    pub fn print(&mut self, lines: &[Line]) -> io::Result<()> {
        let (mut page, width) = (String::new(), self.width());
        for Line { tone, text } in lines {
            if *tone == Tone::Heading && !self.is_blank_above {
                page.push('\n');
            }
            for row in text.split('\n').flat_map(|paragraph| wrap(paragraph, *tone, width)) {
                page += &painted(&row, style(*tone));
                page.push('\n');
            }
            self.is_blank_above = text.is_empty();
        }
        self.write(&page)
    }

    /// An empty line, unless there is one already.
    pub fn gap(&mut self) -> io::Result<()> {
        if self.is_blank_above { Ok(()) } else { self.print(&["".into()]) }
    }

    /// Notes that something else has written on the terminal.
    pub fn was_written_on(&mut self) {
        self.is_blank_above = false;
    }

    pub fn json(&mut self, line: &serde_json::Value) -> io::Result<()> {
        self.write(&format!("{line}\n"))
    }

    /// Text as it is, flushed.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }
}

/// A row that runs over hangs below its own text: a list item after its mark, a value after its label.
fn wrap(text: &str, tone: Tone, width: usize) -> Vec<String> {
    if tone == Tone::Verbatim {
        return vec![text.to_owned()];
    }
    let body = text.trim_start_matches([' ', '-']);
    let after_label = text.rfind("  ").map(|gap| text[..gap].columns() + 2).filter(|&column| column < width / 2);
    draw::wrap(text, width, after_label.unwrap_or(text.len() - body.len()).min(width / 2))
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain | Tone::Verbatim => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Gain => AnsiColor::Green.on_default(),
        Tone::Loss => AnsiColor::Red.on_default(),
        Tone::Card => AnsiColor::Magenta.on_default(),
        Tone::Aside => Style::new().dimmed(),
    }
}

fn painted(row: &str, style: Style) -> String {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    const TOKENS: [AnsiColor; Seat::ALL.len()] = [Red, Blue, Green, Magenta, Yellow, Cyan, Red, Green];
    let row = Seat::ALL.into_iter().zip(TOKENS).fold(row.to_owned(), |row, (seat, colour)| {
        let colour = colour.on_default();
        row.replace(token(seat), &format!("{colour}{}{colour:#}{style}", token(seat)))
    });
    format!("{style}{row}{style:#}")
}
