//! A trophy with the winners' tokens on it, under confetti.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use crate::engine::Seat;
use crate::host::screen::canvas::{Canvas, Carve, cells, centred};
use crate::host::screen::prose::{self, Row};
use crate::view::draw::Columns;
use crate::view::wording::text::{Tone, token};

const TROPHY: [&str; 8] = [
    "   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄   ",
    "▄▀▀▀███████████████▀▀▀▄",
    "█   ███████████████   █",
    " ▀▄ ▀█████████████▀ ▄▀ ",
    "   ▀▀▀███████████▀▀▀   ",
    "        ▀▀███▀▀        ",
    "         ▄███▄         ",
    "      ▄█████████▄      ",
];
const CONFETTI: [char; 6] = ['▘', '*', '▗', '~', '▄', '+'];
const CELLS_PER_FLAKE: u32 = 14;

/// `lift` is how many frames the confetti has yet to fall.
pub fn draw(canvas: &mut Canvas, area: Rect, winners: &[Seat], headline: &str, lift: u16) {
    let theme = canvas.theme;
    draw_confetti(canvas, area, winners, lift);

    let headline = prose::rows(&[Tone::Heading.line(headline)], area.width.saturating_sub(4), theme);
    let words_height = cells(headline.len());
    let is_roomy = area.height >= 2 * cells(TROPHY.len()) + words_height + 4;
    let trophy: Vec<Row> = if is_roomy { doubled(&TROPHY) } else { TROPHY.map(Row::from).into() };
    let mut middle = centred(area, area.width, cells(trophy.len()) + 1 + words_height);
    let words = clear(canvas, middle.cut_bottom(words_height), &headline);
    canvas.lines(words, headline.into_iter().map(Row::centered));

    let mut cup = clear(canvas, middle, &trophy);
    canvas.lines(cup, trophy.into_iter().map(|row| row.style(theme.accent())));
    cup.cut_top(cup.height / 4);
    let pieces = prose::pieces(winners, cup.width, theme);
    canvas.draw(centred(cup.cut_top(1), cells(pieces.columns()), 1), pieces);
}

/// Sweeps the confetti from where `rows` will stand, in the middle of `area`, and gives that place.
fn clear(canvas: &mut Canvas, area: Rect, rows: &[Row]) -> Rect {
    let place = centred(area, cells(rows.iter().map(Row::columns).max().unwrap_or(0)), area.height);
    canvas.fill(place.outer(Margin::new(2, 0)).intersection(area), canvas.theme.table());
    place
}

/// Each half block becomes two whole ones.
fn doubled(picture: &[&str]) -> Vec<Row> {
    let half = |row: &str, half: char| -> String {
        row.chars().map(|block| if block == half || block == '█' { "██" } else { "  " }).collect()
    };
    picture.iter().flat_map(|row| [half(row, '▀').into(), half(row, '▄').into()]).collect()
}

/// Some flakes are the winners' tokens, and some fall at half the speed.
fn draw_confetti(canvas: &mut Canvas, area: Rect, winners: &[Seat], lift: u16) {
    let theme = canvas.theme;
    let scraps =
        CONFETTI.into_iter().zip(Seat::ALL.map(|seat| theme.player(seat)).into_iter().chain([theme.accent()]).cycle());
    let kinds: Vec<_> = scraps.chain(winners.iter().map(|&seat| (token(seat), theme.player(seat)))).collect();
    let (width, height) = (u32::from(area.width), u32::from(area.height));
    for (flake, (symbol, style)) in (0..area.area() / CELLS_PER_FLAKE).zip(kinds.iter().cycle()) {
        let (spot, rise) = (scatter(flake) % area.area(), u32::from(lift) / (1 + flake % 2));
        let (x, y) = (spot % width, (spot / width + height - rise % height) % height);
        canvas.draw(Rect::new(area.x + x as u16, area.y + y as u16, 1, 1), Span::styled(symbol.to_string(), *style));
    }
}

/// Looks random, but is the same in every frame.
fn scatter(number: u32) -> u32 {
    let mix = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x9E37_79B1);
    mix(mix(number + 1)) >> 8
}
