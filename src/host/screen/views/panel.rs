//! The open question, with a button for each answer.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Styled;
use ratatui::text::Span;

use crate::engine::Seat;
use crate::host::screen::canvas::{Canvas, Carve, cells};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::theme::Theme;
use crate::view::draw::Columns;
use crate::view::table::Table;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone};

#[derive(Default)]
pub struct Panel {
    /// Whose question it is.
    pub seat: Option<Seat>,
    pub text: Vec<Line>,
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub marked: Option<usize>,
    /// In the top corner, when no button is marked.
    pub aside: String,
}

pub struct Button {
    pub key: Key,
    pub label: String,
    /// Shown if there is room.
    pub detail: Option<String>,
    /// Whether it is marked until the mark is moved.
    pub is_usual: bool,
    /// One that is not possible is greyed, and pressing it says why.
    pub is_possible: bool,
}

impl Button {
    pub fn new(key: Key, label: impl Into<String>) -> Self {
        Self { key, label: label.into(), detail: None, is_usual: false, is_possible: true }
    }
}

/// "Enter: Buy Delhi".
pub fn enter_does(language: Language, action: &str) -> String {
    say!(language, screen_enter_does, key = Key::Enter.cap(), action)
}

impl Panel {
    /// Draws the panel at the foot of `area`, which keeps the rest.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, table: &Table) {
        let (theme, width) = (canvas.theme, area.width.saturating_sub(2));
        let (text, buttons) = (prose::rows(&self.text, width, theme), self.button_rows(width, theme));
        let mut own = area.cut_bottom(cells(1 + (text.len() + buttons.len()).max(2)));
        canvas.fill(own, theme.panel());
        self.draw_rule(canvas, own.cut_top(1), table);
        let mut inside = own.inner(Margin::new(1, 0));
        for (mut row, buttons) in inside.cut_bottom(cells(buttons.len())).rows().zip(buttons) {
            for (key, face) in buttons {
                let place = row.cut_left(cells(face.columns()));
                canvas.draw(place, face);
                canvas.on_click(place, key);
                row.cut_left(1);
            }
        }
        canvas.lines(inside, text);
    }

    fn draw_rule(&self, canvas: &mut Canvas, mut row: Rect, table: &Table) {
        let theme = canvas.theme;
        let line = self.seat.map_or(theme.tone(Tone::Aside), |seat| theme.player(seat));
        canvas.draw(row, Span::styled("━".repeat(row.width.into()), line));
        row = row.inner(Margin::new(1, 0));
        let marked = self.marked.and_then(|index| self.buttons.get(index));
        let aside = marked.map_or(self.aside.clone(), |button| enter_does(canvas.language, &button.label));
        if !aside.is_empty() {
            let aside = Span::styled(format!(" {} ", clip(&aside, row.width * 2 / 3)), theme.panel());
            canvas.draw(row.cut_right(cells(aside.columns())), aside);
        }
        if let Some(seat) = self.seat {
            let name = format!(" {} ", clip(&table.player(seat).name, row.width.saturating_sub(6)));
            canvas.draw(row, Row::from(vec![prose::piece(seat, theme), Span::styled(name, theme.panel().bold())]));
        }
    }

    /// With details if everything then fits on one row.
    fn button_rows(&self, width: u16, theme: Theme) -> Vec<Vec<(Key, Row)>> {
        let flow = |with_details| {
            let mut rows: Vec<Vec<(Key, Row)>> = Vec::new();
            for (index, button) in self.buttons.iter().enumerate() {
                let face = face(button, self.marked == Some(index), with_details, theme);
                let used = |row: &[(Key, Row)]| row.iter().map(|(_, face)| face.columns() + 1).sum::<usize>();
                match rows.last_mut().filter(|row| used(row) + face.columns() <= width.into()) {
                    Some(row) => row.push((button.key, face)),
                    None => rows.push(vec![(button.key, face)]),
                }
            }
            rows
        };
        Some(flow(true)).filter(|rows| rows.len() <= 1).unwrap_or_else(|| flow(false))
    }
}

fn face(button: &Button, is_marked: bool, with_detail: bool, theme: Theme) -> Row {
    const LONGEST_LABEL: u16 = 28;
    let (style, cap) = match (is_marked, button.is_possible) {
        (true, _) => (theme.spotlight(), theme.spotlight().bold()),
        (false, true) => (theme.button(), theme.accent()),
        (false, false) => (theme.button().dim(), theme.button().dim()),
    };
    let (open, close) = if theme.has_surfaces() || is_marked { (" ", " ") } else { ("[", "]") };
    let detail = button.detail.as_ref().filter(|_| with_detail).map(|detail| format!(", {detail}"));
    let label = format!(" {}{}", clip(&button.label, LONGEST_LABEL), detail.unwrap_or_default());
    let spans = [open.into(), Span::styled(button.key.cap(), cap), label.trim_end().to_owned().into(), close.into()];
    Row::from_iter(spans).set_style(style)
}
