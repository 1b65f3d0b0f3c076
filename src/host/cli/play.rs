//! The commands that start, resume or retell a game.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::args::{DiceArg, PlayArgs, ReplayArgs, ResumeArgs};
use super::front::{ChooserArgs, Front};
use super::{Failure, boards, serve, signals};
use crate::engine::dice::Dice;
use crate::engine::edition::GameKind;
use crate::host::files::journal_file::JournalFile;
use crate::host::files::saves::Keeping;
use crate::host::files::unfinished::Unfinished;
use crate::host::files::{self, folder};
use crate::host::lines::{self, Chosen, Console, Opening};
use crate::host::plan::Plan;
use crate::host::screen::{self, Afterwards, Entrance, Pace};
use crate::host::{fresh_seed, language};
use crate::play::draft::{Draft, Offer};
use crate::play::journal::OpenError;
use crate::play::player::Player;
use crate::play::session::Session;
use crate::view::forms::form;
use crate::view::saves;

pub fn choose(args: ChooserArgs) -> Result<(), Failure> {
    let mut console = match args.front()? {
        Front::FullScreen(pace) => return full_screen(Entrance::Menu(usual_keeping()), pace),
        Front::Lines { json } => console(json, &usual_keeping()),
    };
    let (plan, opening) = match lines::choose(&mut console, usual_keeping())? {
        Chosen::New(plan) => (plan, Opening::SetUp),
        Chosen::Phones => return serve::for_phones(),
        Chosen::Unfinished(game) => resumed(take_up(*game)?),
    };
    Ok(lines::play(&mut console, plan, opening)?)
}

pub fn new_game(game: GameKind, args: PlayArgs, matches: &ArgMatches) -> Result<(), Failure> {
    let (front, players) = (args.front.front()?, players(&args, matches));
    let (board, edition) = (args.edition.board.to_string_lossy().into_owned(), boards::edition(game, &args.edition)?);
    let is_count_fixed = game.has().player_count.is_some_and(|rule| args.edition.sets(game, rule));
    let mut dice = Dice::new(args.seed.unwrap_or_else(fresh_seed));
    match args.dice {
        Some(DiceArg::Ask) => dice.real = true,
        Some(DiceArg::Listed(faces)) => dice.listed = faces,
        None => {}
    }
    let keeping = match args.save {
        Some(path) => Keeping::File(creatable(path)?),
        None if args.no_save => Keeping::Nowhere,
        None => usual_keeping(),
    };
    let mut plan = Plan::new(Draft::new(Offer { board, edition }), dice, keeping);
    plan.draft.by_lot = args.shuffle;
    if players.is_empty() {
        // A script counts on the order in which it gives the names.
        if io::stdin().is_terminal() && !matches!(front, Front::Lines { json: true }) {
            plan.draft = plan.draft.made_fair();
        }
        return play(front, plan, Opening::SetUp);
    }
    let session = plan.draft.seat_named(players, is_count_fixed).and_then(|()| plan.start());
    play(front, plan, Opening::Started(session.map_err(|why| Failure::Usage(form::bad_seating(language(), why)))?))
}

pub fn resume(args: ResumeArgs) -> Result<(), Failure> {
    let front = args.front.front()?;
    if let Some(number) = args.before {
        let (path, original) = read(args.file)?;
        let Some(mut copy) = original.copy_before(number - 1, fresh_seed(), |_| args.alone) else {
            return Err(Failure::Usage(saves::no_such_move(
                language(),
                &files::saves::name(path),
                original.moves().len(),
            )));
        };
        args.save.map(creatable).transpose()?.map_or_else(usual_keeping, Keeping::File).keep(&mut copy);
        let (plan, opening) = resumed(copy);
        return play(front, plan, opening);
    }
    let session = match (args.file.as_deref().map(folder::find_save), args.recover) {
        (Some(path), Some(new)) => files::saves::recover(&path, creatable(new.clone())?)
            .map_err(|error| unusable(&path, &error))?
            .map_err(|error| uncreatable(&new, &error))?,
        (Some(path), None) => open(&path)?,
        (None, _) => Unfinished::latest().map_or_else(|| open(&latest()?), take_up)?,
    };
    let (plan, opening) = resumed(session);
    play(front, plan, opening)
}

