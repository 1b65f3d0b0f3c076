//! The chance of visiting each square of a track, as a grid and as bars for its jumps.

use std::cmp::Ordering;

use super::numbers::percentage;
use crate::engine::race::Track;
use crate::view::analysis::layout::BAR;
use crate::view::draw::{bar, table};
use crate::view::wording::text::{Line, Tone};

const MEANING: &str = "That is, that one player who plays on to the goal ever lands there.";
const SQUARES_A_ROW: usize = 10;
const MOST_JUMPS: usize = 12;

/// The jumps that go one way, and what they are called.
struct Kind {
    /// How such a jump's end compares with its start.
    way: Ordering,
    mark: char,
    plural: &'static str,
    start: &'static str,
}

const LADDERS: Kind = Kind { way: Ordering::Greater, mark: '↑', plural: "Ladders", start: "the foot of a ladder" };
const SNAKES: Kind = Kind { way: Ordering::Less, mark: '↓', plural: "Snakes", start: "the head of a snake" };
/// What the snakes of a track without ladders are called.
const PENALTIES: Kind = Kind { plural: "Penalties", start: "a penalty square", ..SNAKES };

impl Kind {
    fn all_on(track: &Track) -> Vec<Self> {
        let kinds = [LADDERS, if track.has_ladders() { SNAKES } else { PENALTIES }];
        kinds.into_iter().filter(|kind| !kind.jumps(track).is_empty()).collect()
    }

    fn jumps(&self, track: &Track) -> Vec<(u32, u32)> {
        track.jumps().iter().filter(|(from, to)| to.cmp(from) == self.way).map(|(&from, &to)| (from, to)).collect()
    }
}

/// `chances` has one for each square, from the start to the goal.
pub fn section(track: &Track, chances: &[f64]) -> Vec<Line> {
    let kinds = Kind::all_on(track);
    let mut lines =
        vec![Tone::Heading.line("The chance of visiting each square, in percent"), MEANING.into(), "".into()];
    lines.extend(grid(track, chances, &kinds));
    if !kinds.is_empty() {
        let marks: Vec<_> = kinds.iter().map(|kind| format!("{} {}", kind.mark, kind.start)).collect();
        lines.push(Tone::Aside.line(format!("  {}   (both ends are visited)", marks.join("   "))));
    }
    if chances[0] > 0.0 {
        lines.push(format!("The chance of being sent back to the start is {}%.", percentage(chances[0], 1)).into());
    }
    lines.extend(kinds.iter().flat_map(|kind| jumps(track, chances, kind)));
    lines
}

fn grid(track: &Track, chances: &[f64], kinds: &[Kind]) -> Vec<Line> {
    let mark = |square: u32| {
        let way = track.jumps().get(&square).map(|to| to.cmp(&square));
        kinds.iter().find(|kind| Some(kind.way) == way).map_or(' ', |kind| kind.mark)
    };
    let line = |label: &str, cells: String| Tone::Verbatim.line(format!("  {label:<8}{cells}").trim_end());
    let squares = Vec::from_iter(1..=track.rules().goal);
    let columns = squares.iter().take(SQUARES_A_ROW).map(|column| format!("{column:>6} ")).collect();
    let rows = squares.chunks(SQUARES_A_ROW).map(|row| {
        let label = if let [first, .., last] = row { format!("{first}-{last}") } else { row[0].to_string() };
        let cells = row.iter().map(|&square| format!("{:>6}{}", percentage(chances[square as usize], 1), mark(square)));
        line(&label, cells.collect())
    });
    [line("Squares", columns)].into_iter().chain(rows).collect()
}

/// Likeliest first. A full bar is certainty.
fn jumps(track: &Track, chances: &[f64], kind: &Kind) -> Vec<Line> {
    let mut jumps: Vec<_> =
        kind.jumps(track).into_iter().map(|(from, to)| (from, to, chances[from as usize])).collect();
    // Rounding must not shuffle equal chances.
    jumps.sort_by_key(|&(_, _, chance)| -(chance * 1e9).round() as i64);
    let rows = jumps
        .iter()
        .take(MOST_JUMPS)
        .map(|&(from, to, chance)| vec![format!("{from} to {to}"), bar(chance, BAR), percentage(chance, 1) + "%"]);
    let heading = Tone::Heading.line(format!("{}, by the chance of landing on {}", kind.plural, kind.start));
    let more = (jumps.len() > MOST_JUMPS).then(|| format!("  and {} more", jumps.len() - MOST_JUMPS).into());
    [heading].into_iter().chain(table(&rows.collect::<Vec<_>>(), 2)).chain(more).collect()
}
