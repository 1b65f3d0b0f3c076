//! For whatever looks after the server. It is answered under any host name, since a probe knows none.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::sync::Mutex;

use crate::host::server::app::App;

/// Anyone can ask, so the disk is tried no more often than this.
const VERDICT_LASTS: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(5);

pub fn routes() -> Router<Arc<App>> {
    let unkept = [(header::CACHE_CONTROL, "no-store")];
    let metrics = async move |State(app): State<Arc<App>>| (unkept, app.figures().page());
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics))
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    static VERDICT: Mutex<Option<(Instant, bool)>> = Mutex::const_new(None);
    // A task of its own, so that a caller who hangs up cannot leave the disk to be tried again at once.
    let verdict = tokio::spawn(async move {
        let mut verdict = VERDICT.lock().await;
        if verdict.is_none_or(|(reached, _)| reached.elapsed() > VERDICT_LASTS) {
            let tried = tokio::task::spawn_blocking(move || app.rooms.folder.check_writable()).await;
            *verdict = Some((Instant::now(), matches!(tried, Ok(Ok(())))));
        }
        verdict.is_some_and(|(_, can_store)| can_store)
    });
    match verdict.await {
        Ok(true) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "moves cannot be stored\n"),
    }
}

/// Asks a running server, for an image that holds no other program to do so.
pub fn is_healthy(address: SocketAddr) -> io::Result<bool> {
    let (mut stream, mut status) = (TcpStream::connect_timeout(&address, PATIENCE)?, [0; 12]);
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    stream.read_exact(&mut status).map(|()| status.ends_with(b" 200"))
}