pub fn replay(args: ReplayArgs) -> Result<(), Failure> {
    let front = args.front.front()?;
    let (_, session) = read(args.file)?;
    match front {
        Front::FullScreen(pace) => full_screen(Entrance::Replay { session, from_end: args.all }, pace),
        Front::Lines { json } => Ok(lines::replay(&mut console(json, &Keeping::Nowhere), &session, args.all)?),
    }
}

/// The save that is named, or else the latest, only to look at.
pub fn read(file: Option<PathBuf>) -> Result<(PathBuf, Session), Failure> {
    let path = file.map_or_else(latest, |file| Ok(folder::find_save(&file)))?;
    let session = files::saves::read(&path).map_err(|error| unusable(&path, &error))?;
    Ok((path, session))
}

fn play(front: Front, plan: Plan, opening: Opening) -> Result<(), Failure> {
    match (front, opening) {
        (Front::Lines { json }, opening) => Ok(lines::play(&mut console(json, &plan.keeping), plan, opening)?),
        (Front::FullScreen(pace), Opening::SetUp) => full_screen(Entrance::SetUp(plan), pace),
        (Front::FullScreen(pace), Opening::Started(session) | Opening::Resumed(session)) => {
            full_screen(Entrance::Play(plan, session), pace)
        }
    }
}

fn full_screen(entrance: Entrance, pace: Pace) -> Result<(), Failure> {
    match screen::run(entrance, language(), pace)? {
        Afterwards::Nothing => Ok(()),
        Afterwards::Phones => serve::for_phones(),
    }
}

fn console(json: bool, keeping: &Keeping) -> Console {
    signals::leave_on_signals(*keeping != Keeping::Nowhere);
    Console::new(language(), json)
}

/// People and bots, in the order in which the command line gives them.
fn players(args: &PlayArgs, matches: &ArgMatches) -> Vec<Player> {
    let places = |flag| matches.indices_of(flag).into_iter().flatten();
    let people = places("player").zip(args.player.iter().cloned());
    let mut players: Vec<_> = people.chain(places("bot").zip(args.bot.iter().copied().map(Player::bot))).collect();
    players.sort_by_key(|(place, _)| *place);
    players.into_iter().map(|(_, player)| player).collect()
}

/// A script's games would only clutter the data folder.
fn usual_keeping() -> Keeping {
    if io::stdin().is_terminal() { Keeping::DataFolder } else { Keeping::Nowhere }
}

fn creatable(path: PathBuf) -> Result<PathBuf, Failure> {
    JournalFile::probe(&path).map_err(|error| uncreatable(&path, &error))?;
    Ok(path)
}

fn latest() -> Result<PathBuf, Failure> {
    let latest = folder::list_saves().into_iter().next();
    latest.map(|file| file.path).ok_or_else(|| Failure::File(saves::none_yet(language())))
}

/// Warns of any later save that was passed over: it may be the one that was meant.
fn take_up(game: Unfinished) -> Result<Session, Failure> {
    for (path, why) in &game.passed_over {
        _ = writeln!(io::stderr(), "pasa: {}", saves::passed_over(language(), &files::saves::name(path), why));
    }
    let path = game.path.clone();
    game.resume().map_err(|error| unusable(&path, &error))
}

fn open(path: &Path) -> Result<Session, Failure> {
    files::saves::resume(path).map_err(|error| unusable(path, &error))
}

fn resumed(session: Session) -> (Plan, Opening) {
    (Plan::after(&session), Opening::Resumed(session))
}

fn unusable(path: &Path, error: &OpenError) -> Failure {
    Failure::File(saves::cannot_open(language(), &files::saves::name(path), error))
}

fn uncreatable(path: &Path, error: &io::Error) -> Failure {
    Failure::File(saves::cannot_create(language(), &files::saves::name(path), error))
}
