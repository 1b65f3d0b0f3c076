//! One running game: its seats, dice, history and save. This is the only thing that front ends drive.
//!
//! One call makes one move, and returns only when the move is on disk or is known not to be.

mod plan;
mod saving;
mod setup;
mod table;
mod thought;

pub use plan::{Keeping, Plan, latest_unfinished};
pub use saving::{LoadError, OnFailure, SaveNews};
pub use setup::{BadSeating, Entrant, Occupant, Setup};
pub use table::{Action, Business, Entry, Game, Race};
pub use thought::Decision;

use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::bots::{self, Level};
use crate::dice::Dice;
use crate::edition::Edition;
use crate::rules::business::{Choice, Illegal, Question};
use crate::rules::{Ending, Face, MAX_SEATS, Outcome, Seat, UNATTENDED_ROUNDS};
use crate::store::Record;
use saving::Keeper;
use table::Table;

/// What a session needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// For [`Session::play`] or [`Session::throw_real`].
    Person(Seat, Question),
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

/// What a call did.
#[derive(Debug)]
pub struct Step {
    /// The entries that it added to [`Session::story`].
    pub entries: Range<usize>,
    pub news: Option<SaveNews>,
}

/// How far an undo goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// To the last move that a person made.
    Move,
    /// In Race, to the start of the round in which that was.
    Round,
}

/// What an undo took back. The story is shorter by all that came of it.
#[derive(Debug)]
pub struct Undone {
    /// Oldest first.
    pub moves: Vec<Move>,
    pub news: Option<SaveNews>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub round: u32,
    pub action: Action,
    /// The length of the story once the move was made.
    pub story_end: usize,
}

pub struct Session {
    setup: Setup,
    /// As they are now: a seat can pass between a person and a bot.
    occupants: Vec<Occupant>,
    table: Table,
    moves: Vec<Move>,
    undos: u32,
    /// Grows with every change.
    version: u64,
    pauses: bool,
    keeper: Option<Keeper>,
}

impl Session {
    /// A new game, kept nowhere until [`keep`](Self::keep) is called.
    pub fn new(setup: Setup) -> Self {
        let mut session = Self::before_first_round(setup);
        session.run_on();
        session
    }

    fn before_first_round(setup: Setup) -> Self {
        let (occupants, table) = (setup.occupants.clone(), Table::new(&setup));
        Self { setup, occupants, table, moves: Vec::new(), undos: 0, version: 0, pauses: false, keeper: None }
    }

