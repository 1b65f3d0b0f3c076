//! Sentences as rows of styled text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::engine::Seat;
use crate::view::draw::{self, Columns};
use crate::view::wording::text::{self, Tone, token};

pub type Row = Line<'static>;

impl Columns for Span<'_> {
    fn columns(&self) -> usize {
        self.content.columns()
    }
}

impl Columns for Line<'_> {
    fn columns(&self) -> usize {
        self.spans.iter().map(Columns::columns).sum()
    }
}

pub fn rows(lines: &[text::Line], width: u16, theme: Theme) -> Vec<Row> {
    let rows_of = |line: &text::Line| {
        let fits = line.tone == Tone::Verbatim && line.text.columns() <= width.into();
        let texts = if fits { vec![line.text.clone()] } else { wrap(&line.text, width) };
        texts.iter().map(|text| with_tokens(text, theme.tone(line.tone), theme)).collect::<Vec<_>>()
    };
    lines.iter().flat_map(rows_of).collect()
}

/// A row that runs over hangs below its own text: a list item after its mark, a value after its label.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let paragraphs = text.split('\n').flat_map(|paragraph| {
        let after_mark = paragraph.chars().take_while(|&mark| " -".contains(mark) || seat_of(mark).is_some()).count();
        let after_label = paragraph.rfind("  ").map(|gap| paragraph[..gap].columns() + 2);
        let indent = after_label.filter(|&column| column < width * 2 / 3).unwrap_or(after_mark.min(width / 2));
        draw::wrap(paragraph, width, indent)
    });
    paragraphs.collect()
}

/// Each token in the text takes its player's colour.
fn with_tokens(text: &str, style: Style, theme: Theme) -> Row {
    let pieces = text.split_inclusive(|mark| seat_of(mark).is_some()).flat_map(|piece| {
        let seat = piece.chars().next_back().and_then(seat_of);
        let before = seat.and_then(|seat| piece.strip_suffix(token(seat))).unwrap_or(piece);
        [Span::styled(before.to_owned(), style)].into_iter().chain(seat.map(|seat| mark(seat, theme)))
    });
    pieces.collect()
}

fn seat_of(mark: char) -> Option<Seat> {
    Seat::ALL.into_iter().find(|&seat| token(seat) == mark)
}

/// A player's token, in running text.
pub fn mark(seat: Seat, theme: Theme) -> Span<'static> {
    Span::styled(token(seat).to_string(), theme.player(seat))
}

/// A player's token as a playing piece, three columns wide.
pub fn piece(seat: Seat, theme: Theme) -> Span<'static> {
    let (left, right) = if theme == Theme::Colourless { ('(', ')') } else { (' ', ' ') };
    Span::styled(format!("{left}{}{right}", token(seat)), theme.piece(seat))
}

/// The pieces of all who stand on one square, side by side. They shrink to a column each if `room` is short.
pub fn pieces(seats: &[Seat], room: u16, theme: Theme) -> Row {
    let is_roomy = seats.len() * 3 <= room.into();
    let pieces = seats.iter().map(|&seat| match is_roomy {
        true => piece(seat, theme),
        false => Span::styled(token(seat).to_string(), theme.piece(seat)),
    });
    pieces.collect()
}

pub fn clip(text: &str, width: u16) -> String {
    draw::clip(text, width.into())
}
