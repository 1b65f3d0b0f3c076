//! The Business board: a ring of tiles, clockwise from the top left, or a list where no ring fits.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;

use crate::engine::Seat;
use crate::host::screen::canvas::{Canvas, Carve, cells, centred, first_visible};
use crate::host::screen::key::Key;
use crate::host::screen::prose::{self, Row, clip};
use crate::host::screen::scene::Scene;
use crate::host::screen::theme::Theme;
use crate::view::draw::Columns;
use crate::view::table::Square;
use crate::view::wording::text::owner_mark;

/// An owner's mark, a house, four tokens and the gap to the next tile.
const LEAST_PITCH: u16 = 7;
const LEAST_SIDE: u16 = 11;
const LEAST_HOLE_HEIGHT: u16 = 16;
const LIST_WIDTH: u16 = 26;

pub struct Ring<'a> {
    pub squares: &'a [Square],
    pub scene: &'a Scene,
    pub spotlight: Option<u32>,
}

/// Where the tiles go.
struct Places {
    /// In board order.
    tiles: Vec<Rect>,
    hole: Rect,
}

impl Places {
    /// The squarest ring that fits.
    fn fit(squares: usize, area: Rect) -> Option<Self> {
        let (squares, most_across) = (cells(squares), (area.width + 1) / LEAST_PITCH);
        let rings = (3..=most_across.min(squares / 2 - 1))
            .filter_map(|across| Some((across, Self::with(squares, across, area)?)));
        rings.min_by_key(|(across, _)| across.abs_diff(squares.div_ceil(4) + 1)).map(|(_, places)| places)
    }

    fn with(squares: u16, across: u16, area: Rect) -> Option<Self> {
        let down = (squares - 2 * across).div_ceil(2);
        let heights = |side: u16| Some((side, (area.height.checked_sub(side * down)? / 2).min(4)));
        let (side, end) = (2..=12).rev().filter_map(heights).find(|&(side, end)| end >= side.min(3))?;
        let pitch = (area.width + 1).checked_div(across).filter(|_| side * down >= LEAST_HOLE_HEIGHT)?;

        let mut hole = centred(area, pitch * across - 1, side * down + 2 * end);
        let (mut top, mut bottom) = (hole.cut_top(end), hole.cut_bottom(end));
        let side_width = (pitch - 1).min(hole.width / 7).max(LEAST_SIDE);
        let (mut left, mut right) = (hole.cut_left(side_width), hole.cut_right(side_width));
        let mut tiles = Vec::new();
        tiles.extend((0..across).map(|_| top.cut_left(pitch).cut_left(pitch - 1)));
        tiles.extend((0..down).map(|_| right.cut_top(side)));
        tiles.extend((0..across).map(|_| bottom.cut_right(pitch).cut_right(pitch - 1)));
        tiles.extend((0..down).map(|_| left.cut_bottom(side)));
        Some(Self { tiles, hole: hole.inner(Margin::new(1, 0)) })
    }
}

impl Ring<'_> {
    /// Gives the room that is left for everything else.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let squares = 0..self.squares.len() as u32;
        if let Some(Places { tiles, hole }) = Places::fit(squares.len(), area) {
            squares.zip(tiles).for_each(|(square, tile)| self.draw_tile(canvas, tile, square));
            return hole;
        }
        let list = area.cut_left(LIST_WIDTH.max(area.width / 4));
        let focus = self.spotlight.unwrap_or(self.scene.focus()) as usize;
        // The list runs round as the ring does, so that the squares ahead are always in view.
        let count = squares.len();
        let first =
            first_visible(focus + count, 3 * count, list.height.into()) * usize::from(count > list.height.into());
        for (mut row, square) in list.rows().zip(squares.cycle().skip(first).take(count)) {
            let (whole, body) = (row, row.cut_right(LEAST_SIDE));
            self.draw_name(canvas, row, square);
            self.draw_body(canvas, body, square);
            canvas.on_click(whole, Key::Square(square));
        }
        area.inner(Margin::new(1, 0))
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: Rect, square: u32) {
        let mut body = tile;
        let is_narrow = tile.width < LEAST_SIDE && tile.height > 2;
        let is_long = self.squares[square as usize].name.columns() > tile.width.into() && tile.height > 3;
        self.draw_name(canvas, body.cut_top(if is_narrow || is_long { 2 } else { 1 }), square);
        self.draw_body(canvas, body, square);
        self.draw_crowd(canvas, tile, square);
        canvas.on_click(tile, Key::Square(square));
    }

    /// More tokens than a narrow tile has room for stand in two rows, over its marks and the foot of its name.
    fn draw_crowd(&self, canvas: &mut Canvas, mut tile: Rect, square: u32) {
        let visitors = self.scene.table.standing_on(|position| position == square);
        if cells(visitors.len()) + 2 > tile.width {
            let rows = tile.cut_bottom(2);
            canvas.fill(rows, canvas.theme.paper());
            let (theme, abreast) = (canvas.theme, visitors.len().div_ceil(2));
            canvas.lines(rows, visitors.chunks(abreast).map(|row| prose::pieces(row, 0, theme).centered()));
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, band: Rect, square: u32) {
        canvas.fill(band, canvas.theme.band(&self.squares[square as usize]));
        let rows = name_rows(&self.squares[square as usize].name, band.width, band.height);
        canvas.lines(band, rows.into_iter().map(|text| Row::from(text).centered()));
    }

    /// Tokens have the first claim on the room, then the marks.
    fn draw_body(&self, canvas: &mut Canvas, mut body: Rect, square: u32) {
        let (theme, holding) = (canvas.theme, self.scene.table.holding(square));
        let paper = holding.as_ref().map_or(theme.paper(), |(owner, _)| theme.owned(*owner));
        canvas.fill(body, if self.spotlight == Some(square) { theme.spotlight() } else { paper });
        let visitors = self.scene.table.standing_on(|position| position == square);
        let mut row = body.cut_top(1);
        if body.is_empty() {
            let pieces = prose::pieces(&visitors, row.width.saturating_sub(2), theme);
            canvas.draw(row.cut_right(cells(pieces.columns())), pieces);
        } else {
            canvas.draw(centred(body, body.width, 1), prose::pieces(&visitors, body.width, theme).centered());
        }
        let fits = |label: &String| label.columns() <= row.width.into();
        let own = &self.squares[square as usize];
        let pot = self.scene.table.pot.iter().filter(|_| own.kind == "free");
        let label = match holding {
            Some((owner, mark)) => self.ownership(owner, &mark, row.width, theme),
            None => Row::styled(
                pot.chain(&own.signs).find(|sign| fits(sign)).cloned().unwrap_or_default(),
                theme.faint_on_paper(),
            ),
        };
        canvas.draw(row, label.centered());
    }

    /// The owner's mark and the site's, with the owner's name if enough of it fits.
    fn ownership(&self, owner: Seat, mark: &str, room: u16, theme: Theme) -> Row {
        const SHORTEST_NAME: u16 = 4;
        let padding = if room >= LEAST_SIDE { " " } else { "" };
        let house = Span::styled(format!("{padding}{mark}{padding}"), theme.house());
        let house = Some(house).filter(|_| !mark.is_empty());
        let room = room.saturating_sub(2 + cells(house.as_ref().map_or(0, |house| house.columns() + padding.len())));
        let name = (room >= SHORTEST_NAME).then(|| format!(" {}", clip(&self.scene.table.player(owner).name, room)));
        let gap = if house.is_some() { padding } else { "" };
        let owner = format!("{}{}{gap}", owner_mark(owner), name.unwrap_or_default());
        [owner.bold()].into_iter().chain(house).collect()
    }
}

