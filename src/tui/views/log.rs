//! The story as rows, with the thrower's token beside the start of each turn.

use ratatui::layout::Rect;

use crate::rules::{business, race};
use crate::session::{Entry, Session};
use crate::tui::canvas::Canvas;
use crate::tui::prose::{self, Row};
use crate::tui::scene::Scene;
use crate::tui::theme::Theme;
use crate::words::{Line, Tone, story};

const GUTTER: &str = "  ";

/// Everything in the first `told` entries.
pub fn whole(session: &Session, told: usize, width: u16, theme: Theme) -> Vec<Row> {
    session.story()[..told].iter().flat_map(|entry| rows(entry, &story::tell(session, entry), width, theme)).collect()
}

/// As many of the latest entries as fit, without the details that the table shows anyway.
pub fn draw_latest(canvas: &mut Canvas, area: Rect, session: &Session, told: usize) {
    let (mut latest, room) = (Vec::new(), usize::from(area.height));
    for entry in session.story()[..told].iter().rev() {
        let rows = rows(entry, &gist(session, entry), area.width, canvas.theme);
        if !latest.is_empty() && latest.len() + rows.len() > room {
            break;
        }
        latest.splice(0..0, rows);
    }
    canvas.lines(area, latest);
}

/// The last thing that a player did or met with; nothing while the dice are rolling.
pub fn caption(session: &Session, scene: &Scene) -> Option<Line> {
    let entries = session.story()[1..scene.told].iter().rev().filter(|entry| !entry.begins_round());
    let latest = entries.flat_map(|entry| gist(session, entry)).next();
    latest.filter(|_| !scene.dice.as_ref().is_some_and(|dice| dice.are_rolling))
}

fn gist(session: &Session, entry: &Entry) -> Vec<Line> {
    let mut lines = story::tell(session, entry);
    lines.retain(|line| !matches!(line.tone, Tone::Aside | Tone::Verbatim));
    lines
}

fn rows(entry: &Entry, lines: &[Line], width: u16, theme: Theme) -> Vec<Row> {
    let mut mover = match *entry {
        Entry::Business(business::Event::Threw { seat, .. } | business::Event::TurnMissed { seat }, _)
        | Entry::Race(race::Event::Threw { seat, .. }) => Some(seat),
        _ => None,
    };
    let mut rows = prose::rows(lines, width.saturating_sub(GUTTER.len() as u16), theme);
    for row in rows.iter_mut().filter(|_| !entry.begins_round() && *entry != Entry::Opening) {
        let gutter = mover.take().map_or(vec![GUTTER.into()], |seat| vec![prose::mark(seat, theme), " ".into()]);
        row.spans.splice(0..0, gutter);
    }
    rows
}
