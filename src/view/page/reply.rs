//! What a request is answered with.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::log::Log;
use super::offer::Offer;
use crate::play::room::{Refusal, Venue};
use crate::view::conversation::prompt::Prompt;
use crate::view::editor::{Design, Editor};
use crate::view::review::Review;
use crate::view::review::record::Tally;
use crate::view::room::refusal;
use crate::view::table::report::Report;
use crate::view::table::sheet::Sheet;
use crate::view::table::{Board, Table};
use crate::view::wording::language::{Language, say};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Done {
        step: u64,
    },
    Welcome {
        language: &'static str,
        /// Its ISO 15924 code.
        script: &'static str,
        /// All that can be chosen.
        languages: Vec<LanguageOffer>,
        #[cfg_attr(test, ts(type = "Words"))]
        words: BTreeMap<&'static str, String>,
        offers: Vec<Offer>,
        bots: Vec<BotOffer>,
        /// Where other devices reach this server, if they can.
        shared_url: Option<String>,
        /// Where this server has the site, if it does.
        site: Option<&'static str>,
        /// Whether the saves are one family's.
        has_record: bool,
    },
    Room {
        room: String,
    },
    Links {
        links: Vec<Link>,
        local: bool,
        advice: String,
    },
    Log {
        log: Log,
    },
    Sheet {
        sheet: Sheet,
    },
    Recap {
        line: Option<String>,
    },
    Prompt {
        prompt: Box<Prompt>,
    },
    Report {
        report: Box<Report>,
    },
    Review {
        /// It is 1 once the review is whole.
        progress: f64,
        edition: u8,
        review: Option<Box<Review>>,
    },
    Table {
        board: Board,
        table: Table,
        /// That of the open question.
        square: Option<u32>,
    },
    Tally {
        tally: Option<Tally>,
    },
    Design {
        design: Design,
    },
    Editor {
        editor: Box<Editor>,
    },
    /// A board as a file, and as the end of a link.
    Export {
        toml: String,
        link: String,
    },
    /// What a list of games says about a save.
    Summary {
        title: String,
        players: String,
        /// Who won, if it is over.
        result: Option<String>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LanguageOffer {
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotOffer {
    pub level: &'static str,
    pub name: String,
    pub blurb: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    pub url: String,
    /// Its QR code, as rows of `1` for dark and `0` for light. Only a link too long for one has none.
    pub code: Option<Vec<String>>,
}

/// Where a room can be reached, likeliest first.
#[derive(Clone, Default)]
pub struct Addresses {
    pub urls: Vec<String>,
    /// Whether no other device can use them.
    pub is_local: bool,
    /// Gives an address its QR code. A server supplies it, so that the site's download is spared the encoder.
    pub link: Option<fn(String) -> Link>,
}

impl Reply {
    pub fn raw(&self) -> Box<RawValue> {
        to_raw_value(self).expect("views hold only text and numbers")
    }
}

impl Addresses {
    /// Each with this `fragment` at its end.
    pub(super) fn links(&self, language: Language, fragment: &str, advice: String) -> Reply {
        let links = self.urls.iter().filter_map(|url| Some(self.link?(format!("{url}{fragment}"))));
        let advice =
            if self.is_local { say!(language, room_link_is_local, command = "pasa serve --lan") } else { advice };
        Reply::Links { links: links.collect(), local: self.is_local, advice }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    pub message: String,
    /// The id of the form's field that is at fault, or `name`.
    pub field: Option<&'static str>,
    pub kind: RefusedKind,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RefusedKind {
    /// There is no such room, or none that lets this device in.
    Gone,
    /// It is worth trying again.
    Unavailable,
    Stale,
    /// It would be done if it were asked for again in so many words.
    Unconfirmed,
    Refused,
}

impl Refused {
    /// A device on its own speaks of no room.
    pub fn in_room(language: Language, venue: Venue, why: &Refusal) -> Self {
        match why {
            Refusal::Stale if venue != Venue::Shared => {
                Self { message: say!(language, device_stale), ..Self::of(language, why) }
            }
            _ => Self::of(language, why),
        }
    }

    pub fn of(language: Language, why: &Refusal) -> Self {
        let (kind, field) = match why {
            Refusal::BadName(_) => (RefusedKind::Refused, Some("name")),
            Refusal::BadField(field, _) => (RefusedKind::Refused, Some(field.key())),
            Refusal::SeatedAlready(_) => (RefusedKind::Unconfirmed, None),
            Refusal::Stale => (RefusedKind::Stale, None),
            Refusal::Locked | Refusal::Deleted => (RefusedKind::Gone, None),
            Refusal::NotStored(_) | Refusal::Unopened(_) => (RefusedKind::Unavailable, None),
            _ => (RefusedKind::Refused, None),
        };
        Self { message: refusal::message(language, why), field, kind }
    }
}
