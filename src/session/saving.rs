//! Between a session and its save: writing each change, and playing a save's records again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Action, Game, Occupant, Refusal, Session, Setup, Step};
use crate::bots::Level;
use crate::dice::Dice;
use crate::edition;
use crate::names::{self, MAX_NAME};
use crate::rules::business::Choice;
use crate::rules::{Ending, Face, REVISION};
use crate::store::{self, Contents, Damage, Flaw, Header, Journal, OpenError, Record};
use crate::store::{SavedDice, SavedMove, SavedSeat, Verb};

/// What becomes of a move that cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFailure {
    /// It stands, and is written when that is possible again.
    PlayOn,
    TakeBack,
}

/// A change in whether the game is being saved, which players are told at once.
#[derive(Debug)]
pub enum SaveNews {
    Failing(io::Error),
    CaughtUp,
}

#[derive(Debug)]
pub enum LoadError {
    Open(OpenError),
    /// [`Session::recover`] can go on from the lines before.
    Damaged(Damage),
}

impl From<OpenError> for LoadError {
    fn from(error: OpenError) -> Self {
        Self::Open(error)
    }
}

pub(super) struct Keeper {
    journal: Journal,
    on_failure: OnFailure,
    is_behind: bool,
}

impl Session {
    /// Keeps a game in which no move has been made yet in a new file. If that fails, each move tries again.
    pub fn keep(&mut self, path: PathBuf, on_failure: OnFailure) -> io::Result<()> {
        debug_assert!(self.moves.is_empty());
        self.attach(Journal::new(path, &header_of(&self.setup)), on_failure)
    }

    /// Opens a save to play on, and locks it.
    pub fn resume(path: &Path, on_failure: OnFailure) -> Result<Self, LoadError> {
        let (journal, contents) = Journal::open(path)?;
        let mut session = Self::whole(&contents)?;
        session.keeper = Some(Keeper { journal, on_failure, is_behind: false });
        Ok(session)
    }

    /// Opens a save only to look at it, without a lock.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        Self::whole(&store::read(path)?)
    }

    /// Copies the valid beginning of a save to `new`, and goes on there. The inner error is from writing.
    pub fn recover(path: &Path, new: PathBuf) -> Result<io::Result<Self>, LoadError> {
        let mut contents = store::read(path)?;
        let mut session = loop {
            match Self::replay(&contents) {
                Err(LoadError::Damaged(damage)) => contents.records.retain(|(line, _)| *line < damage.line),
                replayed => break replayed?,
            }
        };
        let mut journal = Journal::new(new, &contents.header);
        contents.records.iter().for_each(|(_, record)| journal.push(record));
        Ok(session.attach(journal, OnFailure::PlayOn).map(|()| session))
    }

    /// Makes the move that a save records next, in a copy from [`after`](Self::after). None if it is no legal move.
    pub fn repeat(&mut self, record: &Record) -> Option<Step> {
        self.make(action_of(record, self.game())?).ok()
    }

    /// Where the game is kept.
    pub fn save_path(&self) -> Option<&Path> {
        self.keeper.as_ref().map(|keeper| keeper.journal.path())
    }

    /// Whether some moves have yet to reach the save.
    pub fn is_behind(&self) -> bool {
        self.keeper.as_ref().is_some_and(|keeper| keeper.is_behind)
    }

    /// Tries to write whatever is not on disk yet, as before leaving.
    pub fn catch_up(&mut self) -> Option<SaveNews> {
        let keeper = self.keeper.as_mut()?;
        let written = keeper.journal.flush();
        match (std::mem::replace(&mut keeper.is_behind, written.is_err()), written) {
            (false, Err(cause)) => Some(SaveNews::Failing(cause)),
            (true, Ok(())) => Some(SaveNews::CaughtUp),
            _ => None,
        }
    }

    pub(super) fn store(&mut self, record: &Record) -> Result<Option<SaveNews>, Refusal> {
        let Some(keeper) = &mut self.keeper else { return Ok(None) };
        match keeper.on_failure {
            OnFailure::PlayOn => keeper.journal.push(record),
            OnFailure::TakeBack => keeper.journal.commit(record).map_err(Refusal::NotStored)?,
        }
        Ok(self.catch_up())
    }

    fn attach(&mut self, mut journal: Journal, on_failure: OnFailure) -> io::Result<()> {
        let written = journal.flush();
        self.keeper = Some(Keeper { journal, on_failure, is_behind: written.is_err() });
        written
    }

    /// The game that a save holds, if none of it is damaged.
    pub fn whole(contents: &Contents) -> Result<Self, LoadError> {
        let session = Self::replay(contents)?;
        contents.damage.map_or(Ok(session), |damage| Err(LoadError::Damaged(damage)))
    }

    /// Undos are resolved first, so that the time taken is in proportion to the save's length.
    fn replay(contents: &Contents) -> Result<Self, LoadError> {
        if contents.header.revision > REVISION {
            return Err(OpenError::Newer.into());
        }
        let setup = setup_of(&contents.header).ok_or(OpenError::DamagedHeader { line: contents.header_line })?;
        let mut session = Self::before_first_round(setup);
        let impossible = |line| LoadError::Damaged(Damage { line, flaw: Flaw::Impossible });
        let mut standing = Vec::new();
        for (line, record) in &contents.records {
            match record {
                Record::Undo { moves } => {
                    standing.truncate(standing.len().checked_sub(*moves).ok_or(impossible(*line))?);
                    session.undos += 1;
                }
                Record::Seat { seat, bot } => {
                    let occupant = session.occupants.get_mut(*seat).ok_or(impossible(*line))?;
                    occupant.bot = level_of(bot.as_deref()).ok_or(impossible(*line))?;
                }
                Record::Move(SavedMove { round, .. }) | Record::Finish { round } | Record::Stop { round } => {
                    standing.push((*line, *round, record));
                }
            }
        }
        for (line, round, record) in standing {
            session.table.catch_up_to(round);
            let replayed = action_of(record, session.game()).and_then(|action| session.perform(action).ok());
            if replayed.as_ref() != Some(record) {
                return Err(impossible(line));
            }
        }
        session.run_on();
        Ok(session)
    }
}

