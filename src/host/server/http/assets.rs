//! The page's files. Each is a route of its own, so no request can name any other file.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use rust_embed::{Embed, EmbeddedFile};
use tower_http::compression::CompressionLayer;

use super::request::language;
use crate::play::room::as_letters;
use crate::view::wording::language::Language;

/// A release build holds them. A debug build reads them from the source, so that a change needs only a reload.
#[derive(Embed)]
#[folder = "page"]
struct Files;

/// What a browser needs. The other files are for the type checker.
const KINDS: [(&str, &str); 3] =
    [(".js", "text/javascript; charset=utf-8"), (".css", "text/css; charset=utf-8"), (".svg", "image/svg+xml")];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new().route("/", get(async |headers: HeaderMap| Html(index(language(&headers)))));
    for name in Files::iter() {
        let Some(&(_, kind)) = KINDS.iter().find(|(extension, _)| name.ends_with(extension)) else { continue };
        let path = format!("/{name}");
        let file = async move |headers: HeaderMap| {
            Files::get(&name).map(|file| send(file, kind, &headers)).ok_or(StatusCode::NOT_FOUND)
        };
        router = router.route(&path, get(file));
    }
    router.layer(CompressionLayer::new())
}

/// A browser keeps the file, and asks each time whether it is still the same.
fn send(file: EmbeddedFile, kind: &str, asked: &HeaderMap) -> Response {
    let tag = format!("\"{}\"", as_letters(&file.metadata.sha256_hash()));
    let is_known =
        asked.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(&tag));
    let headers =
        [(header::ETAG, &*format!("W/{tag}")), (header::CACHE_CONTROL, "no-cache"), (header::CONTENT_TYPE, kind)];
    if is_known { (StatusCode::NOT_MODIFIED, headers).into_response() } else { (headers, file.data).into_response() }
}

/// The page, with the words that it needs before any script runs in place of each `{{id}}`.
fn index(language: Language) -> String {
    let template = Files::get("index.html").map(|file| file.data).unwrap_or_default();
    let page = String::from_utf8_lossy(&template).replace("{{language}}", language.tag());
    language.page_words().fold(page, |page, (id, text)| {
        page.replace(&format!("{{{{{id}}}}}"), &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    })
}
