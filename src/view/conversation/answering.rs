//! What an answer leads to: another question, or a whole act. Nothing here changes a game.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::decision::Command;
use super::open::Open;
use super::prompt::{OpenForm, Prompt};
use crate::engine::game::Move;
use crate::engine::{Face, Rupees};
use crate::play::session::{Refusal, Session};
use crate::view::forms::move_form::MoveForm;
use crate::view::game::GameView;
use crate::view::typing;
use crate::view::wording::language::say;

/// What one touch or key does at a prompt.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Tap {
    /// By its place among the prompt's choices.
    Choice {
        index: usize,
    },
    /// By its place among the moves of the listed site on this square.
    Site {
        square: u32,
        index: usize,
    },
    /// By its place among what the decision has at hand.
    AtHand {
        index: usize,
    },
    /// Changes the draft, the values or the faces, or goes to another question.
    Open {
        open: Open,
    },
    Submit,
    Finish,
}

#[derive(Debug)]
pub enum Next {
    Ask(Box<Prompt>),
    Act(Act),
    /// No move, and so the front end's to carry out: a look, an undo, finishing, leaving and the like.
    Other(Command),
}

/// What is one act to a person. Its moves are legal, each for whoever is then asked.
#[derive(Debug, PartialEq, Eq)]
pub struct Act {
    pub moves: Vec<Move>,
    /// Of real dice, for a throw.
    pub faces: Vec<Face>,
    /// What is open afterwards: a list in which more can be done stays so.
    pub then: Open,
}

impl Act {
    /// Gives the entries that it adds to the story.
    pub fn make(&self, session: &mut Session) -> Result<Range<usize>, Refusal> {
        match self.moves[..] {
            [made] if self.faces.is_empty() => session.play(made),
            [made] => session.play_with(made, self.faces.clone()),
            _ => session.play_together(&self.moves),
        }
    }
}

impl Prompt {
    /// A grave choice is asked about first, since a tap may have been meant for what was there before.
    pub fn tap(&self, game: GameView, tap: Tap) -> Result<Next, String> {
        let not_now = || say!(game.language, move_not_now);
        let (barred, command) = match tap {
            Tap::Choice { index } => {
                let choice = self.decision.choices.get(index).ok_or_else(not_now)?;
                let confirm = |_| Command::Open(Open::Confirm { answer: Some(choice.answer.clone()) });
                (choice.barred.clone(), choice.grave.as_ref().map_or(choice.command.clone(), confirm))
            }
            Tap::Site { square, index } => {
                let row = self.decision.lists().flat_map(|list| list.rows()).find(|row| row.square == square);
                let site = row.and_then(|row| row.moves.get(index)).ok_or_else(not_now)?;
                (site.barred.clone(), Command::Play(site.made))
            }
            Tap::AtHand { index } => {
                return self.act(game, self.decision.at_hand.get(index).ok_or_else(not_now)?.moves.clone(), Vec::new());
            }
            Tap::Open { open } => (None, Command::Open(open)),
            Tap::Submit => (None, Command::Submit),
            Tap::Finish => (None, Command::Open(Open::Confirm { answer: None })),
        };
        barred.map_or_else(|| self.obey(game, command), Err)
    }

    /// A command is taken at its word. An error says why nothing came of it.
    pub fn obey(&self, game: GameView, command: Command) -> Result<Next, String> {
        let open = match command {
            Command::Play(made) if game.session.needs_faces(made) => Open::Dice { faces: Vec::new() },
            Command::Play(made) => return self.act(game, vec![made], Vec::new()),
            Command::PlayWith(made, faces) => return self.act(game, vec![made], faces),
            Command::Spelt(spelling) => {
                let made = game.session.game().read(&spelling).ok_or_else(|| say!(game.language, move_not_now))?;
                return self.act(game, vec![made], Vec::new());
            }
            Command::Submit => return self.submit(game),
            Command::Open(open) => open,
            Command::Compose(words) => Open::Offer { draft: typing::forms::offer_in(game, &words)?, is_agreed: false },
            Command::Fill(word) => Open::form(word),
            other => return Ok(Next::Other(other)),
        };
        Ok(Next::Ask(Self::at(game, open)?.into()))
    }

    fn submit(&self, game: GameView) -> Result<Next, String> {
        let not_now = || say!(game.language, move_not_now);
        match (&self.open, &self.form, self.dice) {
            (Open::Dice { faces }, _, Some((made, count))) => {
                let faces: Option<Vec<_>> = faces.iter().map(|&pips| Face::new(pips)).collect();
                let faces = faces.filter(|faces| faces.len() == count);
                self.act(game, vec![made], faces.ok_or_else(|| say!(game.language, typing_faces, count))?)
            }
            (Open::Offer { is_agreed, .. }, Some(OpenForm::Offer(offer)), _) => {
                let assent = game.assent_to(offer.made).filter(|_| *is_agreed);
                self.act(game, [offer.made].into_iter().chain(assent).collect(), Vec::new())
            }
            (_, Some(OpenForm::Fields(form)), _) => {
                self.act(game, vec![move_of(game, form).ok_or_else(not_now)?], Vec::new())
            }
            _ => Err(not_now()),
        }
    }

    fn act(&self, game: GameView, moves: Vec<Move>, faces: Vec<Face>) -> Result<Next, String> {
        moves.first().map(|&first| typing::checked(game, first)).transpose()?;
        // A list that has to be answered has no way back, and closes by itself.
        let stays = self.way_back().is_some() && self.decision.open_list().is_some_and(|list| !list.is_brief);
        Ok(Next::Act(Act { moves, faces, then: if stays { self.open.clone() } else { Open::Question } }))
    }
}

fn move_of(game: GameView, form: &MoveForm) -> Option<Move> {
    match form.word {
        Open::SUM => Some((game.decision()?.amounts()?.made)(Rupees(form.fields[0].number()))),
        Open::CARD => {
            Some(game.decision()?.cards().find(|card| form.fields[0].number() == u64::from(card.number))?.made)
        }
        _ => game.session.game().read(&form.correction()?.into()),
    }
}
