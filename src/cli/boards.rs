//! `pasa boards`, and the flags that choose an edition.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::args::{BoardsCommand, EditionArgs};
use crate::draw;
use crate::edition::{self, Edition, GameKind, Layout, Setting};
use crate::rules::race::DeadEnd;
use crate::store::folder;
use crate::text::Printer;
use crate::words::{Line, Tone, editions, rulebook};

/// The edition that `--board` names, with the changes that `--rule` asks for.
pub fn edition(game: GameKind, args: &EditionArgs) -> Result<Arc<Edition>, Failure> {
    let settings: Vec<_> = args.rule.iter().map(|written| setting(game, written)).collect::<Result<_, _>>()?;
    let edition = load(&args.board, Some(game))?;
    if settings.is_empty() { Ok(edition) } else { with(&edition, &settings) }
}

pub fn setting(game: GameKind, written: &str) -> Result<Setting, Failure> {
    Setting::parse(game, written).map_err(|why| Failure::Usage(editions::bad_setting(written, &why)))
}

pub fn with(edition: &Edition, settings: &[Setting]) -> Result<Arc<Edition>, Failure> {
    edition
        .with(settings)
        .map(Arc::new)
        .map_err(|DeadEnd(position)| Failure::Usage(editions::unplayable_rules(position)))
}

fn load(wanted: &Path, game: Option<GameKind>) -> Result<Arc<Edition>, Failure> {
    edition::load(wanted, game, Some(&folder::boards())).map_err(|error| Failure::File(editions::load_error(&error)))
}

pub fn run(command: BoardsCommand) -> Result<(), Failure> {
    let mut printer = Printer::default();
    Ok(match command {
        BoardsCommand::List => {
            printer.print(&editions::listing(&edition::list(Some(&folder::boards())), &folder::boards()))
        }
        BoardsCommand::Show(args) => {
            printer.write(&edition::to_toml(&*load(&args.board, args.game)?, editions::comment))
        }
        BoardsCommand::Check(args) => printer.print(&check(&*load(&args.board, args.game)?, printer.width())),
    }?)
}

fn check(edition: &Edition, width: usize) -> Vec<Line> {
    let mut lines = match &edition.layout {
        Layout::Business(board) => draw::ring(board, None, width),
        Layout::Race(track) => draw::track(track, None, width),
    };
    lines.extend(rulebook::differences(edition));
    lines.extend(edition::oddities(edition).iter().map(|oddity| Tone::Loss.line(editions::oddity(edition, oddity))));
    lines.push(Tone::Gain.line(editions::playable(edition)));
    lines
}