/// A name on one row or two, broken between words if it can be.
fn name_rows(name: &str, width: u16, rows: u16) -> Vec<String> {
    let fits = |text: &str| text.columns() <= width.into();
    let mut gaps = name.rmatch_indices(' ').map(|(gap, _)| (name[..gap].to_owned(), &name[gap + 1..]));
    let (first, rest) = match gaps.clone().find(|(first, _)| fits(first)) {
        _ if fits(name) => (name.to_owned(), ""),
        Some(words) if rows > 1 || words.0.columns() * 2 > width.into() => words,
        _ if rows < 2 => (name.to_owned(), ""),
        _ => gaps.next_back().or(hyphenated(name, width)).unwrap_or((name.to_owned(), "")),
    };
    [&first, rest].map(|text| clip(text, width)).into_iter().filter(|row| !row.is_empty()).take(rows.into()).collect()
}

/// A word broken as late as fits, and if possible where a syllable seems to begin.
fn hyphenated(word: &str, width: u16) -> Option<(String, &str)> {
    const SHORTEST_PART: usize = 3;
    let is_vowel = |letter| "aeiou".contains(letter);
    let splits = word.grapheme_indices(true).rev().skip(SHORTEST_PART - 1).map(|(at, _)| word.split_at(at));
    let mut splits = splits.filter(|(first, _)| (SHORTEST_PART..width.into()).contains(&first.columns()));
    let begins_syllable = |rest: &str| rest.chars().take(2).map(is_vowel).eq([false, true]);
    let (first, rest) = splits.clone().find(|(_, rest)| begins_syllable(rest)).or(splits.next())?;
    Some((format!("{first}-"), rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::business::MAX_SQUARES;

    #[test]
    fn every_square_of_a_ring_has_a_tile_of_its_own_with_room_for_four_tokens() {
        for area in [Rect::new(0, 1, 80, 22), Rect::new(0, 1, 120, 38), Rect::new(0, 1, 250, 70)] {
            for squares in crate::engine::business::MIN_SQUARES..=MAX_SQUARES {
                let Some(Places { tiles, hole }) = Places::fit(squares, area) else {
                    assert!(squares > 40, "{squares} squares make no ring in {area}");
                    continue;
                };
                assert!(tiles.len() >= squares);
                for (index, tile) in tiles.iter().enumerate() {
                    assert!(tile.width >= 6 && tile.height >= 2 && area.union(*tile) == area, "{squares}: {tile}");
                    assert!(!tiles[..index].iter().chain([&hole]).any(|other| other.intersects(*tile)));
                }
            }
        }
    }

    #[test]
    fn a_long_name_takes_two_rows() {
        assert_eq!(name_rows("Water Works", 7, 2), ["Water", "Works"]);
        assert_eq!(name_rows("Ahmedabad", 7, 2), ["Ahmeda-", "bad"]);
        assert_eq!(name_rows("Railways", 7, 2), ["Rail-", "ways"]);
        assert_eq!(name_rows("New Delhi Station", 11, 2), ["New Delhi", "Station"]);
        assert_eq!(name_rows("Community Chest", 11, 1), ["Community"]);
        assert_eq!(name_rows("Air India", 7, 1), ["Air In…"]);
        assert_eq!(name_rows("Ahmedabad", 7, 1), ["Ahmeda…"]);
    }
}
