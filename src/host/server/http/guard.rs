//! What every request passes first. Other sites are kept out: their requests are refused, and our page may load nothing
//! of theirs. And no client has more than its share.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::connections::Place;
use super::request::{Call, language};
use crate::host::server::address::Site;
use crate::host::server::app::App;
use crate::host::server::clients::Resource;
use crate::host::server::limits;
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

pub async fn guard(
    State(app): State<Arc<App>>,
    Extension(place): Extension<Arc<Place>>,
    mut request: Request,
    next: Next,
) -> Response {
    let checked = check(&app.site, request.headers()).map_err(|why| Refusal::new(StatusCode::FORBIDDEN, why));
    let mut response = match checked.and_then(|()| admit(&app, place, &request)) {
        Ok(call) => {
            let call = Arc::new(call);
            request.extensions_mut().insert(call.clone());
            (next.run(request).await, call).0
        }
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in ON_EVERY_REPLY {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(app: &App, place: Arc<Place>, request: &Request) -> Result<Call, Refusal> {
    let (client, language) = (app.clients.of(place.peer, request.headers()), || language(request.headers()));
    if !client.spend(Resource::Attention, limits::LEAST_ATTENTION.as_secs_f64()) {
        return Err(Refusal::too_many(say!(language(), server_too_fast)));
    }
    // A page asks for all its files at once, and they are soon sent.
    let too_many = || Refusal::too_many(say!(language(), server_too_many_calls));
    let turn = request.uri().path().starts_with("/api/").then(|| client.call().ok_or_else(too_many)).transpose()?;
    Ok(Call { client, _held: (place, turn) })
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
