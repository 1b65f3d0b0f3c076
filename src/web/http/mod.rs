//! HTTP: connections in, calls to rooms out.

mod assets;
mod connections;
mod events;
mod guard;
mod page_routes;
mod request;
mod routes;

use std::sync::Arc;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::App;
use super::refusal::Refusal;
use crate::words::rooms as words;

type Reply = Result<Json<Value>, Refusal>;

pub async fn serve(listener: TcpListener, app: Arc<App>, most_connections: usize) {
    let router = Router::new()
        .merge(routes::promised())
        .merge(page_routes::for_the_page())
        .merge(assets::files())
        .fallback(async || Refusal::not_found(words::NO_SUCH_ROUTE))
        .method_not_allowed_fallback(async || Refusal::new(StatusCode::METHOD_NOT_ALLOWED, words::WRONG_METHOD))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app);
    connections::accept(listener, router, most_connections).await;
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(json!({"message": self.message}))).into_response();
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}
