//! The page's transport: requests in, and a stream of updates out. It ships with the page, and may change with it.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::response::sse::Event;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::request::{Body, Visit, language, token};
use super::{events, guard};
use crate::host::server::app::App;
use crate::host::server::audience::Reader;
use crate::host::server::limits::PAGE_BODY_BYTES;
use crate::host::server::live::LiveRoom;
use crate::host::server::refusal::{ForPage, Refusal};
use crate::play::room::{self, Caller, Digest};
use crate::view::page::{self, Addresses, Extent, Reply, Request, Updates};

type PageBody = Result<Body<PAGE_BODY_BYTES>, Refusal>;
type Replied = Result<Json<Reply>, ForPage>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/page", post(outside))
        .route("/api/page/{room}", post(inside))
        .route("/api/page/{room}/updates", get(updates))
}

async fn outside(State(app): State<Arc<App>>, headers: HeaderMap, body: PageBody) -> Replied {
    let language = language(&headers);
    let refused = |why| Refusal::of_room(language, why);
    match body?.parse()? {
        Request::Welcome => Ok(Json(page::welcome(language, &app.workbench.folder(language).await?))),
        Request::Editor { job } => Ok(Json(app.workbench.run(language, job).await?)),
        Request::MakeRoom { name, edition, real_dice } => {
            let token = token(&headers).ok_or_else(|| refused(room::Refusal::NoSeat))?;
            let draft = page::draft(language, edition, real_dice).map_err(refused)?;
            let room = app.rooms.create(language, token, name, draft).await?;
            Ok(Json(Reply::Room { room: room.as_str().to_owned() }))
        }
        _ => Err(Refusal::no_such_room(language).into()),
    }
}

async fn inside(visit: Result<Visit, Refusal>, headers: HeaderMap, body: PageBody) -> Replied {
    let (mut visit, request) = (visit?, body?.parse()?);
    visit.visitor.key = headers.get("idempotency-key").map(Digest::of);
    let addresses = addresses(&visit, &headers);
    let respond = move |live: &mut LiveRoom, caller: &Caller, language| {
        page::respond(language, &mut live.room, caller, request, &addresses)
            .map_err(|why| Refusal::of_room(language, why))
    };
    Ok(Json(visit.run(respond).await?))
}

async fn updates(visit: Result<Visit, Refusal>) -> Result<Response, ForPage> {
    let listen = |live: &mut LiveRoom, caller: &Caller, language| {
        let coming = events::listen(live, caller, language, Reader::Page { language, token: caller.token.clone() })?;
        let whole = Updates::new(language, &live.room, Extent::Whole).json(caller.token.as_ref());
        Ok(events::stream(vec![Event::default().data(whole)], coming))
    };
    Ok(visit?.run(listen).await?)
}

/// When no other device can reach the server, the one address is for this machine.
fn addresses(visit: &Visit, headers: &HeaderMap) -> Addresses {
    let shared = visit.app.site.shared_urls(guard::host(headers));
    let is_local = shared.is_empty();
    let urls = shared.into_iter().chain(is_local.then(|| visit.app.site.local_url()));
    Addresses { urls: urls.map(|url| format!("{url}/?room={}", visit.room.as_str())).collect(), is_local }
}
