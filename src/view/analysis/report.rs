//! An analysis of one edition, or of each value of a house rule, in every form that it can take.

use std::sync::Arc;

use serde_json::{Value, json};

use super::odds::{self, Odds};
use super::{json, simulation};
use crate::engine::edition::{Edition, Setting};
use crate::engine::simulation::Summary;
use crate::view::editions::house_rules;
use crate::view::wording::text::{Line, merged};

/// What an analysis finds out about one edition.
pub trait Findings: Sized {
    fn text(&self, edition: &Edition) -> Vec<Line>;
    /// The text of a sweep. `edition` is the one that each setting changed.
    fn compared(edition: &Edition, runs: &[(Setting, Self)]) -> Vec<Line>;
    /// An object, from which the CSV is also made.
    fn json(&self) -> Value;
}

pub struct Report<Run> {
    pub edition: Arc<Edition>,
    pub runs: Runs<Run>,
}

pub enum Runs<Run> {
    One(Run),
    Sweep(Vec<(Setting, Run)>),
}

impl<Run: Findings> Report<Run> {
    pub fn text(&self) -> Vec<Line> {
        match &self.runs {
            Runs::One(run) => run.text(&self.edition),
            Runs::Sweep(runs) => Run::compared(&self.edition, runs),
        }
    }

    pub fn json(&self) -> Value {
        match &self.runs {
            Runs::One(run) => run.json(),
            Runs::Sweep(runs) => {
                let each =
                    runs.iter().map(|(setting, run)| merged(json!({"value": house_rules::json(*setting)}), run.json()));
                json!({"rule": runs.first().map(|(setting, _)| setting.rule().key()), "runs": each.collect::<Value>()})
            }
        }
    }

    /// Each run's JSON, with its setting if it is one of a sweep.
    pub(super) fn figures(&self) -> Vec<(Option<Setting>, Value)> {
        match &self.runs {
            Runs::One(run) => vec![(None, run.json())],
            Runs::Sweep(runs) => runs.iter().map(|(setting, run)| (Some(*setting), run.json())).collect(),
        }
    }
}

impl Findings for Summary {
    fn text(&self, _: &Edition) -> Vec<Line> {
        simulation::summary(self)
    }

    fn compared(edition: &Edition, runs: &[(Setting, Self)]) -> Vec<Line> {
        simulation::sweep(edition, runs)
    }

    fn json(&self) -> Value {
        json::summary(self)
    }
}

impl Findings for Odds {
    fn text(&self, edition: &Edition) -> Vec<Line> {
        odds::text(edition, self)
    }

    fn compared(edition: &Edition, runs: &[(Setting, Self)]) -> Vec<Line> {
        odds::sweep(edition, runs)
    }

    fn json(&self) -> Value {
        match self {
            Self::Race(track, odds) => json::race_odds(track, odds),
            Self::Business(board, squares) => json::square_odds(board, squares),
        }
    }
}
