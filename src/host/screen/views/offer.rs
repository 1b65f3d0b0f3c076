//! The two sides of an offer that is being composed.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::engine::Rupees;
use crate::host::screen::canvas::{Canvas, Carve, cells, first_visible};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::view::draw::Columns;
use crate::view::forms::offer::OfferForm;
use crate::view::table::{Square, Table};

/// `mark` is a side and a row in it, of which the first is the cash.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    form: &OfferForm,
    mark: (usize, usize),
    squares: &[Square],
    table: &Table,
) {
    let (theme, mut inside) = (canvas.theme, area.inner(Margin::new(1, 0)));
    canvas.fill(area, theme.panel());
    let left = inside.cut_left(inside.width / 2 + 1).cut_left(area.width / 2 - 2);
    for (index, (side, mut column)) in form.sides.iter().zip([left, inside]).enumerate() {
        let style = |row| if mark == (index, row) { theme.spotlight() } else { Style::new() };
        let heading = clip(&format!(" {}", side.heading), column.width.saturating_sub(3));
        canvas.draw(column.cut_top(1), Row::from(vec![prose::piece(side.seat, theme), heading.bold()]));
        let cash = column.cut_top(1);
        draw_row(canvas, cash, style(0), Row::default(), &side.cash_label, Rupees(side.cash).to_string());
        canvas.on_click(cash, Key::Row(index));

        let marked = if mark.0 == index { mark.1.saturating_sub(1) } else { 0 };
        let first = first_visible(marked, side.sites.len(), column.height.into());
        for (row, (number, site)) in column.rows().zip(side.sites.iter().enumerate().skip(first)) {
            let (square, mark) = (&squares[site.square as usize], table.holding(site.square).map(|held| held.1));
            let is_last_in_view = row.bottom() == column.bottom() && number + 1 < side.sites.len();
            let tick = match site.is_picked {
                true => "[x]",
                false if site.barred.is_some() => "   ",
                false => "[ ]",
            };
            let swatch = Span::styled(format!("{:2}", mark.unwrap_or_default()), theme.band(square));
            let lead = Row::from(vec![tick.into(), swatch, if is_last_in_view { "↓" } else { " " }.into()]);
            draw_row(canvas, row, style(number + 1), lead, &site.name, square.price.clone().unwrap_or_default());
            canvas.on_click(row, Key::Square(site.square));
        }
    }
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, style: Style, lead: Row, name: &str, figure: String) {
    canvas.draw(row, lead.clone().style(style));
    row.cut_left(cells(lead.columns()));
    let figure = Row::from(figure).right_aligned().style(style);
    canvas.draw(row.cut_right(cells(figure.columns()) + 1), figure);
    canvas.draw(row, Row::styled(clip(name, row.width), style));
}
