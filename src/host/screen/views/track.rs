//! The Race track: its squares, then the snakes and ladders, and on top whatever must be read.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::grid::{self, Grid, LAP};
use super::jumps;
use crate::engine::Seat;
use crate::host::screen::canvas::{Canvas, Carve, cells};
use crate::host::screen::prose;
use crate::view::draw::Columns;
use crate::view::table::{Table, Track};
use crate::view::wording::language::say;

pub fn draw(canvas: &mut Canvas, grid: &Grid, track: &Track, table: &Table) {
    let (pictured, others) = jumps::choose(grid, &track.jumps);
    for square in grid.squares() {
        draw_ground(canvas, grid.tile(square), square, track.goal);
    }
    jumps::draw(canvas, grid, &pictured, &others);
    for square in grid.squares() {
        let mut body = grid.tile(square);
        let mut top = body.cut_top(1);
        let runners = table.standing_on(|position| position.min(track.goal) == square);
        if !runners.is_empty() {
            let room = if body.is_empty() { top.width.saturating_sub(2) } else { body.width };
            let pieces = prose::pieces(&runners, room, canvas.theme);
            let width = cells(pieces.columns());
            let place = if body.is_empty() { top.cut_right(width) } else { indented(body, width) };
            canvas.fill(place, canvas.theme.paper());
            canvas.draw(place, pieces);
        } else if let Some((from, _)) = others.iter().find(|&&(_, to)| to == square && is_bare(canvas, body)) {
            let origin = Span::styled(say!(canvas.language, race_jump_origin, from), canvas.theme.faint_on_paper());
            write(canvas, body, [origin], square);
        }
        write(canvas, top, labels(canvas, track, square, top.width), square);
    }
    grid.squares()
        .for_each(|square| draw_crowd(canvas, grid, square, &table.standing_on(|at| at.min(track.goal) == square)));
}

/// More tokens than a tile has room for cover its label, and if need be some of its neighbour.
fn draw_crowd(canvas: &mut Canvas, grid: &Grid, square: u32, runners: &[Seat]) {
    let (mut tile, width) = (grid.tile(square), cells(runners.len()));
    if width + if tile.height > 1 { 0 } else { 2 } > tile.width {
        let place = Rect { width, ..tile.cut_bottom(1) }.clamp(grid.field);
        canvas.fill(place, canvas.theme.paper());
        canvas.draw(place, prose::pieces(runners, 0, canvas.theme));
    }
}

/// The square's colour, and an arrow that shows which way the track runs.
fn draw_ground(canvas: &mut Canvas, mut tile: Rect, square: u32, goal: u32) {
    let (theme, (column, lap)) = (canvas.theme, grid::place(square));
    canvas.fill(tile, theme.square(square));
    let runs_right = lap.is_multiple_of(2);
    let has_left_neighbour = (column > 1 || square == 1) && (runs_right || square < goal);
    if has_left_neighbour {
        canvas.draw(tile, Span::styled(if runs_right { "›" } else { "‹" }, theme.faint_on_paper()));
    }
    if lap > 0 && square % LAP == 1 && tile.height > 1 {
        canvas.draw(indented(tile.cut_bottom(1), 1), Span::styled("↑", theme.faint_on_paper()));
    }
}

/// What a square can be called, the fullest first.
fn labels(canvas: &Canvas, track: &Track, square: u32, room: u16) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let (style, sign, gap) = match track.jump_from(square) {
        Some(to) if to < square => (theme.sign("red"), format!("↓{to}"), ""),
        Some(to) => (theme.sign("green"), format!("↑{to}"), ""),
        None if square == track.goal => (theme.colour("yellow"), track.goal_label.clone(), " "),
        None if square == 0 => (theme.colour("cyan"), track.start_label.clone(), " "),
        None => return vec![square.to_string().into()],
    };
    // With the space, a label must leave room for the arrow, or it would run into its neighbour.
    let spaced = Some(format!("{square} {sign}")).filter(|label| label.columns() < room.into());
    let labels = spaced.into_iter().chain([format!("{square}{gap}{sign}"), sign, square.to_string()]);
    labels.map(|label| Span::styled(label, style)).collect()
}

/// Whether a note in the first row of `area` would hide nothing but an arrow.
fn is_bare(canvas: &Canvas, mut area: Rect) -> bool {
    area.cut_top(1).positions().all(|place| matches!(canvas.buffer()[place].symbol(), " " | "↑"))
}

/// Writes the first of `texts` that fits whole, in place of any picture.
fn write(canvas: &mut Canvas, area: Rect, texts: impl IntoIterator<Item = Span<'static>>, square: u32) {
    if let Some(text) = texts.into_iter().find(|text| text.columns() <= area.width.into()) {
        let place = indented(area, cells(text.columns()));
        canvas.fill(place, canvas.theme.square(square));
        canvas.draw(place, text);
    }
}

/// The first row of `area`, as wide as asked, and clear of the arrow's column if there is room.
fn indented(mut area: Rect, width: u16) -> Rect {
    area.cut_left(u16::from(width < area.width));
    area.cut_top(1).cut_left(width)
}
