//! What the page can ask for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::boards::{Job, Wanted};
use crate::view::forms::offer::OfferDraft;

/// Only the first three need no room. Most are answered with `done`, and what they change comes as an update.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Welcome,
    MakeRoom {
        name: String,
        edition: Wanted,
        #[serde(default)]
        real_dice: bool,
    },
    Editor {
        job: Job,
    },
    Presence,
    Join {
        name: String,
    },
    AddBot {
        level: String,
    },
    Rename {
        seat: usize,
        name: String,
    },
    Remove {
        seat: usize,
        step: u64,
    },
    ChooseEdition {
        edition: Wanted,
    },
    SetRules {
        rules: BTreeMap<String, String>,
    },
    SetLot {
        on: bool,
    },
    SetDice {
        real: bool,
    },
    SetHints {
        on: bool,
    },
    Start,
    Rematch,
    Reopen,
    Answer {
        step: u64,
        answer: String,
        #[serde(default)]
        faces: Vec<u8>,
    },
    /// Asks which answers make a banker's entry. It changes nothing.
    SpellOut {
        entry: String,
    },
    Undo {
        step: u64,
    },
    Finish {
        step: u64,
    },
    StandIn {
        seat: usize,
        bot: bool,
    },
    MakeHost {
        seat: usize,
    },
    Claim {
        code: String,
    },
    NewCode {
        seat: usize,
    },
    Links,
    Log {
        before: usize,
    },
    /// The form for an offer. Without a draft, that of a new one.
    Compose {
        draft: Option<OfferDraft>,
    },
    Hint,
    Show,
    Rules,
    Report,
    PauseReplay {
        on: bool,
    },
    FinishReplay,
}
