//! The routes that the page needs besides. They ship with it, and may change with it.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Body, Visit, Wanted};
use super::{Reply, guard, routes};
use crate::web::App;
use crate::web::refusal::Refusal;
use crate::web::view::page;
use crate::words::rooms as words;

pub fn for_the_page() -> Router<Arc<App>> {
    let in_room = Router::new()
        .route("/edition", get(edition).post(choose))
        .route("/show", get(show))
        .route("/report", get(report))
        .route("/links", get(links))
        .route("/presence", post(attend))
        .route("/reopen", post(reopen))
        .route("/claim", post(claim))
        .route("/seats/{seat}/remove", post(remove))
        .route("/seats/{seat}/stand-in", post(stand_in))
        .route("/seats/{seat}/code", post(code));
    Router::new().route("/api/page/catalogue", get(async || Json(page::catalogue()))).nest("/api/page/{room}", in_room)
}

async fn edition(visit: Visit) -> Reply {
    visit.run(|room, _| Ok(Json(page::edition(&room.scene().edition)))).await
}

async fn choose(visit: Visit, body: Body) -> Reply {
    visit.change(move |room, caller| room.choose(caller, body.parse::<Wanted>()?.into())).await
}

async fn show(visit: Visit) -> Reply {
    visit.run(|room, _| Ok(Json(room.scene().session.as_ref().map_or(json!([]), page::show)))).await
}

async fn report(visit: Visit) -> Reply {
    let report = visit.run(|room, _| {
        let ended = room.scene().session.as_ref().and_then(|session| Some((session, session.game().outcome()?)));
        ended.map(|(session, outcome)| page::report(session, outcome)).ok_or_else(|| Refusal::conflict(words::NOT_OVER))
    });
    report.await.map(Json)
}

async fn links(visit: Visit, headers: HeaderMap) -> Reply {
    visit.run(|_, _| Ok(())).await?;
    Ok(Json(invitation(&visit, &headers, "")))
}

async fn attend(visit: Visit, _: Body) -> Reply {
    visit.run(|room, caller| Ok(Json(json!({"away": room.attend(caller)?, "step": room.scene().step})))).await
}

async fn reopen(visit: Visit, _: Body) -> Reply {
    visit.change(|room, caller| room.reopen(caller)).await
}

async fn claim(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Claim {
        code: String,
    }
    visit.run(move |room, caller| room.claim(caller, &body.parse::<Claim>()?.code)).await.map(routes::seated).map(Json)
}

async fn remove(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct Removal {
        step: u64,
    }
    let seat = visit.seat;
    visit.change(move |room, caller| room.remove_seat(caller, seat, body.parse::<Removal>()?.step)).await
}

async fn stand_in(visit: Visit, body: Body) -> Reply {
    #[derive(Deserialize)]
    struct StandIn {
        bot: bool,
    }
    let seat = visit.seat;
    visit.change(move |room, caller| room.stand_in(caller, seat, body.parse::<StandIn>()?.bot)).await
}

async fn code(visit: Visit, headers: HeaderMap, _: Body) -> Reply {
    let seat = visit.seat;
    let code = visit.run(move |room, caller| room.new_code(caller, seat)).await?;
    // Browsers never send what follows a `#`, so no proxy logs it.
    Ok(Json(invitation(&visit, &headers, &format!("#code={code}"))))
}

/// The room's links, likeliest first. When no other device can reach the server, the one link is for this machine.
fn invitation(visit: &Visit, headers: &HeaderMap, fragment: &str) -> Value {
    let site = &visit.app.site;
    let shared = site.shared_urls(guard::host(headers));
    let is_local = shared.is_empty();
    let urls = shared.into_iter().chain(is_local.then(|| site.local_url()));
    let links = urls.map(|url| page::link(format!("{url}/?room={}{fragment}", visit.room.as_str())));
    json!({"links": links.collect::<Vec<_>>(), "local": is_local})
}
