//! The first screen: a game to go on with, a new one, or play on phones.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::engine::Face;
use crate::host::files::saves::{self, Keeping};
use crate::host::plan::{self, Destination, Plan, Start};
use crate::host::screen::canvas::{Canvas, Carve, cells, centred};
use crate::host::screen::controls::Control;
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::route::{Afterwards, Entrance, Exit};
use crate::host::screen::views::{bars, dice, wordmark};
use crate::view::draw::Columns;
use crate::view::saves::{cannot_open, passed_over};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::Tone;

const WIDTH: u16 = 80;
const NAME_WIDTH: u16 = 27;

pub struct Menu {
    language: Language,
    items: Vec<Start>,
    marked: usize,
    keeping: Keeping,
    trouble: Option<String>,
}

impl Menu {
    /// The items have the numbers that the line chooser gives them.
    pub fn new(language: Language, keeping: Keeping) -> Self {
        let mut menu = Self { language, items: plan::starts(language), marked: 0, keeping, trouble: None };
        if let Some(Start { leads_to: Destination::Unfinished(game), .. }) = menu.items.last() {
            menu.marked = menu.items.len() - 1;
            menu.trouble = game.passed_over.first().map(|(path, why)| passed_over(language, &saves::name(path), why));
        }
        menu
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
        let entrance = match &self.items.get(index)?.leads_to {
            Destination::New(offer) => Entrance::SetUp(Plan::chosen(offer.clone(), self.keeping.clone())),
            Destination::Phones => return Some(Exit::Close(Afterwards::Phones)),
            Destination::Unfinished(_) => self.resume()?,
        };
        self.marked = index;
        Some(Exit::To(entrance.into()))
    }

    /// If the game has been taken or spoilt in the meantime, the menu says so and looks for one again.
    fn resume(&mut self) -> Option<Entrance> {
        let Destination::Unfinished(game) = self.items.pop()?.leads_to else { return None };
        let name = saves::name(&game.path);
        let session = game.resume().inspect_err(|why| {
            let trouble = Some(cannot_open(self.language, &name, why));
            *self = Self { trouble, ..Self::new(self.language, self.keeping.clone()) };
        });
        session.ok().map(|session| Entrance::Play(Plan::after(&session), session))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, mut area) = (canvas.theme, canvas.area());
        bars::keys(canvas, area.cut_bottom(1), &[Control::Choose, Control::Open, Control::Leave]);
        draw_border(canvas, area.cut_top(1));
        draw_border(canvas, area.cut_bottom(1));

        let trouble = self.trouble.iter().map(|trouble| Tone::Loss.line(trouble)).collect::<Vec<_>>();
        let trouble = prose::rows(&trouble, WIDTH.min(area.width), theme);
        let pitch =
            if trouble.is_empty() && area.height >= dice::HEIGHT + 4 + 2 * cells(self.items.len()) { 2 } else { 1 };
        let list_height = cells(self.items.len() - 1) * pitch + 3;
        let mut page = centred(area, WIDTH, dice::HEIGHT + 3 + list_height + cells(trouble.len()));

        let name = wordmark::large(env!("CARGO_PKG_NAME"));
        let mut banner =
            centred(page.cut_top(dice::HEIGHT), cells(name[0].columns()) + 4 + dice::width(2), dice::HEIGHT);
        dice::draw(canvas, banner.cut_right(dice::width(2)), &[Face::ALL[4], Face::ALL[5]], 2);
        canvas.lines(banner, name.into_iter().map(|row| row.style(theme.accent())));
        canvas.draw(
            centred(page.cut_top(3), WIDTH, 1),
            Row::styled(say!(self.language, screen_tagline), theme.tone(Tone::Aside)).centered(),
        );

        let list = page.cut_top(list_height);
        canvas.fill(list, theme.panel());
        for (index, row) in list.inner(Margin::new(1, 1)).rows().step_by(pitch.into()).enumerate() {
            self.draw_item(canvas, row, index);
        }
        canvas.lines(page, trouble);
    }

    fn draw_item(&self, canvas: &mut Canvas, mut row: Rect, index: usize) {
        let Start { title, blurb, .. } = &self.items[index];
        let theme = canvas.theme;
        let (number, aside) = match index == self.marked {
            true => {
                canvas.fill(row, theme.spotlight());
                (Style::new(), Style::new())
            }
            false => (theme.accent(), theme.tone(Tone::Aside)),
        };
        canvas.on_click(row, Key::Row(index));
        let name = vec![Span::styled(format!(" {}  ", index + 1), number), Span::styled(title, Style::new().bold())];
        canvas.draw(row.cut_left(NAME_WIDTH), ratatui::text::Line::from(name));
        canvas.draw(row, Span::styled(clip(blurb, row.width), aside));
    }
}

/// A row of colour bands, as on the edge of a board.
fn draw_border(canvas: &mut Canvas, mut row: Rect) {
    const BAND: u16 = 7;
    let colours = ["pink", "blue", "green", "yellow", "red"].into_iter().cycle();
    for colour in colours.take(usize::from(row.width / BAND) + 1) {
        canvas.fill(row.cut_left(BAND + 1).cut_left(BAND), canvas.theme.colour(colour));
    }
}
