//! Jumps as pictures: a solid snake winds down, and a ladder of thin lines goes up.
//!
//! Shapes are measured in braille dots, two across a cell and four down, which are about square.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::Span;

use super::grid::{self, Grid};
use crate::host::screen::canvas::Canvas;

/// From and to.
type Jump = (u32, u32);
type Point = (f32, f32);

/// More jumps than this would make a tangle, so then no two share a tile.
const MOST_THAT_MAY_CROSS: usize = 24;

/// So few are told apart on any tiles.
const FEW: usize = 4;

/// Splits jumps into those to draw and the rest. Short ones come first, and one that would lie mostly on others of
/// its kind is left out, as is one with neither end in view. On the smallest tiles no two share one, and none lies
/// so flat that it would run along the numbers.
pub fn choose(grid: &Grid, jumps: &[Jump]) -> (Vec<Jump>, Vec<Jump>) {
    let mut jumps = jumps.to_vec();
    jumps.sort_by_key(|&jump| tiles_under(jump).len());
    let is_cramped = grid.tile_height <= grid::PICTURE_TILE.1 && jumps.len() > FEW;
    let may_cross = jumps.len() <= MOST_THAT_MAY_CROSS && !is_cramped;
    let mut taken = BTreeSet::new();
    jumps.into_iter().partition(|&(from, to)| {
        let tiles = tiles_under((from, to)).map(|tile| (tile, may_cross && to < from));
        let shared = tiles.clone().filter(|tile| taken.contains(tile)).count();
        let ((one, lap), (other, other_lap)) = (grid::place(from), grid::place(to));
        let is_flat = is_cramped && one.abs_diff(other) > lap.abs_diff(other_lap);
        let is_clear = !is_flat && shared <= if may_cross { tiles.len() / 2 } else { 0 };
        if is_clear {
            taken.extend(tiles);
        }
        is_clear && grid.has_room_for_picture() && [from, to].iter().any(|end| grid.squares().contains(end))
    })
}

