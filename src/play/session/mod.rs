//! One running game: its seats, dice, history and save. This is the only thing that front ends drive.
//!
//! One call makes one move, and returns only when the move is stored or is known not to be. It gives the entries that
//! the move added to the story.

mod bots;
mod copy;
mod saving;
mod snapshot;

pub use snapshot::{BotMove, Snapshot};

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::draft::Setup;
use super::history::{Action, Entry, History, Played};
use super::journal::Journal;
use super::player::Player;
use super::save::{Record, level_key};
use crate::engine::dice::Dice;
use crate::engine::edition::Edition;
use crate::engine::game::{Game, Illegal, Move};
use crate::engine::{Ending, Face, MAX_SEATS, Outcome, Seat, UNATTENDED_ROUNDS};
use crate::engine::{Level, Levels};

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// For [`Session::play`] or [`Session::play_with`].
    Person(Seat),
    /// For [`Session::play_bot`].
    Bot,
    /// For [`Session::next_round`]; only after [`Session::pause_between_rounds`].
    NextRound,
    Over(Outcome),
}

/// Why a call changed nothing.
#[derive(Debug)]
pub enum Refusal {
    Illegal(Illegal),
    /// The game uses real dice, whose faces must be given.
    FacesNeeded,
    /// The game uses the program's dice, so faces cannot be given.
    FacesNotWanted,
    NothingToUndo,
    /// The game changed while the bot was thinking.
    Overtaken,
    /// Only under [`OnFailure::TakeBack`].
    NotStored(io::Error),
}

/// What becomes of a move that cannot be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFailure {
    /// It stands, and is stored when that is possible again.
    PlayOn,
    TakeBack,
}

/// How far an undo goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// To the last move that a person made, or the first of those that were made together.
    Move,
    /// To a person's last move, or in a game with nothing to decide, to the start of its round.
    Round,
}

/// What one record of a save does.
pub enum Change {
    /// With the entries that the story gained.
    Acted(Range<usize>),
    Undid(Vec<Played>),
    HandedOver(Seat, Range<usize>),
}

pub struct Session {
    setup: Setup,
    /// Who makes each seat's moves now: a person's seat can pass to a bot and back.
    bots: Levels,
    history: History,
    /// The numbers of the moves that were made together with the one before.
    sequels: BTreeSet<usize>,
    undos: u32,
    /// Grows with every change.
    version: u64,
    pauses: bool,
    /// No later round begins. A save that is played again may have been finished between two.
    last_round: u32,
    journal: Option<Journal>,
    on_failure: OnFailure,
}

impl Session {
    /// A new game, kept nowhere until [`keep`](Self::keep) is called.
    pub fn new(setup: Setup) -> Self {
        let mut session = Self::before_first_round(setup);
        session.run_on();
        session
    }

    fn before_first_round(setup: Setup) -> Self {
        let bots = std::array::from_fn(|seat| setup.players.get(seat).and_then(Player::level));
        let (history, on_failure) = (History::new(&setup), OnFailure::PlayOn);
        Self {
            setup,
            bots,
            history,
            sequels: BTreeSet::new(),
            undos: 0,
            version: 0,
            pauses: false,
            last_round: u32::MAX,
            journal: None,
            on_failure,
        }
    }

    /// From now on, a game that can wait between rounds does so while a person is playing.
    pub fn pause_between_rounds(&mut self) {
        self.pauses = true;
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.setup.edition
    }

    pub fn game(&self) -> &Game {
        &self.history.game
    }

    /// The dice as they stand, with which a next game can go on.
    pub fn dice(&self) -> &Dice {
        &self.history.dice
    }

    /// Whose seats these are, in the order of play.
    pub fn players(&self) -> &[Player] {
        &self.setup.players
    }

