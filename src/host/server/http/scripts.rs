//! The routes that scripts can rely on: a thin way into a room's hub.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, Call, Visit};
use crate::engine::edition::{GameKind, Setting};
use crate::engine::names::fold;
use crate::host::server::app::App;
use crate::host::server::refusal::Refusal;
use crate::host::server::rooms::{self, Letters, Visitor};
use crate::host::server::work::{self, Lane};
use crate::host::server::{boards, limits};
use crate::play::draft::{Draft, Offer};
use crate::play::room::{self, Caller, Digest, NewRoom, Outcome, Request, Room, as_letters};
use crate::view::editions;
use crate::view::forms::form;
use crate::view::hub::Peer;
use crate::view::page::Folder;
use crate::view::room::{answer, json};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::quote;

type Reply = Result<Json<Value>, Refusal>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms", post(create))
        .route("/api/rooms/{room}", get(look).delete(delete))
        .route("/api/rooms/{room}/seats", post(seat))
        .route("/api/rooms/{room}/start", post(start))
        .route("/api/rooms/{room}/answers", post(answer))
        .route("/api/rooms/{room}/return", post(take_seat_back))
        .route("/api/rooms/{room}/events", get(watch))
}

#[derive(Deserialize)]
struct Wanted {
    name: String,
    game: String,
    board: Option<String>,
    rules: Option<BTreeMap<String, Value>>,
    by_lot: Option<bool>,
    turn_seconds: Option<u32>,
}

impl Wanted {
    /// A built-in edition wins over its namesake in the `folder`, whose names a refusal gives only if it `is_shown`.
    fn draft(&self, language: Language, folder: Folder, is_shown: bool) -> Result<Draft, String> {
        let games = || language.or(GameKind::ALL.map(GameKind::key));
        let game = GameKind::named(&self.game)
            .ok_or_else(|| say!(language, server_unknown_game, name = quote(&self.game), known = games()))?;
        let board = self.board.as_deref().unwrap_or("classic");
        let own = folder.into_iter().filter(|(_, edition)| edition.game() == game);
        let in_folder =
            || own.clone().find(|(name, _)| fold(name) == fold(board)).map(|(_, edition)| Draft::own(edition));
        let mut draft =
            Draft::built_in(&format!("{}/{}", game.key(), fold(board))).or_else(in_folder).ok_or_else(|| {
                let built_in = Offer::built_in().into_iter().filter(|offer| offer.edition.game() == game);
                let own = own.clone().filter(|_| is_shown).map(|(name, _)| name);
                let known = language.or(built_in.map(|offer| offer.board).chain(own));
                say!(language, server_unknown_board, name = quote(board), known)
            })?;
        let settings = self.rules.iter().flatten().map(|(key, value)| {
            let written = format!("{key}={}", value.as_str().map_or_else(|| value.to_string(), str::to_owned));
            Setting::parse(game, &written).map_err(|why| editions::bad_setting(language, &written, &why))
        });
        draft.set_rules(&settings.collect::<Result<Vec<_>, _>>()?).map_err(|why| form::bad_field(language, why))?;
        draft.by_lot = self.by_lot.unwrap_or(false);
        Ok(draft)
    }
}

async fn create(State(app): State<Arc<App>>, visitor: Visitor, body: Body) -> Reply {
    let (language, wanted) = (visitor.language, body.parse::<Wanted>()?);
    let draft = match wanted.draft(language, Folder::new(), false) {
        Err(_) if wanted.board.is_some() => {
            wanted.draft(language, boards::folder(&visitor).await?, app.site.shows_folder())
        }
        built_in => built_in,
    };
    let (draft, token) = (draft.map_err(Refusal::illegal)?, new_token(language)?);
    let wanted = NewRoom { host: wanted.name, draft, turn_seconds: wanted.turn_seconds };
    let room = app.rooms.create(&visitor, &token, wanted).await?;
    Ok(Json(json!({"room": room.as_str(), "token": token, "seat": 0})))
}

async fn look(visit: Visit) -> Reply {
    ask(&visit, |room, _, _| Ok(json::room(room.state()))).await
}

async fn delete(visit: Visit) -> Reply {
    let deleted = visit
        .enter(None, |live, caller, language| live.hub.delete(caller).map_err(|why| Refusal::of_room(language, why)));
    deleted.await.map(|()| Json(json!({})))
}

/// From the bot that has been playing it.
async fn take_seat_back(visit: Visit, _: Body) -> Reply {
    let take_back = |room: &mut Room, caller: &Caller, language| {
        let seat = room.state().lobby.seats_of(caller.token.as_ref()).next().ok_or(room::Refusal::NoSeat);
        let taken = seat.and_then(|seat| room.handle(caller, Request::StandIn { seat, by_bot: false }));
        taken.map(|_| json::room(room.state())).map_err(|why| Refusal::of_room(language, why))
    };
    ask(&visit, take_back).await
}

