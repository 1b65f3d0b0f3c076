//! Server-sent events.

use std::convert::Infallible;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};

use crate::host::server::audience::{Coming, Reader};
use crate::host::server::limits;
use crate::host::server::live::LiveRoom;
use crate::host::server::refusal::Refusal;
use crate::play::room::Caller;
use crate::view::wording::language::{Language, say};

/// Proxies drop a connection that is silent for long, and a write is what finds out that a phone has gone.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

pub fn listen(live: &mut LiveRoom, caller: &Caller, language: Language, reader: Reader) -> Result<Coming, Refusal> {
    let crowded = || Refusal::too_many(say!(language, server_too_many_watchers, most = limits::WATCHERS));
    live.listen(caller, reader).ok_or_else(crowded)
}

/// A stream of what its reader has `missed`, and then of what is `coming`.
pub fn stream(mut missed: Vec<Event>, mut coming: Coming) -> Response {
    // Firefox shows a response only once its first byte has come.
    missed.extend(missed.is_empty().then_some(Event::DEFAULT_KEEP_ALIVE));
    let events =
        stream::iter(missed).chain(stream::poll_fn(move |context| coming.poll_recv(context)).map(|event| *event));
    let stream = Sse::new(events.map(Ok::<_, Infallible>)).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    ([("x-accel-buffering", "no")], stream).into_response()
}
