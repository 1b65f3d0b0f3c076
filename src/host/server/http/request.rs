//! The parts of a request that routes read: its room, its token, its language and its body.

use std::sync::Arc;

use axum::body::{self, Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;

use super::connections::Place;
use crate::host::server::app::App;
use crate::host::server::clients::Client;
use crate::host::server::limits;
use crate::host::server::refusal::Refusal;
use crate::host::server::rooms::{LiveRoom, RoomName, Visitor};
use crate::play::room::{Caller, Digest, SECRET_LENGTH};
use crate::view::wording::language::{Language, say};
use crate::view::wording::text::harmless;

/// A request that has been let in. It counts against its client's limits for as long as this is kept.
pub struct Call {
    pub client: Arc<Client>,
    pub(super) _held: (Arc<Place>, Option<OwnedSemaphorePermit>),
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let client = parts.extensions.get::<Arc<Call>>().expect("the guard has let it in").client.clone();
        let token = bearer(&parts.headers).filter(is_token).map(Digest::of);
        Ok(Self { client, language: language(&parts.headers), token })
    }
}

/// A request to a room.
pub struct Visit {
    pub app: Arc<App>,
    pub room: RoomName,
    pub visitor: Visitor,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let room = Path::<String>::from_request_parts(parts, app).await.ok().and_then(|name| RoomName::parse(&name));
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let room = room.ok_or_else(|| Refusal::no_such_room(visitor.language))?;
        Ok(Self { app: app.clone(), room, visitor })
    }
}

impl Visit {
    /// For someone whom the room has to let in first, perhaps by a seat's `code`.
    pub async fn enter<T: Send + 'static>(
        &self,
        code: Option<String>,
        act: impl FnOnce(&mut LiveRoom, &Caller, Language) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let language = self.visitor.language;
        let enter = move |live: &mut LiveRoom, caller: &Caller| {
            live.hub.room().check_admitted(caller, code.as_deref()).map_err(|why| Refusal::of_room(language, why))?;
            act(live, caller, language)
        };
        self.app.rooms.visit(&self.room, &self.visitor, enter).await
    }
}

/// The page makes its own token, so one that is short enough to guess is none.
pub fn is_token(text: &impl AsRef<str>) -> bool {
    text.as_ref().len() >= SECRET_LENGTH
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

/// The best of the languages that a browser asks for. A weight of 0 refuses one.
pub fn language(headers: &HeaderMap) -> Language {
    let wanted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // One at a time, since the crate's own sorting can panic on a weight that is no number.
    let wanted = wanted.split(',').flat_map(accept_language::parse_with_quality);
    let mut wanted: Vec<_> = wanted.filter(|(_, weight)| *weight > 0.0).collect();
    wanted.sort_by(|one, other| other.1.total_cmp(&one.1));
    Language::best(wanted.iter().map(|(tag, _)| tag.as_str()))
}

/// A body within the limits. It is parsed later, so that an unknown room or token is refused first.
pub struct Body(Bytes, Language);

impl<S: Sync> FromRequest<S> for Body {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let (language, kibibytes) = (language(request.headers()), limits::BODY_BYTES >> 10);
        let too_large = || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, say!(language, server_too_large, kibibytes));
        if request.body().size_hint().lower() > limits::BODY_BYTES as u64 {
            return Err(too_large());
        }
        match tokio::time::timeout(limits::BODY_TIME, body::to_bytes(request.into_body(), limits::BODY_BYTES)).await {
            Ok(read) => read.map(|bytes| Self(bytes, language)).map_err(|_| too_large()),
            Err(_) => Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, say!(language, server_too_slow))),
        }
    }
}

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        const LONGEST_CAUSE: usize = 200;
        let Self(bytes, language) = self;
        let text = str::from_utf8(bytes).map(|text| text.trim_start_matches('\u{feff}')).ok();
        let text = text.filter(|text| text.trim_start().starts_with('{'));
        let not_an_object = || Refusal::illegal(say!(language, server_not_an_object, example = r#"{"name": "Asha"}"#));
        serde_json::from_str(text.ok_or_else(not_an_object)?).map_err(|error| {
            let cause: String = harmless(&error.to_string()).chars().take(LONGEST_CAUSE).collect();
            Refusal::illegal(say!(language, server_bad_body, cause))
        })
    }
}
