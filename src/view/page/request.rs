//! All that a page can send.

use serde::{Deserialize, Serialize};

use super::boards::{Job, Wanted};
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

/// Only the first three need no room. A change is answered with `done`, and shows in an update.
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
    PauseReplay {
        on: bool,
    },
    FinishReplay,
    #[serde(untagged)]
    Change(room::Request),
}
