//! All that a page can send.

use serde::{Deserialize, Serialize};

use super::boards::{Job, Wanted};
use super::company::Reaction;
use crate::play::room;
use crate::view::conversation::answering::Tap;
use crate::view::conversation::open::Open;

/// What a page says first to a server. Browsers set no headers on a WebSocket, and an address would be logged.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    /// None for a page that is in no room.
    pub room: Option<String>,
    pub token: Option<String>,
    /// One for a seat, which lets its bearer into a locked room.
    pub code: Option<String>,
    /// The tag of the one that was chosen, if one was.
    pub language: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    /// Random. The answer has it too, and a message that is sent again with it does nothing twice.
    pub id: String,
    pub request: Request,
}

/// Only the first four need no room. A change is answered with `done`, and shows in an update.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Welcome,
    MakeRoom {
        token: String,
        name: String,
        edition: Wanted,
        real_dice: bool,
    },
    Editor {
        job: Job,
    },
    /// The family's.
    Record,
    /// Tells whether the page can be seen, and the last step that it has shown.
    Attend {
        is_in_view: bool,
        shown: u64,
    },
    ChooseEdition {
        edition: Wanted,
    },
    /// At the question that is `open`. It is answered with the next prompt, unless it changes the game.
    Tap {
        step: u64,
        open: Open,
        tap: Tap,
    },
    /// Has the hub bid for the player who is asked, a step at a time, and pass once that would take more than `most`.
    Limit {
        step: u64,
        most: u64,
    },
    /// What has changed for this device's players since they last moved.
    Recap,
    NewCode {
        seat: usize,
    },
    Links,
    /// The room's board, to edit or keep.
    CopyBoard,
    Log {
        before: usize,
    },
    Hint,
    /// The answer to the message with this id is no longer wanted.
    Withdraw {
        id: String,
    },
    Show,
    Rules,
    Report,
    /// Of the finished game that began at this step. It is answered when there is progress, and with the review itself
    /// if that is no longer the edition that has been `seen`.
    Review {
        game: u64,
        seen: u8,
    },
    /// How that game stood after this many moves.
    LookBack {
        game: u64,
        moves: usize,
    },
    PauseReplay {
        on: bool,
    },
    FinishReplay,
    React {
        reaction: Reaction,
    },
    /// On the undo that the host has asked for. Their own no withdraws it.
    Vote {
        agrees: bool,
    },
    /// Those who are watching may stay.
    Lock {
        on: bool,
    },
    /// It locks the room too, or they could come straight back.
    RemoveWatcher {
        tag: String,
    },
    DeleteRoom,
    #[serde(untagged)]
    Change(room::Request),
}
