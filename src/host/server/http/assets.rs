//! The page's files. Each is a route of its own, so no request can name any other file.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

use super::request::language;
use crate::host::server::app::App;
use crate::play::room::as_letters;
use crate::view::wording::language::Language;

/// A release build holds them. A debug build reads them from the source, so that a change needs only a reload.
#[derive(Embed)]
#[folder = "page"]
struct Files;

/// Where the site is, from the front page.
pub const SITE: &str = "phone/";

/// What a browser needs. The other files are for the type checker.
const KINDS: [(&str, &str); 3] =
    [(".js", "text/javascript; charset=utf-8"), (".css", "text/css; charset=utf-8"), (".svg", "image/svg+xml")];

pub fn routes() -> Router<Arc<App>> {
    let front = async |State(app): State<Arc<App>>, headers: HeaderMap| Html(index(language(&headers), &app));
    let mut router = Router::new().route("/", get(front));
    for name in Files::iter() {
        let Some(&(_, kind)) = KINDS.iter().find(|(extension, _)| name.ends_with(extension)) else { continue };
        let path = format!("/{name}");
        let file = async move |headers: HeaderMap| {
            let file = Files::get(&name).ok_or(StatusCode::NOT_FOUND);
            file.map(|file| unless_known(&headers, &file.metadata.sha256_hash(), kind, file.data))
        };
        router = router.route(&path, get(file));
    }
    router.layer(CompressionLayer::new())
}

/// A browser keeps the file, and asks each time whether it is still the same.
pub fn unless_known(asked: &HeaderMap, hash: &[u8], kind: &str, body: impl IntoResponse) -> Response {
    let tag = format!("\"{}\"", as_letters(hash));
    let is_known =
        asked.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(&tag));
    let headers =
        [(header::ETAG, &*format!("W/{tag}")), (header::CACHE_CONTROL, "no-cache"), (header::CONTENT_TYPE, kind)];
    if is_known { (StatusCode::NOT_MODIFIED, headers).into_response() } else { (headers, body).into_response() }
}

/// The page, with the words that it needs before any script runs in place of each `{{id}}`.
fn index(language: Language, app: &App) -> String {
    let template = Files::get("index.html").map(|file| file.data).unwrap_or_default();
    let page = String::from_utf8_lossy(&template).replace("{{language}}", language.tag());
    let page = page.replacen("<title>", &format!("{}<title>", preview(app)), 1);
    language.page_words().fold(page, |page, (id, text)| {
        page.replace(&format!("{{{{{id}}}}}"), &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    })
}

/// What a chat shows of a link. It is the same for every room, so it gives nothing away.
fn preview(app: &App) -> String {
    let picture = app.site.public_url().filter(|_| app.has_site);
    let picture = picture.map(|url| ("image", format!("{url}{}icon-512.png", SITE)));
    let texts = [("title", "{{page_preview_title}}"), ("description", "{{page_preview}}"), ("site_name", "pasa")];
    let tags = texts.into_iter().map(|(name, text)| (name, text.to_owned())).chain(picture);
    tags.map(|(name, content)| format!("<meta property=\"og:{name}\" content=\"{content}\">\n    ")).collect()
}
