//! Keeps other sites out: their requests are refused, and our page may load nothing of theirs.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::request::language;
use crate::host::server::address::Site;
use crate::host::server::app::App;
use crate::host::server::refusal::Refusal;
use crate::view::wording::language::say;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const ON_EVERY_REPLY: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With no referrer at all, browsers would send our own requests with a null origin.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = match check(&app.site, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(message) => Refusal::new(StatusCode::FORBIDDEN, message).into_response(),
    };
    for (name, value) in ON_EVERY_REPLY {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The one `Host` of a request.
pub fn host(headers: &HeaderMap) -> Option<&str> {
    let mut hosts = headers.get_all(header::HOST).into_iter();
    hosts.next().filter(|_| hosts.next().is_none())?.to_str().ok()
}

fn check(site: &Site, headers: &HeaderMap) -> Result<(), String> {
    const FLAG: &str = "--public-url";
    let host = host(headers).filter(|host| site.owns_host(host));
    let host = host.ok_or_else(|| say!(language(headers), server_foreign_host, flag = FLAG))?;
    let is_own = |origin: &HeaderValue| origin.to_str().is_ok_and(|origin| site.owns_origin(origin, host));
    let are_own = headers.get_all(header::ORIGIN).iter().all(is_own);
    if are_own { Ok(()) } else { Err(say!(language(headers), server_foreign_origin, flag = FLAG)) }
}
