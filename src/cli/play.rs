//! The commands that start, resume or retell a game.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;

use super::args::{DiceArg, PlayArgs, ReplayArgs, ResumeArgs};
use super::front::{ChooserArgs, Front};
use super::{Failure, boards, serve};
use crate::dice::Dice;
use crate::edition::GameKind;
use crate::session::{self, Entrant, Keeping, LoadError, OnFailure, Plan, Session};
use crate::store::{Journal, folder};
use crate::text::{self, Chosen, Console, Opening};
use crate::tui::{self, Afterwards, Entrance, Motion};
use crate::words::{refusals, saves};

pub fn choose(args: ChooserArgs) -> Result<(), Failure> {
    let mut console = match args.front()? {
        Front::FullScreen(motion) => return full_screen(Entrance::Menu(usual_keeping()), motion),
        Front::Lines { json } => console(json),
    };
    let (plan, opening) = match text::choose(&mut console, usual_keeping())? {
        Chosen::New(plan, bots) => (plan, Opening::SetUp(bots)),
        Chosen::Phones => return serve::for_phones(),
        Chosen::Resume(path) => resumed(open(&path)?),
    };
    Ok(text::play(&mut console, plan, opening)?)
}

pub fn new_game(game: GameKind, args: PlayArgs, matches: &ArgMatches) -> Result<(), Failure> {
    let front = args.front.front()?;
    let entrants = entrants(&args, matches);
    let edition = boards::edition(game, &args.edition)?;
    let mut dice = Dice::new(args.seed);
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
    let plan = Plan { edition, dice, shuffle: args.shuffle, keeping };
    let opening = if entrants.is_empty() {
        Opening::SetUp(Vec::new())
    } else {
        let (session, news) = plan.start(&entrants).map_err(|why| Failure::Usage(refusals::bad_seating(why)))?;
        Opening::Started(session, news)
    };
    play(front, plan, opening)
}

pub fn resume(args: ResumeArgs) -> Result<(), Failure> {
    let front = args.front.front()?;
    let path = match &args.file {
        Some(file) => folder::find_save(file),
        None => latest_to_resume()?,
    };
    let session = match args.recover {
        None => open(&path)?,
        Some(new) => Session::recover(&path, creatable(new.clone())?)
            .map_err(|error| unusable(&path, &error))?
            .map_err(|error| Failure::File(saves::cannot_create(&new, &error)))?,
    };
    let (plan, opening) = resumed(session);
    play(front, plan, opening)
}

pub fn replay(args: ReplayArgs) -> Result<(), Failure> {
    let front = args.front.front()?;
    let path = args.file.map_or_else(latest, |file| Ok(folder::find_save(&file)))?;
    let session = Session::read(&path).map_err(|error| unusable(&path, &error))?;
    match front {
        Front::FullScreen(motion) => full_screen(Entrance::Replay { session, from_end: args.all }, motion),
        Front::Lines { json } => Ok(text::replay(&mut console(json), &session, args.all)?),
    }
}

fn play(front: Front, plan: Plan, opening: Opening) -> Result<(), Failure> {
    match (front, opening) {
        (Front::Lines { json }, opening) => Ok(text::play(&mut console(json), plan, opening)?),
        (Front::FullScreen(motion), Opening::SetUp(_)) => full_screen(Entrance::SetUp(plan), motion),
        (Front::FullScreen(motion), Opening::Resumed(session)) => full_screen(Entrance::Resumed(session), motion),
        (Front::FullScreen(motion), Opening::Started(session, news)) => {
            full_screen(Entrance::Started(plan, session, news), motion)
        }
    }
}

fn full_screen(entrance: Entrance, motion: Motion) -> Result<(), Failure> {
    match tui::run(entrance, motion)? {
        Afterwards::Nothing => Ok(()),
        Afterwards::Phones => serve::for_phones(),
    }
}

fn console(json: bool) -> Console {
    // Ctrl-C is a way of leaving, and every move is on disk already. The line editor sees to it while it is reading.
    _ = signal_hook::flag::register_conditional_shutdown(signal_hook::consts::SIGINT, 0, Arc::new(true.into()));
    Console::new(json)
}

/// People and bots, in the order in which the command line gives them.
fn entrants(args: &PlayArgs, matches: &ArgMatches) -> Vec<Entrant> {
    let places = |flag| matches.indices_of(flag).into_iter().flatten();
    let people = places("player").zip(args.player.iter().cloned().map(Entrant::Person));
    let mut entrants: Vec<_> = people.chain(places("bot").zip(args.bot.iter().copied().map(Entrant::Bot))).collect();
    entrants.sort_by_key(|(place, _)| *place);
    entrants.into_iter().map(|(_, entrant)| entrant).collect()
}

/// A script's games would only clutter the data folder.
fn usual_keeping() -> Keeping {
    if io::stdin().is_terminal() { Keeping::DataFolder } else { Keeping::Nowhere }
}

fn creatable(path: PathBuf) -> Result<PathBuf, Failure> {
    Journal::probe(&path).map_err(|error| Failure::File(saves::cannot_create(&path, &error)))?;
    Ok(path)
}

fn latest() -> Result<PathBuf, Failure> {
    folder::list_saves().into_iter().next().map(|(path, _)| path).ok_or(Failure::File(saves::NO_SAVES.to_owned()))
}

/// Prefers an unfinished game, and warns of any later save that cannot be used: it may be the one that was meant.
fn latest_to_resume() -> Result<PathBuf, Failure> {
    let Some((chosen, _)) = session::latest_unfinished() else { return latest() };
    for (path, _) in folder::list_saves().into_iter().take_while(|(path, _)| *path != chosen) {
        if let Err(error) = Session::read(&path) {
            _ = writeln!(io::stderr(), "pasa: {}", saves::passed_over(&path, &error));
        }
    }
    Ok(chosen)
}

fn open(path: &Path) -> Result<Session, Failure> {
    Session::resume(path, OnFailure::PlayOn).map_err(|error| unusable(path, &error))
}

fn resumed(session: Session) -> (Plan, Opening) {
    (Plan::after(&session), Opening::Resumed(session))
}

pub fn unusable(path: &Path, error: &LoadError) -> Failure {
    Failure::File(saves::load_error(path, error))
}
