//! The Race track: a lane for each player, so that tokens never hide each other.

use super::verbatim;
use crate::rules::race::{State, Track};
use crate::words::{Line, Tone, status, token};

/// A long track is cut into strips. In a game, only the strips with a token are drawn.
pub fn track(track: &Track, state: Option<&State>, width: usize) -> Vec<Line> {
    let goal = track.rules().goal;
    let length = (width.saturating_sub(8) as u32 / 10 * 10).clamp(10, 50);
    let lanes: Vec<Option<(char, u32)>> = match state {
        Some(state) => {
            state.seats().iter().map(|seat| Some((token(seat), state.runner(seat).position.min(goal)))).collect()
        }
        None => vec![None],
    };
    let mut lines = Vec::new();
    for start in (0..goal).step_by(length as usize) {
        let strip = start..=if start + length >= goal { goal } else { start + length - 1 };
        if state.is_some() && !lanes.iter().flatten().any(|(_, position)| strip.contains(position)) {
            continue;
        }
        lines.push(verbatim(strip.clone().step_by(10).fold("  ".to_owned(), |ruler, at| format!("{ruler}{at:<10}"))));
        lines.extend(lanes.iter().map(|lane| {
            let marks = strip.clone().map(|square| match (lane, track.jumps().get(&square)) {
                (Some((token, position)), _) if *position == square => *token,
                (_, Some(&to)) if to < square => '<',
                (_, Some(_)) => '>',
                _ if square == goal => '|',
                _ => '·',
            });
            verbatim(format!("  {}", marks.collect::<String>()))
        }));
    }
    lines.push(Tone::Aside.line(format!("  {}", status::track_legend(track))));
    lines
}
