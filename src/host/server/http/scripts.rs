//! The routes that scripts can rely on.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::events;
use super::request::{Body, Visit, language};
use crate::engine::edition::{GameKind, Setting};
use crate::engine::names::fold;
use crate::host::server::app::App;
use crate::host::server::audience::{Reader, script_event};
use crate::host::server::live::LiveRoom;
use crate::host::server::refusal::Refusal;
use crate::host::server::{limits, secret};
use crate::play::draft::{Draft, Offer};
use crate::play::room::{self, Caller, Digest, Request, as_letters};
use crate::view::editions;
use crate::view::forms::form;
use crate::view::page::Folder;
use crate::view::room::{answer, json};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::quote;

type Reply = Result<Json<Value>, Refusal>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms", post(create))
        .route("/api/rooms/{room}", get(look))
        .route("/api/rooms/{room}/seats", post(seat))
        .route("/api/rooms/{room}/start", post(start))
        .route("/api/rooms/{room}/answers", post(answer))
        .route("/api/rooms/{room}/events", get(watch))
}

#[derive(Deserialize)]
struct NewRoom {
    name: String,
    game: String,
    board: Option<String>,
    rules: Option<BTreeMap<String, Value>>,
    by_lot: Option<bool>,
}

impl NewRoom {
    /// A built-in edition wins over its namesake in the `folder`.
    fn draft(&self, language: Language, folder: Folder) -> Result<Draft, String> {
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
                let known = language.or(built_in.map(|offer| offer.board).chain(own.clone().map(|(name, _)| name)));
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

async fn create(State(app): State<Arc<App>>, headers: HeaderMap, body: Body) -> Reply {
    let (language, wanted) = (language(&headers), body.parse::<NewRoom>()?);
    let folder = if wanted.board.is_some() { app.workbench.folder(language).await? } else { Folder::new() };
    let (draft, token) = (wanted.draft(language, folder).map_err(Refusal::illegal)?, new_token(language)?);
    let room = app.rooms.create(language, &token, wanted.name, draft).await?;
    Ok(Json(json!({"room": room.as_str(), "token": token, "seat": 0})))
}

async fn look(visit: Visit) -> Reply {
    visit.run(|live, _, _| Ok(Json(json::room(live.room.state())))).await
}

async fn seat(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Newcomer {
        name: Option<String>,
        bot: Option<String>,
    }
    let seat = move |live: &mut LiveRoom, caller: &Caller, language| {
        let seat = live.room.state().lobby.seats.len();
        match body.parse()? {
            Newcomer { name: Some(name), bot: None } => {
                let token = new_token(language)?;
                let newcomer = Caller { token: Some(Digest::of(&token)), ..caller.clone() };
                handle(live, &newcomer, language, Request::Join { name })
                    .map(|()| json!({"seat": seat, "token": token}))
            }
            Newcomer { name: None, bot: Some(level) } => {
                handle(live, caller, language, Request::AddBot { level }).map(|()| json!({"seat": seat}))
            }
            _ => Err(Refusal::illegal(say!(language, server_name_or_bot))),
        }
    };
    visit.run(seat).await.map(Json)
}

async fn start(visit: Visit, _: Body) -> Reply {
    let start = |live: &mut LiveRoom, caller: &Caller, language| {
        handle(live, caller, language, Request::Start).map(|()| Json(json::room(live.room.state())))
    };
    visit.run(start).await
}

async fn answer(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Answer {
        step: u64,
        answer: String,
    }
    let answer = move |live: &mut LiveRoom, caller: &Caller, language| {
        live.room.check_seated(caller).map_err(|why| Refusal::of_room(language, why))?;
        let Answer { step, answer } = body.parse()?;
        let (request, misread) = answer::read(language, live.room.state(), step, &answer, Vec::new());
        match (live.room.handle(caller, request), misread) {
            (Err(room::Refusal::NotAMove), Some(why)) => Err(Refusal::illegal(why)),
            (handled, _) => once(language, handled).map(|()| Json(json::room(live.room.state()))),
        }
    };
    visit.run(answer).await
}

async fn watch(visit: Visit, headers: HeaderMap) -> Result<Response, Refusal> {
    let seen = headers.get("last-event-id").and_then(|id| id.to_str().ok()?.trim().parse().ok());
    if let Some(seen) = seen
        && let Some(stream) = resume(&visit, seen).await?
    {
        return Ok(stream);
    }
    let recap = |live: &mut LiveRoom, caller: &Caller, language| {
        let coming = events::listen(live, caller, language, Reader::Script)?;
        Ok(events::stream(vec![script_event(&json::recap(live.room.state()))], coming))
    };
    visit.run(recap).await
}

/// A stream that begins with each step after `seen`, if they can be told again. The room is free while they are.
async fn resume(visit: &Visit, seen: u64) -> Result<Option<Response>, Refusal> {
    let listen = move |live: &mut LiveRoom, caller: &Caller, language| {
        let is_recent = live.room.state().step.checked_sub(seen).is_some_and(|missed| missed <= limits::STEPS_RETOLD);
        let Some(past) = is_recent.then(|| live.room.since(seen)).flatten() else { return Ok(None) };
        Ok(Some((past, events::listen(live, caller, language, Reader::Script)?)))
    };
    let Some((past, coming)) = visit.run(listen).await? else { return Ok(None) };
    let retell = || past.retell(|state, news| script_event(&json::message(state, news)));
    Ok(tokio::task::spawn_blocking(retell).await.ok().flatten().map(|missed| events::stream(missed, coming)))
}

fn new_token(language: Language) -> Result<String, Refusal> {
    let random = secret::random().map_err(|cause| Refusal::of_room(language, room::Refusal::NotStored(cause)))?;
    Ok(as_letters(&random))
}

fn handle(live: &mut LiveRoom, caller: &Caller, language: Language, request: Request) -> Result<(), Refusal> {
    once(language, live.room.handle(caller, request))
}

/// Scripts are promised that only one of two answers to a step succeeds.
fn once(language: Language, handled: Result<room::Reply, room::Refusal>) -> Result<(), Refusal> {
    let done =
        handled.and_then(|reply| if reply == room::Reply::Repeated { Err(room::Refusal::Stale) } else { Ok(()) });
    done.map_err(|why| Refusal::of_room(language, why))
}
