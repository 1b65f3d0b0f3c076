//! A line of tokens for each player.

use super::Columns;
use super::columns::verbatim;
use crate::engine::Seat;
use crate::view::wording::text::{Line, Tone, token};

const ROWS: usize = 9;

/// Each of the `series` has as many heights, from 0 to 1. The points that are `marked` are numbered below the axis.
pub fn lines(
    series: &[(Seat, Vec<f64>)],
    [bottom, top]: [&str; 2],
    marked: &[usize],
    caption: &str,
    width: usize,
) -> Vec<Line> {
    let (points, margin) = (series.first().map_or(1, |(_, heights)| heights.len()), top.columns());
    let room = width.saturating_sub(margin + 5).clamp(2, 66);
    let columns = (points * (room / points).clamp(1, 3)).min(room);
    let (marks, mut grid) = (points.min(columns), vec![vec![' '; columns]; ROWS]);
    for ((seat, heights), mark) in series.iter().flat_map(|line| (0..marks).map(move |mark| (line, mark))) {
        let height = (heights[mark * (points - 1) / (marks - 1).max(1)] * (ROWS - 1) as f64).round() as usize;
        let cell = &mut grid[ROWS - 1 - height][mark * (columns / marks)];
        *cell = if *cell == ' ' { token(*seat) } else { '*' };
    }
    let rows = grid.into_iter().enumerate().map(|(row, cells)| {
        let (label, axis) = match row {
            0 => (top, '┤'),
            _ if row == ROWS - 1 => (bottom, '┤'),
            _ => ("", '│'),
        };
        verbatim(format!("  {label:>margin$} {axis}{}", String::from_iter(cells)))
    });
    let mut axis = vec!['─'; columns];
    for (point, number) in marked.iter().zip('1'..) {
        let column = (point * (marks - 1)).div_ceil((points - 1).max(1)) * (columns / marks);
        // Neighbours may fall in one column.
        match axis[column..].iter().position(|&mark| mark == '─') {
            Some(free) => axis[column + free] = number,
            None => axis.push(number),
        }
    }
    let axis = verbatim(format!("  {:margin$} └{}", "", String::from_iter(axis)));
    rows.chain([axis, Tone::Aside.line(format!("  {:margin$}  {caption}", ""))]).collect()
}
