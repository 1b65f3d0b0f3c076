//! A room's log, a stretch at a time.

use serde::Serialize;

use crate::play::room::{News, Past, Room, RoomState};
use crate::view::room::news;
use crate::view::table::story::Told;
use crate::view::wording::language::Language;

/// How many earlier entries are sent at a time.
const STRETCH: usize = 200;

/// A stretch of a log. Each game has one, and so has each stay in the lobby. It only grows: an undo is an entry.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Log {
    id: u64,
    /// The index of the first of these entries.
    from: usize,
    entries: Vec<LogEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LogEntry {
    step: u64,
    kind: EntryKind,
    told: Told,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum EntryKind {
    Story,
    Notice,
    Undo,
}

impl Log {
    /// From this step on, as far as the room has that at hand.
    pub(super) fn since(language: Language, room: &Room, step: u64) -> Self {
        let (from, entries) = room.log().since(step);
        let entries = entries.map(|(step, news)| LogEntry::of(language, room.state(), *step, news));
        Self { id: room.began(), from, entries: entries.collect() }
    }

    /// The stretch before the entry with this index, in the `past` of one sitting.
    pub fn before(language: Language, past: Past, index: usize) -> Option<Self> {
        let (wanted, mut indices) = (index.saturating_sub(STRETCH)..index, 0..);
        let (mut id, mut entries) = (None, Vec::new());
        past.retell(|state, news| {
            id.get_or_insert(state.step);
            let news = news.iter().zip(&mut indices).filter(|(_, index)| wanted.contains(index));
            entries.extend(news.map(|(news, _)| LogEntry::of(language, state, state.step, news)));
        })?;
        Some(Self { id: id?, from: wanted.start, entries })
    }
}

impl LogEntry {
    fn of(language: Language, state: &RoomState, step: u64, news: &News) -> Self {
        let kind = match news {
            News::Story(_) => EntryKind::Story,
            News::Undone(_) => EntryKind::Undo,
            News::Notice(_) | News::Finished { .. } | News::TimedOut { .. } | News::StandIn { .. } => EntryKind::Notice,
        };
        Self { step, kind, told: news::told(language, state, news) }
    }
}
