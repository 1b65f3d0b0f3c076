//! A page's one WebSocket. It ships with the page, and may change with it.
//!
//! The page says [`Hello`], and then sends a [`Message`] at a time. It is sent lines, each a [`Letter`] or else empty.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::SinkExt;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, timeout};

use super::connections::Place;
use super::guard;
use super::request::{Visit, is_token, language};
use crate::host::server::app::App;
use crate::host::server::limits;
use crate::host::server::refusal::Refusal;
use crate::host::server::rooms::{Letters, RoomName};
use crate::play::room::{self, Digest};
use crate::view::hub::{Peer, PeerId};
use crate::view::page::{self, Hello, Letter, Message, Reply, Request};
use crate::view::wording::language::{Language, say};

/// Each side takes the other for gone after a few of these without a sign. It keeps proxies awake, too.
const BEAT: Duration = Duration::from_secs(4);
const BEATS_MISSED: u32 = 4;
/// A socket keeps a buffer as large as the largest frame that it has sent, so a line goes a packet at a time.
const PIECE_BYTES: usize = 1400;
/// How many requests that need no room are worked on for one page at once.
const ERRANDS: usize = 8;

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/api/page", get(upgrade))
}

async fn upgrade(
    State(app): State<Arc<App>>,
    Extension(place): Extension<Place>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (language, reached) = (language(&headers), guard::host(&headers).map(String::from));
    let upgrade = upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    upgrade.read_buffer_size(512).write_buffer_size(0).on_upgrade(async move |socket| {
        let mut page = Connection { app, socket, language, reached, room: None };
        if let Err(Some(Refusal { refused, .. })) = page.converse().await {
            _ = page.send(Letter::Refused { id: None, refused }.json()).await;
            _ = page.socket.close().await;
        }
        if let Some((visit, _, letters)) = page.room {
            drop(letters);
            visit.app.rooms.nudge(&visit.room).await;
        }
        drop(place);
    })
}

/// Why a connection ends, if the page is to be told.
type Ending = Option<Refusal>;

struct Connection {
    app: Arc<App>,
    socket: WebSocket,
    language: Language,
    /// The `Host` by which the page came.
    reached: Option<String>,
    room: Option<(Visit, PeerId, Letters)>,
}

impl Connection {
    async fn converse(&mut self) -> Result<(), Ending> {
        let Ok(Some(Ok(Frame::Text(hello)))) = timeout(limits::BODY_TIME, self.socket.recv()).await else {
            return Err(None);
        };
        self.enter(self.parse(&hello)?).await?;
        let (mut errands, mut beats, mut missed) = (JoinSet::new(), interval_at(Instant::now() + BEAT, BEAT), 0);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        while missed < BEATS_MISSED {
            let letter =
                async { if let Some((.., letters)) = &mut self.room { Some(letters.recv().await) } else { None } };
            tokio::select! {
                biased;
                Some(letter) = letter => self.send(letter.ok_or(None)?).await?,
                Some(Ok(letter)) = errands.join_next() => self.send(letter).await?,
                frame = self.socket.recv(), if errands.len() < ERRANDS => {
                    missed = 0;
                    if let Frame::Text(text) = frame.and_then(Result::ok).ok_or(None)? {
                        self.take(self.parse(&text)?, &mut errands).await?;
                    }
                }
                _ = beats.tick() => {
                    missed += 1;
                    self.socket.feed(Frame::Ping(Default::default())).await.or(Err(None))?;
                    self.send(String::new()).await?;
                }
            }
        }
        Ok(())
    }

    async fn enter(&mut self, Hello { room, token, language }: Hello) -> Result<(), Refusal> {
        self.language = language.as_deref().and_then(Language::named).unwrap_or(self.language);
        let Some(room) = room else { return Ok(()) };
        let room = RoomName::parse(&room).ok_or_else(|| Refusal::no_such_room(self.language))?;
        let (links, token) = (self.app.site.links(room.as_str(), self.reached.as_deref()), token.filter(is_token));
        let visit = Visit { app: self.app.clone(), room, language: self.language, token: token.map(Digest::of) };
        let (id, letters) = (visit.run(|live, caller, language| {
            live.connect(caller, language, Peer::page(language, caller.token.clone(), links))
        }))
        .await?;
        self.room = Some((visit, id, letters));
        Ok(())
    }

    /// A room gets its messages in order, and answers them among its other letters.
    async fn take(&mut self, message: Message, errands: &mut JoinSet<String>) -> Result<(), Ending> {
        let id = message.id.clone();
        let is_errand = matches!(message.request, Request::Welcome | Request::MakeRoom { .. } | Request::Editor { .. });
        let Some(&(ref visit, peer, _)) = self.room.as_ref().filter(|_| !is_errand) else {
            let errand = errand(self.app.clone(), self.language, self.reached.clone(), message.request);
            errands.spawn(async move { Letter::answering(&id, errand.await.map_err(|why| why.refused)) });
            return Ok(());
        };
        let taken = visit.run(move |live, caller, _| {
            live.hub.receive(peer, message, caller.now);
            Ok(())
        });
        if let Err(why) = taken.await { self.send(Letter::answering(&id, Err(why.refused))).await } else { Ok(()) }
    }

    /// What cannot be read comes from the page of another release.
    fn parse<T: serde::de::DeserializeOwned>(&self, text: &str) -> Result<T, Refusal> {
        serde_json::from_str(text)
            .map_err(|_| Refusal::new(StatusCode::NOT_FOUND, say!(self.language, server_page_is_outdated)))
    }

    async fn send(&mut self, letter: String) -> Result<(), Ending> {
        let line = letter + "\n";
        let mut rest = line.as_str();
        while !rest.is_empty() {
            let piece;
            (piece, rest) =
                (0..=PIECE_BYTES).rev().find_map(|end| rest.split_at_checked(end.min(rest.len()))).ok_or(None)?;
            self.socket.send(Frame::text(piece)).await.or(Err(None))?;
        }
        Ok(())
    }
}

async fn errand(
    app: Arc<App>,
    language: Language,
    reached: Option<String>,
    request: Request,
) -> Result<Reply, Refusal> {
    let refused = |why| Refusal::of_room(language, why);
    match request {
        Request::Welcome => {
            let shared_url = app.site.shared_urls(reached.as_deref()).into_iter().next();
            Ok(page::welcome(language, &app.workbench.folder(language).await?, shared_url))
        }
        Request::Editor { job } => app.workbench.run(language, job).await,
        Request::MakeRoom { token, name, edition, real_dice } => {
            let token = Some(token).filter(is_token).ok_or_else(|| refused(room::Refusal::NoSeat))?;
            let draft = page::draft(language, edition, real_dice).map_err(refused)?;
            Ok(Reply::Room { room: app.rooms.create(language, &token, name, draft).await?.as_str().to_owned() })
        }
        _ => Err(Refusal::no_such_room(language)),
    }
}
