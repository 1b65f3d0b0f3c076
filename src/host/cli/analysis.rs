//! `pasa simulate` and `pasa odds`.

use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use rayon::prelude::*;

use super::boards::EditionArgs;
use super::values::{level, number};
use super::{Failure, boards};
use crate::engine::edition::{Edition, GameKind, Setting};
use crate::engine::names::fold;
use crate::engine::simulation::{Simulation, Summary, Tally};
use crate::engine::{Level, MAX_SEATS, MIN_SEATS, USUAL_SEATS};
use crate::host::fresh_seed;
use crate::host::lines::Printer;
use crate::view::analysis::{Findings, Odds, Report, Runs, csv};

const MOST_SWEPT_VALUES: usize = 20;
const SWEEP_FORM: &str =
    "A sweep is KEY=A,B,C, with up to 20 values. Write amounts without commas, or put semicolons between them.";
const NO_BOTS: &str = "This game has nothing to decide, so it takes no --bots. Use --rule players=N instead.";
const ONLY_SQUARES: &str =
    "The odds of Business have one table: use --table squares. For the length of its games, use pasa simulate.";
const PROGRESS: &str = "{bar:40} {percent}%, {eta} to go";

const SIMULATE_EXAMPLES: &str = "\
Examples:
  pasa simulate business --bots easy,hard
  pasa simulate business --board family --sweep rent_percent=40,60,80
  pasa simulate race --board snakes --games 100000 --json";

const ODDS_EXAMPLES: &str = "\
Examples:
  pasa odds race --board snakes
  pasa odds race --sweep players=2,3,4
  pasa odds race --board snakes --csv --table lengths > lengths.csv
  pasa odds business --sweep rent_percent=10,30,60";

#[derive(Args)]
#[command(after_help = SIMULATE_EXAMPLES)]
pub struct SimulateArgs {
    #[arg(value_parser = game(), ignore_case = true)]
    game: GameKind,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = number(1_u64..=10_000_000_000))]
    games: u64,
    /// The two to eight players of Business, such as easy,hard [default: four easy bots]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = level(), ignore_case = true)]
    bots: Vec<Level>,
    /// Play the same games every time
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = number(1_u16..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    report: ReportArgs,
}

#[derive(Args)]
#[command(after_help = ODDS_EXAMPLES)]
pub struct OddsArgs {
    #[arg(value_parser = game(), ignore_case = true)]
    game: GameKind,
    #[command(flatten)]
    report: ReportArgs,
    /// With --csv, print only this table, with a column for each figure
    #[arg(long, requires = "csv", conflicts_with = "json", ignore_case = true)]
    table: Option<Table>,
}

// What to analyse, and in which form to print it.
#[derive(Args)]
struct ReportArgs {
    #[command(flatten)]
    edition: EditionArgs,
    /// Compare several values of one house rule
    #[arg(long, value_name = "KEY=A,B,C")]
    sweep: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Summary,
    Lengths,
    Squares,
}

pub fn simulate(args: SimulateArgs) -> Result<(), Failure> {
    let bots = bots(args.game, &args.bots)?;
    // The seed is printed, and a short one survives spreadsheets and JavaScript.
    let seed = args.seed.unwrap_or_else(|| fresh_seed() >> 32);
    let simulation = |edition: Arc<Edition>| match (*edition.players().end(), edition.game().has().player_limit) {
        (most, Some(rule)) if bots.len() > most => {
            let (key, found) = (rule.key(), bots.len());
            let cure = format!("Name fewer with --bots, or add --rule {key}={found}.");
            Err(Failure::Usage(format!("This edition seats {most} bots, not {found}. {cure}")))
        }
        _ => Ok(Simulation { edition, bots: bots.clone(), games: args.games, seed }),
    };
    let play =
        |editions: Vec<_>| run(&editions.into_iter().map(simulation).collect::<Result<Vec<_>, _>>()?, args.threads);
    args.report.print(&args.report.analyse(args.game, play)?)
}

