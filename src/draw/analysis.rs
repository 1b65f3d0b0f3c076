//! Simulations and odds as tables and charts.

use super::chart::bar;
use super::{clip, table};
use crate::edition::{Edition, Setting};
use crate::odds::SquareOdds;
use crate::rules::Rupees;
use crate::rules::business::Board;
use crate::simulate::{Cause, Rate, Summary};
use crate::words::{self, Line, Tone, analysis, grouped, percent, rulebook};

const BAR: usize = 30;
const NAME: usize = 22;

pub fn summary(summary: &Summary) -> Vec<Line> {
    let trial = &summary.trial;
    let mut lines = vec![analysis::heading(trial)];
    lines.extend(rulebook::differences(&trial.edition));
    lines.extend(analysis::unfinished(summary));
    let mut section = |heading: &str, rows: Vec<Line>| {
        lines.extend((!rows.is_empty()).then(|| Tone::Heading.line(heading)));
        lines.extend(rows);
    };

    let players = summary.players.iter().enumerate().map(|(player, &rate)| (analysis::player(trial, player), rate));
    section(analysis::WINS, rates(players.chain(summary.draws.map(|rate| (analysis::DRAWN.to_owned(), rate)))));
    section(analysis::SEATS, rates(summary.seats.iter().enumerate().map(|(seat, &rate)| (analysis::seat(seat), rate))));
    let lengths = summary.lengths.iter().map(|(rounds, games)| {
        let label = if rounds.start() == rounds.end() {
            rounds.start().to_string()
        } else {
            format!("{}-{}", rounds.start(), rounds.end())
        };
        (label, *games as f64 / trial.games as f64)
    });
    section(&analysis::lengths(summary), shares(lengths.collect()));
    let causes =
        summary.bankruptcies.iter().map(|&(cause, _)| (analysis::cause(cause).to_owned(), summary.share_of(cause)));
    section(analysis::BANKRUPTCIES, shares(causes.collect()));
    section(analysis::RETURNS, trial.edition.board().map(|board| returns(board, summary)).unwrap_or_default());
    lines
}

fn rates(rates: impl Iterator<Item = (String, Rate)>) -> Vec<Line> {
    let rows =
        rates.map(|(label, rate)| vec![label, bar(rate.share, BAR), percent(rate.share), analysis::interval(rate)]);
    table(&rows.collect::<Vec<_>>(), 2)
}

/// The largest share gets the full bar.
fn shares(shares: Vec<(String, f64)>) -> Vec<Line> {
    let largest = shares.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let rows = shares.into_iter().map(|(label, share)| vec![label, bar(share / largest, BAR), percent(share)]);
    table(&rows.collect::<Vec<_>>(), 2)
}

fn returns(board: &Board, summary: &Summary) -> Vec<Line> {
    let mut sites: Vec<_> = summary.sites.iter().collect();
    sites.sort_by(|one, other| other.share_of_price.unwrap_or(0.0).total_cmp(&one.share_of_price.unwrap_or(0.0)));
    let rows = sites.into_iter().map(|site| {
        vec![
            clip(board.name(site.site), NAME),
            board.title(site.site).price.to_string(),
            format!("{:.2}", site.purchases_per_game),
            Rupees(site.rent_per_purchase.round() as u64).to_string(),
            site.share_of_price.map_or("-".to_owned(), percent),
        ]
    });
    let heading = (!summary.sites.is_empty()).then(|| analysis::RETURN_COLUMNS.map(String::from).to_vec());
    table(&heading.into_iter().chain(rows).collect::<Vec<_>>(), 1)
}

/// The runs side by side, as many at a time as fit a page.
pub fn sweep(edition: &Edition, runs: &[(Setting, Summary)]) -> Vec<Line> {
    const SIDE_BY_SIDE: usize = 4;
    let Some((setting, first)) = runs.first() else { return Vec::new() };
    let mut lines = vec![analysis::heading(&first.trial)];
    lines.extend(rulebook::differences(edition));
    let players = runs.iter().map(|(_, run)| run.players.len()).max().unwrap_or(0);
    let won = |rate: Option<&Rate>| {
        rate.map_or("-".into(), |rate| format!("{} ±{:.1}", percent(rate.share), (rate.high - rate.low) * 50.0))
    };
    for runs in runs.chunks(SIDE_BY_SIDE) {
        let row = |label: String, cell: &dyn Fn(&Summary) -> String| {
            [label].into_iter().chain(runs.iter().map(|(_, run)| cell(run))).collect()
        };
        let values = runs.iter().map(|(setting, _)| rulebook::value(*setting));
        let mut rows: Vec<Vec<String>> = vec![[setting.rule().key().to_owned()].into_iter().chain(values).collect()];
        rows.extend(
            (0..players)
                .map(|at| row(analysis::wins_of(&analysis::player(&first.trial, at)), &|run| won(run.players.get(at)))),
        );
        rows.extend(first.draws.map(|_| row(analysis::DRAWN.into(), &|run| won(run.draws.as_ref()))));
        rows.extend((0..players).map(|at| row(analysis::wins_of(&analysis::seat(at)), &|run| won(run.seats.get(at)))));
        rows.push(row(analysis::MEDIAN_ROUNDS.into(), &|run| grouped(run.median_rounds as u64)));
        rows.push(row(analysis::P90_ROUNDS.into(), &|run| grouped(run.p90_rounds as u64)));
        rows.push(row(analysis::UNFINISHED.into(), &|run| grouped(run.unfinished)));
        let causes = Cause::ALL.into_iter().filter(|&cause| runs.iter().any(|(_, run)| run.share_of(cause) > 0.0));
        rows.extend(causes.map(|cause| row(analysis::bankrupt_over(cause), &|run| percent(run.share_of(cause)))));
        lines.push("".into());
        lines.extend(table(&rows, 1));
    }
    lines
}

/// Each square shaded by its share, with each site's rent and payback.
pub fn heat_map(edition: &Edition, board: &Board, squares: &[SquareOdds]) -> Vec<Line> {
    const SHADES: [&str; 5] = ["·", "░", "▒", "▓", "█"];
    // Shading by rank shows the pattern even when all shares are close.
    let shade = |share: f64| {
        let rarer = squares.iter().filter(|other| other.share < share - 1e-12).count();
        SHADES[if share > 0.0 { 1 + rarer * (SHADES.len() - 1) / squares.len() } else { 0 }].repeat(6)
    };
    let rows = squares.iter().map(|square| {
        let payback = || square.payback.map_or(analysis::NEVER.to_owned(), |throws| grouped(throws.round() as u64));
        vec![
            format!("{:>3}", square.position.index()),
            clip(board.name(square.position), NAME),
            shade(square.share),
            format!("{:.2}%", square.share * 100.0),
            square.expected_rent.map(|rent| format!("₹{rent:.2}")).unwrap_or_default(),
            square.expected_rent.map(|_| payback()).unwrap_or_default(),
        ]
    });
    let rows: Vec<_> = [analysis::SHARE_COLUMNS.map(String::from).to_vec()].into_iter().chain(rows).collect();
    let heading = Tone::Heading.line(format!("{}: {}", words::title(edition), analysis::SHARES.to_lowercase()));
    [vec![heading], rulebook::differences(edition), table(&rows, 3), vec![Tone::Aside.line(analysis::SHARES_NOTE)]]
        .concat()
}
