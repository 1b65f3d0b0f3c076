//! `pasa simulate` and `pasa odds`.

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::args::{EditionArgs, game, level};
use super::{Failure, boards};
use crate::bots::Level;
use crate::dice::fresh_seed;
use crate::edition::{GameKind, Layout, Setting};
use crate::rules::{MAX_SEATS, MIN_SEATS};
use crate::session::BadSeating;
use crate::simulate::{Summary, Trial};
use crate::text::Printer;
use crate::words::{analysis, refusals};
use crate::{draw, odds, protocol};

const MOST_SWEPT_VALUES: usize = 20;

const EXAMPLES: &str = "\
Examples:
  pasa simulate business --bots easy,hard
  pasa simulate business --board family --sweep rent_percent=40,60,80
  pasa simulate race --board snakes --games 100000 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SimulateArgs {
    #[arg(value_parser = game(), ignore_case = true)]
    game: GameKind,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=10_000_000_000))]
    games: u64,
    /// The two to four players of Business, such as easy,hard [default: four easy bots]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level(), ignore_case = true)]
    bots: Vec<Level>,
    /// Play the same games every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    edition: EditionArgs,
    /// Compare several values of one house rule, with the same dice
    #[arg(long, value_name = "KEY=A,B,C")]
    sweep: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Args)]
pub struct OddsArgs {
    #[arg(value_parser = game(), ignore_case = true)]
    game: GameKind,
    #[command(flatten)]
    edition: EditionArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn simulate(args: SimulateArgs) -> Result<(), Failure> {
    let bots = bots(args.game, &args.bots)?;
    let settings = args.sweep.as_deref().map(|written| sweep(args.game, written)).transpose()?;
    let edition = boards::edition(args.game, &args.edition)?;
    // The seed is printed, and a short one survives spreadsheets and JavaScript.
    let seed = args.seed.unwrap_or_else(|| fresh_seed() >> 32);
    let trial = Trial { edition: edition.clone(), bots, games: args.games, seed };
    let mut printer = Printer::default();

    let Some(settings) = settings else {
        let summary = &run(&[trial], args.threads)?[0];
        return Ok(match (args.json, args.csv) {
            (true, _) => printer.json(&protocol::analysis::summary(summary)),
            (_, true) => printer.write(&protocol::analysis::csv([(String::new(), summary)])?),
            _ => printer.print(&draw::analysis::summary(summary)),
        }?);
    };
    let trials =
        settings.iter().map(|&setting| Ok(Trial { edition: boards::with(&edition, &[setting])?, ..trial.clone() }));
    let summaries = run(&trials.collect::<Result<Vec<_>, Failure>>()?, args.threads)?;
    let runs: Vec<(Setting, Summary)> = settings.into_iter().zip(summaries).collect();
    let labelled = runs.iter().map(|(setting, run)| (format!("{}={}", setting.rule().key(), setting.value()), run));
    Ok(match (args.json, args.csv) {
        (true, _) => printer.json(&protocol::analysis::sweep(&runs)),
        (_, true) => printer.write(&protocol::analysis::csv(labelled)?),
        _ => printer.print(&draw::analysis::sweep(&edition, &runs)),
    }?)
}

fn bots(game: GameKind, given: &[Level]) -> Result<Vec<Level>, Failure> {
    match (game, given.len()) {
        (GameKind::Race, 0) | (GameKind::Business, MIN_SEATS..=MAX_SEATS) => Ok(given.to_vec()),
        (GameKind::Race, _) => Err(Failure::Usage(analysis::RACE_HAS_NO_BOTS.to_owned())),
        (GameKind::Business, 0) => Ok(vec![Level::Easy; MAX_SEATS]),
        (GameKind::Business, found) => {
            Err(Failure::Usage(refusals::bad_seating(BadSeating::Count { least: MIN_SEATS, most: MAX_SEATS, found })))
        }
    }
}

fn sweep(game: GameKind, written: &str) -> Result<Vec<Setting>, Failure> {
    let misshapen = || Failure::Usage(analysis::SWEEP_FORM.to_owned());
    let (key, values) = written.split_once('=').ok_or_else(misshapen)?;
    let values: Vec<&str> = values.split(if values.contains(';') { ';' } else { ',' }).map(str::trim).collect();
    // In "100,000" the comma groups digits, and "000" is no value of its own.
    let is_group_of_digits = |value: &&str| value.len() > 1 && value.starts_with('0');
    if values.len() > MOST_SWEPT_VALUES || values.iter().any(is_group_of_digits) {
        return Err(misshapen());
    }
    values.into_iter().map(|value| boards::setting(game, &format!("{key}={value}"))).collect()
}

/// The progress bar is drawn on standard error, and only if that is a terminal.
fn run(trials: &[Trial], threads: Option<u16>) -> Result<Vec<Summary>, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Failure::Usage(analysis::no_threads(&error)))?;
    let style = ProgressStyle::with_template(analysis::PROGRESS).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(trials.iter().map(|trial| trial.games).sum()).with_style(style);
    let summaries = trials.iter().map(|trial| pool.install(|| trial.run(|games| bar.inc(games)))).collect();
    bar.finish_and_clear();
    Ok(summaries)
}

pub fn odds(args: OddsArgs) -> Result<(), Failure> {
    let edition = boards::edition(args.game, &args.edition)?;
    let mut printer = Printer::default();
    Ok(match &edition.layout {
        Layout::Race(track) if args.json => printer.json(&protocol::analysis::race_odds(&odds::race_odds(track))),
        Layout::Race(track) => printer.print(&analysis::race_odds(&edition, &odds::race_odds(track))),
        Layout::Business(board) if args.json => {
            printer.json(&protocol::analysis::square_odds(board, &odds::square_odds(board)))
        }
        Layout::Business(board) => printer.print(&draw::analysis::heat_map(&edition, board, &odds::square_odds(board))),
    }?)
}
