//! All that a page is sent: the answer to each of its messages, and an update whenever its room changes.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::company::{Company, CompanyView, Reaction};
use super::reply::{Refused, Reply};
use super::room::{Extent, RoomView};
use super::you::You;
use crate::play::room::{Caller, Digest, Millis, Room};
use crate::view::wording::language::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Letter<'a> {
    Reply {
        id: &'a str,
        #[cfg_attr(test, ts(as = "Reply"))]
        reply: &'a RawValue,
    },
    Refused {
        /// None if the connection itself is.
        id: Option<&'a str>,
        refused: Refused,
    },
    Update(Update<'a>),
    Reaction {
        seat: usize,
        reaction: Reaction,
    },
    /// Something that is told once, and is no step.
    Aside {
        text: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update<'a> {
    #[cfg_attr(test, ts(as = "RoomView"))]
    room: &'a RawValue,
    you: Box<You>,
    company: Option<CompanyView>,
}

impl Letter<'_> {
    /// For the message with this `id`.
    pub fn answering(id: &str, answer: Result<Reply, Refused>) -> String {
        match answer {
            Ok(reply) => Letter::Reply { id, reply: &reply.raw() }.json(),
            Err(refused) => Letter::Refused { id: Some(id), refused }.json(),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("views hold only text and numbers")
    }
}

/// One update for each device that reads a language. What they share is made once.
pub struct Updates<'a> {
    language: Language,
    room: &'a Room,
    company: &'a Company,
    now: Millis,
    shared: Box<RawValue>,
}

impl<'a> Updates<'a> {
    pub fn new(language: Language, room: &'a Room, company: &'a Company, extent: Extent, now: Millis) -> Self {
        let shared = to_raw_value(&RoomView::of(language, room, &company.away, extent));
        Self { language, room, company, now, shared: shared.expect("views hold only text and numbers") }
    }

    /// For the device with this token.
    pub fn letter(&self, token: Option<&Digest>) -> String {
        let Self { language, room, company, now, .. } = *self;
        let you = You::of(language, room, &company.away, token).into();
        let company = company.seen_by(language, room, &Caller { token: token.cloned(), key: None, now });
        Letter::Update(Update { room: &self.shared, you, company }).json()
    }
}
