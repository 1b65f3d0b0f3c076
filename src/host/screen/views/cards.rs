//! A square's title card, and a card that was drawn.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders};

use crate::host::screen::canvas::{Canvas, Carve, cells, centred};
use crate::host::screen::prose::{Row, clip, wrap};
use crate::view::draw::spaced;
use crate::view::table::story::Card;
use crate::view::table::{Square, Table};
use crate::view::wording::text::{Fact, owner_mark};

pub const WIDTH: u16 = 32;
/// Enough for every figure.
pub const LEAST_HEIGHT: u16 = 7;
pub const FULL_HEIGHT: u16 = 10;

pub fn title(canvas: &mut Canvas, area: Rect, (at, square): (u32, &Square), table: &Table, landing_chance: &Fact) {
    let footing = match table.holding(at) {
        Some((owner, mark)) if mark.is_empty() => Some(format!("{} {}", owner_mark(owner), table.player(owner).name)),
        Some((owner, mark)) => Some(format!("{} {mark} {}", owner_mark(owner), table.player(owner).name)),
        None => table.site(at).map(|site| site.text.clone()),
    };
    let mut inside = blank(canvas, area, canvas.theme.band(square), &square.name, footing);
    let facts = if square.facts.len() <= inside.height.into() { &square.facts } else { &square.brief_facts };
    let facts: Vec<Fact> = facts.iter().chain([landing_chance]).take(inside.height.into()).cloned().collect();

    let mut figures = inside.cut_bottom(cells(facts.len()));
    for Fact { label, value } in facts {
        let row = figures.cut_top(1);
        canvas.draw(row, Span::styled(label, canvas.theme.faint_on_paper()));
        canvas.draw(row, value.bold().into_right_aligned_line());
    }
    let blurb = wrap(&square.blurb, inside.width);
    in_the_middle(canvas, inside, blurb.into_iter().map(Row::from).collect());
}

pub fn drawn(canvas: &mut Canvas, area: Rect, card: &Card) {
    let inside = blank(canvas, area, canvas.theme.deck(card.deck), &card.title, Some(card.footing.clone()));
    let effect = wrap(&card.effect, inside.width);
    let mut rows: Vec<Row> = wrap(&card.text, inside.width).into_iter().map(|text| Row::from(text).bold()).collect();
    // What the card does matters more than the end of a long text, which the log has in full.
    rows.push(Row::default());
    rows.truncate(usize::from(inside.height).saturating_sub(effect.len()));
    rows.extend(effect.into_iter().map(Row::from));
    in_the_middle(canvas, inside, rows);
}

/// Draws a card with nothing on it but its name, and gives the room inside.
fn blank(canvas: &mut Canvas, mut area: Rect, band: Style, name: &str, footing: Option<String>) -> Rect {
    let theme = canvas.theme;
    canvas.fill(area, theme.paper());
    let top = area.cut_top(1);
    canvas.draw(top, Row::styled(clip(name, top.width), band.bold()).centered());
    let footing = footing.map(|text| format!(" {} ", clip(&text, area.width.saturating_sub(6))));
    let border = Block::new().borders(Borders::ALL ^ Borders::TOP).border_type(BorderType::Rounded);
    let footing = Row::styled(spaced(&footing.unwrap_or_default()), theme.paper()).centered();
    canvas.widget(area, border.border_style(theme.faint_on_paper()).title_bottom(footing));
    area.cut_bottom(1);
    area.inner(Margin::new(2, 0))
}

fn in_the_middle(canvas: &mut Canvas, area: Rect, rows: Vec<Row>) {
    canvas.lines(centred(area, area.width, cells(rows.len())), rows.into_iter().map(Row::centered));
}
