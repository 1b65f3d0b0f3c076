//! The list from which a site is picked.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::host::screen::canvas::{Canvas, Carve, cells, first_visible};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::view::decision::SiteList;
use crate::view::language::say;
use crate::view::table::{Square, Table};
use crate::view::text::{HOUSE, Tone};

const FIGURE: u16 = 12;

pub struct Picker<'a> {
    pub list: &'a SiteList,
    /// None for the last row, which is the `way_back`.
    pub picked: Option<usize>,
    pub way_back: Option<&'a str>,
}

impl Picker<'_> {
    fn rows(&self) -> usize {
        self.list.sites.len() + usize::from(self.way_back.is_some())
    }

    /// The rows that show the whole list, with its heading and its warning.
    pub fn height(&self) -> u16 {
        cells(self.rows() + 3)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, squares: &[Square], table: &Table) {
        let (theme, rows, picked) = (canvas.theme, self.rows(), self.picked.unwrap_or(self.list.sites.len()));
        canvas.fill(area, theme.panel());
        let mut inside = area.inner(Margin::new(1, 0));
        let warning = prose::rows(&[Tone::Aside.line(&self.list.warning)], inside.width, theme);
        canvas.lines(inside.cut_bottom(cells(warning.len())), warning);

        let (heading, room) = (inside.cut_top(1), usize::from(inside.height));
        let (first, mut columns) = (first_visible(picked, rows, room), self.list.columns.clone());
        if rows > room {
            columns[0] += &format!(
                " {}",
                say!(canvas.language, screen_rows_in_view, first = first + 1, last = first + room, rows)
            );
        }
        draw_row(canvas, heading, theme.accent(), Row::default(), columns);

        for (row, index) in inside.rows().zip(first..rows) {
            let (lead, texts) = match self.list.sites.get(index) {
                None => (Row::from("     "), [self.way_back.unwrap_or_default(), "", ""]),
                Some(site) => {
                    let house = if table.holding(site.square).is_some_and(|(_, house)| house) { HOUSE } else { ' ' };
                    let swatch = Span::styled(house.to_string(), theme.band(&squares[site.square as usize]));
                    let lead = Row::from(vec![format!("{:>2} ", index + 1).into(), swatch, " ".into()]);
                    (lead, [&site.name, &site.amount, &site.outcome].map(String::as_str))
                }
            };
            draw_row(
                canvas,
                row,
                if index == picked { theme.spotlight() } else { Style::new() },
                lead,
                texts.map(String::from),
            );
            canvas.on_click(row, Key::Row(index));
        }
    }
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, style: Style, lead: Row, [name, amount, outcome]: [String; 3]) {
    canvas.draw(row, lead.clone().style(style));
    row.cut_left(cells(lead.width()));
    canvas.draw(row.cut_right(FIGURE + 1), Row::from(outcome).right_aligned().style(style));
    canvas.draw(row.cut_right(FIGURE), Row::from(amount).right_aligned().style(style));
    canvas.draw(row, Row::styled(clip(&name, row.width), style));
}
