//! The picture in the README is the real screen. To make it anew: `PASA_UPDATE_PICTURE=1 cargo test picture`.

use std::fmt::Write;
use std::path::Path;

use vt100::{Cell, Color, Screen};

use super::{LARGE, open};
use crate::support::Sandbox;

const GAME: &str =
    "business --player Asha --player Ravi --player Meera --player Kabir --seed 1 --rule house_after_crossings=0";
const ENTERS: usize = 86;

const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
const BASELINE: usize = 14;

#[test]
fn the_picture_is_the_real_screen() {
    let sandbox = Sandbox::new();
    let picture = svg(open(&sandbox, GAME, LARGE, &[]).answers(&"\r".repeat(ENTERS)).parser.screen());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images/terminal.svg");
    if std::env::var_os("PASA_UPDATE_PICTURE").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    let is_true = std::fs::read_to_string(&path).is_ok_and(|committed| committed == picture);
    assert!(is_true, "the screen has changed; run: PASA_UPDATE_PICTURE=1 cargo test picture");
}

/// Every character is placed on its own cell, so the picture holds together in any font.
fn svg(screen: &Screen) -> String {
    let (mut shapes, mut letters) = (String::new(), String::new());
    for row in 0..LARGE.1 {
        let cells: Vec<(usize, &Cell)> =
            (0..LARGE.0).map(|column| (column.into(), screen.cell(row, column).unwrap())).collect();
        let top = usize::from(row) * CELL_HEIGHT;
        for run in cells.chunk_by(|one, next| one.1.bgcolor() == next.1.bgcolor()) {
            rectangle(&mut shapes, run, (top, CELL_HEIGHT), run[0].1.bgcolor());
        }
        let look = |cell: &Cell| (cell.fgcolor(), cell.bold(), stripe(cell));
        for run in cells.chunk_by(|one, next| look(one.1) == look(next.1)) {
            match stripe(run[0].1) {
                Some((offset, height)) => rectangle(&mut shapes, run, (top + offset, height), run[0].1.fgcolor()),
                None => text(&mut letters, run, top + BASELINE),
            }
        }
    }
    let (width, height) = (usize::from(LARGE.0) * CELL_WIDTH, usize::from(LARGE.1) * CELL_HEIGHT);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>A game of Business on the full screen</title>
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15" text-anchor="middle">
{letters}</g>
</svg>
"#
    )
}

/// The top and height of a character that fills its cell from side to side, which a font would leave gaps in.
fn stripe(cell: &Cell) -> Option<(usize, usize)> {
    const HALF: usize = CELL_HEIGHT / 2;
    match cell.contents() {
        "█" => Some((0, CELL_HEIGHT)),
        "▀" => Some((0, HALF)),
        "▄" => Some((HALF, HALF)),
        "━" => Some((HALF - 1, 2)),
        _ => None,
    }
}

fn rectangle(out: &mut String, run: &[(usize, &Cell)], (y, height): (usize, usize), colour: Color) {
    let (x, width, fill) = (run[0].0 * CELL_WIDTH, run.len() * CELL_WIDTH, hex(colour));
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#).unwrap();
}

fn text(out: &mut String, run: &[(usize, &Cell)], y: usize) {
    let inked = run.iter().filter(|(_, cell)| !cell.contents().trim().is_empty());
    let places: Vec<_> =
        inked.clone().map(|(column, _)| format!("{}.5", column * CELL_WIDTH + CELL_WIDTH / 2)).collect();
    let text = inked.map(|(_, cell)| cell.contents()).collect::<String>().replace('&', "&amp;").replace('<', "&lt;");
    let (fill, weight) = (hex(run[0].1.fgcolor()), if run[0].1.bold() { r#" font-weight="bold""# } else { "" });
    if !text.is_empty() {
        writeln!(out, r#"<text x="{}" y="{y}" fill="{fill}"{weight}>{text}</text>"#, places.join(" ")).unwrap();
    }
}

/// The fixed colours of a 256-colour terminal: a 6×6×6 cube, then greys.
fn hex(colour: Color) -> String {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let [red, green, blue] = match colour {
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|place| LEVELS[usize::from((index - 16) / place % 6)]),
        other => panic!("{other:?} depends on the terminal's palette"),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
