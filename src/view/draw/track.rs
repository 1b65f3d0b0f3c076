//! The Race track: a lane for each player, so that tokens never hide each other.

use super::columns::verbatim;
use crate::view::table::{Table, Track};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{Line, Tone, token};

/// A long track is cut into strips. In a game, only the strips with a token are drawn.
pub fn lines(language: Language, track: &Track, table: Option<&Table>, width: usize) -> Vec<Line> {
    let goal = track.goal;
    let length = (width.saturating_sub(8) as u32 / 10 * 10).clamp(10, 50);
    let lanes: Vec<Option<(char, u32)>> = match table {
        Some(table) => table.seats().map(|seat| Some((token(seat), table.player(seat).position.min(goal)))).collect(),
        None => vec![None],
    };
    let mut lines = Vec::new();
    for start in (0..goal).step_by(length as usize) {
        let strip = start..=if start + length >= goal { goal } else { start + length - 1 };
        if table.is_some() && !lanes.iter().flatten().any(|(_, position)| strip.contains(position)) {
            continue;
        }
        lines.push(verbatim(strip.clone().step_by(10).fold("  ".to_owned(), |ruler, at| format!("{ruler}{at:<10}"))));
        lines.extend(lanes.iter().map(|lane| {
            let marks = strip.clone().map(|square| match (lane, track.jump_from(square)) {
                (Some((token, position)), _) if *position == square => *token,
                (_, Some(to)) if to < square => '<',
                (_, Some(_)) => '>',
                _ if square == goal => '|',
                _ => '·',
            });
            verbatim(format!("  {}", marks.collect::<String>()))
        }));
    }
    let has_penalties = track.jumps.iter().any(|(from, to)| to < from);
    let legend = [
        has_penalties.then(|| say!(language, race_legend_penalty, snakes = track.has_ladders)),
        track.has_ladders.then(|| say!(language, race_legend_ladder)),
        Some(say!(language, race_legend_goal, goal)),
    ];
    lines.push(Tone::Aside.line(format!("  {}", legend.into_iter().flatten().collect::<Vec<_>>().join("   "))));
    lines
}
