//! The moves that stand in a game, and all that they have led to.

use super::draft::{Original, Setup};
use crate::engine::dice::{Dice, Purpose};
use crate::engine::game::{Event, Game, Illegal, Move};
use crate::engine::{Ending, Face, Level, MAX_SEATS, Objection, Seat};

/// Going back plays fewer than this many moves again, however long the game.
const MOVES_PER_CHECKPOINT: usize = 64;

#[cfg(test)]
thread_local! {
    /// How many actions this thread has performed, by which tests count work.
    pub static PERFORMED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// One step of a game's story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The edition and the players; always the first entry.
    Opening,
    /// A computer player's move, ahead of what came of it.
    BotMove(Seat, Move),
    /// Why a computer player turns an offer down.
    Objection(Seat, Objection),
    Event(Event),
}

impl Entry {
    pub fn event(&self) -> Option<&Event> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }

    pub fn begins_round(&self) -> bool {
        self.event().is_some_and(Event::begins_round)
    }
}

/// Something that changes a game, and that an undo can take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `faces` is empty unless the move is a throw.
    Move { seat: Seat, by_bot: bool, made: Move, faces: Vec<Face> },
    /// By agreement, or because computers alone have played long enough.
    End(Ending),
}

impl Action {
    pub fn is_by_person(&self) -> bool {
        matches!(self, Self::Move { by_bot: false, .. } | Self::End(Ending::Agreed))
    }

    /// The thrower and the faces, if this is a throw.
    pub fn throw(&self) -> Option<(Seat, &[Face])> {
        match self {
            Self::Move { seat, faces, .. } if !faces.is_empty() => Some((*seat, faces)),
            _ => None,
        }
    }
}

/// An action that has been taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub round: u32,
    pub action: Action,
    /// The length of the story once it had been.
    pub story_end: usize,
}

#[derive(Clone)]
struct Checkpoint {
    game: Game,
    drawn: u64,
    story: usize,
    scores: usize,
}

#[derive(Clone)]
pub(super) struct History {
    pub game: Game,
    pub dice: Dice,
    /// The bot that each seat is, or else the one that stands in for a person.
    levels: Vec<Level>,
    originals: Vec<Original>,
    pub moves: Vec<Played>,
    pub story: Vec<Entry>,
    /// Everyone's score as each round began.
    pub scores: Vec<[u64; MAX_SEATS]>,
    /// After no moves, and after every [`MOVES_PER_CHECKPOINT`].
    checkpoints: Vec<Checkpoint>,
}

impl History {
    pub fn new(Setup { edition, players, dice, revision, originals }: &Setup) -> Self {
        let (game, dice) = (Game::new(edition, players.len(), *revision), dice.clone());
        let (moves, story, scores, checkpoints) = (Vec::new(), vec![Entry::Opening], Vec::new(), Vec::new());
        let levels = players.iter().map(|player| player.level().unwrap_or(Level::Normal)).collect();
        let mut history = Self { game, dice, levels, originals: originals.clone(), moves, story, scores, checkpoints };
        history.take_checkpoint();
        history
    }

    pub fn begin_round(&mut self) {
        self.scores.push(scores(&self.game));
        self.game.begin_round(|event| self.story.push(Entry::Event(event)));
    }

    /// Begins rounds, up to number `round`, until someone is asked something.
    pub fn catch_up_to(&mut self, round: u32) {
        while self.game.awaits_round() && self.game.round() < round {
            self.begin_round();
        }
    }

    /// An illegal action changes nothing.
    pub fn perform(&mut self, action: Action) -> Result<(), Illegal> {
        #[cfg(test)]
        PERFORMED.set(PERFORMED.get() + 1);
        match &action {
            Action::End(ending) => self.game.end(*ending, |event| self.story.push(Entry::Event(event)))?,
            &Action::Move { seat, by_bot, made, ref faces } => {
                self.game.check(made)?;
                let is_barred = made.is_correction() && (by_bot || !self.dice.real);
                if is_barred || self.game.asked() != Some(seat) || faces.len() != self.game.dice_for(made) {
                    return Err(Illegal::NotNow);
                }
                if by_bot || !self.dice.real {
                    self.dice.skip(faces.len());
                }
                let begins_round = self.game.is_between_rounds() && !made.is_correction();
                self.scores.extend(begins_round.then(|| scores(&self.game)));
                if by_bot {
                    let objection = self.game.objection(made, self.levels[seat.index()]);
                    self.story.push(Entry::BotMove(seat, made));
                    self.story.extend(objection.map(|why| Entry::Objection(seat, why)));
                }
                self.game.play(made, faces, |event| self.story.push(Entry::Event(event)))?;
                if !self.dice.real || (by_bot && self.game.asked() == Some(seat)) {
                    self.draw_any_card()?;
                }
            }
        }
        self.moves.push(Played { round: self.game.round(), action, story_end: self.story.len() });
        if self.moves.len() == self.checkpoints.len() * MOVES_PER_CHECKPOINT {
            self.take_checkpoint();
        }
        Ok(())
    }

    /// Makes again the move that came next.
    pub fn repeat(&mut self, Played { round, action, .. }: &Played) {
        self.catch_up_to(*round);
        self.perform(action.clone()).expect("each of these moves has been made before");
    }

    /// The card follows from the seed, and so is no move of its own. Saves rely on how.
    fn draw_any_card(&mut self) -> Result<(), Illegal> {
        // A later game of one sitting has the same seed, and begins at a later face.
        let game = self.checkpoints[0].drawn << 32;
        let original = self.originals.iter().find(|original| self.moves.len() < original.moves);
        let dice = Dice::new(original.map_or(self.dice.seed, |original| original.seed));
        let card = self.game.drawn(|draw| dice.derive(Purpose::Cards, game ^ draw));
        card.map_or(Ok(()), |card| self.game.play(card, &[], |event| self.story.push(Entry::Event(event))))
    }

    /// Goes back to just before the move after the first `kept`, and returns the moves that it drops.
    pub fn rewind(&mut self, kept: usize) -> Vec<Played> {
        let dropped = self.moves.split_off(kept);
        let again = self.moves.split_off(kept - kept % MOVES_PER_CHECKPOINT);
        self.checkpoints.truncate(kept / MOVES_PER_CHECKPOINT + 1);
        let Checkpoint { game, drawn, story, scores } = self.checkpoints[kept / MOVES_PER_CHECKPOINT].clone();
        (self.game, self.dice.drawn) = (game, drawn);
        self.story.truncate(story);
        self.scores.truncate(scores);
        again.iter().for_each(|played| self.repeat(played));
        self.catch_up_to(dropped.first().map_or(0, |next| next.round));
        dropped
    }

    fn take_checkpoint(&mut self) {
        let (game, drawn) = (self.game.clone(), self.dice.drawn);
        self.checkpoints.push(Checkpoint { game, drawn, story: self.story.len(), scores: self.scores.len() });
    }
}

fn scores(game: &Game) -> [u64; MAX_SEATS] {
    Seat::ALL.map(|seat| game.score(seat))
}
