//! The command line, as `--help` and the manual page describe it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::analysis::{OddsArgs, SimulateArgs};
use super::boards::{BoardsCommand, EditionArgs};
use super::front::{ChooserArgs, FrontArgs};
use super::games::NewGame;
use super::serve::ServeArgs;
use super::values::{level, number};
use crate::engine::Face;
use crate::engine::Level;
use crate::engine::names;
use crate::host::language;
use crate::play::player::Player;
use crate::view::forms::form;
use crate::view::typing;
use crate::view::wording::language::{Language, say};

pub const EXAMPLES: &str = "\
Examples:
  pasa                                  choose a game
  pasa race                             a quick dash for two
  pasa business --player Asha           Asha against the computer
  pasa business --board family          the quicker, kinder edition
  pasa business --dice ask              be the banker for a real board
  pasa --lang hi                        हिन्दी में खेलें
  pasa resume                           go on with the last game
  pasa serve --lan                      play from phones on your network";

/// Two family board games: Race, a dash to the goal, and Business, India's property game.
#[derive(Parser)]
#[command(name = "pasa", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub chooser: ChooserArgs,
    /// Play in this language, such as hi for हिन्दी [default: PASA_LANG, or a terminal's own]
    #[arg(long, global = true, value_name = "TAG", value_parser = language_tag, display_order = 100)]
    pub lang: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Play(NewGame<PlayArgs>),
    /// Go on with a saved game
    Resume(ResumeArgs),
    /// Retell a saved game
    Replay(ReplayArgs),
    /// Say why a saved game went as it did: luck, or choices
    Review(ReviewArgs),
    /// List the saved games and the family's record, or delete a game
    Saves(SavesArgs),
    /// List, print or check editions
    #[command(subcommand)]
    Boards(BoardsCommand),
    /// Play many games between bots, and report on them
    Simulate(SimulateArgs),
    /// Calculate the exact odds of a board
    Odds(OddsArgs),
    /// Host games for phones and other browsers
    Serve(ServeArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for `man`
    Manual,
}

#[derive(Args)]
pub struct PlayArgs {
    /// Seat a person; repeatable, and set-up then asks nothing
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub player: Vec<Player>,
    /// Seat a computer player; repeatable
    #[arg(long, value_name = "LEVEL", value_parser = level(), ignore_case = true)]
    pub bot: Vec<Level>,
    /// Draw the order of the seats by lot
    #[arg(long)]
    pub shuffle: bool,
    /// Throw the same dice every time
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Faces to use first, such as 3,4,6,6; or `ask`, to throw real dice and type them in
    #[arg(long, value_name = "FACES|ask", value_parser = dice)]
    pub dice: Option<DiceArg>,
    #[command(flatten)]
    pub edition: EditionArgs,
    /// Keep the game in this new file, instead of the data folder
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Do not keep the game
    #[arg(long, conflicts_with = "save")]
    pub no_save: bool,
    #[command(flatten)]
    pub front: FrontArgs,
}

#[derive(Clone)]
pub enum DiceArg {
    Ask,
    Listed(Vec<Face>),
}

#[derive(Args)]
pub struct ResumeArgs {
    /// A file, or a name from `pasa saves` [default: the latest unfinished game]
    pub file: Option<PathBuf>,
    /// Go on from the valid beginning of a damaged save, in this new file
    #[arg(long, value_name = "NEW", requires = "file")]
    pub recover: Option<PathBuf>,
    /// Ask the question of this move again, in a copy of the game with new dice; `pasa review` gives the numbers
    #[arg(long, value_name = "MOVE", value_parser = number(1..=usize::MAX), conflicts_with = "recover")]
    pub before: Option<usize>,
    /// Keep that copy in this new file, instead of the data folder
    #[arg(long, value_name = "NEW", requires = "before")]
    pub save: Option<PathBuf>,
    /// In that copy, let bots play for the other people
    #[arg(long, requires = "before")]
    pub alone: bool,
    #[command(flatten)]
    pub front: FrontArgs,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// A file, or a name from `pasa saves` [default: the latest game]
    pub file: Option<PathBuf>,
    /// Tell the whole story at once, even on a terminal
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub front: FrontArgs,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// A file, or a name from `pasa saves` [default: the latest game]
    pub file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct SavesArgs {
    #[command(subcommand)]
    pub command: Option<SavesCommand>,
    /// Print a JSON line for each save
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum SavesCommand {
    /// Delete a saved game, for good
    Delete {
        /// A file, or a name from `pasa saves`
        file: PathBuf,
        /// Delete the room whose game it is, too
        #[arg(long)]
        with_room: bool,
    },
}

fn name(typed: &str) -> Result<Player, String> {
    Player::person(typed).map_err(|why| form::bad_name(language(), why))
}

pub fn language_tag(typed: &str) -> Result<Language, String> {
    let by_name = || Language::all().find(|known| names::fold(known.name()) == names::fold(typed));
    Language::named(typed).or_else(by_name).ok_or_else(|| {
        let known = Language::all().map(|known| format!("{} ({})", known.tag(), known.name()));
        say!(language(), arguments_choose, values = language().or(known))
    })
}

fn dice(typed: &str) -> Result<DiceArg, String> {
    if names::fold(typed) == "ask" {
        return Ok(DiceArg::Ask);
    }
    typing::face_list(typed).map(DiceArg::Listed).ok_or_else(|| say!(language(), arguments_dice, word = "ask"))
}
