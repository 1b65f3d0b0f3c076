//! The page's files, compiled in. Each is a route of its own, so no request can name any other file.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::web::App;

macro_rules! page_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = page_files![
    "alerts.js",
    "api.js",
    "closing/charts.js",
    "closing/closing.js",
    "dom.js",
    "form.js",
    "icon.svg",
    "index.html",
    "lobby/front.js",
    "lobby/lobby.js",
    "lobby/offers.js",
    "lobby/settings.js",
    "main.js",
    "memory.js",
    "pieces.js",
    "rangoli.svg",
    "room/connection.js",
    "room/director.js",
    "room/invitation.js",
    "room/log.js",
    "room/menu.js",
    "room/room.js",
    "room/seats.js",
    "room/tools.js",
    "sheet.js",
    "styles/base.css",
    "styles/boards.css",
    "styles/closing.css",
    "styles/lobby.css",
    "styles/table.css",
    "table/cards.js",
    "table/jumps.js",
    "table/pawns.js",
    "table/players.js",
    "table/question.js",
    "table/ring.js",
    "table/stage.js",
    "table/table.js",
    "table/track.js",
    "table/wallet.js",
];

pub fn files() -> Router<Arc<App>> {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let (path, kind) = match name.rsplit('.').next() {
            Some("html") => (String::new(), "text/html; charset=utf-8"),
            Some("css") => (name.to_owned(), "text/css; charset=utf-8"),
            Some("svg") => (name.to_owned(), "image/svg+xml"),
            _ => (name.to_owned(), "text/javascript; charset=utf-8"),
        };
        router.route(&format!("/{path}"), get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
