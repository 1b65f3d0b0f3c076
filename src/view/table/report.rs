//! The closing report, as data.

use serde::Serialize;

use crate::engine::{Outcome, Seat};
use crate::play::report::{Figures, Standing};
use crate::view::game::GameView;
use crate::view::wording::language::say;
use crate::view::wording::local_names::LocalNames;
use crate::view::wording::text::round_numbers;
use crate::view::wording::titles;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub headline: String,
    pub winners: Vec<Seat>,
    pub explanation: Vec<String>,
    pub standings_heading: String,
    /// Best first.
    pub standings: Vec<PlayerReport>,
    pub chart: Chart,
    pub earners_heading: String,
    pub earners: Vec<String>,
    pub deals_heading: String,
    pub deals: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReport {
    pub seat: Seat,
    pub place: usize,
    pub name: String,
    pub standing: String,
    /// The score at the start, and after each round.
    pub progress: Vec<u64>,
}

/// The frame for everyone's progress.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    pub heading: String,
    /// Round scores from zero up, the last of which no one passed.
    pub levels: Vec<Gridline>,
    /// Round numbers to mark.
    pub rounds: Vec<u64>,
    pub start_label: String,
    pub end_label: String,
    /// For a chart in characters, where tokens can coincide.
    #[serde(skip)]
    pub caption: String,
    /// The lowest score and the highest, for a chart that has few rows.
    #[serde(skip)]
    pub extremes: [Gridline; 2],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gridline {
    pub score: u64,
    pub label: String,
}

impl Report {
    pub fn of(view: GameView, outcome: Outcome) -> Self {
        let (language, figures) = (view.language, Figures::of(view.session));
        let (rounds, undos) = (view.session.game().round(), view.session.undos());
        let (names, earners) = (LocalNames::new(language, view.session.edition()), view.earners());
        let earners = earners.iter().map(|(site, rent)| say!(language, closing_earner, site = names.text(site), rent));
        Self {
            headline: view.headline(outcome),
            winners: outcome.winners.iter().collect(),
            explanation: view.explanation(outcome),
            standings_heading: say!(language, closing_standings, rounds, undos),
            standings: figures.standings.iter().map(|standing| player(view, standing)).collect(),
            chart: chart(view, &figures),
            earners_heading: say!(language, closing_earners),
            earners: earners.collect(),
            deals_heading: say!(language, closing_deals),
            deals: view.deals(),
        }
    }
}

fn player(view: GameView, &Standing { seat, place, ref progress, .. }: &Standing) -> PlayerReport {
    PlayerReport { seat, place, name: view.name(seat), standing: view.standing(seat), progress: progress.clone() }
}

fn chart(view: GameView, figures: &Figures) -> Chart {
    let (language, rounds) = (view.language, view.session.game().round());
    let scores = figures.standings.iter().flat_map(|standing| &standing.progress).copied();
    let (lowest, highest) = (scores.clone().min().unwrap_or(0), scores.max().unwrap_or(0).max(1));
    let level = |score| Gridline { score, label: view.score_label(score) };
    let step = round_step(highest);
    let levels = (0..=highest.div_ceil(step)).map(|level| level * step);
    Chart {
        heading: view.chart_heading(),
        levels: levels.map(level).collect(),
        rounds: (0..=rounds.into()).step_by(round_step(rounds.into()) as usize).collect(),
        start_label: say!(language, closing_chart_start),
        end_label: titles::round(language, view.session, rounds),
        caption: say!(language, closing_chart_caption, rounds),
        extremes: [if lowest < highest { lowest } else { 0 }, highest].map(level),
    }
}

/// The least round number that covers `range` in at most four steps.
pub fn round_step(range: u64) -> u64 {
    round_numbers().find(|&step| step >= range.div_ceil(4)).unwrap_or(range)
}
