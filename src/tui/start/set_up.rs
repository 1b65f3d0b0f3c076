//! The form on which a game is set up. Enter alone starts it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::terms::{Term, Terms};
use crate::names::{self, BadText};
use crate::rules::Seat;
use crate::session::{Entrant, Plan};
use crate::tui::app::{Afterwards, Exit};
use crate::tui::canvas::{Canvas, Carve, cells, centred};
use crate::tui::key::{Key, Way};
use crate::tui::prose::{self, Row, clip};
use crate::tui::views::{bars, wordmark};
use crate::words::screen::{self, keys};
use crate::words::{self, Tone, refusals};

const WIDTH: u16 = 70;
const LABEL_WIDTH: u16 = 26;
const ARROW_WIDTH: u16 = 3;
const CURSOR: &str = "_";

pub struct SetUp {
    terms: Terms,
    /// A term's place in the list; one past the last is the button that starts the game.
    marked: usize,
    /// Whether the marked row has just been typed in, so that Enter ends the typing.
    is_typing: bool,
    trouble: Option<String>,
}

impl SetUp {
    pub fn new(plan: Plan, entrants: &[Entrant]) -> Self {
        Self { terms: Terms::new(plan, entrants), marked: 0, is_typing: false, trouble: None }
    }

    pub fn press(&mut self, key: Key) -> Option<Exit> {
        let (was_typing, buttons_row) = (std::mem::take(&mut self.is_typing), self.terms.list().len());
        self.trouble = None;
        if let Key::Row(row) | Key::Turn(row, _) = key {
            self.marked = row;
        }
        match (key, self.term()) {
            (Key::Escape, _) => return Some(Exit::Back),
            (Key::Enter, _) if was_typing => self.marked += 1,
            (Key::Enter, _) | (Key::Row(_) | Key::Char(' '), None) => return self.start(),
            (Key::Char(letter), Some(Term::Player(seat))) => self.write(seat, &letter.to_string(), was_typing),
            (Key::Backspace, Some(Term::Player(seat))) => self.erase(seat),
            (Key::Char(digit @ '0'..='9'), Some(Term::RoundLimit)) => {
                let so_far = if was_typing { self.terms.round_limit() } else { 0 };
                self.write_limit(so_far * 10 + digit.to_digit(10).unwrap_or(0));
            }
            (Key::Backspace, Some(Term::RoundLimit)) => self.write_limit(self.terms.round_limit() / 10),
            (Key::Char('q' | 'Q'), _) => return Some(Exit::Close(Afterwards::Nothing)),
            (Key::Right | Key::Char(' ') | Key::Turn(_, Way::On), Some(term)) => self.terms.turn(term, Way::On),
            (Key::Left | Key::Turn(_, Way::Back), Some(term)) => self.terms.turn(term, Way::Back),
            _ => self.marked = key.vertical().map_or(self.marked, |way| way.round(Some(self.marked), buttons_row + 1)),
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(Term::Player(seat)) = self.term() {
            self.trouble = None;
            self.write(seat, names::trim(text), self.is_typing);
        }
    }

    fn term(&self) -> Option<Term> {
        self.terms.list().get(self.marked).copied()
    }

    fn name(&self, seat: Seat) -> Option<&str> {
        if let Some(Entrant::Person(name)) = &self.terms.entrants[seat.index()] { Some(name) } else { None }
    }

    /// Begins a name afresh or `goes_on` with it, unless it could then never be one.
    fn write(&mut self, seat: Seat, text: &str, goes_on: bool) {
        let name = self.name(seat).filter(|_| goes_on).unwrap_or_default().to_owned() + text;
        let written = names::name(&name);
        self.is_typing = goes_on || written.is_ok();
        match written {
            Err(BadText::Blank) => {}
            Err(why) => self.trouble = Some(refusals::bad_name(why)),
            Ok(_) => self.terms.entrants[seat.index()] = Some(Entrant::Person(words::harmless(&name))),
        }
    }

    fn write_limit(&mut self, rounds: u32) {
        self.trouble = self.terms.limit_rounds(rounds).err().map(|misread| refusals::misread(None, &misread));
        self.is_typing = true;
    }

    fn erase(&mut self, seat: Seat) {
        if let Some(Entrant::Person(name)) = &mut self.terms.entrants[seat.index()] {
            name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            self.is_typing = true;
        }
    }

    fn start(&mut self) -> Option<Exit> {
        let started = self.terms.start();
        self.trouble = started.as_ref().err().map(|why| refusals::bad_seating(*why));
        started.ok().map(|entrance| Exit::Game(entrance.into()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, mut area, terms) = (canvas.theme, canvas.area(), self.terms.list());
        let enter = if self.is_typing { keys::NEXT_SEAT } else { keys::START };
        bars::keys(canvas, area.cut_bottom(1), &[enter, keys::CHOOSE, keys::CHANGE, keys::BACK]);

        let name = wordmark::small(words::game(self.terms.plan.edition.game()));
        let form_height = cells(terms.len()) + 5;
        let mut page = centred(area, WIDTH, cells(name.len()) + form_height + 2);
        let tip = self.term().map(|term| Tone::Aside.line(self.terms.tip(term)));
        let tip = self.trouble.as_ref().map(|trouble| Tone::Loss.line(trouble)).or(tip);
        canvas.lines(page.cut_bottom(2), prose::rows(tip.as_slice(), WIDTH, theme).into_iter().map(Row::centered));
        let form = page.cut_bottom(form_height);
        if usize::from(page.height) >= name.len() {
            canvas.lines(page, name.into_iter().map(|row| row.style(theme.accent()).centered()));
        }

        canvas.fill(form, theme.panel());
        let mut inside = form.inner(Margin::new(1, 1));
        for (index, &term) in terms.iter().enumerate() {
            inside.cut_top(u16::from(term == Term::Edition));
            self.draw_term(canvas, inside.cut_top(1), index, term);
        }
        let label = if theme.has_surfaces() {
            format!("  {}  ", screen::START_GAME)
        } else {
            format!("[ {} ]", screen::START_GAME)
        };
        let button = centred(inside.cut_bottom(1), cells(label.width()), 1);
        canvas.draw(
            button,
            Span::styled(label, if self.term().is_none() { theme.spotlight() } else { theme.button() }.bold()),
        );
        canvas.on_click(button, Key::Row(terms.len()));
    }

    fn draw_term(&self, canvas: &mut Canvas, mut row: Rect, index: usize, term: Term) {
        let (theme, is_marked) = (canvas.theme, index == self.marked);
        let seat = if let Term::Player(seat) = term { Some(seat) } else { None };
        let piece = seat.map(|seat| prose::piece(seat, theme));
        let label =
            Row::from_iter([" ".into()].into_iter().chain(piece).chain([format!(" {}", Terms::label(term)).into()]));
        canvas.on_click(row, Key::Row(index));
        canvas.draw(row.cut_left(LABEL_WIDTH), label);
        if is_marked {
            canvas.fill(row, theme.spotlight());
        }
        for (place, arrow, way) in
            [(row.cut_left(ARROW_WIDTH), "‹", Way::Back), (row.cut_right(ARROW_WIDTH), "›", Way::On)]
        {
            canvas.draw(place, Row::from(arrow).centered());
            canvas.on_click(place, Key::Turn(index, way));
        }

        let (value, name) = (self.terms.value(term), seat.and_then(|seat| self.name(seat)));
        let is_unset = name == Some("") || seat.is_some_and(|seat| self.terms.entrants[seat.index()].is_none());
        let text = match name.filter(|_| is_marked) {
            Some("") => format!("{CURSOR} {}", screen::NAME_WANTED),
            Some(name) if self.is_typing => tail(name, row.width.saturating_sub(1)).to_owned() + CURSOR,
            _ => clip(&value, row.width),
        };
        let style = if is_unset && !is_marked { theme.tone(Tone::Aside) } else { Style::new().bold() };
        canvas.draw(row, Span::styled(text, style));
    }
}

/// As much of the end of `text` as fits, which is where the typing is.
fn tail(text: &str, width: u16) -> &str {
    let mut ends = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    ends.find(|end| end.width() <= width.into()).unwrap_or_default()
}
