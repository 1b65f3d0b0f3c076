//! The first screen: a game to go on with, a new one, or play on phones.

use std::path::PathBuf;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::SetUp;
use crate::dice::Dice;
use crate::edition::{self, GameKind};
use crate::rules::Face;
use crate::rules::business::Colour;
use crate::session::{self, Keeping, OnFailure, Plan, Session};
use crate::tui::app::{Afterwards, Entrance, Exit};
use crate::tui::canvas::{Canvas, Carve, cells, centred};
use crate::tui::key::Key;
use crate::tui::prose::{self, Row, clip};
use crate::tui::views::{bars, dice, wordmark};
use crate::words::screen::{self, keys};
use crate::words::{self, Tone, chooser, saves};

const WIDTH: u16 = 76;
const NAME_WIDTH: u16 = 27;

pub struct Menu {
    items: Vec<Item>,
    marked: usize,
    keeping: Keeping,
    trouble: Option<String>,
}

enum Item {
    Game(GameKind),
    Family,
    Phones,
    Continue { path: PathBuf, summary: String },
}

impl Menu {
    /// The items have the numbers that the line chooser gives them.
    pub fn new(keeping: Keeping) -> Self {
        let mut items = vec![Item::Game(GameKind::Race), Item::Game(GameKind::Business), Item::Family, Item::Phones];
        let unfinished = session::latest_unfinished();
        let marked = if unfinished.is_some() { items.len() } else { 0 };
        items.extend(unfinished.map(|(path, game)| Item::Continue { path, summary: saves::summary(&game) }));
        Self { items, marked, keeping, trouble: None }
    }

    pub fn press(&mut self, key: Key) -> Option<Exit> {
        self.trouble = None;
        if let Some(way) = key.vertical() {
            self.marked = way.round(Some(self.marked), self.items.len());
        }
        match key {
            Key::Enter | Key::Char(' ') => self.open(self.marked),
            Key::Row(row) => self.open(row),
            Key::Char('q') => Some(Exit::Close(Afterwards::Nothing)),
            _ => self.open(key.index()?),
        }
    }

    fn open(&mut self, index: usize) -> Option<Exit> {
        let (edition, shuffle) = match self.items.get(index)? {
            Item::Game(game) => (edition::classic(*game), false),
            // The first seat has an edge in this edition.
            Item::Family => (edition::family(), true),
            Item::Phones => return Some(Exit::Close(Afterwards::Phones)),
            Item::Continue { path, .. } => {
                let resumed = Session::resume(path, OnFailure::PlayOn);
                self.trouble = resumed.as_ref().err().map(|error| saves::load_error(path, error));
                return resumed.ok().map(|session| Exit::Game(Entrance::Resumed(session).into()));
            }
        };
        self.marked = index;
        let plan = Plan { edition, dice: Dice::new(None), shuffle, keeping: self.keeping.clone() };
        Some(Exit::SetUp(SetUp::new(plan, &[]).into()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, mut area) = (canvas.theme, canvas.area());
        bars::keys(canvas, area.cut_bottom(1), &[keys::CHOOSE, keys::OPEN, keys::LEAVE]);
        draw_border(canvas, area.cut_top(1));
        draw_border(canvas, area.cut_bottom(1));

        let trouble = self.trouble.iter().map(|trouble| Tone::Loss.line(trouble)).collect::<Vec<_>>();
        let trouble = prose::rows(&trouble, WIDTH.min(area.width), theme);
        let pitch = if trouble.is_empty() && area.height >= 20 { 2 } else { 1 };
        let list_height = cells(self.items.len() - 1) * pitch + 3;
        let mut page = centred(area, WIDTH, dice::HEIGHT + 3 + list_height + cells(trouble.len()));

        let name = wordmark::large(env!("CARGO_PKG_NAME"));
        let mut banner = centred(page.cut_top(dice::HEIGHT), cells(name[0].width()) + 4 + dice::width(2), dice::HEIGHT);
        dice::draw(canvas, banner.cut_right(dice::width(2)), &[Face::ALL[4], Face::ALL[5]], 2);
        canvas.lines(banner, name.into_iter().map(|row| row.style(theme.accent())));
        canvas
            .draw(centred(page.cut_top(3), WIDTH, 1), Row::styled(screen::TAGLINE, theme.tone(Tone::Aside)).centered());

        let list = page.cut_top(list_height);
        canvas.fill(list, theme.panel());
        for (index, row) in list.inner(Margin::new(1, 1)).rows().step_by(pitch.into()).enumerate() {
            self.draw_item(canvas, row, index);
        }
        canvas.lines(page, trouble);
    }

    fn draw_item(&self, canvas: &mut Canvas, mut row: Rect, index: usize) {
        let (name, blurb) = match &self.items[index] {
            Item::Game(game) => (words::game(*game), words::game_blurb(*game)),
            Item::Family => (chooser::FAMILY, chooser::FAMILY_BLURB),
            Item::Phones => (chooser::PHONES, chooser::PHONES_BLURB),
            Item::Continue { summary, .. } => (chooser::CONTINUE, summary.as_str()),
        };
        let theme = canvas.theme;
        let (number, aside) = match index == self.marked {
            true => {
                canvas.fill(row, theme.spotlight());
                (Style::new(), Style::new())
            }
            false => (theme.accent(), theme.tone(Tone::Aside)),
        };
        canvas.on_click(row, Key::Row(index));
        let name = vec![Span::styled(format!(" {}  ", index + 1), number), Span::styled(name, Style::new().bold())];
        canvas.draw(row.cut_left(NAME_WIDTH), ratatui::text::Line::from(name));
        canvas.draw(row, Span::styled(clip(blurb, row.width), aside));
    }
}

/// A row of colour bands, as on the edge of a board.
fn draw_border(canvas: &mut Canvas, mut row: Rect) {
    const BAND: u16 = 7;
    let colours = [Colour::Pink, Colour::Blue, Colour::Green, Colour::Yellow, Colour::Red].into_iter().cycle();
    for colour in colours.take(usize::from(row.width / BAND) + 1) {
        canvas.fill(row.cut_left(BAND + 1).cut_left(BAND), canvas.theme.colour(colour));
    }
}
