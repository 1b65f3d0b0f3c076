//! A room as JSON. It is the same for everyone who asks, and holds no token, seed or coming throw.

pub mod page;

use axum::body::Bytes;
use serde_json::{Map, Value, json};

use super::limits;
use super::room::{News, Scene, Sitter};
use crate::edition::{self, Edition};
use crate::protocol;
use crate::session::Session;

/// One server-sent event, ready to be shared among all the streams of a room.
pub type Message = Bytes;

/// The reply to `GET /api/rooms/ROOM`.
pub fn room(scene: &Scene) -> Value {
    let (session, settings) = (scene.session.as_ref(), &scene.arrangement.settings);
    json!({
        "step": scene.step,
        "ask": session.and_then(protocol::ask_move),
        "end": session.and_then(|session| Some(protocol::end(session, session.game().outcome()?))),
        "started": session.is_some(),
        "seats": seats(scene),
        "edition": {
            "game": settings.game,
            "board": settings.board,
            "name": scene.edition.name,
            "rules": rules(&scene.edition),
        },
        "by_lot": settings.by_lot,
        "page": session.map(page::game),
    })
}

/// The message of the step that has just been made.
pub fn message(scene: &Scene, news: &News) -> Message {
    let notice = news.notice.iter().map(|(kind, text)| protocol::event(kind, &[text.as_str().into()], Value::Null));
    let events = notice.chain(entries(scene.session.as_ref(), news.entries.clone()));
    framed(scene, json!({"events": events.collect::<Vec<_>>()}))
}

/// The first message for someone who has seen nothing: how things stand, and the story so far.
pub fn recap(scene: &Scene) -> Message {
    let told = scene.session.as_ref().map_or(0, |session| session.story().len());
    let events = entries(scene.session.as_ref(), told.saturating_sub(limits::EVENTS_IN_RECAP)..told);
    framed(scene, json!({"events": events.collect::<Vec<_>>(), "recap": true}))
}

fn framed(scene: &Scene, more: Value) -> Message {
    format!("id: {}\ndata: {}\n\n", scene.step, protocol::merged(room(scene), more)).into()
}

fn entries(session: Option<&Session>, range: std::ops::Range<usize>) -> impl Iterator<Item = Value> {
    let of =
        move |session| Session::story(session)[range.clone()].iter().map(move |entry| protocol::entry(session, entry));
    session.into_iter().flat_map(of)
}

fn seats(scene: &Scene) -> Vec<Value> {
    let playing = scene.session.iter().flat_map(|session| session.seats().map(|seat| session.occupant(seat).bot));
    let stand_ins = playing.chain(std::iter::repeat(None));
    let seats = scene.arrangement.seats.iter().zip(scene.arrangement.names()).zip(stand_ins);
    let seats = seats.map(|((sitter, name), stand_in)| {
        let (bot, host, device) = match sitter {
            Sitter::Person(person) => (stand_in, person.host, Some(person.holder.device)),
            Sitter::Bot(level) => (Some(*level), false, None),
        };
        json!({"name": name, "bot": bot.map(|level| level.key()), "host": host, "device": device})
    });
    seats.collect()
}

/// Every house rule in force, as a request may give it.
fn rules(edition: &Edition) -> Map<String, Value> {
    let rules = edition.rules().settings().into_iter().map(|setting| {
        let value = match setting.value() {
            edition::Value::Amount(amount) => amount.0.into(),
            edition::Value::Percent(number) | edition::Value::Count(number) => number.into(),
            edition::Value::Switch(on) => on.into(),
            finish @ edition::Value::Finish(_) => finish.to_string().into(),
        };
        (setting.rule().key().to_owned(), value)
    });
    rules.collect()
}
