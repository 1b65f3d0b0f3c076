//! Dice, face up.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType};

use crate::engine::Face;
use crate::host::screen::canvas::{Canvas, Carve, cells, centred};
use crate::host::screen::prose::Row;

const WIDTH: u16 = 9;
pub const HEIGHT: u16 = 5;

const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// The columns that `count` dice take.
pub fn width(count: usize) -> u16 {
    (cells(count) * (WIDTH + 1)).saturating_sub(1)
}

/// `count` dice in the middle of `area`. Those beyond `faces` are blank.
pub fn draw(canvas: &mut Canvas, area: Rect, faces: &[Face], count: usize) {
    let mut row = centred(area, width(count), HEIGHT);
    for index in 0..count {
        die(canvas, row.cut_left(WIDTH), faces.get(index).copied());
        row.cut_left(1);
    }
}

fn die(canvas: &mut Canvas, area: Rect, face: Option<Face>) {
    let theme = canvas.theme;
    if theme.has_surfaces() {
        let mut body = area;
        for (edge, half) in [(body.cut_top(1), "▄"), (body.cut_bottom(1), "▀")] {
            canvas.draw(edge, Row::styled(half.repeat(WIDTH.into()), theme.paper_edge()));
        }
        canvas.widget(body, Block::new().style(theme.paper()));
    } else {
        canvas.widget(area, Block::bordered().border_type(BorderType::Rounded));
    }
    let pips = face.map_or(["", "  ?", ""], |face| PIPS[usize::from(face.pips()) - 1]);
    canvas.lines(area.inner(Margin::new(2, 1)), pips.map(Row::from));
}
