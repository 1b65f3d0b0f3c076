//! A frame as bytes for the terminal.
//!
//! Terminals disagree on the width of India's scripts and emoji, and ratatui's own backend trusts the cursor to have moved
//! as far as it reckons. Here a changed row is written whole, and the cursor is placed anew after each doubtful
//! character, so that a name can at worst look cramped and never moves what stands beside it.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::view::draw::unspaced;

/// What turns a screen that holds `shown` into one that holds `frame`.
pub fn changes(shown: Option<&Buffer>, frame: &Buffer) -> io::Result<Vec<u8>> {
    let width = usize::from(frame.area.width).max(1);
    let mut old_rows = shown.filter(|shown| shown.area == frame.area).map(|shown| shown.content.chunks(width));
    let mut out = Vec::new();
    queue!(out, BeginSynchronizedUpdate)?;
    for (row, y) in frame.content.chunks(width).zip(0..) {
        if old_rows.as_mut().and_then(Iterator::next) != Some(row) {
            write_row(&mut out, row, y)?;
        }
    }
    queue!(out, MoveTo(0, 0), EndSynchronizedUpdate)?;
    Ok(out)
}

fn write_row(out: &mut Vec<u8>, row: &[Cell], y: u16) -> io::Result<()> {
    let (mut x, mut pen) = (0, anstyle::Style::new());
    queue!(out, MoveTo(0, y))?;
    while let Some(cell) = row.get(usize::from(x)) {
        let (symbol, width, style) = (cell.symbol(), cell.cell_width().max(1), style_of(cell));
        if style != pen {
            write!(out, "{pen:#}{style}")?;
            pen = style;
        }
        if symbol.is_ascii() || symbol.chars().all(is_line_or_block) {
            write!(out, "{symbol}")?;
        } else {
            write!(out, "{:1$}", "", usize::from(width))?;
            queue!(out, MoveTo(x, y))?;
            write!(out, "{}", unspaced(symbol))?;
            queue!(out, MoveTo(x + width, y))?;
        }
        x += width;
    }
    write!(out, "{pen:#}")
}

fn is_line_or_block(character: char) -> bool {
    ('\u{2500}'..='\u{259f}').contains(&character)
}

fn style_of(cell: &Cell) -> anstyle::Style {
    let effects = [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let effects = effects.into_iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    let plain = anstyle::Style::new().fg_color(colour_of(cell.fg)).bg_color(colour_of(cell.bg));
    effects.fold(plain, |style, (_, effect)| style | effect)
}

/// The first sixteen go by their own codes, which are all that some terminals know.
fn colour_of(colour: Color) -> Option<anstyle::Color> {
    let Color::Indexed(index) = colour else { return None };
    let indexed = Ansi256Color(index);
    Some(indexed.into_ansi().map_or(indexed.into(), AnsiColor::into))
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;
    use crate::host::screen::canvas::Canvas;
    use crate::host::screen::theme::Theme;
    use crate::view::wording::language::Language;

    #[test]
    fn the_next_letter_is_not_written_over_a_vowel_sign() {
        for (first, second) in [("रा", "म"), ("রা", "ম"), ("ரா", "ம")] {
            let mut canvas = Canvas::new(Rect::new(0, 0, 3, 1), Theme::Colourless, Language::ENGLISH);
            canvas.draw(canvas.area(), format!("{first}{second}"));
            let written = String::from_utf8(changes(None, canvas.buffer()).unwrap()).unwrap();
            assert!(written.contains(&format!("{first}{}", MoveTo(2, 0))), "{written:?}");
            assert!(written.contains(&format!("{}{second}", MoveTo(2, 0))), "{written:?}");
        }
    }
}
