//! One entry of a game's story, as data: its sentences, and what moves on the table.

use serde::Serialize;

use super::Bundle;
use super::tip::Tip;
use crate::engine::Seat;
use crate::view::wording::text::Line;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Told {
    /// All of it, for a log.
    pub lines: Vec<Line>,
    /// The one line to show beside the board; none for what the board shows anyway.
    pub gist: Option<Line>,
    /// With real dice, the notes that change hands.
    pub notes: Option<String>,
    /// The player whose turn begins with this.
    pub begins_turn: Option<Seat>,
    pub ends_turn: bool,
    /// Whether it stands for a bot's move, of which the entries after it tell.
    pub is_by_bot: bool,
    /// Whether its gist is soon outdated, as a bid is by the next: it needs only a glance, and gives way to what follows.
    pub is_fleeting: bool,
    /// What someone who sees such a thing for the first time may need explained.
    pub tip: Option<Tip>,
    /// In order. The lines are true once these have been shown.
    pub motions: Vec<Motion>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Motion {
    Round {
        label: String,
    },
    Throw {
        seat: Seat,
        faces: Vec<u8>,
    },
    /// A token steps forward, square by square, from where it stands.
    Walk {
        seat: Seat,
        to: u32,
    },
    Leap {
        seat: Seat,
        to: u32,
    },
    Draw {
        card: Card,
    },
    Pay(Payment),
    /// A title card changes hands. None is the bank.
    Deed {
        square: u32,
        from: Option<Seat>,
        to: Option<Seat>,
    },
    /// These squares make a set, or no longer do.
    Set {
        seat: Seat,
        squares: Vec<u32>,
        is_made: bool,
    },
    /// What each side would give, the one who offers first.
    Offer {
        sides: [Goods; 2],
    },
    /// What happens with nothing to move.
    Sign {
        sign: Sign,
        seat: Option<Seat>,
        square: Option<u32>,
        /// A sum or a count that belongs to it.
        figure: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Payment {
    /// None is the bank.
    pub from: Option<Purse>,
    pub to: Option<Purse>,
    pub amount: u64,
    /// The same, written.
    pub sum: String,
    /// Those that change hands, the largest first.
    pub notes: Vec<Bundle>,
    /// What it is for, and where.
    pub sign: Option<Sign>,
    pub square: Option<u32>,
}

/// A player's cash after a payment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Purse {
    pub seat: Seat,
    pub cash: u64,
    /// The same, as their [score](super::PlayerStatus::score).
    pub score: String,
    /// "+₹600".
    pub change: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goods {
    pub seat: Seat,
    pub squares: Vec<u32>,
    pub sum: Option<String>,
}

/// Something that one small picture can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Yes,
    No,
    /// Throws again.
    Again,
    /// The throw does not move the token.
    Stuck,
    /// The token is sent back.
    Back,
    /// Misses a turn.
    Asleep,
    Jail,
    /// Free of jail, or holding a card that would make them so.
    Key,
    Pot,
    /// On a site of their own.
    Home,
    Auction,
    /// Has too little cash.
    Short,
    /// Of the game.
    Out,
    Start,
    Tax,
    House,
    Hotel,
    /// A building is sold.
    Demolition,
    Sale,
    Mortgage,
    Redemption,
    Ladder,
    Snake,
    Goal,
}

impl Sign {
    pub fn of(self, seat: Seat) -> Motion {
        Motion::Sign { sign: self, seat: Some(seat), square: None, figure: None }
    }

    pub fn with_figure(self, seat: Seat, figure: impl ToString) -> Motion {
        Motion::Sign { sign: self, seat: Some(seat), square: None, figure: Some(figure.to_string()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// The kind of the squares that draw it.
    pub deck: &'static str,
    pub title: String,
    /// Who drew it.
    pub caption: String,
    pub text: String,
    pub effect: String,
    pub footing: String,
}

impl Told {
    /// An entry of one line, which is its gist.
    pub fn main(line: impl Into<Line>) -> Self {
        let line = line.into();
        Self { lines: vec![line.clone()], gist: Some(line), ..Self::default() }
    }

    pub fn fleeting(line: impl Into<Line>) -> Self {
        Self { is_fleeting: true, ..Self::main(line) }
    }

    /// An entry that only a log needs.
    pub fn minor(lines: Vec<Line>) -> Self {
        Self { lines, ..Self::default() }
    }

    pub fn with(mut self, motion: Motion) -> Self {
        self.motions.push(motion);
        self
    }
}
