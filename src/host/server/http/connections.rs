//! Accepts connections, as many as there are files for, and drops those that stall.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

use crate::host::server::app::App;
use crate::host::server::clients::Client;
use crate::host::server::limits;
use crate::host::server::metrics::OVER_A_LIMIT;
use crate::view::wording::language::{Language, say};

/// How many can be in the middle of being turned away.
const REFUSALS_AT_ONCE: usize = 8;
const MOMENT: Duration = Duration::from_millis(100);

/// An open connection. Each of its requests holds it, so that a WebSocket can keep it.
pub struct Place {
    pub peer: IpAddr,
    /// Its place among the server's connections, and among its client's, unless it is a proxy's.
    _held: (OwnedSemaphorePermit, Option<(Arc<Client>, OwnedSemaphorePermit)>),
}

impl Place {
    fn find(app: &App, peer: IpAddr) -> Option<Self> {
        let own = match app.clients.at(peer) {
            Some(client) => Some((client.clone(), client.connect()?)),
            None => None,
        };
        Some(Self { peer, _held: (app.places.clone().try_acquire_owned().ok()?, own) })
    }
}

pub async fn accept(listener: TcpListener, router: Router, app: Arc<App>) {
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The whole system may be out of files, and trying again at once would spin.
            sleep(MOMENT).await;
            continue;
        };
        if !app.site.answers(peer.ip()) {
            continue;
        }
        if let Some(place) = Place::find(&app, peer.ip()) {
            tokio::spawn(converse(stream, router.clone(), place.into()));
            continue;
        }
        OVER_A_LIMIT.add();
        // While there are places, waiting to refuse one client would keep all the others out.
        let turn = match app.places.available_permits() {
            0 => refusals.clone().acquire_owned().await.ok(),
            _ => refusals.clone().try_acquire_owned().ok(),
        };
        if let Some(turn) = turn {
            tokio::spawn(async move { (timeout(MOMENT, turn_away(stream)).await, turn) });
        }
    }
}

async fn converse(stream: TcpStream, router: Router, place: Arc<Place>) {
    _ = stream.set_nodelay(true);
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(limits::IDLE_CONNECTION));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(place.clone());
        router.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::IDLE_CONNECTION)
        .max_header_size(limits::HEADER_BYTES)
        .max_buf_size(2 * limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let is_sound = (&mut connection).await.err().is_none_or(|error| error.is_parse());
    if let Some(parts) = connection.into_parts().filter(|_| is_sound) {
        _ = timeout(10 * MOMENT, drain(parts.io.into_inner())).await;
    }
}

async fn turn_away(mut stream: TcpStream) -> std::io::Result<()> {
    // The request is not read, so its language is not known.
    let body = json!({"message": say!(Language::ENGLISH, server_too_many_connections)}).to_string();
    let head =
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nretry-after: 1\r\nconnection: close";
    stream.write_all(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
    stream.shutdown().await?;
    drain(stream).await
}

/// Closing with part of a request unread would reset the connection, and the sender might never see the refusal.
async fn drain(mut stream: impl tokio::io::AsyncRead + Unpin) -> std::io::Result<()> {
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::routing::get;
    use futures_util::stream;
    use tokio::time::Instant;

    use super::*;

    /// How long, by a clock that skips every wait, the server bears with a client who sends this and then stalls.
    async fn patience_after(sent: &str) -> Duration {
        let endless = async || Body::from_stream(stream::repeat_with(|| std::io::Result::Ok(vec![0; 1 << 16])));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        std::io::Write::write_all(&mut client, sent.as_bytes()).unwrap();
        let (stream, start) = (listener.accept().await.unwrap().0, Instant::now());
        let held = Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap();
        let place = Place { peer: [127, 0, 0, 1].into(), _held: (held, None) };
        let conversation = converse(stream, Router::new().route("/endless", get(endless)), place.into());
        _ = timeout(100 * limits::IDLE_CONNECTION, conversation).await;
        start.elapsed()
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_that_stalls_is_dropped() {
        for sent in ["", "GET / HTT", "GET / HTTP/1.1\r\n\r\n", "GET /endless HTTP/1.1\r\n\r\n"] {
            let patience = patience_after(sent).await;
            assert!(
                (limits::IDLE_CONNECTION..100 * limits::IDLE_CONNECTION).contains(&patience),
                "{sent:?}: {patience:?}"
            );
        }
    }
}
