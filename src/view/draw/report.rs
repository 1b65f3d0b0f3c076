//! The closing report, in plain characters.

use super::chart;
use crate::view::table::report::Report;
use crate::view::wording::text::{Line, Tone, token};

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

/// The best sites and deals.
pub fn below_chart(report: &Report) -> Vec<Line> {
    let indented = |text: &String| Line::from(format!("  {text}"));
    let mut lines = Vec::from_iter(report.earners.first().map(|_| Tone::Heading.line(&report.earners_heading)));
    lines.extend(report.earners.iter().map(indented));
    lines.extend(report.deals.first().map(|_| Tone::Heading.line(&report.deals_heading)));
    lines.extend(report.deals.iter().map(indented));
    lines
}

fn chart(report: &Report, width: usize) -> Vec<Line> {
    let [bottom, .., top] = &report.chart.levels[..] else { return Vec::new() };
    let heights = |progress: &[u64]| progress.iter().map(|&score| score as f64 / top.score as f64).collect();
    let series: Vec<_> = report.standings.iter().map(|player| (player.seat, heights(&player.progress))).collect();
    chart::lines(&series, [&bottom.label, &top.label], &[], &report.chart.caption, width)
}
