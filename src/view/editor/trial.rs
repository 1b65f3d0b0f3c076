//! Trying a board out: how long its games last, whether its seats are fair, and what ruins its players.

use std::sync::Arc;

use crate::engine::business::Rules;
use crate::engine::edition::Edition;
use crate::engine::simulation::{Simulation, Summary};
use crate::engine::{UNATTENDED_ROUNDS, USUAL_SEATS};
use crate::view::table::sheet::{Section, Sheet};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::percent;

/// For each number of players. Bots that think have fewer turns, since each takes far longer.
const MOST_GAMES: u64 = 2000;
const MOST_TURNS: u64 = 2_000_000;
const MOST_THOUGHTFUL_TURNS: u64 = 100_000;
/// A seat that wins within this much of its share is fair enough for a family.
const FAIR_WITHIN: f64 = 0.02;
const MOST_CAUSES: usize = 3;

pub fn sheet(language: Language, edition: Edition) -> Sheet {
    let is_endless = edition.board().is_some_and(|board| board.rules().max_rounds > UNATTENDED_ROUNDS);
    let unlimited =
        Rules::MAX_ROUNDS.set_to("0").ok().filter(|_| is_endless).and_then(|rule| edition.with(&[rule]).ok());
    let edition = Arc::new(unlimited.unwrap_or(edition));
    let (least, most) = edition.players().into_inner();
    let mut tables = vec![least, most.min(USUAL_SEATS).max(least)];
    tables.dedup();
    let is_thoughtful = edition.board().is_some_and(|board| !board.rules().is_plain());
    let turns = if is_thoughtful { MOST_THOUGHTFUL_TURNS } else { MOST_TURNS };
    let runs = tables.into_iter().map(|seats| Simulation::like_a_family(edition.clone(), seats, MOST_GAMES));
    Sheet {
        title: say!(language, trial_title),
        sections: runs.map(|run| section(language, &run.run_for(turns))).collect(),
    }
}

fn section(language: Language, summary: &Summary) -> Section {
    let (players, games) = (summary.seats.len(), summary.simulation.games);
    let mut points = vec![say!(language, trial_length, median = summary.median_rounds, most = summary.p90_rounds)];
    let unfinished = percent(summary.unfinished as f64 / games as f64);
    points.extend(
        (summary.unfinished > 0).then(|| say!(language, trial_unfinished, unfinished, rounds = UNATTENDED_ROUNDS)),
    );
    points.push(fairness(language, summary));
    let causes =
        summary.bankruptcies.iter().take(MOST_CAUSES).map(|&(cause, _)| {
            say!(language, trial_cause, cause = cause.key(), share = percent(summary.share_of(cause)))
        });
    let count: u64 = summary.bankruptcies.iter().map(|(_, count)| count).sum();
    points.extend(summary.dealings.map(|_| say!(language, trial_ruin, count, causes = language.and(causes))));
    Section::bullets(say!(language, trial_heading, players, games), points)
}

/// A seat has an edge only if all of its interval is above a fair share.
fn fairness(language: Language, Summary { seats, .. }: &Summary) -> String {
    let fair = seats.iter().map(|rate| rate.share).sum::<f64>() / seats.len() as f64;
    let shares = language.and(seats.iter().map(|rate| percent(rate.share)));
    let edges = seats.iter().zip(1_usize..).filter(|(rate, _)| rate.low > fair && rate.share > fair + FAIR_WITHIN);
    match edges.max_by(|one, other| one.0.share.total_cmp(&other.0.share)) {
        Some((_, seat)) => say!(language, trial_unfair, seat, shares),
        None => say!(language, trial_fair, shares),
    }
}
