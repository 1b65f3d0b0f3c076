//! Charts in characters.

use super::{table, verbatim};
use crate::report::Report;
use crate::session::Session;
use crate::words::{Line, Tone, closing, token};

const ROWS: usize = 9;

/// A bar of `share` times `width` columns, to an eighth of a column.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// The closing report: standings, the chart, the best sites and the throws.
pub fn report(session: &Session, report: &Report, width: usize) -> Vec<Line> {
    let indented = |text: String| Line::from(format!("  {text}"));
    let mut lines = vec![Tone::Heading.line(closing::standings_heading(report))];
    lines.extend(report.standings.iter().map(|standing| indented(closing::standing(session, standing))));
    lines.push(Tone::Heading.line(closing::chart_heading(session)));
    lines.extend(progress(session, report, width));
    lines.extend((!report.earners.is_empty()).then(|| Tone::Heading.line(closing::EARNERS_HEADING)));
    lines.extend(closing::earners(session, report).into_iter().map(indented));
    lines.push(Tone::Heading.line(closing::THROWS_HEADING));
    lines.extend(throws(report));
    lines.extend(report.standings.iter().map(|standing| indented(closing::throws(session, report, standing))));
    lines
}

fn progress(session: &Session, report: &Report, width: usize) -> Vec<Line> {
    let points = report.standings.first().map_or(1, |standing| standing.progress.len());
    let top = report.standings.iter().flat_map(|standing| &standing.progress).copied().max().unwrap_or(0).max(1);
    let label = closing::score(session, top);
    let margin = label.chars().count();
    let room = width.saturating_sub(margin + 5).clamp(2, 66);
    let columns = (points * (room / points).clamp(1, 3)).min(room);

    let mut grid = vec![vec![' '; columns]; ROWS];
    let marks = points.min(columns);
    for (standing, mark) in report.standings.iter().flat_map(|standing| (0..marks).map(move |mark| (standing, mark))) {
        let spread = |over: usize| mark * (over - 1) / (marks - 1).max(1);
        let height = (standing.progress[spread(points)] as f64 / top as f64 * (ROWS - 1) as f64).round() as usize;
        let cell = &mut grid[ROWS - 1 - height][mark * (columns / marks)];
        *cell = if *cell == ' ' { token(standing.seat) } else { '*' };
    }
    let rows = grid.into_iter().enumerate().map(|(row, cells)| {
        let (label, axis) = match row {
            0 => (label.clone(), '┤'),
            _ if row == ROWS - 1 => (closing::score(session, 0), '┤'),
            _ => (String::new(), '│'),
        };
        verbatim(format!("  {label:>margin$} {axis}{}", String::from_iter(cells)))
    });
    let axis = verbatim(format!("  {:margin$} └{}", "", "─".repeat(columns)));
    let caption = Tone::Aside.line(format!("  {:margin$}  {}", "", closing::chart_caption(report)));
    rows.chain([axis, caption]).collect()
}

/// How often each player threw each total, above what fair dice would give.
pub fn throws(report: &Report) -> Vec<Line> {
    let row = |label: String, cells: &mut dyn Iterator<Item = String>| [label].into_iter().chain(cells).collect();
    let mut rows = vec![row(String::new(), &mut report.fair_dice.iter().map(|(total, _)| total.to_string()))];
    for standing in &report.standings {
        let fair = |&(_, chance): &(u8, f64)| format!("{:.1}", chance * f64::from(standing.throws()));
        rows.push(row(token(standing.seat).into(), &mut standing.totals.iter().map(u32::to_string)));
        rows.push(row(closing::FAIR.into(), &mut report.fair_dice.iter().map(fair)));
    }
    table(&rows, 1)
}
