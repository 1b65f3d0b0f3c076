//! The routes that scripts can rely on.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, Visit, Wanted};
use super::{Reply, events};
use crate::protocol::merged;
use crate::web::refusal::Refusal;
use crate::web::room::{Arrangement, Seated};
use crate::web::{App, view};
use crate::words::rooms as words;

pub fn promised() -> Router<Arc<App>> {
    Router::new()
        .route("/api/rooms", post(create))
        .route("/api/rooms/{room}", get(look))
        .route("/api/rooms/{room}/seats", post(seat))
        .route("/api/rooms/{room}/start", post(start))
        .route("/api/rooms/{room}/answers", post(answer))
        .route("/api/rooms/{room}/events", get(events::stream))
}

async fn create(State(app): State<Arc<App>>, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Host {
        name: String,
    }
    let (arrangement, token) = Arrangement::new(body.parse::<Wanted>()?.into(), &body.parse::<Host>()?.name)?;
    let device = arrangement.host().map(|host| host.holder.device);
    let room = app.rooms.create(arrangement).await?;
    Ok(Json(json!({"room": room.as_str(), "token": token, "seat": 0, "device": device})))
}

async fn look(visit: Visit) -> Reply {
    visit.run(|room, _| Ok(Json(view::room(room.scene())))).await
}

async fn seat(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Newcomer {
        name: Option<String>,
        bot: Option<String>,
        #[serde(default)]
        same_device: bool,
    }
    let reply = visit.run(move |room, caller| match body.parse()? {
        Newcomer { name: Some(name), bot: None, same_device } => {
            room.join(&name, same_device.then_some(caller)).map(seated)
        }
        Newcomer { name: None, bot: Some(level), .. } => Ok(json!({"seat": room.add_bot(caller, &level)?})),
        _ => Err(Refusal::illegal(words::NAME_OR_BOT)),
    });
    reply.await.map(Json)
}

pub fn seated(Seated { seat, device, token }: Seated) -> Value {
    merged(json!({"seat": seat, "device": device}), token.map_or(Value::Null, |token| json!({"token": token})))
}

async fn start(visit: Visit, _: Body) -> Reply {
    visit.change(|room, caller| room.start(caller)).await
}

async fn answer(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Answer {
        step: u64,
        answer: String,
    }
    visit
        .change(move |room, caller| body.parse().and_then(|Answer { step, answer }| room.answer(caller, step, &answer)))
        .await
}
