//! Boards and charts in plain characters, for wherever text is all there is.

pub mod analysis;
pub mod chart;
mod ring;
mod track;

pub use ring::ring;
pub use track::track;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::rules::Rupees;
use crate::words::{Line, Tone};

/// `text` cut to at most `width` columns, with an ellipsis if anything is lost.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut clipped = String::new();
    for character in text.graphemes(true) {
        if clipped.width() + character.width() >= width {
            break;
        }
        clipped += character;
    }
    if width > 0 { clipped + "…" } else { clipped }
}

/// `text` cut or padded to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let clipped = clip(text, width);
    let padding = width.saturating_sub(clipped.width());
    clipped + &" ".repeat(padding)
}

/// An amount in at most seven columns, in lakhs or crores where it is that large.
pub fn brief(amount: Rupees) -> String {
    match amount.0 {
        ..100_000 => amount.to_string(),
        rupees @ ..10_000_000 => format!("₹{:.1}L", rupees as f64 / 1e5),
        rupees => format!("₹{:.1}Cr", rupees as f64 / 1e7),
    }
}

/// Rows in columns, of which the first `labels` are aligned left and the others right.
pub fn table(rows: &[Vec<String>], labels: usize) -> Vec<Line> {
    let width =
        |column| rows.iter().filter_map(|row: &Vec<String>| row.get(column)).map(|cell: &String| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column < labels { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        verbatim(format!("  {}", cells.collect::<Vec<_>>().join("  ")))
    });
    lines.collect()
}

fn verbatim(text: String) -> Line {
    Tone::Verbatim.line(text.trim_end())
}
