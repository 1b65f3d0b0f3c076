//! What a save's lines hold. These types are the format, and owe nothing to the engine's, so that the engine can change.
//! `docs/formats.md` describes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::{Original, Setup};
use super::history::Action;
use super::journal::{Contents, Format};
use super::player::Player;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Spelling};
use crate::engine::names::{self, MAX_NAME};
use crate::engine::{Correction, Ending, Face, Level, Revision, Seat, Terms, edition};

pub const FORMAT: Format = Format { signature: "pasa save ", version: 3 };

/// What [`FORMAT`] makes of a save's bytes.
pub type Save = Contents<Header, Record>;

/// All that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The revision of the rules under which the game is played.
    pub revision: u32,
    pub seats: Vec<SavedSeat>,
    pub dice: SavedDice,
    /// The whole edition, as TOML.
    pub edition: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copy_of: Vec<Original>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDice {
    pub seed: u64,
    pub listed: Vec<u8>,
    /// How many faces earlier games of the same sitting used.
    pub drawn: u64,
    pub real: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Move(SavedMove),
    /// Two or more moves that are one act, such as a deal that was agreed aloud. A cut line leaves none of them.
    Together(Vec<SavedMove>),
    /// The players agreed to end the game.
    Finish {
        round: u32,
    },
    /// Only computers were playing, and they reached their round limit.
    Stop {
        round: u32,
    },
    /// Takes back this many of the moves that stand, counting a finish or a stop as one.
    Undo {
        moves: usize,
    },
    /// From now on a bot of this level plays the seat, or else a person.
    Seat {
        seat: usize,
        bot: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMove {
    pub round: u32,
    pub seat: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    pub answer: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// Of a bid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<u64>,
    /// Spelt as in JSON lines, which never changes either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Box<Terms>>,
    /// Likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub correction: Option<Correction>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u8>,
    /// Where the move left the player. With `cash`, it shows when a replay goes another way.
    pub position: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cash: Option<u64>,
}

impl Header {
    pub(super) fn of(Setup { edition, players, dice, revision, originals }: &Setup) -> Self {
        let seat = |player: &Player| SavedSeat { name: player.stored_name(), bot: level_key(player.level()) };
        Self {
            revision: revision.number(),
            seats: players.iter().map(seat).collect(),
            dice: SavedDice { seed: dice.seed, listed: pips_of(&dice.listed), drawn: dice.drawn, real: dice.real },
            edition: edition::to_toml(edition, |_| None),
            copy_of: originals.clone(),
        }
    }

    /// None if no game could have been set up so.
    pub(super) fn setup(&self, revision: Revision) -> Option<Setup> {
        /// A name may have gained a number that tells it from its twin.
        const MAX_NUMBERED_NAME: usize = MAX_NAME + " (9)".len();
        let edition = Arc::new(edition::read_saved(&self.edition).ok()?);
        let players = self.seats.iter().map(|SavedSeat { name, bot }| {
            Some(Player::from_stored(&names::printable(name, MAX_NUMBERED_NAME).ok()?, level_of(bot.as_deref())?))
        });
        let players: Vec<_> = players.collect::<Option<_>>()?;
        let SavedDice { seed, ref listed, drawn, real } = self.dice;
        let dice = Dice { seed, listed: faces_of(listed)?, drawn, real };
        let originals = self.copy_of.clone();
        edition.players().contains(&players.len()).then_some(Setup { edition, players, dice, revision, originals })
    }
}

impl Record {
    /// `game` is as the action left it.
    pub(super) fn of(action: &Action, game: &Game) -> Self {
        let round = game.round();
        match *action {
            Action::End(Ending::Agreed) => Self::Finish { round },
            Action::End(_) => Self::Stop { round },
            Action::Move { seat, by_bot, made, ref faces } => {
                let Spelling { verb, site, amount, terms, correction } = game.spell(made);
                Self::Move(SavedMove {
                    round,
                    seat: seat.index(),
                    bot: by_bot,
                    answer: verb,
                    site,
                    amount,
                    offer: terms.map(Box::new),
                    correction,
                    dice: pips_of(faces),
                    position: game.position(seat),
                    cash: game.cash(seat).map(|cash| cash.0),
                })
            }
        }
    }

    /// One record for these, which are moves if there are several.
    pub(super) fn joining(mut records: Vec<Self>) -> Option<Self> {
        if records.len() < 2 {
            return records.pop();
        }
        let moves = records.into_iter().map(|record| if let Self::Move(saved) = record { Some(saved) } else { None });
        moves.collect::<Option<_>>().map(Self::Together)
    }

    /// How many actions it records, if it records any.
    pub(super) fn actions(&self) -> usize {
        if let Self::Together(moves) = self { moves.len() } else { 1 }
    }

    /// The one of those with this `index`, if it could be next in `game`.
    pub(super) fn action(&self, index: usize, game: &Game) -> Option<Action> {
        let saved = match self {
            Self::Finish { .. } => return Some(Action::End(Ending::Agreed)),
            Self::Stop { .. } => return Some(Action::End(Ending::RoundLimit)),
            Self::Undo { .. } | Self::Seat { .. } => return None,
            Self::Move(saved) => saved,
            Self::Together(moves) => moves.get(index)?,
        };
        let (site, terms) = (saved.site.clone(), saved.offer.as_deref().cloned());
        let (verb, amount, correction) = (saved.answer.clone(), saved.amount, saved.correction);
        let made = game.read(&Spelling { verb, site, amount, terms, correction })?;
        Some(Action::Move { seat: Seat::new(saved.seat)?, by_bot: saved.bot, made, faces: faces_of(&saved.dice)? })
    }

    /// The round in or after which it ends the game, if it does.
    pub(super) fn last_round(&self) -> Option<u32> {
        if let Self::Finish { round } | Self::Stop { round } = self { Some(*round) } else { None }
    }
}

pub(super) fn level_key(bot: Option<Level>) -> Option<String> {
    bot.map(|level| level.key().to_owned())
}

/// None for a level that does not exist; `Some(None)` for a person.
pub(super) fn level_of(bot: Option<&str>) -> Option<Option<Level>> {
    bot.map_or(Some(None), |key| Level::named(key).map(Some))
}

fn pips_of(faces: &[Face]) -> Vec<u8> {
    faces.iter().map(|face| face.pips()).collect()
}

fn faces_of(pips: &[u8]) -> Option<Vec<Face>> {
    pips.iter().map(|&pips| Face::new(pips)).collect()
}
