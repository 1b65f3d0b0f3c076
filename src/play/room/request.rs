//! What goes into a room, and what comes back.

use std::io;

use serde::{Deserialize, Serialize};

use super::secret::Digest;
use super::stored::face::Animal;
use super::stored::store::Trouble;
use crate::engine::Face;
use crate::engine::game::Move;
use crate::engine::names::BadText;
use crate::play::draft::{BadField, BadSeating, Draft, Field};
use crate::play::journal::OpenError;
use crate::play::player::Player;
use crate::play::session;

/// A time, counted from the start of 1970. It never goes back.
pub type Millis = u64;

/// Who makes a request, and when.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    /// A token stands for a device. One that holds no seat may watch, join and claim.
    pub token: Option<Digest>,
    /// Marks a request, so that it is not carried out again if it is sent again.
    pub key: Option<Digest>,
    pub now: Millis,
}

/// A `step` is the one that the caller saw last, so that a request means what they meant by it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Change"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Gives the caller a seat, beside any that they hold.
    Join {
        name: String,
    },
    AddBot {
        level: String,
    },
    /// Gives a person in the lobby another name.
    Rename {
        seat: usize,
        name: String,
    },
    ChooseFace {
        seat: usize,
        face: Animal,
    },
    Remove {
        seat: usize,
        step: u64,
    },
    /// Sets fields of the draft by their keys: all of them, or none.
    Set {
        fields: Vec<(String, String)>,
    },
    /// The room's own draft, after a change such as the choice of a board.
    #[serde(skip)]
    SetUp(Box<Draft>),
    /// At any time.
    SetHints {
        on: bool,
    },
    /// Likewise. None turns the turn clock off.
    SetClock {
        seconds: Option<u32>,
    },
    PauseClock {
        on: bool,
    },
    /// Locks the room to all but its players and these `guests`, or with none, opens it.
    #[serde(skip)]
    Admit {
        guests: Option<Vec<Digest>>,
        /// Whether that is to be rid of a watcher.
        removes: bool,
    },
    Start,
    /// After the end, starts again with the same seats.
    Rematch,
    /// After the end, goes back to the lobby.
    Reopen,
    /// After the end, starts a copy of the game at the question that the move of this index answered.
    TryAgain {
        step: u64,
        before: usize,
        /// Whether bots stand in for the other people.
        alone: bool,
    },
    /// One move, or several that are one act. With none it is refused, but only if nothing else is wrong.
    #[serde(skip)]
    Play {
        step: u64,
        moves: Vec<Move>,
        /// Those of real dice, for a move that needs them.
        faces: Vec<Face>,
    },
    Undo {
        step: u64,
    },
    Finish {
        step: u64,
    },
    /// Lets a bot play a person's seat, or gives it back.
    StandIn {
        seat: usize,
        by_bot: bool,
    },
    MakeHost {
        seat: usize,
    },
    /// Takes the seat that a [code](super::Room::code_for) is for. Someone who has a seat has to say that they want
    /// it `beside` theirs.
    Claim {
        code: String,
        beside: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    /// It had been done before, and nothing was done now.
    Repeated,
}

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Refusal {
    NoSeat,
    NotHost {
        host: Player,
    },
    /// `asked` is none when a bot is.
    NotYourMove {
        asked: Option<Player>,
    },
    BadCode,
    CodeUsed,
    CodeTooOld,
    /// The seat of this player would be a second one.
    SeatedAlready(Player),
    NoSuchSeat,
    Stale,
    Started,
    NotStarted,
    Over,
    NotOver,
    LastPerson,
    Full {
        seats: usize,
    },
    CannotStart(BadSeating),
    CannotSit(BadSeating),
    BadName(BadText),
    UnknownLevel(String),
    UnknownField,
    BadField(Field, BadField),
    BoardTooLarge,
    /// With its reason, which is in the caller's language.
    BadBoard(String),
    BotsSeat,
    NotAMove,
    /// The same with its reason, which is in the caller's language.
    BadAnswer(String),
    NothingToUndo,
    HintsOff,
    BadClock,
    Locked,
    Deleted,
    TooManyReactions,
    TooManyChanges,
    NotStored(io::Error),
    Unopened(Trouble),
}

impl Refusal {
    pub fn bad_save(why: OpenError) -> Self {
        Self::Unopened(Trouble::Game(why))
    }
}

impl From<session::Refusal> for Refusal {
    fn from(refusal: session::Refusal) -> Self {
        match refusal {
            session::Refusal::NotStored(cause) => Self::NotStored(cause),
            session::Refusal::NothingToUndo => Self::NothingToUndo,
            _ => Self::NotAMove,
        }
    }
}
