//! The parts of a request that routes read: its room, its token and its body.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use axum::Json;
use axum::body::{self, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Reply;
use crate::web::refusal::Refusal;
use crate::web::room::{Caller, Room, Settings};
use crate::web::secret::{Digest, RoomName};
use crate::web::{App, limits, view};
use crate::words::rooms as words;

/// A request to a room.
pub struct Visit {
    pub app: Arc<App>,
    pub room: RoomName,
    /// From the path. One that is missing or no number is no seat of any room.
    pub seat: usize,
    token: Option<Digest>,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, app).await.map(|path| path.0);
        let path = path.unwrap_or_default();
        let room = path.get("room").and_then(|name| RoomName::parse(name));
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self {
            app: app.clone(),
            room: room.ok_or_else(|| Refusal::not_found(words::NO_SUCH_ROOM))?,
            seat: path.get("seat").and_then(|seat| seat.parse().ok()).unwrap_or(usize::MAX),
            token: token.map(|(_, token)| Digest::of(token.trim())),
        })
    }
}

impl Visit {
    pub async fn run<T: Send + 'static>(
        &self,
        act: impl FnOnce(&mut Room, Caller) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.app.rooms.visit(self.room.clone(), self.token.clone(), act).await
    }

    /// For a request that needs a token. The reply is the room as the change leaves it.
    pub async fn change(&self, act: impl FnOnce(&mut Room, Caller) -> Result<(), Refusal> + Send + 'static) -> Reply {
        self.run(|room, caller| act(room, caller.with_token()?).map(|()| Json(view::room(room.scene())))).await
    }
}

/// A body within the limits. It is parsed later, so that an unknown room or token is refused first.
pub struct Body(Bytes);

impl<S: Sync> FromRequest<S> for Body {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let too_large = || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, words::too_large(limits::BODY_BYTES));
        if request.body().size_hint().lower() > limits::BODY_BYTES as u64 {
            return Err(too_large());
        }
        match tokio::time::timeout(limits::BODY_TIME, body::to_bytes(request.into_body(), limits::BODY_BYTES)).await {
            Ok(read) => read.map(Self).map_err(|_| too_large()),
            Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, words::TOO_SLOW)),
        }
    }
}

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let text = str::from_utf8(&self.0).map_err(|_| Refusal::illegal(words::NOT_UTF_8))?;
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(Refusal::illegal(words::NOT_AN_OBJECT));
        }
        serde_json::from_str(text).map_err(|error| Refusal::illegal(words::bad_body(&error.to_string())))
    }
}

/// The keys of a body that choose an edition.
#[derive(Deserialize)]
pub struct Wanted {
    game: String,
    board: Option<String>,
    rules: Option<BTreeMap<String, Value>>,
    by_lot: Option<bool>,
}

impl From<Wanted> for Settings {
    fn from(Wanted { game, board, rules, by_lot }: Wanted) -> Self {
        let written = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Self {
            game,
            board: board.unwrap_or_else(|| "classic".to_owned()),
            rules: rules.into_iter().flatten().map(|(key, value)| (key, written(value))).collect(),
            by_lot: by_lot.unwrap_or(false),
        }
    }
}
