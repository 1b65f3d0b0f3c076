//! The Race track, which winds upwards from the bottom left, ten squares to a lap.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::host::screen::canvas::{Canvas, Carve, cells, centred, first_visible};
use crate::host::screen::prose::{self, Row};
use crate::view::language::say;
use crate::view::table::{Table, Track};
use crate::view::text::Tone;

pub const LAP: u32 = 10;
/// A lap, and the start to the left of it.
const COLUMNS: u16 = LAP as u16 + 1;
const WIDEST_PITCH: u16 = 14;
/// The height of a tile and the gap above it, the handsomest first.
const BUILDS: [(u16, u16); 5] = [(4, 1), (3, 1), (2, 1), (2, 0), (1, 0)];
const SCROLLING: (u16, u16) = (2, 1);

/// A track that does not fit is scrolled to the position `focus`.
pub fn draw(canvas: &mut Canvas, area: Rect, track: &Track, table: &Table, focus: u32) {
    let goal = track.goal;
    let laps = cells(goal.div_ceil(LAP) as usize);
    let fits = |&(height, gap): &(u16, u16)| laps * (height + gap) - gap <= area.height;
    let (height, gap) = BUILDS.into_iter().find(fits).unwrap_or(SCROLLING);
    let shown = laps.min((area.height + gap) / (height + gap));
    let first = first_visible((focus.clamp(1, goal) - 1) as usize / LAP as usize, laps.into(), shown.into()) as u32;
    let pitch = ((area.width + 1) / COLUMNS).clamp(1, WIDEST_PITCH);
    let mut field = centred(area, pitch * COLUMNS - 1, (shown * (height + gap)).saturating_sub(gap));

    for lap in first..first + u32::from(shown) {
        let (mut row, above) = (field.cut_bottom(height), field.cut_bottom(gap));
        let start = row.cut_left(pitch);
        let runs_right = lap % 2 == 0;
        if lap == 0 {
            draw_tile(canvas, Rect { width: start.width.saturating_sub(1), ..start }, track, table, 0);
            draw_arrow(canvas, { start }.cut_right(1), runs_right);
        }
        for square in (lap * LAP + 1..=(lap + 1) * LAP).take_while(|&square| square <= goal) {
            let mut next = |width| if runs_right { row.cut_left(width) } else { row.cut_right(width) };
            let (tile, onward) = (next(pitch - 1), next(1));
            draw_tile(canvas, tile, track, table, square);
            if square < goal && square % LAP != 0 {
                draw_arrow(canvas, onward, runs_right);
            } else if square < goal {
                let bend = Rect { x: tile.x, width: tile.width, ..above };
                canvas.draw(centred(bend, 3, 1), Row::styled(" ↑ ", canvas.theme.paper()));
            }
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, gap: Rect, runs_right: bool) {
    canvas.draw(centred(gap, 1, 1), Span::styled(if runs_right { "›" } else { "‹" }, canvas.theme.tone(Tone::Aside)));
}

fn draw_tile(canvas: &mut Canvas, tile: Rect, track: &Track, table: &Table, square: u32) {
    let (theme, goal, jump) = (canvas.theme, track.goal, track.jump_from(square));
    let (style, sign) = match jump {
        Some(to) if to < square => (theme.colour("red"), format!("↓{to}")),
        Some(to) => (theme.colour("green"), format!("↑{to}")),
        None if square == goal => (theme.colour("yellow"), track.goal_label.clone()),
        None if square == 0 => (theme.colour("cyan"), track.start_label.clone()),
        None => (theme.lane((square - 1) / LAP), String::new()),
    };
    let runners = table.standing_on(|position| position.min(goal) == square);
    let mut body = tile;
    let mut band = body.cut_top(1);
    canvas.fill(band, style);
    canvas.fill(body, theme.paper());
    if body.is_empty() {
        let pieces = prose::pieces(&runners, band.width.saturating_sub(2), theme);
        canvas.draw(band.cut_right(cells(pieces.width())), pieces);
    } else if runners.is_empty() {
        let origin = track.jumps.iter().find(|&&(_, to)| to == square);
        let origin = origin.map(|(from, _)| say!(canvas.language, race_jump_origin, from));
        let note = origin.filter(|origin| origin.width() <= body.width.into());
        canvas
            .lines(centred(body, body.width, 1), note.map(|note| Row::styled(note, theme.faint_on_paper()).centered()));
    } else {
        canvas.draw(centred(body, body.width, 1), prose::pieces(&runners, body.width, theme).centered());
    }

    // What is on a band is shown whole or not at all.
    let tight = jump.map(|_| format!("{square}{sign}")).unwrap_or_default();
    let labels = [format!("{square} {sign}").trim_end().to_owned(), tight, sign, square.to_string()];
    let label = labels.into_iter().find(|label| (1..=band.width.into()).contains(&label.width()));
    canvas.lines(band, label.map(|label| Row::from(label).centered()));
}
