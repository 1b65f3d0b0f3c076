//! What the moves so far have made of a game: its state, its notes and its story.

use std::sync::Arc;

use super::Setup;
use crate::dice::Dice;
use crate::edition::Layout;
use crate::rules::business::{self, Board, Choice, Illegal, Question};
use crate::rules::notes::{Handover, Ledger};
use crate::rules::race::{self, RaceOver, Track};
use crate::rules::{Ending, Face, MAX_SEATS, Outcome, Seat, Seats, Sink, Throw};

/// Either game, as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Business(Box<Business>),
    Race(Race),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Business {
    pub board: Arc<Board>,
    pub state: business::State,
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub track: Arc<Track>,
    pub state: race::State,
}

impl Game {
    pub fn business(&self) -> Option<&Business> {
        if let Self::Business(game) = self { Some(game) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Self::Race(game) = self { Some(game) } else { None }
    }

    /// The open question and whose it is. Race only ever asks for a throw.
    pub fn asked(&self) -> Option<(Seat, Question)> {
        match self {
            Self::Business(game) => game.state.asked(),
            Self::Race(game) => match game.state.phase() {
                race::Phase::Throw(seat) => Some((seat, Question::Throw)),
                race::Phase::Over(_) => None,
            },
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match (self.business().map(|game| *game.state.phase()), self.race().map(|game| game.state.phase())) {
            (Some(business::Phase::Over(outcome)), _) | (_, Some(race::Phase::Over(outcome))) => Some(outcome),
            _ => None,
        }
    }

    /// Every legal move of the seat that is asked.
    pub fn choices(&self) -> Vec<Choice> {
        match self {
            Self::Business(game) => game.state.choices(&game.board).collect(),
            Self::Race(_) => self.asked().map(|_| Choice::Throw).into_iter().collect(),
        }
    }

    /// Whether `choice` is legal now, and if not, why.
    pub fn check(&self, choice: Choice) -> Result<(), Illegal> {
        match self {
            Self::Business(game) => game.state.check(&game.board, choice),
            Self::Race(_) if self.outcome().is_some() => Err(Illegal::GameOver),
            Self::Race(_) if choice == Choice::Throw => Ok(()),
            Self::Race(_) => Err(Illegal::NotNow),
        }
    }

    /// The number of rounds begun.
    pub fn round(&self) -> u32 {
        match self {
            Self::Business(game) => game.state.round(),
            Self::Race(game) => game.state.round(),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        match self {
            Self::Business(game) => *game.state.phase() == business::Phase::BetweenRounds,
            Self::Race(game) => game.state.is_between_rounds(),
        }
    }

    pub fn seats(&self) -> Seats {
        match self {
            Self::Business(game) => game.state.seats(),
            Self::Race(game) => game.state.seats(),
        }
    }

    pub fn dice_per_throw(&self) -> usize {
        if self.race().is_some() { 1 } else { 2 }
    }

    pub fn position(&self, seat: Seat) -> u32 {
        match self {
            Self::Business(game) => game.state.player(seat).position.index() as u32,
            Self::Race(game) => game.state.runner(seat).position,
        }
    }

    /// How well a player is doing: net worth in Business, position in Race.
    pub fn score(&self, seat: Seat) -> u64 {
        match self {
            Self::Business(game) => game.state.net_worth(&game.board, seat).0,
            Self::Race(_) => self.position(seat).into(),
        }
    }
}

/// One step of a game's story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The edition and the players; always the first entry.
    Opening,
    /// A computer player's move, ahead of what came of it.
    BotAnswer(Seat, Choice),
    /// A payment comes with how it was made in notes.
    Business(business::Event, Option<Box<Handover>>),
    Race(race::Event),
}

impl Entry {
    pub fn begins_round(&self) -> bool {
        matches!(
            self,
            Self::Business(business::Event::RoundBegan { .. }, _) | Self::Race(race::Event::RoundBegan { .. })
        )
    }
}

/// Something that changes a game, and that an undo can take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `faces` is empty unless the choice is a throw.
    Answer { seat: Seat, by_bot: bool, choice: Choice, faces: Vec<Face> },
    /// By agreement, or because computers alone have played long enough.
    End(Ending),
}

impl Action {
    pub fn is_by_person(&self) -> bool {
        matches!(self, Self::Answer { by_bot: false, .. } | Self::End(Ending::Agreed))
    }
}

pub(super) struct Table {
    pub game: Game,
    pub dice: Dice,
    pub story: Vec<Entry>,
    /// Everyone's score as each round began.
    pub scores: Vec<[u64; MAX_SEATS]>,
}

/// Writes Business events into the story, and moves the notes for each payment.
struct Scribe<'a>(&'a mut Vec<Entry>, &'a mut Ledger);

impl Sink<business::Event> for Scribe<'_> {
    fn emit(&mut self, event: business::Event) {
        let handover = if let business::Event::Paid(payment) = &event { Some(self.1.follow(payment)) } else { None };
        self.0.push(Entry::Business(event, handover.map(Box::new)));
    }
}

