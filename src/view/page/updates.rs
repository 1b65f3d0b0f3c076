//! What a page is sent whenever its room changes.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::room::{Extent, RoomView};
use super::you::You;
use crate::play::room::{Digest, Room};
use crate::view::wording::language::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Update<'a> {
    #[cfg_attr(test, ts(as = "RoomView"))]
    room: &'a RawValue,
    you: You,
}

/// One update for each device that reads a language. What they share is made once.
pub struct Updates<'a> {
    language: Language,
    room: &'a Room,
    shared: Box<RawValue>,
}

impl<'a> Updates<'a> {
    pub fn new(language: Language, room: &'a Room, extent: Extent) -> Self {
        let shared = to_raw_value(&RoomView::of(language, room, extent)).expect("views hold only text and numbers");
        Self { language, room, shared }
    }

    /// For the device with this token.
    pub fn json(&self, token: Option<&Digest>) -> String {
        let update = Update { room: &self.shared, you: You::of(self.language, self.room, token) };
        serde_json::to_string(&update).expect("views hold only text and numbers")
    }
}