fn header_of(Setup { edition, occupants, dice }: &Setup) -> Header {
    let seat =
        |Occupant { name, bot }: &Occupant| SavedSeat { name: name.clone(), bot: bot.map(|bot| bot.key().into()) };
    Header {
        revision: REVISION,
        seats: occupants.iter().map(seat).collect(),
        dice: SavedDice { seed: dice.seed, listed: pips_of(&dice.listed), drawn: dice.drawn, real: dice.real },
        edition: edition::to_toml(edition, |_| None),
    }
}

fn setup_of(header: &Header) -> Option<Setup> {
    /// A name may have gained a number that tells it from its twin.
    const MAX_NUMBERED_NAME: usize = MAX_NAME + " (9)".len();
    let edition = Arc::new(edition::read_saved(&header.edition).ok()?);
    let occupants = header.seats.iter().map(|SavedSeat { name, bot }| {
        Some(Occupant { name: names::printable(name, MAX_NUMBERED_NAME).ok()?, bot: level_of(bot.as_deref())? })
    });
    let occupants: Vec<_> = occupants.collect::<Option<_>>()?;
    let SavedDice { seed, ref listed, drawn, real } = header.dice;
    let dice = Dice { seed, listed: faces_of(listed)?, drawn, real };
    edition.players().contains(&occupants.len()).then_some(Setup { edition, occupants, dice })
}

/// None for a level that does not exist; `Some(None)` for a person.
fn level_of(bot: Option<&str>) -> Option<Option<Level>> {
    bot.map_or(Some(None), |key| Level::named(key).map(Some))
}

fn pips_of(faces: &[Face]) -> Vec<u8> {
    faces.iter().map(|face| face.pips()).collect()
}

fn faces_of(pips: &[u8]) -> Option<Vec<Face>> {
    pips.iter().map(|&pips| Face::new(pips)).collect()
}

/// `game` is as the action left it.
pub(super) fn record_of(action: &Action, game: &Game) -> Record {
    let round = game.round();
    let (seat, bot, choice, faces) = match action {
        Action::End(Ending::Agreed) => return Record::Finish { round },
        Action::End(_) => return Record::Stop { round },
        Action::Answer { seat, by_bot, choice, faces } => (*seat, *by_bot, *choice, faces),
    };
    let (answer, site) = match choice {
        Choice::Throw => (Verb::Throw, None),
        Choice::Buy => (Verb::Buy, None),
        Choice::Decline => (Verb::Decline, None),
        Choice::Build => (Verb::Build, None),
        Choice::Skip => (Verb::Skip, None),
        Choice::Sell(site) => (Verb::Sell, game.business().map(|game| game.board.name(site).to_owned())),
    };
    let (position, cash) = (game.position(seat), game.business().map(|game| game.state.player(seat).cash.0));
    Record::Move(SavedMove { round, seat: seat.index(), bot, answer, site, dice: pips_of(faces), position, cash })
}

fn action_of(record: &Record, game: &Game) -> Option<Action> {
    let saved = match record {
        Record::Move(saved) => saved,
        Record::Finish { .. } => return Some(Action::End(Ending::Agreed)),
        Record::Stop { .. } => return Some(Action::End(Ending::RoundLimit)),
        Record::Undo { .. } | Record::Seat { .. } => return None,
    };
    let choice = match saved.answer {
        Verb::Throw => Choice::Throw,
        Verb::Buy => Choice::Buy,
        Verb::Decline => Choice::Decline,
        Verb::Build => Choice::Build,
        Verb::Skip => Choice::Skip,
        Verb::Sell => {
            let board = &game.business()?.board;
            Choice::Sell(board.sites().find(|&site| Some(board.name(site)) == saved.site.as_deref())?)
        }
    };
    let seat = game.seats().iter().nth(saved.seat)?;
    Some(Action::Answer { seat, by_bot: saved.bot, choice, faces: faces_of(&saved.dice)? })
}
