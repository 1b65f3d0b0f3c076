//! A page of text that lies over the table, and scrolls.

use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Block, BorderType, Padding};

use crate::session::{Game, Session};
use crate::tui::canvas::{Canvas, cells, centred};
use crate::tui::key::Key;
use crate::tui::prose::{self, Row, clip};
use crate::tui::theme::Theme;
use crate::tui::views::{log, report};
use crate::words::{Line, Tone, closing, rulebook, screen, status};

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

/// The game must not change while a sheet is open.
pub struct Sheet {
    pub topic: Topic,
    /// Laid out for `page`.
    rows: Vec<Row>,
    page: Size,
    /// The first row in view. It may be past the end, which is where it then stays when the window is resized.
    top: usize,
}

impl Sheet {
    pub fn new(topic: Topic) -> Self {
        let top = if matches!(topic, Topic::Log(_)) { usize::MAX } else { 0 };
        Self { topic, rows: Vec::new(), page: Size::ZERO, top }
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

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session) {
        let theme = canvas.theme;
        let area = centred(area, WIDEST, area.height);
        let page = frame().inner(area).as_size();
        if page != self.page {
            (self.rows, self.page) = (self.lay_out(session, page, theme), page);
        }
        let area = centred(area, area.width, cells(self.rows.len()).saturating_add(2));
        let (first, last) = (self.first_row(), (self.first_row() + usize::from(page.height)).min(self.rows.len()));
        let title = format!(" {} ", clip(&self.title(session), page.width.saturating_sub(2)));
        let mut frame = frame()
            .border_style(theme.tone(Tone::Aside))
            .title(Row::styled(title, theme.accent().not_dim()).centered());
        if self.rows.len() > page.height.into() {
            let place = format!(" {} ", screen::rows_in_view(first + 1, last, self.rows.len()));
            frame = frame.title_bottom(Row::from(place).right_aligned());
        }
        canvas.fill(area, theme.panel());
        canvas.lines(frame.inner(area), self.rows[first..last].iter().cloned());
        canvas.draw(area, frame);
    }

    fn first_row(&self) -> usize {
        self.top.min(self.rows.len().saturating_sub(self.page.height.into()))
    }

    fn title(&self, session: &Session) -> String {
        match self.topic {
            Topic::Help(_) => screen::HELP_TITLE.to_owned(),
            Topic::Hint(_) => screen::HINT_TITLE.to_owned(),
            Topic::Log(_) => screen::LOG_TITLE.to_owned(),
            Topic::Rules => screen::RULES_TITLE.to_owned(),
            Topic::Show => screen::show_title(session.edition().game()).to_owned(),
            Topic::Report => session.game().outcome().map(|end| closing::headline(session, end)).unwrap_or_default(),
        }
    }

    fn lay_out(&self, session: &Session, page: Size, theme: Theme) -> Vec<Row> {
        match &self.topic {
            Topic::Help(lines) | Topic::Hint(lines) => prose::rows(lines, page.width, theme),
            Topic::Log(told) => log::whole(session, *told, page.width, theme),
            Topic::Rules => prose::rows(&rulebook::rules(session.edition()), page.width, theme),
            Topic::Show => show(session, page.width, theme),
            Topic::Report => session.game().outcome().map_or(Vec::new(), |end| report::rows(session, end, page, theme)),
        }
    }
}

fn frame() -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1))
}

/// In Business, two players side by side.
fn show(session: &Session, width: u16, theme: Theme) -> Vec<Row> {
    const GAP: u16 = 2;
    let lines = status::show(session);
    let Game::Business(_) = session.game() else { return prose::rows(&lines, width, theme) };
    let column = width.saturating_sub(GAP) / 2;
    let players: Vec<&[Line]> = lines.chunk_by(|_, next| next.tone != Tone::Heading).collect();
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
        row.push_span(" ".repeat(usize::from(column).saturating_sub(row.width())));
        row.extend(right.get(index).cloned().into_iter().flatten());
        row
    });
    rows.collect()
}
