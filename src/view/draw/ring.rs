//! The Business board. Five squares run along the top and five along the bottom; the sides take a line a square, so
//! that a ring of any length keeps its names.

use super::columns::{clip, fit, verbatim};
use crate::view::table::{Square, Table};
use crate::view::wording::text::{Line, token};

const ACROSS: usize = 5;
const CELL: usize = 14;
const SIDE: usize = 33;
const WIDTH: usize = ACROSS * (CELL + 1) + 1;
const HOLE: usize = WIDTH - 2 * SIDE - 4;

/// Too narrow a `width` gets a list.
pub fn lines(squares: &[Square], table: Option<&Table>, width: usize) -> Vec<Line> {
    let painter = Painter { squares, table };
    let squares: Vec<usize> = (0..squares.len()).collect();
    if width < WIDTH {
        return squares.iter().map(|&square| verbatim(painter.row(square, width.min(SIDE + 12)))).collect();
    }
    let side = (squares.len() - 2 * ACROSS).div_ceil(2);
    let (top, rest) = squares.split_at(ACROSS);
    let (right, rest) = rest.split_at(side);
    let (bottom, left) = rest.split_at(ACROSS);

    let mut rows = vec![rule(['┌', '┬', '─', '┐'])];
    rows.extend(painter.across(top.iter()));
    rows.push(rule(['├', '┴', '┬', '┤']));
    for (index, &on_right) in right.iter().enumerate() {
        let on_left = left.iter().rev().nth(index).map_or(fit("", SIDE), |&square| painter.row(square, SIDE));
        let hole = if index == side / 2 { "↑    ↓" } else { "" };
        rows.push(format!("│{on_left}│{hole:HOLE$}│{}│", painter.row(on_right, SIDE)));
    }
    rows.push(rule(['├', '┬', '┴', '┤']));
    rows.extend(painter.across(bottom.iter().rev()));
    rows.push(rule(['└', '┴', '─', '┘']));
    rows.into_iter().map(verbatim).collect()
}

/// A horizontal line from its left end, its joint with a cell's wall, its joint with the hole's, and its right end.
fn rule([left, cell, hole, right]: [char; 4]) -> String {
    let columns = (0..WIDTH).map(|column| match column {
        0 => left,
        _ if column == WIDTH - 1 => right,
        _ if column % (CELL + 1) == 0 => cell,
        _ if column == SIDE + 1 || column == SIDE + HOLE + 2 => hole,
        _ => '─',
    });
    columns.collect()
}

struct Painter<'a> {
    squares: &'a [Square],
    table: Option<&'a Table>,
}

impl Painter<'_> {
    /// The price of an unsold site, or its owner's token and its mark.
    fn holding(&self, square: usize) -> String {
        let Square { price, signs, .. } = &self.squares[square];
        match self.table.and_then(|table| table.holding(square as u32)) {
            Some((owner, mark)) => format!("[{}{mark}]", token(owner)),
            None => {
                price.as_ref().and(signs.iter().find(|sign| sign.chars().count() <= 7)).cloned().unwrap_or_default()
            }
        }
    }

    fn tokens(&self, square: usize) -> String {
        let standing = self.table.map(|table| table.standing_on(|position| position as usize == square));
        standing.into_iter().flatten().map(token).collect()
    }

    fn row(&self, square: usize, width: usize) -> String {
        let name = fit(&self.squares[square].name, width.saturating_sub(17).max(4));
        format!("{square:>3} {name} {:>7} {:<4}", self.holding(square), self.tokens(square))
    }

    fn across<'a>(&self, squares: impl Iterator<Item = &'a usize> + Clone) -> [String; 2] {
        let line = |cell: &dyn Fn(usize) -> String| {
            squares.clone().fold("│".to_owned(), |line, &square| line + &fit(&cell(square), CELL) + "│")
        };
        let figures = |square: usize| {
            let holding = clip(&format!("{square} {}", self.holding(square)), CELL - 4);
            format!("{holding:<0$}{1:>4}", CELL - 4, self.tokens(square))
        };
        [line(&|square| self.squares[square].name.clone()), line(&figures)]
    }
}
