//! The form on which a game is set up. Enter alone starts it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;

use super::seats::SeatRows;
use crate::engine::names::{self, BadText};
use crate::engine::{MIN_SEATS, Seat};
use crate::host::plan::Plan;
use crate::host::screen::canvas::{Canvas, Carve, cells, centred, first_visible};
use crate::host::screen::controls::Control;
use crate::host::screen::key::{Key, Way};
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::route::{Afterwards, Entrance, Exit};
use crate::host::screen::views::{bars, wordmark};
use crate::play::player::Player;
use crate::view::draw::Columns;
use crate::view::editions::length::Length;
use crate::view::forms::field::{FormField, Input};
use crate::view::forms::form::{self, Form};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Tone, sentences};

const WIDTH: u16 = 70;
const LABEL_WIDTH: u16 = 30;
const ARROW_WIDTH: u16 = 3;
/// The margins of the form, and its button.
const AROUND_ROWS: u16 = 4;
const CURSOR: &str = "_";

pub struct SetUp {
    language: Language,
    plan: Plan,
    seats: SeatRows,
    /// An item's place in the list; one past the last is the button that starts the game.
    marked: usize,
    /// What is being typed in the marked row. It is taken when the row is left.
    typed: Option<String>,
    trouble: Option<String>,
}

enum Item {
    Seat(Seat),
    /// With the heading above it, if it begins a group.
    Field(FormField, Option<String>),
}

impl SetUp {
    pub fn new(language: Language, plan: Plan) -> Self {
        let mut plan = plan.with_all_editions();
        // A game for two starts as one against the computer, and one for more with that many people.
        plan.draft.counts_seats |= *plan.draft.edition().players().start() == MIN_SEATS;
        let seats = SeatRows::new(language, &plan.draft);
        plan.draft.unseat_all();
        plan.draft.counts_seats = true;
        Self { language, plan, seats, marked: 0, typed: None, trouble: None }
    }

