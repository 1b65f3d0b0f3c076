//! A page of text that lies over the table, and scrolls.

use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Block, BorderType, Padding};

use crate::host::screen::canvas::{Canvas, cells, centred};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::theme::Theme;
use crate::host::screen::views::{log, report};
use crate::view::draw::{Columns, spaced};
use crate::view::game::{self, GameView};
use crate::view::table::report::Report;
use crate::view::table::sheet::Sheet;
use crate::view::wording::language::say;
use crate::view::wording::text::{Line, Tone};

/// Longer rows are hard to read.
const WIDEST: u16 = 120;
const WHEEL_ROWS: usize = 3;

#[derive(Clone, PartialEq, Eq)]
pub enum Topic {
    Help(Vec<Line>),
    Hint(Vec<Line>),
    /// Up to this many entries of the story.
    Log(usize),
    Report,
    Rules,
    Show,
}

/// The game must not change while one is open.
pub struct Overlay {
    pub topic: Topic,
    /// Laid out for `page`.
    title: String,
    rows: Vec<Row>,
    page: Size,
    /// The first row in view. It may be past the end, which is where it then stays when the window is resized.
    top: usize,
}

impl Overlay {
    pub fn new(topic: Topic) -> Self {
        let top = if matches!(topic, Topic::Log(_)) { usize::MAX } else { 0 };
        Self { topic, title: String::new(), rows: Vec::new(), page: Size::ZERO, top }
    }

    /// Whether the key was one that scrolls.
    pub fn scroll(&mut self, key: Key) -> bool {
        let (top, page) = (self.first_row(), usize::from(self.page.height.saturating_sub(1)));
        self.top = match key {
            Key::Up => top.saturating_sub(1),
            Key::Down => top + 1,
            Key::WheelUp => top.saturating_sub(WHEEL_ROWS),
            Key::WheelDown => top + WHEEL_ROWS,
            Key::PageUp => top.saturating_sub(page),
            Key::PageDown => top + page,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        };
        true
    }

    /// Whether this is a hint, and short enough to lie in `area` with the board in view around it.
    pub fn suits(&self, area: Rect, theme: Theme) -> bool {
        let page = frame().inner(area);
        matches!(&self.topic, Topic::Hint(lines) if prose::rows(lines, page.width, theme).len() <= page.height.into())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, view: GameView) {
        let theme = canvas.theme;
        let area = centred(area, WIDEST, area.height);
        let page = frame().inner(area).as_size();
        if page != self.page {
            ((self.title, self.rows), self.page) = (self.lay_out(view, page, theme), page);
        }
        let area = centred(area, area.width, cells(self.rows.len()).saturating_add(2));
        let (first, last) = (self.first_row(), (self.first_row() + usize::from(page.height)).min(self.rows.len()));
        let title = format!(" {} ", clip(&self.title, page.width.saturating_sub(2)));
        let mut frame = frame()
            .border_style(theme.tone(Tone::Aside))
            .title(Row::styled(spaced(&title), theme.accent().not_dim()).centered());
        if self.rows.len() > page.height.into() {
            let place = format!(
                " {} ",
                say!(view.language, screen_rows_in_view, first = first + 1, last, rows = self.rows.len())
            );
            frame = frame.title_bottom(Row::from(spaced(&place)).right_aligned());
        }
        canvas.fill(area, theme.panel());
        canvas.lines(frame.inner(area), self.rows[first..last].iter().cloned());
        canvas.widget(area, frame);
    }

    fn first_row(&self) -> usize {
        self.top.min(self.rows.len().saturating_sub(self.page.height.into()))
    }

    /// The title and the rows.
    fn lay_out(&self, view: GameView, page: Size, theme: Theme) -> (String, Vec<Row>) {
        let (language, rows) = (view.language, |lines: &[Line]| prose::rows(lines, page.width, theme));
        match (&self.topic, view.session.game().outcome()) {
            (Topic::Help(lines), _) => (say!(language, screen_help_title), rows(lines)),
            (Topic::Hint(lines), _) => (say!(language, screen_hint_title), rows(lines)),
            (Topic::Log(told), _) => (say!(language, screen_log_title), log::whole(view, *told, page.width, theme)),
            (Topic::Rules, _) => {
                let rules = game::rules(language, view.session.edition());
                (rules.title.clone(), rows(&rules.lines()))
            }
            (Topic::Show, _) => (view.show().title, side_by_side(&view.show(), page.width, theme)),
            (Topic::Report, Some(outcome)) => {
                (view.headline(outcome), report::rows(&Report::of(view, outcome), page, theme))
            }
            (Topic::Report, None) => Default::default(),
        }
    }
}

fn frame() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
}

/// Sections of many figures stand two abreast.
fn side_by_side(sheet: &Sheet, width: u16, theme: Theme) -> Vec<Row> {
    const GAP: u16 = 2;
    if sheet.sections.iter().all(|section| section.facts.len() <= 1) {
        return prose::rows(&sheet.lines(), width, theme);
    }
    let column = width.saturating_sub(GAP) / 2;
    let players: Vec<Vec<Line>> = sheet.sections.iter().map(|section| section.lines()).collect();
    let pairs = players.chunks(2).map(|pair| {
        let fact = |side: usize, index: usize| {
            let line = pair.get(side).and_then(|lines| lines.get(index));
            prose::rows(line.map(|line| line.tone.line(line.text.trim_start())).as_slice(), column, theme)
        };
        (0..pair[0].len()).flat_map(|index| beside(&fact(0, index), &fact(1, index), column + GAP)).collect::<Vec<_>>()
    });
    pairs.collect::<Vec<_>>().join(&Row::default())
}

/// The rows of `right` begin at `column`.
fn beside(left: &[Row], right: &[Row], column: u16) -> Vec<Row> {
    let rows = (0..left.len().max(right.len())).map(|index| {
        let mut row = left.get(index).cloned().unwrap_or_default();
        row.push_span(" ".repeat(usize::from(column).saturating_sub(row.columns())));
        row.extend(right.get(index).cloned().into_iter().flatten());
        row
    });
    rows.collect()
}
