//! Any game behind one face. Each method hands on to the game's own [`Rules`], where its contract is.

use std::sync::Arc;

use super::dice::QuickDice;
use super::edition::{Edition, GameKind, GameLayout, Layout};
use super::games::games;
pub use super::moves::spelling::Spelling;
use super::rules::{self, Features, Imagined, Manner, Reckoner, Rules};
use super::{Ending, Face, Level, Levels, Objection, Outcome, Revision, Rupees, Seat, Seats};

pub type Advice = rules::Advice<Move>;

macro_rules! dispatch {
    ($($Game:ident in $folder:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Game { $($Game(Box<super::$folder::Game>)),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Move { $($Game(<super::$folder::Game as Rules>::Move)),* }

        /// Something that happened during a move.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Event { $($Game(<super::$folder::Game as Rules>::Event)),* }

        /// Why a move was refused.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Illegal {
            GameOver,
            /// It does not answer the open question.
            NotNow,
            $($Game(<super::$folder::Game as Rules>::Illegal)),*
        }

        /// Asks whichever game it is, where neither the question nor the answer has a type of the game's own.
        macro_rules! ask {
            ($any:expr, $game:ident => $answer:expr) => {
                match $any { $(Game::$Game($game) => $answer),* }
            };
        }

        impl GameKind {
            pub fn has(self) -> Features {
                match self { $(Self::$Game => super::$folder::Game::HAS),* }
            }
        }

        impl Game {
            /// Just before the first round. The edition takes this many `players`.
            pub fn new(edition: &Arc<Edition>, players: usize, revision: Revision) -> Self {
                match &edition.layout {
                    $(Layout::$Game(layout) => {
                        let layout = layout.as_in(revision).map_or_else(|| layout.clone(), Arc::new);
                        Self::$Game(Box::new(Rules::new(layout, players)))
                    })*
                }
            }

            pub fn has(&self) -> Features {
                match self { $(Self::$Game(_) => GameKind::$Game.has()),* }
            }

            pub fn moves(&self) -> Vec<Move> {
                match self {
                    _ if self.asked().is_none() => Vec::new(),
                    $(Self::$Game(game) => game.moves().into_iter().map(Move::$Game).collect()),*
                }
            }

            pub fn check(&self, made: Move) -> Result<(), Illegal> {
                match (self, made) {
                    _ if self.outcome().is_some() => Err(Illegal::GameOver),
                    $((Self::$Game(game), Move::$Game(made)) => game.check(made).map_err(Illegal::$Game),)*
                    _ => Err(Illegal::NotNow),
                }
            }

            /// Blank for a move of another game.
            pub fn spell(&self, made: Move) -> Spelling {
                match (self, made) {
                    $((Self::$Game(game), Move::$Game(made)) => game.spell(made),)*
                    _ => Spelling::default(),
                }
            }

            fn unlisted(&self, spelling: &Spelling) -> Option<Move> {
                match self { $(Self::$Game(game) => game.unlisted(spelling).map(Move::$Game)),* }
            }

            /// Makes a move for the seat that is asked. An illegal one, or the wrong number of faces, changes nothing.
            pub fn play(&mut self, made: Move, faces: &[Face], mut tell: impl FnMut(Event)) -> Result<(), Illegal> {
                self.check(made)?;
                let has_its_dice = faces.len() == self.dice_for(made);
                match (self, made) {
                    $((Self::$Game(game), Move::$Game(made)) if has_its_dice => {
                        game.play(made, faces, |event| tell(Event::$Game(event)));
                    })*
                    _ => return Err(Illegal::NotNow),
                }
                Ok(())
            }

            pub fn drawn(&self, random: impl FnOnce(u64) -> u64) -> Option<Move> {
                match self { $(Self::$Game(game) => game.drawn(random).map(Move::$Game)),* }
            }

            pub fn begin_round(&mut self, mut tell: impl FnMut(Event)) {
                match self { $(Self::$Game(game) => game.begin_round(|event| tell(Event::$Game(event)))),* }
            }

            pub fn end(&mut self, ending: Ending, mut tell: impl FnMut(Event)) -> Result<(), Illegal> {
                match self {
                    _ if self.outcome().is_some() => return Err(Illegal::GameOver),
                    $(Self::$Game(game) => game.end(ending, |event| tell(Event::$Game(event)))),*
                }
                Ok(())
            }

            pub fn bot_move(&self, levels: Levels, seed: u64) -> Option<Move> {
                self.asked()?;
                match self { $(Self::$Game(game) => game.bot_move(levels, seed).map(Move::$Game)),* }
            }

            pub fn without_offer(&self, made: Move) -> Move {
                match (self, made) {
                    $((Self::$Game(game), Move::$Game(made)) => Move::$Game(game.without_offer(made)),)*
                    _ => made,
                }
            }

            pub fn objection(&self, made: Move, level: Level) -> Option<Objection> {
                match (self, made) {
                    $((Self::$Game(game), Move::$Game(made)) => game.objection(made, level),)*
                    _ => None,
                }
            }

            pub fn advise(&self, levels: Levels, seed: u64) -> Option<Advice> {
                match self { $(Self::$Game(game) => game.advise(levels, seed).map(|own| advice(own, Move::$Game))),* }
            }

            pub fn answers_to_weigh(&self) -> Vec<Move> {
                match self { $(Self::$Game(game) => game.answers_to_weigh().into_iter().map(Move::$Game).collect()),* }
            }

            pub fn imagine(&self, first: Option<Move>, manner: Manner, mut dice: impl Iterator<Item = QuickDice>) -> Vec<Imagined> {
                match (self, first) {
                    $((Self::$Game(game), Some(Move::$Game(made))) => game.imagine(Some(made), manner, &mut dice),)*
                    $((Self::$Game(game), _) => game.imagine(None, manner, &mut dice)),*
                }
            }

            pub fn reckoner(&self) -> Option<Reckoner<Self>> {
                match self {
                    $(Self::$Game(game) => {
                        let reckon = game.reckoner()?;
                        Some(Box::new(move |any| if let Self::$Game(game) = any { reckon(game) } else { None }))
                    })*
                }
            }
        }

        impl Move {
            fn is_throw(self) -> bool {
                match self { $(Self::$Game(made) => super::$folder::Game::is_throw(made)),* }
            }

            pub fn is_correction(self) -> bool {
                match self { $(Self::$Game(made) => super::$folder::Game::is_correction(made)),* }
            }
        }

        impl Event {
            pub fn begins_round(&self) -> bool {
                match self { $(Self::$Game(event) => super::$folder::Game::begins_round(event)),* }
            }

            pub fn knocks_out(&self) -> Option<Seat> {
                match self { $(Self::$Game(event) => super::$folder::Game::knocks_out(event)),* }
            }
        }
    };
}
games!(dispatch);

impl Game {
    pub fn asked(&self) -> Option<Seat> {
        ask!(self, game => game.asked())
    }

    pub fn turn(&self) -> Option<Seat> {
        ask!(self, game => game.turn())
    }

    pub fn is_interjection(&self) -> bool {
        ask!(self, game => game.is_interjection())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        ask!(self, game => game.outcome())
    }

    pub fn round(&self) -> u32 {
        ask!(self, game => game.round())
    }

    pub fn round_limit(&self) -> Option<u32> {
        ask!(self, game => game.round_limit())
    }

    pub fn is_between_rounds(&self) -> bool {
        ask!(self, game => game.is_between_rounds())
    }

    /// Whether the game goes on, with some turns of this round still to come.
    pub fn is_mid_round(&self) -> bool {
        self.outcome().is_none() && !self.is_between_rounds()
    }

    /// Whether no one is asked until [`begin_round`](Self::begin_round).
    pub fn awaits_round(&self) -> bool {
        self.is_between_rounds() && self.asked().is_none()
    }

    pub fn seats(&self) -> Seats {
        ask!(self, game => game.seats())
    }

    pub fn still_playing(&self) -> Seats {
        ask!(self, game => game.still_playing())
    }

    pub fn position(&self, seat: Seat) -> u32 {
        ask!(self, game => game.position(seat))
    }

    pub fn score(&self, seat: Seat) -> u64 {
        ask!(self, game => game.score(seat))
    }

    pub fn tie_break(&self, seat: Seat) -> u32 {
        ask!(self, game => game.tie_break(seat))
    }

    pub fn cash(&self, seat: Seat) -> Option<Rupees> {
        ask!(self, game => game.cash(seat))
    }

    /// How many faces a move takes.
    pub fn dice_for(&self, made: Move) -> usize {
        if made.is_throw() { self.has().dice } else { 0 }
    }

    /// The move that is spelt exactly so. One that is [unlisted](Rules::unlisted) may still be illegal.
    pub fn read(&self, spelling: &Spelling) -> Option<Move> {
        let candidates = self.unlisted(spelling).map_or_else(|| self.moves(), |made| vec![made]);
        candidates.into_iter().find(|&made| self.spell(made) == *spelling)
    }
}

fn advice<Own>(own: rules::Advice<Own>, wrap: fn(Own) -> Move) -> Advice {
    let moves = own.moves.into_iter().map(|(made, chance)| (wrap(made), chance)).collect();
    Advice { moves, chances: own.chances, bid_limit: own.bid_limit }
}

impl Game {
    #[cfg(test)]
    pub fn business(&self) -> Option<&super::business::Game> {
        if let Self::Business(game) = self { Some(game) } else { None }
    }
}