async fn seat(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Newcomer {
        name: Option<String>,
        bot: Option<String>,
    }
    let seat = move |room: &mut Room, caller: &Caller, language| {
        let seat = room.state().lobby.seats.len();
        match body.parse()? {
            Newcomer { name: Some(name), bot: None } => {
                let token = new_token(language)?;
                let newcomer = Caller { token: Some(Digest::of(&token)), ..caller.clone() };
                handle(room, &newcomer, language, Request::Join { name })
                    .map(|()| json!({"seat": seat, "token": token}))
            }
            Newcomer { name: None, bot: Some(level) } => {
                handle(room, caller, language, Request::AddBot { level }).map(|()| json!({"seat": seat}))
            }
            _ => Err(Refusal::illegal(say!(language, server_name_or_bot))),
        }
    };
    ask(&visit, seat).await
}

async fn start(visit: Visit, _: Body) -> Reply {
    let start = |room: &mut Room, caller: &Caller, language| {
        handle(room, caller, language, Request::Start).map(|()| json::room(room.state()))
    };
    ask(&visit, start).await
}

async fn answer(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Answer {
        step: u64,
        answer: String,
    }
    let answer = move |room: &mut Room, caller: &Caller, language| {
        room.check_seated(caller).map_err(|why| Refusal::of_room(language, why))?;
        let Answer { step, answer } = body.parse()?;
        let (request, misread) = answer::read(language, room.state(), step, &answer, Vec::new());
        match (room.handle(caller, request), misread) {
            (Err(room::Refusal::NotAMove), Some(why)) => Err(Refusal::illegal(why)),
            (handled, _) => once(language, handled).map(|()| json::room(room.state())),
        }
    };
    ask(&visit, answer).await
}

async fn ask(
    visit: &Visit,
    request: impl FnOnce(&mut Room, &Caller, Language) -> Result<Value, Refusal> + Send + 'static,
) -> Reply {
    visit
        .enter(None, |live, caller, language| live.hub.visit(caller, |room| request(room, caller, language)))
        .await
        .map(Json)
}

/// It begins with each step after the one that was seen, if they can be told again; the room is free while they are.
async fn watch(visit: Visit, Extension(call): Extension<Arc<Call>>, headers: HeaderMap) -> Result<Response, Refusal> {
    let seen: Option<u64> = headers.get("last-event-id").and_then(|id| id.to_str().ok()?.trim().parse().ok());
    let (step, past, recap, letters) = (visit.enter(None, move |live, caller, language| {
        let (_, letters) = live.connect(caller, language, Peer::script(caller.token.clone()))?;
        let (room, step) = (live.hub.room(), live.hub.room().state().step);
        let seen = seen.filter(|&seen| step.checked_sub(seen).is_some_and(|missed| missed <= limits::STEPS_RETOLD));
        Ok((step, seen.and_then(|seen| Some((seen, room.past_from(seen + 1)?))), json::recap(room.state()), letters))
    }))
    .await?;
    let retell = move |(seen, past): (u64, room::Past)| {
        let mut missed = Vec::new();
        past.retell(|state, news| missed.extend((state.step > seen).then(|| json::message(state, &news).to_string())))?;
        (missed.len() as u64 == step - seen).then_some((seen + 1, missed))
    };
    let retold = match past {
        Some((seen, _)) if seen == step => Some((step + 1, Vec::new())),
        Some(past) => work::run(call.client.clone(), Lane::Reading, move || retell(past)).await.flatten(),
        None => None,
    };
    let (first, missed) = retold.unwrap_or_else(|| (step, vec![recap.to_string()]));
    Ok(events(first, missed, letters, call))
}

/// Each message is of the step after the one before.
fn events(first: u64, missed: Vec<String>, mut letters: Letters, call: Arc<Call>) -> Response {
    /// Proxies drop a connection that is silent for long, and a write is what finds out that a reader has gone.
    const KEEP_ALIVE: Duration = Duration::from_secs(15);
    // Firefox shows a response only once its first byte has come.
    let greeting = stream::iter(missed.is_empty().then_some(Event::DEFAULT_KEEP_ALIVE));
    let coming = stream::poll_fn(move |context| {
        let _counted_until_the_stream_ends = &call;
        letters.poll_recv(context)
    });
    let messages = stream::iter(missed).chain(coming);
    let events =
        stream::iter(first..).zip(messages).map(|(step, data)| Event::default().id(step.to_string()).data(data));
    let stream = Sse::new(greeting.chain(events).map(Ok::<_, Infallible>));
    (
        [("x-accel-buffering", "no"), ("cache-control", "no-store")],
        stream.keep_alive(KeepAlive::new().interval(KEEP_ALIVE)),
    )
        .into_response()
}

fn new_token(language: Language) -> Result<String, Refusal> {
    let random = rooms::random().map_err(|cause| Refusal::of_room(language, room::Refusal::NotStored(cause)))?;
    Ok(as_letters(&random))
}

fn handle(room: &mut Room, caller: &Caller, language: Language, request: Request) -> Result<(), Refusal> {
    once(language, room.handle(caller, request))
}

/// Scripts are promised that only one of two answers to a step succeeds.
fn once(language: Language, handled: Result<Outcome, room::Refusal>) -> Result<(), Refusal> {
    let done = handled.and_then(|reply| if reply == Outcome::Repeated { Err(room::Refusal::Stale) } else { Ok(()) });
    done.map_err(|why| Refusal::of_room(language, why))
}
