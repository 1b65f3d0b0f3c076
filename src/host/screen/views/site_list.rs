//! The list from which a site is picked.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::host::screen::canvas::{Canvas, Carve, cells, first_visible};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::view::conversation::site_list::{SiteList, SiteRow};
use crate::view::draw::Columns;
use crate::view::table::{Square, Table};
use crate::view::wording::language::say;
use crate::view::wording::text::Tone;

const FIGURE: u16 = 12;

pub struct Picker<'a> {
    pub list: &'a SiteList,
    /// None for the last row, which is the `way_back`.
    pub picked: Option<usize>,
    pub way_back: Option<&'a str>,
}

/// A row of the list.
enum Entry<'a> {
    Heading(&'a str),
    /// With its place among the sites.
    Site(usize, &'a SiteRow),
    WayBack(&'a str),
}

impl Picker<'_> {
    fn entries(&self) -> Vec<Entry<'_>> {
        let (mut entries, mut places) = (Vec::new(), 0..);
        for group in &self.list.groups {
            entries.extend(group.heading.as_deref().map(Entry::Heading));
            entries.extend(group.sites.iter().zip(&mut places).map(|(site, place)| Entry::Site(place, site)));
        }
        entries.into_iter().chain(self.way_back.map(Entry::WayBack)).collect()
    }

    /// The rows that show the whole list, with its heading and its warning.
    pub fn height(&self) -> u16 {
        cells(self.entries().len() + if self.list.warning.is_some() { 3 } else { 1 })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, squares: &[Square], table: &Table) {
        let (theme, entries, sites) = (canvas.theme, self.entries(), self.list.rows().count());
        canvas.fill(area, theme.panel());
        let mut inside = area.inner(Margin::new(1, 0));
        let warning = Vec::from_iter(self.list.warning.iter().map(|warning| Tone::Aside.line(warning)));
        let warning = prose::rows(&warning, inside.width, theme);
        canvas.lines(inside.cut_bottom(cells(warning.len())), warning);

        let (heading, room, rows) = (inside.cut_top(1), usize::from(inside.height), entries.len());
        let is_picked = |entry: &Entry| match entry {
            Entry::Heading(_) => false,
            Entry::Site(place, _) => self.picked == Some(*place),
            Entry::WayBack(_) => self.picked.is_none(),
        };
        // With no site picked, a list that has groups shows its top, and the way back is among the buttons.
        let focus = entries.iter().position(is_picked).filter(|_| self.list.is_brief || self.picked.is_some());
        let (first, mut columns) = (first_visible(focus.unwrap_or(0), rows, room), self.list.columns.clone());
        if rows > room {
            let in_view = say!(canvas.language, screen_rows_in_view, first = first + 1, last = first + room, rows);
            columns[0] += &format!(" {in_view}");
        }
        draw_row(canvas, heading, theme.accent(), Row::default(), columns);

        for (row, entry) in inside.rows().zip(&entries[first..]) {
            let (place, lead, texts) = match *entry {
                Entry::Heading(heading) => {
                    canvas.draw(row, Row::styled(clip(heading, row.width), theme.tone(Tone::Aside)));
                    continue;
                }
                Entry::WayBack(label) => (sites, Row::from("      "), [label, "", ""]),
                Entry::Site(place, SiteRow { square, name, figures: [first, second], .. }) => {
                    let mark = table.holding(*square).map(|(_, mark)| mark).unwrap_or_default();
                    let swatch = Span::styled(format!("{mark:2}"), theme.band(&squares[*square as usize]));
                    let lead = Row::from(vec![format!("{:>2} ", place + 1).into(), swatch, " ".into()]);
                    (place, lead, [name, first, second].map(String::as_str))
                }
            };
            let style = if is_picked(entry) { theme.spotlight() } else { Style::new() };
            draw_row(canvas, row, style, lead, texts.map(String::from));
            canvas.on_click(row, Key::Row(place));
        }
    }
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, style: Style, lead: Row, [name, amount, outcome]: [String; 3]) {
    canvas.draw(row, lead.clone().style(style));
    row.cut_left(cells(lead.columns()));
    canvas.draw(row.cut_right(FIGURE + 1), Row::from(outcome).right_aligned().style(style));
    canvas.draw(row.cut_right(FIGURE), Row::from(amount).right_aligned().style(style));
    canvas.draw(row, Row::styled(clip(&name, row.width), style));
}