impl Sink<race::Event> for Vec<Entry> {
    fn emit(&mut self, event: race::Event) {
        self.push(Entry::Race(event));
    }
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let game = match &setup.edition.layout {
            Layout::Race(track) => Game::Race(Race { track: track.clone(), state: race::State::new(track) }),
            Layout::Business(board) => Game::Business(Box::new(Business {
                board: board.clone(),
                state: business::State::new(board, setup.occupants.len()),
                ledger: Ledger::new(board.rules().starting_cash),
            })),
        };
        Self { game, dice: setup.dice.clone(), story: vec![Entry::Opening], scores: Vec::new() }
    }

    /// Whether Business waits for [`begin_round`](Self::begin_round). A round of Race begins with its first throw.
    pub fn awaits_round(&self) -> bool {
        self.game.business().is_some() && self.game.is_between_rounds()
    }

    pub fn begin_round(&mut self) {
        self.note_scores();
        if let Game::Business(game) = &mut self.game {
            game.state.begin_round(&game.board, &mut Scribe(&mut self.story, &mut game.ledger));
        }
    }

    /// Begins rounds, up to number `round`, until someone is asked something.
    pub fn catch_up_to(&mut self, round: u32) {
        while self.awaits_round() && self.game.round() < round {
            self.begin_round();
        }
    }

    fn note_scores(&mut self) {
        self.scores.push(Seat::ALL.map(|seat| self.game.score(seat)));
    }

    /// Whether a throw uses up the program's dice.
    pub fn draws_for(&self, by_bot: bool) -> bool {
        by_bot || !self.dice.real
    }

    /// An illegal action changes nothing.
    pub fn perform(&mut self, action: &Action) -> Result<(), Illegal> {
        let (seat, by_bot, choice, faces) = match (action, &mut self.game) {
            (Action::End(ending), Game::Business(game)) => return game.state.end(&game.board, *ending),
            (Action::End(ending), Game::Race(game)) => {
                return game.state.end(&game.track, *ending).map_err(|RaceOver| Illegal::GameOver);
            }
            (Action::Answer { seat, by_bot, choice, faces }, _) => (*seat, *by_bot, *choice, faces),
        };
        self.game.check(choice)?;
        let faces_needed = if choice == Choice::Throw { self.game.dice_per_throw() } else { 0 };
        if self.game.asked().is_none_or(|(asked, _)| asked != seat) || faces.len() != faces_needed {
            return Err(Illegal::NotNow);
        }
        if self.draws_for(by_bot) {
            self.dice.skip(faces.len());
        }
        if self.game.is_between_rounds() {
            self.note_scores();
        }
        self.story.extend(by_bot.then_some(Entry::BotAnswer(seat, choice)));
        match &mut self.game {
            Game::Race(game) => {
                game.state.throw(&game.track, faces[0], &mut self.story).map_err(|RaceOver| Illegal::GameOver)
            }
            Game::Business(game) => {
                let mut scribe = Scribe(&mut self.story, &mut game.ledger);
                game.state.apply(&game.board, choice, || Throw(faces[0], faces[1]), &mut scribe)
            }
        }
    }
}
