//! Text measured in columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::view::wording::text::{Line, Tone};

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

pub(super) fn verbatim(text: String) -> Line {
    Tone::Verbatim.line(text.trim_end())
}

/// A bar of `share` times `width` columns, to an eighth of a column.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