    pub fn press(&mut self, key: Key) -> Option<Exit> {
        self.trouble = None;
        let (items, was_typing) = (self.items(), self.typed.is_some());
        match (key, items.get(self.marked)) {
            (Key::Escape, _) if !was_typing => return Some(Exit::Back),
            (Key::Escape, _) => self.typed = None,
            (Key::Char(letter), Some(item)) if item.takes(letter) => self.write(&letter.to_string()),
            (Key::Backspace, Some(item)) => self.erase(item),
            _ if !self.take_typed() => {}
            (Key::Enter, _) if was_typing => self.marked += 1,
            (Key::Enter, _) | (Key::Char(' '), None) => return self.start(),
            (Key::Row(row), _) if row == items.len() => return self.start(),
            (Key::Row(row), _) => self.marked = row,
            (Key::Turn(row, way), _) => self.turn(row, way),
            (Key::Right | Key::Char(' '), Some(_)) => self.turn(self.marked, Way::On),
            (Key::Left, Some(_)) => self.turn(self.marked, Way::Back),
            _ if key.folded() == Control::Leave.key() => return Some(Exit::Close(Afterwards::Nothing)),
            _ => self.marked = key.vertical().map_or(self.marked, |way| way.round(Some(self.marked), items.len() + 1)),
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        if self.items().get(self.marked).is_some_and(|item| item.takes('0')) {
            self.trouble = None;
            self.write(names::trim(text));
        }
    }

    fn items(&self) -> Vec<Item> {
        let Form { game, house_rules } = Form::of(self.language, &self.plan.draft);
        let groups = house_rules.into_iter().map(|group| (group.heading, group.fields));
        let fields = [(String::new(), game)].into_iter().chain(groups).flat_map(|(heading, fields)| {
            let mut heading = Some(heading);
            fields.into_iter().map(move |field| Item::Field(field, heading.take()))
        });
        Seat::ALL.into_iter().map(Item::Seat).chain(fields).collect()
    }

    /// Adds to what is typed, unless that could then never be a name or a number.
    fn write(&mut self, text: &str) {
        let typed = self.typed.clone().unwrap_or_default() + text;
        match names::name(&typed) {
            Ok(_) => self.typed = Some(crate::view::wording::text::harmless(&typed)),
            Err(BadText::Blank) => {}
            Err(why) => self.trouble = Some(form::bad_name(self.language, why)),
        }
    }

    fn erase(&mut self, item: &Item) {
        let so_far = match item {
            Item::Seat(seat) => self.seats.name(*seat),
            Item::Field(field, _) => Some(field.value.as_str()).filter(|_| item.takes('0')),
        };
        self.typed = self.typed.take().or(so_far.map(String::from)).map(|mut typed| {
            typed.truncate(typed.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
            typed
        });
    }

    /// False if what was typed is no value, and stays to be corrected.
    fn take_typed(&mut self) -> bool {
        match (self.typed.take(), self.items().get(self.marked)) {
            (Some(typed), Some(Item::Seat(seat))) => self.seats.seat(*seat, Player::person(&typed).ok()),
            (Some(typed), Some(Item::Field(field, _))) if !typed.is_empty() => {
                self.set(field, &typed);
                self.typed = self.trouble.is_some().then_some(typed);
            }
            _ => {}
        }
        self.typed.is_none()
    }

    fn turn(&mut self, row: usize, way: Way) {
        self.marked = row;
        match &self.items()[row] {
            Item::Seat(seat) => self.seats.turn(*seat, way, &self.plan.draft),
            Item::Field(field, _) => self.set(field, &field.neighbour(way == Way::On)),
        }
    }

    fn set(&mut self, field: &FormField, value: &str) {
        self.trouble = form::set(self.language, &mut self.plan.draft, field, value).err();
    }

    fn start(&mut self) -> Option<Exit> {
        let mut plan = self.plan.clone();
        let started = plan.draft.seat_all(self.seats.players()).and_then(|()| plan.start());
        self.trouble = started.as_ref().err().map(|why| form::bad_seating(self.language, *why));
        Some(Exit::To(Entrance::Play(plan, started.ok()?).into()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, mut area, items) = (canvas.theme, canvas.area(), self.items());
        let enter = if self.typed.is_some() { Control::Next } else { Control::Start };
        bars::keys(canvas, area.cut_bottom(1), &[enter, Control::Choose, Control::Change, Control::Back]);

        let name = wordmark::of_game(self.language, self.plan.draft.edition().game());
        let rows =
            items.iter().enumerate().flat_map(|(index, item)| item.heading().map(Err).into_iter().chain([Ok(index)]));
        let rows: Vec<Result<usize, &String>> = rows.collect();
        let mut page = centred(area, WIDTH, cells(name.len() + rows.len()) + AROUND_ROWS + 2);
        let help = items.get(self.marked).map(|item| Tone::Aside.line(self.help(item)));
        let help = self.trouble.as_ref().map(|trouble| Tone::Loss.line(trouble)).or(help);
        canvas.lines(page.cut_bottom(2), prose::rows(help.as_slice(), WIDTH, theme).into_iter().map(Row::centered));
        canvas.lines(page.cut_top(cells(name.len())), name.into_iter().map(|row| row.style(theme.accent()).centered()));

        canvas.fill(page, theme.panel());
        let mut inside = page.inner(Margin::new(1, 1));
        self.draw_button(canvas, inside.cut_bottom(1), items.len());
        let length = self.length();
        let under_length = inside.cut_bottom(length.as_ref().is_some_and(|length| length.limit.is_some()).into());
        let (mut more, room) = (inside.cut_bottom(1), usize::from(inside.height));
        let focus = rows.iter().position(|row| *row == Ok(self.marked)).unwrap_or(rows.len());
        let first = first_visible(focus, rows.len(), room);
        for (place, row) in inside.rows().zip(&rows[first..]) {
            match *row {
                Ok(index) => self.draw_item(canvas, place, index, &items[index]),
                Err(heading) => canvas.draw(place, Row::styled(format!(" {heading}"), theme.accent())),
            }
        }
        let arrows = [(first > 0, "↑"), (first + room < rows.len(), "↓")]
            .map(|(is_more, arrow)| if is_more { arrow } else { " " });
        canvas.draw(more.cut_right(2), Row::styled(arrows.concat(), theme.accent()));
        let aside = |text: &str| Row::styled(clip(text, more.width), theme.tone(Tone::Aside)).centered();
        canvas.lines(more, length.as_ref().map(|length| aside(&length.text)));
        canvas.lines(under_length, length.iter().flat_map(|length| &length.limit).map(|limit| aside(&limit.label)));
    }

    fn length(&self) -> Option<Length> {
        let mut draft = self.plan.draft.clone();
        draft.seat_all(self.seats.players()).ok()?;
        Length::of(self.language, &draft)
    }

    fn help(&self, item: &Item) -> String {
        match item {
            Item::Seat(seat) => self.seats.help(*seat),
            Item::Field(field, _) => {
                sentences([field.help.clone(), item.takes('0').then(|| say!(self.language, screen_number_help))])
            }
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, row: Rect, index: usize) {
        let (theme, label) = (canvas.theme, say!(self.language, screen_start_game));
        let label = if theme.has_surfaces() { format!("  {label}  ") } else { format!("[ {label} ]") };
        let (button, style) = (
            centred(row, cells(label.columns()), 1),
            if index == self.marked { theme.spotlight() } else { theme.button() },
        );
        canvas.draw(button, Span::styled(label, style.bold()));
        canvas.on_click(button, Key::Row(index));
    }

    fn draw_item(&self, canvas: &mut Canvas, mut row: Rect, index: usize, item: &Item) {
        let (language, theme, is_marked) = (self.language, canvas.theme, index == self.marked);
        let (label, shown, is_unset) = match *item {
            Item::Field(ref field, _) => (vec![format!("  {}", field.label).into()], field.shown.clone(), false),
            Item::Seat(seat) => {
                let label = format!(" {}", say!(language, screen_player, number = seat.index() + 1));
                let shown = match is_marked && self.seats.is_unnamed(seat) {
                    true => format!("{CURSOR} {}", say!(language, screen_name_wanted)),
                    false => self.seats.shown(seat),
                };
                let is_unset = self.seats.is_unnamed(seat) || self.seats.is_empty(seat);
                (vec![" ".into(), prose::piece(seat, theme), label.into()], shown, is_unset)
            }
        };
        canvas.on_click(row, Key::Row(index));
        canvas.draw(row.cut_left(LABEL_WIDTH), Row::from(label));
        if is_marked {
            canvas.fill(row, theme.spotlight());
        }
        for (place, arrow, way) in
            [(row.cut_left(ARROW_WIDTH), "‹", Way::Back), (row.cut_right(ARROW_WIDTH), "›", Way::On)]
        {
            canvas.draw(place, Row::from(arrow).centered());
            canvas.on_click(place, Key::Turn(index, way));
        }
        let text = match self.typed.as_ref().filter(|_| is_marked) {
            Some(typed) => tail(typed, row.width.saturating_sub(1)).to_owned() + CURSOR,
            None => clip(&shown, row.width),
        };
        let style = if is_unset && !is_marked { theme.tone(Tone::Aside) } else { Style::new().bold() };
        canvas.draw(row, Span::styled(text, style));
    }
}

impl Item {
    /// Whether this letter is typed into it, rather than a command.
    fn takes(&self, letter: char) -> bool {
        match self {
            Self::Seat(_) => true,
            Self::Field(field, _) => {
                matches!(field.input, Input::Number { .. }) && (letter.is_numeric() || letter == ',')
            }
        }
    }

    fn heading(&self) -> Option<&String> {
        if let Self::Field(_, heading) = self { heading.as_ref() } else { None }
    }
}

/// As much of the end of `text` as fits, which is where the typing is.
fn tail(text: &str, width: u16) -> &str {
    let mut ends = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    ends.find(|end| end.columns() <= width.into()).unwrap_or_default()
}
