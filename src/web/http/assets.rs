//! The page's files, compiled in. Each is a route of its own, so no request can name any other file.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::web::App;

macro_rules! page_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = page_files!["index.html",];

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
