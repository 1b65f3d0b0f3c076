//! `pasa simulate` and `pasa odds`.

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::boards::EditionArgs;
use super::values::{game, level, number};
use super::{Failure, boards};
use crate::engine::business::bots::Level;
use crate::engine::business::odds::square_odds;
use crate::engine::edition::{GameKind, Layout, Setting};
use crate::engine::names::fold;
use crate::engine::race::odds::race_odds;
use crate::engine::simulation::{Simulation, Summary, Tally};
use crate::engine::{MAX_SEATS, MIN_SEATS};
use crate::host::fresh_seed;
use crate::host::lines::Printer;
use crate::view::analysis::{self, csv, json};

const MOST_SWEPT_VALUES: usize = 20;
const SWEEP_FORM: &str =
    "A sweep is KEY=A,B,C, with up to 20 values. Write amounts without commas, or put semicolons between them.";
const NO_BOTS: &str = "This game has nothing to decide, so it takes no --bots. Use --rule players=N instead.";
const PROGRESS: &str = "{bar:40} {percent}%, {eta} to go";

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
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = number(1_u64..=10_000_000_000))]
    games: u64,
    /// The two to four players of Business, such as easy,hard [default: four easy bots]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level(), ignore_case = true)]
    bots: Vec<Level>,
    /// Play the same games every time
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number(1_u16..=1024))]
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
    let simulation = Simulation { edition: edition.clone(), bots, games: args.games, seed };
    let mut printer = Printer::default();

    let Some(settings) = settings else {
        let summary = &run(&[simulation], args.threads)?[0];
        return Ok(match (args.json, args.csv) {
            (true, _) => printer.json(&json::summary(summary)),
            (_, true) => printer.write(&csv::sheet([(String::new(), summary)])?),
            _ => printer.print(&analysis::simulation::summary(summary)),
        }?);
    };
    let simulations = settings
        .iter()
        .map(|&setting| Ok(Simulation { edition: boards::with(&edition, &[setting])?, ..simulation.clone() }));
    let summaries = run(&simulations.collect::<Result<Vec<_>, Failure>>()?, args.threads)?;
    let runs: Vec<(Setting, Summary)> = settings.into_iter().zip(summaries).collect();
    let labelled = runs.iter().map(|(setting, run)| (format!("{}={}", setting.rule().key(), setting.value()), run));
    Ok(match (args.json, args.csv) {
        (true, _) => printer.json(&json::sweep(&runs)),
        (_, true) => printer.write(&csv::sheet(labelled)?),
        _ => printer.print(&analysis::simulation::sweep(&edition, &runs)),
    }?)
}

fn bots(game: GameKind, given: &[Level]) -> Result<Vec<Level>, Failure> {
    match (game.has_decisions(), given.len()) {
        (false, 0) | (true, MIN_SEATS..=MAX_SEATS) => Ok(given.to_vec()),
        (false, _) => Err(Failure::Usage(NO_BOTS.to_owned())),
        (true, 0) => Ok(vec![Level::Easy; MAX_SEATS]),
        (true, found) => Err(Failure::Usage(format!("A game takes {MIN_SEATS} to {MAX_SEATS} bots, not {found}."))),
    }
}

fn sweep(game: GameKind, written: &str) -> Result<Vec<Setting>, Failure> {
    let misshapen = || Failure::Usage(SWEEP_FORM.to_owned());
    let (key, values) = written.split_once('=').ok_or_else(misshapen)?;
    let values: Vec<&str> = values.split(if values.contains(';') { ';' } else { ',' }).map(str::trim).collect();
    // In "100,000" the comma groups digits, and "000" is no value of its own.
    let is_group_of_digits = |value: &&str| value.chars().count() > 1 && fold(value).starts_with('0');
    if values.len() > MOST_SWEPT_VALUES || values.iter().any(is_group_of_digits) {
        return Err(misshapen());
    }
    values.into_iter().map(|value| boards::setting(game, &format!("{key}={value}"))).collect()
}

/// The progress bar is drawn on standard error, and only if that is a terminal.
fn run(simulations: &[Simulation], threads: Option<u16>) -> Result<Vec<Summary>, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| {
        Failure::Usage(format!("The threads could not be started ({error}). Ask for fewer with --threads."))
    })?;
    let style = ProgressStyle::with_template(PROGRESS).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(simulations.iter().map(|simulation| simulation.games).sum()).with_style(style);
    let summarise = |simulation: &Simulation| {
        let tallies = (0..simulation.batches()).into_par_iter().fold(Tally::default, |mut tally, batch| {
            bar.inc(simulation.play_batch(batch, &mut tally));
            tally
        });
        Summary::of(simulation, &tallies.reduce(Tally::default, Tally::merged))
    };
    let summaries = pool.install(|| simulations.iter().map(summarise).collect());
    bar.finish_and_clear();
    Ok(summaries)
}

pub fn odds(args: OddsArgs) -> Result<(), Failure> {
    let edition = boards::edition(args.game, &args.edition)?;
    let mut printer = Printer::default();
    Ok(match &edition.layout {
        Layout::Race(track) if args.json => printer.json(&json::race_odds(&race_odds(track))),
        Layout::Race(track) => printer.print(&analysis::odds::race(&edition, &race_odds(track))),
        Layout::Business(board) if args.json => printer.json(&json::square_odds(board, &square_odds(board))),
        Layout::Business(board) => printer.print(&analysis::odds::heat_map(&edition, board, &square_odds(board))),
    }?)
}
