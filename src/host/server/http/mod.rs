//! HTTP: connections in, calls to rooms out.

mod assets;
mod connections;
mod guard;
mod health;
mod request;
mod scripts;
mod site;
mod socket;

pub use health::is_healthy;
pub use site::SiteFiles;

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode};
use axum::{Router, middleware};
use tokio::net::TcpListener;

use super::app::App;
use super::refusal::Refusal;
use crate::view::wording::language::say;
use request::language;

pub async fn serve(listener: TcpListener, app: Arc<App>, site: Option<SiteFiles>) {
    let no_route =
        async |headers: HeaderMap| Refusal::new(StatusCode::NOT_FOUND, say!(language(&headers), server_no_such_route));
    let wrong_method = async |headers: HeaderMap| {
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, say!(language(&headers), server_wrong_method))
    };
    let router = Router::new()
        .merge(scripts::routes())
        .merge(socket::routes())
        .merge(assets::routes())
        .merge(site.map(site::routes).unwrap_or_default())
        .fallback(no_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .merge(health::routes())
        .with_state(app.clone());
    connections::accept(listener, router, app).await;
}
