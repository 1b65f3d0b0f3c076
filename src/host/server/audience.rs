//! The event streams that are open on a room, and what each is sent.

use std::collections::HashMap;

use axum::response::sse::Event;
use serde_json::Value;
use tokio::sync::mpsc::{self, Receiver, Sender};

use super::limits;
use crate::play::room::{Digest, Room};
use crate::view::page::{Extent, Updates};
use crate::view::room::json;
use crate::view::wording::language::Language;

/// Who reads a stream.
pub enum Reader {
    Script,
    Page { language: Language, token: Option<Digest> },
}

/// The events of one stream. They are boxed, since a channel keeps room for dozens however few are waiting.
pub type Coming = Receiver<Box<Event>>;

#[derive(Default)]
pub struct Audience {
    streams: Vec<(Reader, Sender<Box<Event>>)>,
    /// The step and the absences that have been announced.
    told: (u64, Vec<bool>),
}

impl Audience {
    pub fn readers(&self) -> impl Iterator<Item = &Reader> {
        self.streams.iter().filter(|(_, stream)| !stream.is_closed()).map(|(reader, _)| reader)
    }

    /// A stream of what is announced from now on. It ends if it falls far behind, so that it resumes and never skips.
    pub fn add(&mut self, reader: Reader) -> Coming {
        let (sender, receiver) = mpsc::channel(limits::STEPS_IN_FLIGHT);
        self.streams.retain(|(_, stream)| !stream.is_closed());
        self.streams.push((reader, sender));
        receiver
    }

    /// Tells of the room's latest step, and pages also of who is away, if that is news. It has to follow every step.
    pub fn announce(&mut self, room: &Room) {
        let now = (room.state().step, room.away());
        let extent = match std::mem::replace(&mut self.told, now) {
            (step, _) if step != self.told.0 => Extent::Step,
            (_, away) if away != self.told.1 => Extent::Presence,
            _ => return,
        };
        let (mut for_scripts, mut for_pages) = (None, HashMap::new());
        self.streams.retain(|(reader, stream)| {
            let event = match reader {
                Reader::Script if extent == Extent::Presence => return true,
                Reader::Script => for_scripts.get_or_insert_with(|| latest_step(room)).clone(),
                Reader::Page { language, token } => {
                    let updates = for_pages.entry(*language).or_insert_with(|| Updates::new(*language, room, extent));
                    Event::default().data(updates.json(token.as_ref()))
                }
            };
            stream.try_send(event.into()).is_ok()
        });
    }
}

fn latest_step(room: &Room) -> Event {
    let news = room.log()[room.latest()..].iter().map(|(_, news)| news);
    script_event(&json::message(room.state(), news))
}

/// A message of the promised stream, whose id is its step.
pub fn script_event(message: &Value) -> Event {
    Event::default().id(message["step"].to_string()).data(message.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::room::tests::party::{Party, set};

    #[test]
    fn a_stream_that_is_not_read_is_ended_and_skips_nothing() {
        let (mut party, mut audience) = (Party::new("race/classic", &["Asha"]), Audience::default());
        let [mut slow, mut quick] = [(); 2].map(|()| audience.add(Reader::Script));
        for step in 0..=limits::STEPS_IN_FLIGHT {
            party.must("Asha", set(&[("by_lot", &(step % 2 == 0).to_string())]));
            audience.announce(&party.room);
            assert!(quick.try_recv().is_ok());
        }
        assert_eq!(std::iter::from_fn(|| slow.try_recv().ok()).count(), limits::STEPS_IN_FLIGHT);
        assert_eq!((slow.is_closed(), audience.readers().count()), (true, 1));
    }
}