pub fn odds(args: OddsArgs) -> Result<(), Failure> {
    let list = args.table.map(|table| table.list(args.game)).transpose()?;
    let report = args.report.analyse(args.game, |editions| {
        editions
            .iter()
            .find_map(|edition| Odds::refusal(edition))
            .map_or(Ok(()), |why| Err(Failure::Usage(why.to_owned())))?;
        Ok(editions.iter().progress_with(progress(editions.len() as u64)).map(|edition| Odds::of(edition)).collect())
    })?;
    match list {
        Some(list) => Ok(Printer::default().write(&csv::table(&report, list)?)?),
        None => args.report.print(&report),
    }
}

impl Table {
    /// Its key in the JSON; none for the figures that are in no list.
    fn list(self, game: GameKind) -> Result<Option<&'static str>, Failure> {
        match (self, game) {
            (Self::Squares, _) => Ok(Some("squares")),
            (Self::Lengths, GameKind::Race) => Ok(Some("lengths")),
            (Self::Summary, GameKind::Race) => Ok(None),
            _ => Err(Failure::Usage(ONLY_SQUARES.to_owned())),
        }
    }
}

impl ReportArgs {
    /// `find` gives one result for each edition. It starts only when all of them are known to be playable.
    fn analyse<Run>(
        &self,
        game: GameKind,
        find: impl FnOnce(Vec<Arc<Edition>>) -> Result<Vec<Run>, Failure>,
    ) -> Result<Report<Run>, Failure> {
        let Some(written) = &self.sweep else {
            let edition = boards::edition(game, &self.edition)?;
            return Ok(Report { runs: Runs::One(find(vec![edition.clone()])?.remove(0)), edition });
        };
        let settings = sweep(game, written)?;
        // The sweep overrides a --rule for its key, which must not get to drop the jumps beyond a lower goal.
        let edition = boards::edition(game, &self.edition.without(game, settings[0].rule()))?;
        let found = find(settings.iter().map(|&setting| varied(&edition, setting)).collect::<Result<_, _>>()?)?;
        Ok(Report { edition, runs: Runs::Sweep(settings.into_iter().zip(found).collect()) })
    }

    fn print(&self, report: &Report<impl Findings>) -> Result<(), Failure> {
        let mut printer = Printer::default();
        Ok(match (self.json, self.csv) {
            (true, _) => printer.json(&report.json()),
            (_, true) => printer.write(&csv::sheet(report)?),
            _ => printer.print(&report.text()),
        }?)
    }
}

/// One that has an analysis.
fn game() -> impl TypedValueParser<Value = GameKind> {
    let games = GameKind::ALL.into_iter().filter(|game| game.has().analysis);
    PossibleValuesParser::new(games.map(GameKind::key)).try_map(|key| GameKind::named(&key).ok_or("no such game"))
}

fn bots(game: GameKind, given: &[Level]) -> Result<Vec<Level>, Failure> {
    match (!game.has().bots.is_empty(), given.len()) {
        (false, 0) | (true, MIN_SEATS..=MAX_SEATS) => Ok(given.to_vec()),
        (false, _) => Err(Failure::Usage(NO_BOTS.to_owned())),
        (true, 0) => Ok(vec![Level::Easy; USUAL_SEATS]),
        (true, found) => Err(Failure::Usage(format!("A game takes {MIN_SEATS} to {MAX_SEATS} bots, not {found}."))),
    }
}

/// At least one setting, all of one rule.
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

/// A refusal names the value of the sweep that is at fault.
fn varied(edition: &Edition, setting: Setting) -> Result<Arc<Edition>, Failure> {
    boards::with(edition, &[setting]).map_err(|failure| match failure {
        Failure::Usage(why) => {
            Failure::Usage(format!("The sweep cannot include {}={}. {why}", setting.rule().key(), setting.value()))
        }
        other => other,
    })
}

fn run(simulations: &[Simulation], threads: Option<u16>) -> Result<Vec<Summary>, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| {
        Failure::Usage(format!("The threads could not be started ({error}). Ask for fewer with --threads."))
    })?;
    let bar = progress(simulations.iter().map(|simulation| simulation.games).sum());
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

/// It is drawn on standard error, only if that is a terminal, and is cleared at the end.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(PROGRESS).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps).with_style(style)
}
