//! Where each square of a track lies. It winds upwards from the bottom left, ten squares to a lap.

use std::ops::{Range, RangeInclusive};

use ratatui::layout::Rect;

use crate::host::screen::canvas::{cells, centred, first_visible};

pub const LAP: u32 = 10;
/// A lap, and the start to the left of it.
pub const COLUMNS: u16 = LAP as u16 + 1;
/// The least tile with room for a picture: "80↑100", and a row below it.
pub const PICTURE_TILE: (u16, u16) = (6, 2);
const LARGEST_TILE: (u16, u16) = (14, 5);

/// Tiles touch, and the lowest lap in view may lack its last row.
pub struct Grid {
    /// What the laps in view cover, with the start's column.
    pub field: Rect,
    pub tile_width: u16,
    pub tile_height: u16,
    laps: Range<u32>,
    goal: u32,
}

/// The column and the lap of a square, from the start at (0, 0).
pub fn place(square: u32) -> (u32, u32) {
    let Some(index) = square.checked_sub(1) else { return (0, 0) };
    let (lap, step) = (index / LAP, index % LAP);
    (if lap.is_multiple_of(2) { step + 1 } else { LAP - step }, lap)
}

/// The tallest tiles with which the whole track fits in `rows`, or else those with which it scrolls.
pub fn tile_height(goal: u32, rows: u16) -> u16 {
    let fits = |&height: &u16| laps_in(rows, height) >= goal.div_ceil(LAP);
    (1..=LARGEST_TILE.1).rfind(fits).unwrap_or(PICTURE_TILE.1 + 1)
}

/// Whether the whole track fits in `rows`, with room for a picture.
pub fn fits_with_picture(goal: u32, rows: u16) -> bool {
    laps_in(rows, PICTURE_TILE.1) >= goal.div_ceil(LAP)
}

fn laps_in(rows: u16, tile_height: u16) -> u32 {
    (u32::from(rows) + u32::from(tile_height > 1)) / u32::from(tile_height)
}

impl Grid {
    /// A track that does not fit is scrolled to the position `focus`.
    pub fn new(area: Rect, tile_height: u16, goal: u32, focus: u32) -> Self {
        let laps = goal.div_ceil(LAP);
        let shown = laps.min(laps_in(area.height, tile_height));
        let first = first_visible(place(focus.min(goal)).1 as usize, laps as usize, shown as usize) as u32;
        let tile_width = (area.width / COLUMNS).clamp(1, LARGEST_TILE.0);
        let field = centred(area, tile_width * COLUMNS, cells(shown as usize).saturating_mul(tile_height));
        Self { field, tile_width, tile_height, laps: first..first + shown, goal }
    }

    /// The squares in view.
    pub fn squares(&self) -> RangeInclusive<u32> {
        self.laps.start * LAP + u32::from(self.laps.start > 0)..=self.goal.min(self.laps.end * LAP)
    }

    /// The column and the row at which a square's tile begins, which may be far outside the window.
    pub fn corner(&self, square: u32) -> (i32, i32) {
        let (column, lap) = place(square);
        let laps_above = self.laps.end as i32 - 1 - lap as i32;
        (
            i32::from(self.field.x) + column as i32 * i32::from(self.tile_width),
            i32::from(self.field.y) + laps_above * i32::from(self.tile_height),
        )
    }

    /// Empty for a square that is out of view.
    pub fn tile(&self, square: u32) -> Rect {
        if !self.squares().contains(&square) {
            return Rect::ZERO;
        }
        let (x, y) = self.corner(square);
        let mut tile = Rect::new(x as u16, y as u16, self.tile_width, self.tile_height);
        if square == 0 {
            // Nothing lies above the start, so it need not lack a row.
            tile.y = tile.y.min(self.field.bottom().saturating_sub(tile.height));
        }
        tile.intersection(self.field)
    }

    pub fn has_room_for_picture(&self) -> bool {
        self.tile_width >= PICTURE_TILE.0 && self.tile_height >= PICTURE_TILE.1
    }
}
