//! The page's files. Each is a route of its own, so no request can name any other file.

use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::Html;
use axum::routing::get;
use rust_embed::Embed;

use super::request::language;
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
        let file =
            async move || ([(header::CONTENT_TYPE, kind)], Files::get(&name).map(|file| file.data).unwrap_or_default());
        router = router.route(&path, get(file));
    }
    router
}

/// The page, with the words that it needs before any script runs in place of each `{{id}}`.
fn index(language: Language) -> String {
    let template = Files::get("index.html").map(|file| file.data).unwrap_or_default();
    let page = String::from_utf8_lossy(&template).replace("{{language}}", language.tag());
    language.page_words().fold(page, |page, (id, text)| {
        page.replace(&format!("{{{{{id}}}}}"), &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    })
}
