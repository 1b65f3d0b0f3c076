//! What the page says to the core when that runs in its own browser, and what it hears back.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::boards::Wanted;
use super::reply::{Refused, RefusedKind, Reply};
use super::request::{Message, Request};
use crate::play::journal::OpenError;
use crate::play::room::{Refusal, Trouble, Venue};
use crate::play::session::Session;
use crate::view::game::GameView;
use crate::view::review::record::Tally;
use crate::view::saves;
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::{harmless, sentences};
use crate::view::wording::titles;

/// Those that are about a save or a hint come with its bytes.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Call {
    /// Opens a lobby. What is not given is as it was last time.
    SetUp {
        edition: Option<Wanted>,
        real_dice: Option<bool>,
    },
    Open,
    Replay,
    /// Goes back to the room that is open, as it stands.
    Return,
    Describe,
    /// What a save adds to the family's record.
    Tally,
    /// That record, from the latest game to the first.
    Record {
        tallies: Vec<Tally>,
    },
    /// Checks a file of this name, and writes it as a new save.
    Import {
        file: String,
    },
    /// One that needs no room.
    Request {
        request: Request,
    },
    /// For the hub of the room that is open.
    Message {
        message: Message,
    },
    /// At the time that the hub asked for.
    Wake,
    /// Works out the [`Effects::hint`] that comes with the call. This is for a second worker, so that the first is free.
    Think,
    /// Hands the hub what that came to.
    Thought,
    /// All that follows is in the first of these that there is, unless that [needs its pack](Effects::needs_pack).
    /// Packs can come with the call, as JSON: each language's files by their names, under its tag.
    ChooseLanguage {
        tags: Vec<String>,
    },
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Effects {
    pub reply: Option<Reply>,
    pub refused: Option<Refused>,
    /// To be stored before the letters are read.
    pub written: Option<Written>,
    #[cfg_attr(test, ts(type = "Letter[]"))]
    pub letters: Vec<Box<RawValue>>,
    /// A hint to be worked out, or one that has been.
    pub hint: Option<String>,
    /// Whether the one that was under way is no longer wanted.
    pub drops_hint: bool,
    /// The tag of a language that could not be chosen without it.
    pub needs_pack: Option<&'static str>,
    /// In milliseconds.
    pub wake_in: Option<u64>,
    /// To be handed back at the next visit.
    pub preferences: String,
}

/// Whole lines for the end of the open save.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Written {
    pub text: String,
    /// The game's key, if they begin a new save instead.
    pub new_game: Option<&'static str>,
}

pub fn summary(language: Language, session: &Session) -> Reply {
    let language = language.on_page();
    let (view, game) = (GameView::new(language, session), session.game());
    let players = language.and(session.players().iter().map(|player| titles::player(language, player)));
    Reply::Summary {
        title: view.title(),
        players: say!(language, device_players, players, round = game.round().max(1)),
        result: game.outcome().map(|outcome| view.headline(outcome)),
    }
}

/// `file` names the save that was brought in, if one was.
pub fn refused(language: Language, why: &Refusal, file: Option<&str>) -> Refused {
    let message = match why {
        Refusal::Unopened(Trouble::Game(error)) => {
            let file = file.map_or_else(|| say!(language, device_this_game), harmless);
            let way_out = match error {
                OpenError::Newer => say!(language, device_update),
                OpenError::Damaged(_) => say!(language, device_ask_again, command = "pasa resume --recover"),
                _ => say!(language, device_choose_a_save),
            };
            sentences([saves::trouble(language, &file, error), way_out].map(Some))
        }
        _ => return Refused::in_room(language, Venue::OneDevice, why),
    };
    Refused { message, field: None, kind: RefusedKind::Refused }
}
