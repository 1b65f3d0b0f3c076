//! The story as rows, with the thrower's token beside the start of each turn.

use ratatui::layout::Rect;

use crate::host::screen::canvas::Canvas;
use crate::host::screen::prose::{self, Row};
use crate::host::screen::scene::Scene;
use crate::host::screen::theme::Theme;
use crate::view::game::GameView;
use crate::view::table::story::Told;
use crate::view::wording::text::{Line, Tone};

const GUTTER: &str = "  ";

/// Everything in the first `told` entries.
pub fn whole(view: GameView, told: usize, width: u16, theme: Theme) -> Vec<Row> {
    view.session.story()[..told].iter().flat_map(|entry| rows(view.told(entry), width, theme)).collect()
}

/// As many of the latest entries as fit, without the details that the table shows anyway.
pub fn draw_latest(canvas: &mut Canvas, area: Rect, view: GameView, told: usize) {
    let (mut latest, room) = (Vec::new(), usize::from(area.height));
    for entry in view.session.story()[..told].iter().rev() {
        let mut told = view.told(entry);
        told.lines.retain(is_news);
        let rows = rows(told, area.width, canvas.theme);
        if !latest.is_empty() && latest.len() + rows.len() > room {
            break;
        }
        latest.splice(0..0, rows);
    }
    canvas.lines(area, latest);
}

/// The last thing that a player did or met with; nothing while the dice are rolling.
pub fn caption(view: GameView, scene: &Scene) -> Option<Line> {
    let latest =
        view.session.story()[..scene.told].iter().rev().find_map(|entry| view.told(entry).gist.filter(is_news));
    latest.filter(|_| !scene.dice.as_ref().is_some_and(|dice| dice.are_rolling))
}

fn is_news(line: &Line) -> bool {
    !matches!(line.tone, Tone::Aside | Tone::Verbatim)
}

fn rows(Told { lines, mut begins_turn, .. }: Told, width: u16, theme: Theme) -> Vec<Row> {
    let mut rows = prose::rows(&lines, width.saturating_sub(GUTTER.len() as u16), theme);
    for row in rows.iter_mut().filter(|_| lines[0].tone != Tone::Heading) {
        let gutter = begins_turn.take().map_or(vec![GUTTER.into()], |seat| vec![prose::mark(seat, theme), " ".into()]);
        row.spans.splice(0..0, gutter);
    }
    rows
}
