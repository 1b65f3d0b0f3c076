//! `pasa boards`, and the flags that choose an edition.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};

use super::Failure;
use super::values::game;
use crate::engine::edition::{Edition, GameKind, Rule, Setting};
use crate::host::files::folder;
use crate::host::lines::Printer;
use crate::host::{files, language};
use crate::view::{self, draw, editions};

#[derive(Args)]
pub struct EditionArgs {
    /// The edition: a name from `pasa boards list`, or a file
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    pub board: PathBuf,
    /// Change a house rule, such as rent_percent=20; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub rule: Vec<String>,
}

impl EditionArgs {
    pub fn sets(&self, game: GameKind, rule: Rule) -> bool {
        self.rule.iter().any(|written| is_about(game, written, rule))
    }

    /// The same edition, with no change to `rule`.
    pub fn without(&self, game: GameKind, rule: Rule) -> Self {
        let others = self.rule.iter().filter(|written| !is_about(game, written, rule));
        Self { board: self.board.clone(), rule: others.cloned().collect() }
    }
}

fn is_about(game: GameKind, written: &str, rule: Rule) -> bool {
    Setting::parse(game, written).is_ok_and(|setting| setting.rule() == rule)
}

#[derive(Subcommand)]
pub enum BoardsCommand {
    /// List the built-in editions and your own
    List,
    /// Print an edition as complete TOML, to start your own from
    Show {
        #[command(flatten)]
        args: BoardArgs,
        /// Print one JSON object with the same keys
        #[arg(long)]
        json: bool,
    },
    /// Check an edition, draw it, and warn of what is odd
    Check(BoardArgs),
}

#[derive(Args)]
pub struct BoardArgs {
    #[arg(value_name = "NAME|FILE")]
    board: PathBuf,
    /// Whose edition a name means, where several games have one [default: business]
    #[arg(long, value_parser = game(), ignore_case = true)]
    game: Option<GameKind>,
}

/// The edition that `--board` names, with the changes that `--rule` asks for.
pub fn edition(game: GameKind, args: &EditionArgs) -> Result<Arc<Edition>, Failure> {
    let settings: Vec<_> = args.rule.iter().map(|written| setting(game, written)).collect::<Result<_, _>>()?;
    let edition = load(&args.board, Some(game))?;
    if settings.is_empty() { Ok(edition) } else { with(&edition, &settings) }
}

pub fn setting(game: GameKind, written: &str) -> Result<Setting, Failure> {
    Setting::parse(game, written).map_err(|why| Failure::Usage(editions::bad_setting(language(), written, &why)))
}

pub fn with(edition: &Edition, settings: &[Setting]) -> Result<Arc<Edition>, Failure> {
    let unplayable = |why| Failure::Usage(editions::unplayable_rules(language(), why));
    edition.with(settings).map(Arc::new).map_err(unplayable)
}

fn load(wanted: &Path, game: Option<GameKind>) -> Result<Arc<Edition>, Failure> {
    files::editions::load(wanted, game).map_err(|error| Failure::File(editions::load_error(language(), &error)))
}

pub fn run(command: BoardsCommand) -> Result<(), Failure> {
    let (mut printer, language) = (Printer::default(), language());
    Ok(match command {
        BoardsCommand::List => {
            let folder = folder::boards();
            printer.print(&editions::listing(language, &files::editions::list(), &folder, folder.is_dir()))
        }
        BoardsCommand::Show { args, json } => {
            let edition = load(&args.board, args.game)?;
            if json {
                printer.json(&editions::json(&edition))
            } else {
                printer.write(&editions::commented_toml(language, &edition))
            }
        }
        BoardsCommand::Check(args) => {
            let edition = load(&args.board, args.game)?;
            let picture = draw::board::lines(language, &view::game::board(language, &edition), None, printer.width());
            printer.print(&[picture, editions::verdict(language, &edition)].concat())
        }
    }?)
}
