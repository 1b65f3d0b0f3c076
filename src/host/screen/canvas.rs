//! One frame: its cells, and what a click on each would do. Whatever falls outside an area is cut off.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::key::Key;
use super::theme::Theme;
use crate::view::draw::spaced;
use crate::view::wording::language::Language;

pub struct Canvas {
    pub theme: Theme,
    pub language: Language,
    buffer: Buffer,
    targets: Vec<(Rect, Key)>,
}

impl Canvas {
    pub fn new(area: Rect, theme: Theme, language: Language) -> Self {
        let mut buffer = Buffer::empty(area);
        buffer.set_style(area, theme.table());
        Self { theme, language, buffer, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The cells of each row, without those that a wide character covers.
    pub fn rows(&self) -> impl Iterator<Item = Vec<&Cell>> {
        self.buffer.content.chunks(usize::from(self.area().width.max(1))).map(|row| {
            let next = |&x: &usize| Some(x + usize::from(row[x].cell_width().max(1))).filter(|&x| x < row.len());
            std::iter::successors(Some(0), next).map(|x| &row[x]).collect()
        })
    }

    pub fn draw<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        let mut line = line.into();
        line.spans.iter_mut().for_each(|span| span.content = spaced(&span.content).into());
        self.widget(area, line);
    }

    /// Any text in it has to be [`spaced`].
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), &mut self.buffer);
    }

    /// Covers whatever was there, for the mouse too.
    pub fn fill(&mut self, area: Rect, style: Style) {
        self.widget(area, Clear);
        self.buffer.set_style(area, style);
        self.on_click(area, Key::Other);
    }

    /// One line a row, from the top.
    pub fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (row, line) in area.rows().zip(lines) {
            self.draw(row, line);
        }
    }

    pub fn on_click(&mut self, area: Rect, key: Key) {
        self.targets.push((area, key));
    }

    pub fn key_at(&self, place: Position) -> Key {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map_or(Key::Other, |&(_, key)| key)
    }
}

/// Cuts pieces off an area, which keeps the rest. A piece is as large as was asked, or all that is left.
pub trait Carve {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
}

impl Carve for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let piece = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (piece.bottom(), self.height - piece.height);
        piece
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let piece = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (piece.right(), self.width - piece.width);
        piece
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }
}

/// The middle of `area`, at most this large.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// A count of rows or columns, as areas measure them.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The first of `room` rows to show, out of `count`, so that row `focus` is in the middle if it can be.
pub fn first_visible(focus: usize, count: usize, room: usize) -> usize {
    focus.saturating_sub(room / 2).min(count.saturating_sub(room))
}
