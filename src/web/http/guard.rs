//! Keeps other sites out: their requests are refused, and our page may load nothing of theirs.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::web::refusal::Refusal;
use crate::web::{App, Site};
use crate::words::rooms as words;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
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
        Err(refusal) => refusal.into_response(),
    };
    response.headers_mut().extend(ON_EVERY_REPLY.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// The one `Host` of a request.
pub fn host(headers: &HeaderMap) -> Option<&str> {
    let mut hosts = headers.get_all(header::HOST).into_iter();
    hosts.next().filter(|_| hosts.next().is_none())?.to_str().ok()
}

fn check(site: &Site, headers: &HeaderMap) -> Result<(), Refusal> {
    let host =
        host(headers).filter(|host| site.owns_host(host)).ok_or_else(|| Refusal::forbidden(words::FOREIGN_HOST))?;
    let is_own = |origin: &HeaderValue| origin.to_str().is_ok_and(|origin| site.owns_origin(origin, host));
    if headers.get_all(header::ORIGIN).iter().all(is_own) {
        Ok(())
    } else {
        Err(Refusal::forbidden(words::FOREIGN_ORIGIN))
    }
}
