//! The closing report, in plain characters.

use super::columns::{table, verbatim};
use crate::view::table::report::Report;
use crate::view::wording::text::{Line, Tone, token};

const ROWS: usize = 9;

pub fn lines(report: &Report, width: usize) -> Vec<Line> {
    [above_chart(report), chart(report, width), below_chart(report)].concat()
}

/// The standings, and the chart's heading.
pub fn above_chart(report: &Report) -> Vec<Line> {
    let standings = report.standings.iter().map(|player| {
        format!("  {}. {} {}: {}", player.place, token(player.seat), player.name, player.standing).into()
    });
    let heading = |text: &String| [Tone::Heading.line(text)];
    heading(&report.standings_heading).into_iter().chain(standings).chain(heading(&report.chart.heading)).collect()
}

/// The best sites and deals, and how often each player threw each total above what fair dice would give.
pub fn below_chart(report: &Report) -> Vec<Line> {
    let indented = |text: &String| Line::from(format!("  {text}"));
    let mut lines = Vec::from_iter(report.earners.first().map(|_| Tone::Heading.line(&report.earners_heading)));
    lines.extend(report.earners.iter().map(indented));
    lines.extend(report.deals.first().map(|_| Tone::Heading.line(&report.deals_heading)));
    lines.extend(report.deals.iter().map(indented));
    lines.push(Tone::Heading.line(&report.throws_heading));

    let row = |label: String, cells: &mut dyn Iterator<Item = String>| [label].into_iter().chain(cells).collect();
    let mut rows = vec![row(String::new(), &mut report.totals.iter().map(u8::to_string))];
    for player in &report.standings {
        rows.push(row(token(player.seat).into(), &mut player.thrown.iter().map(u32::to_string)));
        rows.push(row(report.fair_label.clone(), &mut player.fair.iter().map(|times| format!("{times:.1}"))));
    }
    lines.extend(table(&rows, 1));
    lines.extend(report.standings.iter().map(|player| indented(&player.throws)));
    lines
}

fn chart(report: &Report, width: usize) -> Vec<Line> {
    let [bottom, .., top] = &report.chart.levels[..] else { return Vec::new() };
    let points = report.standings.first().map_or(1, |player| player.progress.len());
    let margin = top.label.chars().count();
    let room = width.saturating_sub(margin + 5).clamp(2, 66);
    let columns = (points * (room / points).clamp(1, 3)).min(room);

    let mut grid = vec![vec![' '; columns]; ROWS];
    let marks = points.min(columns);
    for (player, mark) in report.standings.iter().flat_map(|player| (0..marks).map(move |mark| (player, mark))) {
        let score = player.progress[mark * (points - 1) / (marks - 1).max(1)];
        let height = (score as f64 / top.score as f64 * (ROWS - 1) as f64).round() as usize;
        let cell = &mut grid[ROWS - 1 - height][mark * (columns / marks)];
        *cell = if *cell == ' ' { token(player.seat) } else { '*' };
    }
    let rows = grid.into_iter().enumerate().map(|(row, cells)| {
        let (label, axis) = match row {
            0 => (top.label.as_str(), '┤'),
            _ if row == ROWS - 1 => (bottom.label.as_str(), '┤'),
            _ => ("", '│'),
        };
        verbatim(format!("  {label:>margin$} {axis}{}", String::from_iter(cells)))
    });
    let axis = verbatim(format!("  {:margin$} └{}", "", "─".repeat(columns)));
    let caption = Tone::Aside.line(format!("  {:margin$}  {}", "", report.chart.caption));
    rows.chain([axis, caption]).collect()
}
