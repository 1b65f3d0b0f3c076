//! A page that is only read, such as the rules or everyone's figures.

use serde::Serialize;

use crate::engine::Seat;
use crate::view::draw::{Columns, fit};
use crate::view::wording::text::{Fact, Line, Tone, token};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sheet {
    pub title: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub heading: Option<Line>,
    /// The player whom it is about.
    pub seat: Option<Seat>,
    pub facts: Vec<Fact>,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    /// What stands before it, if not a bullet.
    pub marker: Option<String>,
    pub text: String,
}

impl Sheet {
    pub fn lines(&self) -> Vec<Line> {
        self.sections.iter().flat_map(Section::lines).collect()
    }
}

impl Section {
    pub fn bullets(heading: String, points: impl IntoIterator<Item = String>) -> Self {
        let points = points.into_iter().map(|text| Point { marker: None, text }).collect();
        Self { heading: Some(Tone::Heading.line(heading)), points, ..Self::default() }
    }

    pub fn lines(&self) -> Vec<Line> {
        let heading = self.heading.iter().map(|heading| match (self.seat, heading.tone) {
            (Some(seat), Tone::Heading) => Tone::Heading.line(format!("{} {}", token(seat), heading.text)),
            _ => heading.clone(),
        });
        let widest = self.facts.iter().map(|fact| fact.label.columns()).max().unwrap_or(0);
        let facts = self.facts.iter().map(|Fact { label, value }| format!("  {}  {value}", fit(label, widest)).into());
        let points = self.points.iter().map(|Point { marker, text }| match marker {
            Some(marker) => format!("{marker:>4}  {text}").into(),
            None => format!("- {text}").into(),
        });
        heading.chain(facts).chain(points).collect()
    }
}
