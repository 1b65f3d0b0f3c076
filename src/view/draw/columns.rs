//! Text measured in columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::view::wording::text::{Line, Tone};

/// Vowel signs, such as Bengali's and Tamil's long a, that take a column in a terminal but none by `unicode-width`.
const UNCOUNTED_SIGNS: &str =
    "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\u{cca}\u{ccb}\u{cd5}\u{cd6}\u{d3e}\u{d57}";
/// A rare mark that counts as a column, and stays with the letter before it.
const SPACER: char = '\u{1ce1}';

/// How wide something is in a terminal.
pub trait Columns {
    fn columns(&self) -> usize;
}

impl Columns for str {
    #[expect(clippy::disallowed_methods, reason = "the text is spaced")]
    fn columns(&self) -> usize {
        spaced(self).width()
    }
}

/// `text` for a library that lays it out by `unicode-width`. What comes back must be [`unspaced`].
pub fn spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| character != SPACER) {
        spaced.push(character);
        if !character.is_ascii() && UNCOUNTED_SIGNS.contains(character) {
            spaced.push(SPACER);
        }
    }
    spaced
}

pub fn unspaced(text: &str) -> String {
    text.replace(SPACER, "")
}

/// Rows of at most `width` columns, of which all but the first begin with `indent` spaces.
pub fn wrap(text: &str, width: usize, indent: usize) -> Vec<String> {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(width).subsequent_indent(&indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&spaced(text), options).iter().map(|row| unspaced(row)).collect()
}

/// `text` cut to at most `width` columns, with an ellipsis if anything is lost.
pub fn clip(text: &str, width: usize) -> String {
    if text.columns() <= width {
        return text.to_owned();
    }
    let mut clipped = String::new();
    for character in text.graphemes(true) {
        if clipped.columns() + character.columns() >= width {
            break;
        }
        clipped += character;
    }
    if width > 0 { clipped + "…" } else { clipped }
}

/// `text` cut or padded to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let clipped = clip(text, width);
    let padding = width.saturating_sub(clipped.columns());
    clipped + &" ".repeat(padding)
}

/// Rows in columns, of which the first `labels` are aligned left and the others right.
pub fn table(rows: &[Vec<String>], labels: usize) -> Vec<Line> {
    let width =
        |column| rows.iter().filter_map(|row: &Vec<String>| row.get(column)).map(|cell: &String| cell.columns()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.columns());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_a_takes_a_column_in_every_script() {
        for name in ["राम", "রাম", "રામ", "ராம", "രാമ", "ରାମ"] {
            assert_eq!(name.columns(), 3, "{name}");
            assert_eq!(wrap(&format!("{name} {name}"), 6, 0), [name, name]);
            assert_eq!(fit(name, 4), format!("{name} "));
        }
    }
}
