//! A room's steps as server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::request::Visit;
use crate::web::refusal::Refusal;
use crate::web::room::Watch;
use crate::web::view::Message;

/// Proxies drop a connection that is silent for long, and a write is what finds out that a phone has gone.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
const COMMENT: Message = Message::from_static(b":\n\n");

pub async fn stream(visit: Visit, headers: HeaderMap) -> Result<Response, Refusal> {
    let seen = headers.get("last-event-id").and_then(|id| id.to_str().ok()?.trim().parse().ok());
    let Watch { missed, coming } = visit.run(move |room, caller| room.watch(caller, seen)).await?;
    // A stream that has fallen too far behind ends, so that it resumes rather than skips.
    let coming = stream::unfold(coming, async |mut coming| {
        let message = tokio::time::timeout(KEEP_ALIVE, coming.recv()).await.unwrap_or(Ok(COMMENT)).ok()?;
        Some((message, coming))
    });
    let headers = [(header::CONTENT_TYPE, "text/event-stream"), (HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((headers, Body::from_stream(stream::iter(missed).chain(coming).map(Ok::<_, Infallible>))).into_response())
}