    /// The bot that makes a seat's moves now, be it the seat's own or a stand-in.
    pub fn bot(&self, seat: Seat) -> Option<Level> {
        self.bots[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.game().seats().iter()
    }

    /// All that has happened, without what was undone.
    pub fn story(&self) -> &[Entry] {
        &self.history.story
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Played] {
        &self.history.moves
    }

    /// Everyone's [score](Game::score) as each round began.
    pub fn scores(&self) -> &[[u64; MAX_SEATS]] {
        &self.history.scores
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    pub fn waiting(&self) -> Waiting {
        match (self.game().outcome(), self.game().asked()) {
            (Some(outcome), _) => Waiting::Over(outcome),
            _ if self.is_due_to_stop() => Waiting::Bot,
            (_, Some(seat)) if self.bot(seat).is_some() => Waiting::Bot,
            (_, Some(seat)) => Waiting::Person(seat),
            (_, None) => Waiting::NextRound,
        }
    }

    /// Whether a person has to throw real dice for this move.
    pub fn needs_faces(&self, made: Move) -> bool {
        self.dice().real && self.game().dice_for(made) > 0
    }

    /// Makes a person's move.
    pub fn play(&mut self, made: Move) -> Result<Range<usize>, Refusal> {
        let seat = self.person_asked(made)?;
        if self.needs_faces(made) {
            return Err(Refusal::FacesNeeded);
        }
        self.make(Action::Move { seat, by_bot: false, made, faces: self.coming_faces(made) })
    }

    /// Makes a person's move with the faces of real dice.
    pub fn play_with(&mut self, made: Move, faces: Vec<Face>) -> Result<Range<usize>, Refusal> {
        let seat = self.person_asked(made)?;
        if !self.needs_faces(made) {
            return Err(Refusal::FacesNotWanted);
        }
        self.make(Action::Move { seat, by_bot: false, made, faces })
    }

    /// Makes moves that are one act to the people who make them, such as an auction that they have held aloud. All are
    /// made and stored, or none, and one undo takes them back. None of them is a throw.
    pub fn play_together(&mut self, moves: &[Move]) -> Result<Range<usize>, Refusal> {
        self.make_all(
            moves.len(),
            |session, index| {
                let (seat, made) = (session.person_asked(moves[index])?, moves[index]);
                Ok(Action::Move { seat, by_bot: false, made, faces: Vec::new() })
            },
            |_| true,
        )
    }

    /// Goes on after a pause between rounds. That is no move: it is neither saved nor undone.
    pub fn next_round(&mut self) -> Range<usize> {
        let start = self.story().len();
        if self.waiting() == Waiting::NextRound {
            self.history.begin_round();
            self.run_on();
        }
        start..self.story().len()
    }

    /// Ends the game now, by agreement.
    pub fn finish(&mut self) -> Result<Range<usize>, Refusal> {
        self.make(Action::End(Ending::Agreed))
    }

    pub fn can_undo(&self) -> bool {
        self.moves().iter().any(|played| played.action.is_by_person())
    }

    /// Takes back a person's last move and the bots' moves since, and gives them, oldest first. The story is shorter
    /// by all that came of them, and the same dice come again.
    pub fn undo(&mut self, reach: Reach) -> Result<Vec<Played>, Refusal> {
        let moves = self.undoable(reach).ok_or(Refusal::NothingToUndo)?.len();
        self.take_back(moves)
    }

    /// The moves that an [`undo`](Self::undo) would take back.
    pub fn undoable(&self, reach: Reach) -> Option<&[Played]> {
        let moves = self.moves();
        let mut kept = moves.iter().rposition(|played| played.action.is_by_person())?;
        if reach == Reach::Round && self.game().has().round_menu && moves[kept].action.throw().is_some() {
            kept = moves.partition_point(|played| played.round < moves[kept].round);
        }
        while self.sequels.contains(&kept) {
            kept -= 1;
        }
        Some(&moves[kept..])
    }

    /// Undoes exactly this many moves, as a save records it.
    fn take_back(&mut self, moves: usize) -> Result<Vec<Played>, Refusal> {
        let kept = self.moves().len().checked_sub(moves).ok_or(Refusal::NothingToUndo)?;
        self.store(&Record::Undo { moves })?;
        self.undos += 1;
        Ok(self.rewind(kept))
    }

    /// Gives a seat to a bot, or back to its person. No undo reverses that.
    pub fn hand_seat_to(&mut self, seat: Seat, bot: Option<Level>) -> Result<Range<usize>, Refusal> {
        let start = self.story().len();
        self.store(&Record::Seat { seat: seat.index(), bot: level_key(bot) })?;
        self.bots[seat.index()] = bot;
        self.run_on();
        Ok(start..self.story().len())
    }

    /// The game as it was after its first `count` moves, kept nowhere.
    pub fn after(&self, count: usize) -> Self {
        let (history, undos) = (self.history.clone(), self.undos);
        let mut earlier = Self { history, undos, ..Self::before_first_round(self.setup.clone()) };
        earlier.rewind(count.min(self.moves().len()));
        earlier
    }

    /// Its history before any move.
    pub(super) fn blank_history(&self) -> History {
        History::new(&self.setup)
    }

    /// Makes the moves of the `whole` game that this is a beginning of, until there are `count`.
    pub(super) fn follow(&mut self, whole: &Self, count: usize) -> Result<Range<usize>, Refusal> {
        let start = self.story().len();
        self.last_round = whole.game().round();
        whole.moves()[self.moves().len()..count]
            .iter()
            .try_for_each(|played| self.make(played.action.clone()).map(drop))?;
        Ok(start..self.story().len())
    }

    /// Whether anyone who is still in the game makes their own moves.
    pub fn has_people(&self) -> bool {
        self.game().still_playing().iter().any(|seat| self.bot(seat).is_none())
    }

    fn person_asked(&self, made: Move) -> Result<Seat, Refusal> {
        self.game().check(made).map_err(Refusal::Illegal)?;
        let Waiting::Person(seat) = self.waiting() else { return Err(Refusal::Illegal(Illegal::NotNow)) };
        Ok(seat)
    }

    fn coming_faces(&self, made: Move) -> Vec<Face> {
        self.dice().coming(self.game().dice_for(made))
    }

    fn is_due_to_stop(&self) -> bool {
        let game = self.game();
        game.round() >= UNATTENDED_ROUNDS
            && game.is_between_rounds()
            && game.round_limit().is_none()
            && !self.has_people()
    }

    /// Begins the next round, unless there is a reason to wait.
    fn run_on(&mut self) {
        self.version += 1;
        let waits = |session: &Self| session.is_due_to_stop() || (session.pauses && session.has_people());
        while self.game().awaits_round() && self.game().round() < self.last_round && !waits(self) {
            self.history.begin_round();
        }
    }

    fn make(&mut self, action: Action) -> Result<Range<usize>, Refusal> {
        self.make_all(1, |_, _| Ok(action.clone()), |_| true)
    }

    /// Takes `count` actions, each of which `next` gives when its turn comes, and stores them as one record, if that
    /// `is_right`. After any failure, none has been taken.
    fn make_all(
        &mut self,
        count: usize,
        next: impl Fn(&Self, usize) -> Result<Action, Refusal>,
        is_right: impl FnOnce(&Record) -> bool,
    ) -> Result<Range<usize>, Refusal> {
        let (start, kept) = (self.story().len(), self.moves().len());
        let records = (0..count).map(|index| {
            let action = next(self, index)?;
            self.history.perform(action.clone()).map_err(Refusal::Illegal)?;
            Ok(Record::of(&action, self.game()))
        });
        let stored = records.collect::<Result<_, _>>().and_then(|records| {
            self.store(&Record::joining(records).filter(is_right).ok_or(Refusal::Illegal(Illegal::NotNow))?)
        });
        if stored.is_err() && self.moves().len() > kept {
            self.rewind(kept);
        }
        stored?;
        self.sequels.extend(kept + 1..kept + count);
        self.run_on();
        Ok(start..self.story().len())
    }

    fn store(&mut self, record: &Record) -> Result<(), Refusal> {
        match (&mut self.journal, self.on_failure) {
            (None, _) => {}
            (Some(journal), OnFailure::TakeBack) => journal.commit(record).map_err(Refusal::NotStored)?,
            (Some(journal), OnFailure::PlayOn) => {
                journal.push(record);
                journal.catch_up();
            }
        }
        Ok(())
    }

    fn rewind(&mut self, kept: usize) -> Vec<Played> {
        let dropped = self.history.rewind(kept);
        self.sequels.split_off(&kept);
        self.run_on();
        dropped
    }
}
