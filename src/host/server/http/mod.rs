//! HTTP: connections in, calls to rooms out.

mod assets;
mod connections;
mod guard;
mod request;
mod scripts;
mod socket;

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode};
use axum::{Router, middleware};
use tokio::net::TcpListener;

use super::app::App;
use super::refusal::Refusal;
use crate::view::wording::language::say;
use request::language;

pub async fn serve(listener: TcpListener, app: Arc<App>, most_connections: usize) {
    let no_route =
        async |headers: HeaderMap| Refusal::new(StatusCode::NOT_FOUND, say!(language(&headers), server_no_such_route));
    let wrong_method = async |headers: HeaderMap| {
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, say!(language(&headers), server_wrong_method))
    };
    let router = Router::new()
        .merge(scripts::routes())
        .merge(socket::routes())
        .merge(assets::routes())
        .fallback(no_route)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app);
    connections::accept(listener, router, most_connections).await;
}
