//! A simulation as tables and bars.

use super::layout::{BAR, NAME, row, side_by_side, titled};
use crate::engine::business::Board;
use crate::engine::business::bots::Level;
use crate::engine::business::simulation::Cause;
use crate::engine::edition::{Edition, Setting};
use crate::engine::simulation::{Dealings, Incidence, Rate, Simulation, Summary};
use crate::engine::{Rupees, UNATTENDED_ROUNDS};
use crate::view::draw::{bar, clip, table};
use crate::view::wording::text::{Line, Tone, grouped, percent};

pub fn summary(summary: &Summary) -> Vec<Line> {
    let simulation = &summary.simulation;
    let mut lines = heading(simulation, &simulation.edition);
    if summary.unfinished > 0 {
        let (rounds, games) = (grouped(UNATTENDED_ROUNDS.into()), games(summary.unfinished));
        lines.push(Tone::Loss.line(format!("Stopped unfinished after {rounds} rounds: {games}.")));
    }
    let mut section = |heading: &str, rows: Vec<Line>| {
        lines.extend((!rows.is_empty()).then(|| Tone::Heading.line(heading)));
        lines.extend(rows);
    };

    let players = simulation.bots.iter().zip(&summary.players).enumerate();
    let seats = summary.seats.iter().enumerate().map(|(seat, &rate)| (format!("seat {}", seat + 1), rate));
    match summary.draws {
        // The players of Race differ in nothing but their seats.
        Some(draws) => section("Wins, with 95% intervals", rates(seats.chain([("drawn".to_owned(), draws)]))),
        None => {
            section("Wins, with 95% intervals", rates(players.map(|(at, (bot, &rate))| (player(at, *bot), rate))));
            section("Wins by seat, in the order of play", rates(seats));
        }
    }
    let lengths = summary.lengths.iter().map(|(rounds, games)| {
        let label = if rounds.start() == rounds.end() {
            rounds.start().to_string()
        } else {
            format!("{}-{}", rounds.start(), rounds.end())
        };
        (label, *games as f64 / simulation.games as f64)
    });
    let (median, p90) = (grouped(summary.median_rounds as u64), grouped(summary.p90_rounds as u64));
    section(&format!("Length in rounds: half end within {median}, and 90% within {p90}"), shares(lengths.collect()));
    let causes = summary.bankruptcies.iter().map(|&(cause, _)| (cause_name(cause).to_owned(), summary.share_of(cause)));
    section("What bankrupts players", shares(causes.collect()));
    section("Auctions, deals and buildings", summary.dealings.map(dealings).unwrap_or_default());
    let returns = simulation.edition.board().map(|board| returns(board, summary));
    section("Each site's return: the rent that one purchase brings in", returns.unwrap_or_default());
    lines
}

fn rates(rates: impl Iterator<Item = (String, Rate)>) -> Vec<Line> {
    let rows = rates.map(|(label, rate)| {
        vec![
            label,
            bar(rate.share, BAR),
            percent(rate.share),
            format!("{} to {}", percent(rate.low), percent(rate.high)),
        ]
    });
    table(&rows.collect::<Vec<_>>(), 2)
}

/// The largest share gets the full bar.
fn shares(shares: Vec<(String, f64)>) -> Vec<Line> {
    let largest = shares.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let rows = shares.into_iter().map(|(label, share)| vec![label, bar(share / largest, BAR), percent(share)]);
    table(&rows.collect::<Vec<_>>(), 2)
}

/// Only what happened at all.
fn dealings(dealings: Dealings) -> Vec<Line> {
    let share = dealings.bid_share_of_price.map(|share| format!("the winning bid is {} of the price", percent(share)));
    let in_games = |of: Incidence| (of.per_game, format!("in {} of games", percent(of.games)));
    let rows = [
        ("auctions", (dealings.auctions_per_game, share.unwrap_or_default())),
        ("offers", (dealings.offers_per_game, String::new())),
        ("deals", in_games(dealings.deals)),
        ("houses", in_games(dealings.houses)),
        ("hotels", in_games(dealings.hotels)),
    ];
    let rows = rows.into_iter().filter(|(_, (per_game, _))| *per_game > 0.0);
    let mut lines: Vec<_> = rows
        .map(|(label, (per_game, note))| format!("  {label:<9}{per_game:>5.1} a game  {note}").trim_end().into())
        .collect();
    lines.push(format!("  Everyone collects rent in {} of games.", percent(dealings.rent_for_all)).into());
    lines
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
            site.auction_price.map(|price| Rupees(price.round() as u64).to_string()).unwrap_or_default(),
        ]
    });
    let at_auction = if board.rules().auctions { "At auction" } else { "" };
    let heading = (!summary.sites.is_empty())
        .then(|| ["Site", "Price", "Bought a game", "Rent", "Return", at_auction].map(String::from).to_vec());
    table(&heading.into_iter().chain(rows).collect::<Vec<_>>(), 1)
}

pub fn sweep(edition: &Edition, runs: &[(Setting, Summary)]) -> Vec<Line> {
    let Some((_, first)) = runs.first() else { return Vec::new() };
    let seats = runs.iter().map(|(_, run)| run.seats.len()).max().unwrap_or(0);
    let won = |rate: Option<&Rate>| {
        rate.map_or("-".into(), |rate| format!("{} ±{:.1}", percent(rate.share), (rate.high - rate.low) * 50.0))
    };
    let tables = side_by_side(runs, |runs| {
        let bots = first.simulation.bots.iter().enumerate();
        let mut rows: Vec<_> = bots
            .map(|(at, &bot)| row(format!("{} wins", player(at, bot)), runs, |run| won(run.players.get(at))))
            .collect();
        rows.extend(first.draws.map(|_| row("drawn", runs, |run| won(run.draws.as_ref()))));
        rows.extend((0..seats).map(|at| row(format!("seat {} wins", at + 1), runs, |run| won(run.seats.get(at)))));
        rows.push(row("median rounds", runs, |run| grouped(run.median_rounds as u64)));
        rows.push(row("90% end within", runs, |run| grouped(run.p90_rounds as u64)));
        rows.push(row("unfinished", runs, |run| grouped(run.unfinished)));
        let causes = Cause::ALL.into_iter().filter(|&cause| runs.iter().any(|(_, run)| run.share_of(cause) > 0.0));
        rows.extend(causes.map(|cause| {
            row(format!("bankrupt over {}", cause_name(cause)), runs, |run| percent(run.share_of(cause)))
        }));
        rows
    });
    [heading(&first.simulation, edition), tables].concat()
}

fn heading(simulation: &Simulation, edition: &Edition) -> Vec<Line> {
    titled(edition, &format!("{}, seed {}", games(simulation.games), simulation.seed))
}

fn games(count: u64) -> String {
    if count == 1 { "1 game".to_owned() } else { format!("{} games", grouped(count)) }
}

fn player(index: usize, bot: Level) -> String {
    format!("{} {}", index + 1, bot.key())
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Rent => "rent",
        Cause::Gift => "a gift",
        Cause::Fine => "a fine",
        Cause::Card => "a card",
        Cause::Bail => "bail",
        Cause::IncomeTax => "income tax",
        Cause::Fee => "a fee",
    }
}
