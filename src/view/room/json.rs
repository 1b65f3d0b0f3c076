//! A room as scripts read it. It is the same for everyone who asks, and holds no token, seed or coming throw.

use serde_json::{Map, Value, json};

use super::news;
use crate::engine::Seat;
use crate::engine::edition::Edition;
use crate::play::room::{News, Room, RoomState};
use crate::view::editions::house_rules;
use crate::view::game::GameView;
use crate::view::json;
use crate::view::wording::language::Language;
use crate::view::wording::text::merged;

const EVENTS_IN_RECAP: usize = 1000;

/// The reply to `GET /api/rooms/ROOM`.
pub fn room(state: &RoomState) -> Value {
    let (game, edition) = (game(state), state.edition());
    json!({
        "step": state.step,
        "ask": game.and_then(|game| Some(json::ask(&game.decision()?, Some(game)))),
        "end": game.and_then(|game| Some(json::end(game, game.session.game().outcome()?))),
        "started": game.is_some(),
        "seats": seats(state),
        "edition": {
            "game": state.draft.edition().game().key(),
            "board": state.draft.chosen().board,
            "name": edition.name,
            "rules": rules(edition),
        },
        "by_lot": state.lobby.by_lot,
        "turn_seconds": state.lobby.hosting.turn_seconds,
    })
}

/// The message of a room's latest step.
pub fn latest(room: &Room) -> Value {
    message(room.state(), room.log().since(room.state().step).1.map(|(_, news)| news))
}

/// The message of the step that has led to `state`.
pub fn message<'a>(state: &RoomState, news: impl IntoIterator<Item = &'a News>) -> Value {
    let event = |news: &News| match (news, game(state)) {
        (News::Story(entry), Some(game)) => json::entry(game, entry),
        _ => {
            let kind = if matches!(news, News::Undone(_)) { "undo" } else { "notice" };
            json::event(kind, &news::told(Language::ENGLISH, state, news).lines, Value::Null)
        }
    };
    merged(room(state), json!({"events": news.into_iter().map(event).collect::<Value>()}))
}

/// The first message for someone who has seen nothing: how things stand, and the story so far.
pub fn recap(state: &RoomState) -> Value {
    let events = game(state).into_iter().flat_map(|game| {
        let story = game.session.story();
        story[story.len().saturating_sub(EVENTS_IN_RECAP)..].iter().map(move |entry| json::entry(game, entry))
    });
    merged(room(state), json!({"events": events.collect::<Value>(), "recap": true}))
}

fn game(state: &RoomState) -> Option<GameView<'_>> {
    state.session.as_ref().map(|session| GameView::new(Language::ENGLISH, session))
}

fn seats(state: &RoomState) -> Value {
    let seats = state.players().into_iter().zip(&state.lobby.seats).zip(Seat::ALL).map(|((player, place), seat)| {
        let bot = place.player.level().or(state.session.as_ref().and_then(|session| session.bot(seat)));
        json!({"name": player.stored_name(), "bot": bot.map(|level| level.key()), "host": place.is_host})
    });
    seats.collect()
}

/// Every house rule in force, as a request may give it.
fn rules(edition: &Edition) -> Map<String, Value> {
    let rules =
        edition.settings().into_iter().map(|setting| (setting.rule().key().to_owned(), house_rules::json(setting)));
    rules.collect()
}
