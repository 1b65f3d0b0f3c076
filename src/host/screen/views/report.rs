//! The closing report, as rows that can be scrolled.

use ratatui::layout::{Rect, Size};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::host::screen::canvas::{Canvas, cells};
use crate::host::screen::prose::{self, Row};
use crate::host::screen::theme::Theme;
use crate::view::draw::{self, spaced};
use crate::view::table::report::{PlayerReport, Report};
use crate::view::wording::language::Language;
use crate::view::wording::text::{Line, Tone, token};

/// The chart takes what is left of the first page.
pub fn rows(report: &Report, page: Size, theme: Theme) -> Vec<Row> {
    let above: Vec<Line> = report.explanation.iter().map(Line::from).chain(draw::report::above_chart(report)).collect();
    let above = prose::rows(&above, page.width, theme);
    let height = page.height.saturating_sub(cells(above.len())).clamp(7, 18);
    let chart = chart(report, Size::new(page.width, height), theme);
    [above, chart, prose::rows(&draw::report::below_chart(report), page.width, theme)].concat()
}

/// A line for each player, with their token along it so that it can be told without colour.
fn chart(report: &Report, size: Size, theme: Theme) -> Vec<Row> {
    let points = |standing: &PlayerReport| -> Vec<(f64, f64)> {
        standing.progress.iter().enumerate().map(|(round, &score)| (round as f64, score as f64)).collect()
    };
    let lines: Vec<_> = report.standings.iter().rev().map(|standing| (standing.seat, points(standing))).collect();
    let marks = lines.iter().map(|(seat, line)| {
        // Staggered, so that players who are level do not hide each other.
        let every = (line.len() / 5).max(lines.len());
        let along = line.iter().skip(1 + seat.index() * every / lines.len()).step_by(every);
        (*seat, along.chain(line.last()).copied().collect::<Vec<_>>())
    });
    let marks: Vec<_> = marks.collect();
    let strokes = lines.iter().map(|(seat, line)| {
        Dataset::default().data(line).marker(Marker::Braille).graph_type(GraphType::Line).style(theme.player(*seat))
    });
    let tokens = marks.iter().map(|(seat, marks)| {
        Dataset::default().data(marks).marker(Marker::Custom(token(*seat))).style(theme.player(*seat))
    });

    let [bottom, top] = &report.chart.extremes;
    let last = lines.first().map_or(0, |(_, line)| line.len().saturating_sub(1)).max(1);
    let axis = |bounds: [u64; 2], labels: [String; 2]| {
        let labels = labels.map(|label| spaced(&label));
        Axis::default().bounds(bounds.map(|bound| bound as f64)).labels(labels).style(theme.tone(Tone::Aside))
    };
    let chart = Chart::new(strokes.chain(tokens).collect())
        .x_axis(axis([0, last as u64], [report.chart.start_label.clone(), report.chart.end_label.clone()]))
        .y_axis(axis([bottom.score, top.score], [bottom.label.clone(), top.label.clone()]))
        .style(theme.panel());

    let mut sketch = Canvas::new(Rect::from(size), theme, Language::default());
    sketch.widget(sketch.area(), chart);
    sketch
        .rows()
        .map(|row| row.iter().map(|cell| Span::styled(cell.symbol().to_owned(), cell.style())).collect())
        .collect()
}
