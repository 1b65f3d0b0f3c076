//! What is settled before the first move.

use std::sync::Arc;

use crate::bots::Level;
use crate::dice::Dice;
use crate::edition::{Edition, GameKind};
use crate::names::{self, BadText};

/// Someone who wants a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Person(String),
    Bot(Level),
}

impl Entrant {
    /// Before equal names are told apart.
    pub fn name(&self) -> String {
        match self {
            Self::Person(name) => name.clone(),
            Self::Bot(level) => {
                let (initial, rest) = level.key().split_at(1);
                format!("{}{rest} bot", initial.to_uppercase())
            }
        }
    }
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupant {
    pub name: String,
    /// The bot that makes this seat's moves; none for a person.
    pub bot: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSeating {
    Name(BadText),
    /// The edition takes from `least` to `most` players.
    Count {
        least: usize,
        most: usize,
        found: usize,
    },
    LoneBot,
    BotInRace,
}

/// An edition, with the right number of players and their dice.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) edition: Arc<Edition>,
    pub(super) occupants: Vec<Occupant>,
    pub(super) dice: Dice,
}

impl Setup {
    /// Seats the entrants in the order given. One person alone in Business gets a `normal` bot.
    pub fn new(edition: Arc<Edition>, entrants: &[Entrant], dice: Dice) -> Result<Self, BadSeating> {
        let mut entrants = entrants.to_vec();
        match (edition.game(), &entrants[..]) {
            (GameKind::Business, [Entrant::Person(_)]) => entrants.push(Entrant::Bot(Level::Normal)),
            (GameKind::Business, [Entrant::Bot(_)]) => return Err(BadSeating::LoneBot),
            (GameKind::Race, _) if entrants.iter().any(|entrant| matches!(entrant, Entrant::Bot(_))) => {
                return Err(BadSeating::BotInRace);
            }
            _ => {}
        }
        if !edition.players().contains(&entrants.len()) {
            let (least, most) = edition.players().into_inner();
            return Err(BadSeating::Count { least, most, found: entrants.len() });
        }
        let names: Result<Vec<_>, _> = entrants.iter().map(|entrant| names::name(&entrant.name())).collect();
        let names = names::tell_apart(&names.map_err(BadSeating::Name)?);
        let occupants = names.into_iter().zip(entrants).map(|(name, entrant)| match entrant {
            Entrant::Person(_) => Occupant { name, bot: None },
            Entrant::Bot(level) => Occupant { name, bot: Some(level) },
        });
        Ok(Self { edition, occupants: occupants.collect(), dice })
    }

    /// Draws the order of the seats by lot. [`Dice::shuffle`] on a list as long gives the same order.
    pub fn shuffled(mut self) -> Self {
        self.dice.shuffle(&mut self.occupants);
        self
    }
}