    /// From now on, Business waits for [`next_round`](Self::next_round) after each round while a person is playing.
    pub fn pause_between_rounds(&mut self) {
        self.pauses = true;
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.setup.edition
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    /// The dice as they stand, with which a next game can go on.
    pub fn dice(&self) -> &Dice {
        &self.table.dice
    }

    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.occupants[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.occupant(seat).name
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.game().seats().iter()
    }

    /// All that has happened, without what was undone.
    pub fn story(&self) -> &[Entry] {
        &self.table.story
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Everyone's [score](Game::score) as each round began.
    pub fn scores(&self) -> &[[u64; MAX_SEATS]] {
        &self.table.scores
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    pub fn waiting(&self) -> Waiting {
        match (self.game().outcome(), self.game().asked()) {
            (Some(outcome), _) => Waiting::Over(outcome),
            _ if self.is_due_to_stop() => Waiting::Bot,
            (_, Some((seat, _))) if self.occupant(seat).bot.is_some() => Waiting::Bot,
            (_, Some((seat, question))) => Waiting::Person(seat, question),
            (_, None) => Waiting::NextRound,
        }
    }

    /// What Enter alone answers to the open question.
    pub fn default_choice(&self) -> Option<Choice> {
        let (seat, question) = self.game().asked()?;
        Some(self.game().business().map_or(Choice::Throw, |game| bots::easy(&game.board, &game.state, seat, question)))
    }

    /// Makes a person's move.
    pub fn play(&mut self, choice: Choice) -> Result<Step, Refusal> {
        let seat = self.person_asked(choice)?;
        if choice == Choice::Throw && self.dice().real {
            return Err(Refusal::FacesNeeded);
        }
        self.make(Action::Answer { seat, by_bot: false, choice, faces: self.coming_faces(choice) })
    }

    /// Makes a person's throw, with the faces of real dice.
    pub fn throw_real(&mut self, faces: Vec<Face>) -> Result<Step, Refusal> {
        let seat = self.person_asked(Choice::Throw)?;
        if !self.dice().real {
            return Err(Refusal::FacesNotWanted);
        }
        self.make(Action::Answer { seat, by_bot: false, choice: Choice::Throw, faces })
    }

    /// Thinks for the bot that is awaited, and makes its move.
    pub fn play_bot(&mut self) -> Result<Step, Refusal> {
        self.play_decision(self.thought().decide())
    }

    /// Makes a bot's move that was thought out elsewhere, from [`thought`](Self::thought).
    pub fn play_decision(&mut self, Decision { choice, version }: Decision) -> Result<Step, Refusal> {
        if version != self.version || self.waiting() != Waiting::Bot {
            return Err(Refusal::Overtaken);
        }
        match self.game().asked().filter(|_| !self.is_due_to_stop()) {
            Some((seat, _)) => {
                self.make(Action::Answer { seat, by_bot: true, choice, faces: self.coming_faces(choice) })
            }
            None => self.make(Action::End(Ending::RoundLimit)),
        }
    }

    /// Goes on after a pause between rounds. That is no move: it is neither saved nor undone.
    pub fn next_round(&mut self) -> Step {
        let start = self.story().len();
        if self.waiting() == Waiting::NextRound {
            self.table.begin_round();
            self.run_on();
        }
        Step { entries: start..self.story().len(), news: None }
    }

    /// Ends the game now, by agreement.
    pub fn finish(&mut self) -> Result<Step, Refusal> {
        self.make(Action::End(Ending::Agreed))
    }

    pub fn can_undo(&self) -> bool {
        self.moves.iter().any(|made| made.action.is_by_person())
    }

    /// Takes back a person's last move and the bots' moves since. The same dice come again.
    pub fn undo(&mut self, reach: Reach) -> Result<Undone, Refusal> {
        let last = self.moves.iter().rposition(|made| made.action.is_by_person()).ok_or(Refusal::NothingToUndo)?;
        let kept = match (reach, &self.moves[last].action, self.game()) {
            (Reach::Round, Action::Answer { seat, .. }, Game::Race(_)) => last - seat.index(),
            _ => last,
        };
        let news = self.store(&Record::Undo { moves: self.moves.len() - kept })?;
        self.undos += 1;
        Ok(Undone { moves: self.rewind(kept), news })
    }

    /// Gives a seat to a bot, or back to its person. No undo reverses that.
    pub fn hand_seat_to(&mut self, seat: Seat, bot: Option<Level>) -> Result<Step, Refusal> {
        let start = self.story().len();
        let news = self.store(&Record::Seat { seat: seat.index(), bot: bot.map(|level| level.key().to_owned()) })?;
        self.occupants[seat.index()].bot = bot;
        self.run_on();
        Ok(Step { entries: start..self.story().len(), news })
    }

    /// The game as it was after its first `count` moves, kept nowhere.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = Self { moves: self.moves.clone(), undos: self.undos, ..Self::new(self.setup.clone()) };
        earlier.rewind(count.min(self.moves.len()));
        earlier
    }

    fn person_asked(&self, choice: Choice) -> Result<Seat, Refusal> {
        self.game().check(choice).map_err(Refusal::Illegal)?;
        let Waiting::Person(seat, _) = self.waiting() else { return Err(Refusal::Illegal(Illegal::NotNow)) };
        Ok(seat)
    }

    fn coming_faces(&self, choice: Choice) -> Vec<Face> {
        if choice == Choice::Throw { self.dice().coming(self.game().dice_per_throw()) } else { Vec::new() }
    }

    fn has_only_bots(&self) -> bool {
        let playing = self.game().business().map_or(self.game().seats(), |game| game.state.solvent());
        playing.iter().all(|seat| self.occupant(seat).bot.is_some())
    }

    fn is_due_to_stop(&self) -> bool {
        let has_own_limit = self.edition().board().is_some_and(|board| board.rules().max_rounds > 0);
        self.game().round() >= UNATTENDED_ROUNDS
            && self.game().is_between_rounds()
            && !has_own_limit
            && self.has_only_bots()
    }

    /// Begins the next round, unless there is a reason to wait.
    fn run_on(&mut self) {
        self.version += 1;
        while self.table.awaits_round() && !self.is_due_to_stop() && (!self.pauses || self.has_only_bots()) {
            self.table.begin_round();
        }
    }

    fn make(&mut self, action: Action) -> Result<Step, Refusal> {
        let start = self.story().len();
        let record = self.perform(action).map_err(Refusal::Illegal)?;
        let news = self.store(&record).inspect_err(|_| _ = self.rewind(self.moves.len() - 1))?;
        self.run_on();
        Ok(Step { entries: start..self.story().len(), news })
    }

    /// Applies an action, adds it to the moves, and gives the line that a save holds for it.
    fn perform(&mut self, action: Action) -> Result<Record, Illegal> {
        self.table.perform(&action)?;
        let record = saving::record_of(&action, self.game());
        self.moves.push(Move { round: self.game().round(), action, story_end: self.story().len() });
        Ok(record)
    }

    /// Plays the first `kept` moves again, and returns the others.
    fn rewind(&mut self, kept: usize) -> Vec<Move> {
        let dropped = self.moves.split_off(kept);
        self.table = Table::new(&self.setup);
        for made in &self.moves {
            self.table.catch_up_to(made.round);
            self.table.perform(&made.action).expect("each of these moves has been made before");
        }
        self.table.catch_up_to(dropped.first().map_or(0, |next| next.round));
        self.run_on();
        dropped
    }
}
