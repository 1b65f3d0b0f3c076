//! The closing report, as rows that can be scrolled.

use ratatui::layout::{Rect, Size};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::draw;
use crate::report::{Report, Standing};
use crate::rules::Outcome;
use crate::session::Session;
use crate::tui::canvas::{Canvas, cells};
use crate::tui::prose::{self, Row};
use crate::tui::theme::Theme;
use crate::words::{Line, Tone, closing, screen, token};

/// The chart takes what is left of the first page.
pub fn rows(session: &Session, outcome: Outcome, page: Size, theme: Theme) -> Vec<Row> {
    let report = Report::of(session);
    let indented = |text: String| Line::from(format!("  {text}"));
    let mut above = closing::explanation(session, outcome);
    above.push(Tone::Heading.line(closing::standings_heading(&report)));
    above.extend(report.standings.iter().map(|standing| indented(closing::standing(session, standing))));
    above.push(Tone::Heading.line(closing::chart_heading(session)));

    let mut below = Vec::from_iter((!report.earners.is_empty()).then(|| Tone::Heading.line(closing::EARNERS_HEADING)));
    below.extend(closing::earners(session, &report).into_iter().map(indented));
    below.push(Tone::Heading.line(closing::THROWS_HEADING));
    below.extend(draw::chart::throws(&report));
    below.extend(report.standings.iter().map(|standing| indented(closing::throws(session, &report, standing))));

    let above = prose::rows(&above, page.width, theme);
    let height = page.height.saturating_sub(cells(above.len())).clamp(7, 18);
    let chart = chart(session, &report, Size::new(page.width, height), theme);
    [above, chart, prose::rows(&below, page.width, theme)].concat()
}

/// A line for each player, with their token along it so that it can be told without colour.
fn chart(session: &Session, report: &Report, size: Size, theme: Theme) -> Vec<Row> {
    let points = |standing: &Standing| -> Vec<(f64, f64)> {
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

    let scores = report.standings.iter().flat_map(|standing| &standing.progress).copied();
    let top = scores.clone().max().unwrap_or(0).max(1);
    let bottom = scores.min().filter(|&least| least < top).unwrap_or(0);
    let last = lines.first().map_or(0, |(_, line)| line.len().saturating_sub(1)).max(1);
    let axis = |bounds: [u64; 2], labels: [String; 2]| {
        Axis::default().bounds(bounds.map(|bound| bound as f64)).labels(labels).style(theme.tone(Tone::Aside))
    };
    let chart = Chart::new(strokes.chain(tokens).collect())
        .x_axis(axis([0, last as u64], [screen::START_LINE.to_owned(), screen::round(session, report.rounds)]))
        .y_axis(axis([bottom, top], [bottom, top].map(|score| closing::score(session, score))))
        .style(theme.panel());

    let mut sketch = Canvas::new(Rect::from(size), theme);
    sketch.draw(sketch.area(), chart);
    let rows = sketch.buffer().content.chunks(usize::from(size.width.max(1)));
    rows.map(|row| row.iter().map(|cell| Span::styled(cell.symbol().to_owned(), cell.style())).collect()).collect()
}