/// The column and the lap of each tile on the straight way from one end to the other.
fn tiles_under((from, to): Jump) -> impl ExactSizeIterator<Item = (u32, u32)> + Clone {
    let (from, to) = (grid::place(from), grid::place(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    let between = move |from: u32, to: u32, step: u32| (from * (steps - step) + to * step + steps / 2) / steps;
    (0..steps + 1).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}

/// Snakes lie over ladders, and heads over everything. Of a few `others`, that are not drawn, the heads still are.
pub fn draw(canvas: &mut Canvas, grid: &Grid, jumps: &[Jump], others: &[Jump]) {
    let (snakes, ladders): (Vec<Jump>, Vec<Jump>) = jumps.iter().partition(|(from, to)| to < from);
    ladders.iter().for_each(|&ladder| draw_ladder(canvas, grid, ladder));
    snakes.iter().for_each(|&snake| draw_body(canvas, grid, snake));
    let has_room = grid.has_room_for_picture() && jumps.len() + others.len() <= MOST_THAT_MAY_CROSS;
    let bodiless = others.iter().filter(|(from, to)| has_room && to < from && grid.squares().contains(from));
    snakes.iter().chain(bodiless).for_each(|&snake| draw_head(canvas, grid, snake));
}

fn draw_ladder(canvas: &mut Canvas, grid: &Grid, ladder: Jump) {
    let (foot, top) = ends(grid, ladder);
    // It stands on one label and reaches up beside the other.
    let (foot, top) = if foot.1 > top.1 { ((foot.0, foot.1 - 2.0), (top.0, top.1 - 4.0)) } else { (foot, top) };
    // Rungs lie along a row or a column of dots, since slanting ones blur.
    let is_steep = (top.0 - foot.0).abs() <= 1.5 * (top.1 - foot.1).abs();
    let upright = |(x, y): Point| if is_steep { (x, y) } else { (y, x) };
    let (start, end) = (upright(foot), upright(top));
    let slope = (end.0 - start.0) / (end.1 - start.1);
    let (half_width, rail) = ((girth(grid) * slope.hypot(1.0)).round() + 0.5, (slope.abs() + 1.0) / 2.0);
    let covers = |point: Point| {
        let (x, y) = upright(point);
        let aside = x - start.0 - slope * (y - start.1);
        let is_rail = [-half_width, half_width].iter().any(|side| (-rail..rail).contains(&(aside - side)));
        let is_rung = aside.abs() < half_width && (y - 1.0).rem_euclid(4.0) < 1.0;
        (start.1.min(end.1)..=start.1.max(end.1)).contains(&y) && (is_rail || is_rung)
    };
    paint(canvas, surroundings(grid, foot, top), &BRAILLE, canvas.theme.ladder(), covers);
}

fn draw_body(canvas: &mut Canvas, grid: &Grid, (from, to): Jump) {
    let ((head, tail), girth) = (ends(grid, (from, to)), girth(grid));
    let length = (tail.0 - head.0).hypot(tail.1 - head.1);
    let way = ((tail.0 - head.0) / length, (tail.1 - head.1) / length);
    // A whole number of bends brings the tail back to its square.
    let bends = (length / (5.0 * girth)).round().max(2.0);
    let (turn, floor) = (PI * bends / length, 4.0 * f32::from(grid.field.bottom()) - 1.0);
    let covers = |(x, y): Point| {
        let (x, y) = (x - head.0, y - head.1);
        let (along, aside) = (x * way.0 + y * way.1, x * way.1 - y * way.0);
        // It sways less where it would slip off the foot of the board.
        let sway = girth.min(length / 6.0).min((floor - head.1 - along * way.1).abs());
        let radius = (0.5 + 0.4 * girth) * (1.6 - 1.2 * along / length).min(1.0);
        let slant = (sway * turn * (along * turn).cos()).hypot(1.0);
        // Any thinner, and the body would fall between two rows of blocks.
        let reach = radius.max((0.5 + way.0.abs()).min(1.25)) * slant;
        (0.0..=length).contains(&along) && (aside - sway * (along * turn).sin()).abs() <= reach
    };
    paint(canvas, surroundings(grid, head, tail), &QUADRANTS, canvas.theme.snake(from), covers);
}

/// Two eyes, and a forked tongue on the side away from the body.
fn draw_head(canvas: &mut Canvas, grid: &Grid, (from, to): Jump) {
    let (theme, (x, y)) = (canvas.theme, ends(grid, (from, to)).0);
    let (column, row) = ((x / 2.0) as i32, (y / 4.0).floor() as i32);
    let faces_right = grid::place(to).0 < grid::place(from).0;
    let (left, head) = if faces_right { (-2, "█••▌<") } else { (-3, ">▐••█") };
    for (offset, symbol) in (left..).zip(head.chars()) {
        let style = match symbol {
            '•' => theme.snake_eye(from),
            '<' | '>' => theme.tongue(),
            _ => theme.snake(from),
        };
        if let (Ok(x), Ok(y)) = (u16::try_from(column + offset), u16::try_from(row)) {
            canvas.draw(Rect::new(x, y, 1, 1).intersection(grid.field), Span::styled(symbol.to_string(), style));
        }
    }
}

/// Where a picture meets its two squares: right of the numbers, and below them if the tiles have room.
fn ends(grid: &Grid, (from, to): Jump) -> (Point, Point) {
    let end = |square| {
        let (x, y) = grid.corner(square);
        let rows = (i32::from(grid.field.bottom()) - y).clamp(1, grid.tile_height.into());
        let down = if rows == 1 { 1 } else { 4 * (rows / 2) + 2 };
        ((2 * (x + i32::from(grid.tile_width * 2 / 3))) as f32, (4 * y + down) as f32)
    };
    // In a tile of one row the label would hide a head, so that goes just above it.
    let lift = if to < from && grid.tile(from).height == 1 { 3.0 } else { 0.0 };
    let (x, y) = end(from);
    ((x, y - lift), end(to))
}

/// Pictures grow with the tiles.
fn girth(grid: &Grid) -> f32 {
    f32::from(grid.tile_height.min(grid.tile_width / 3))
}

/// The cells in view that a picture between two points can touch.
fn surroundings(grid: &Grid, one: Point, other: Point) -> Rect {
    let margin = 3.0 * girth(grid);
    let span = |one: f32, other: f32, dots: f32| {
        let (first, last) = (((one.min(other) - margin) / dots) as u16, ((one.max(other) + margin) / dots) as u16);
        (first, last - first + 1)
    };
    let ((x, width), (y, height)) = (span(one.0, other.0, 2.0), span(one.1, other.1, 4.0));
    Rect::new(x, y, width, height).intersection(grid.field)
}

/// Draws each cell that a shape covers part of. `symbols` has one for each set of parts, two parts to a row.
fn paint(canvas: &mut Canvas, area: Rect, symbols: &[char], style: Style, covers: impl Fn(Point) -> bool) {
    let parts = symbols.len().ilog2() as u16;
    let part_height = 8.0 / f32::from(parts);
    for Position { x, y } in area.positions() {
        let middle = |part: u16| {
            (
                f32::from(x) * 2.0 + f32::from(part % 2) + 0.5,
                f32::from(y) * 4.0 + (f32::from(part / 2) + 0.5) * part_height,
            )
        };
        let set: usize = (0..parts).filter(|&part| covers(middle(part))).map(|part| 1 << part).sum();
        if set > 0 {
            canvas.draw(Rect::new(x, y, 1, 1), Span::styled(symbols[set].to_string(), style));
        }
    }
}
