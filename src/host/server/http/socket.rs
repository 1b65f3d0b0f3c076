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

use super::assets::SITE;
use super::guard;
use super::request::{Call, Visit, is_token};
use crate::host::files;
use crate::host::server::app::App;
use crate::host::server::clients::Resource;
use crate::host::server::refusal::Refusal;
use crate::host::server::rooms::{Letters, LiveRoom, RoomName, Visitor};
use crate::host::server::work::{self, Lane};
use crate::host::server::{boards, limits};
use crate::play::room::{self, Caller, Digest, NewRoom};
use crate::view::hub::{Peer, PeerId};
use crate::view::page::{self, Folder, Hello, Letter, Message, Reach, Reply, Request};
use crate::view::review::record;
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
    Extension(call): Extension<Arc<Call>>,
    visitor: Visitor,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let reached = guard::host(&headers).map(String::from);
    let upgrade = upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    upgrade.read_buffer_size(512).write_buffer_size(0).on_upgrade(async move |socket| {
        let mut page = Connection { app, socket, visitor, reached, room: None };
        if let Err(Some(Refusal { refused, .. })) = page.converse().await {
            _ = page.send(Letter::Refused { id: None, refused }.json()).await;
        }
        _ = page.socket.close().await;
        if let Some((visit, _, letters)) = page.room {
            drop((letters, page.socket));
            visit.app.rooms.nudge(&visit.room).await;
        }
        drop(call);
    })
}

/// Why a connection ends, if the page is to be told.
type Ending = Option<Refusal>;

struct Connection {
    app: Arc<App>,
    socket: WebSocket,
    visitor: Visitor,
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
        let app = self.app.clone();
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
                () = app.stopping() => break,
                _ = beats.tick() => {
                    missed += 1;
                    self.socket.feed(Frame::Ping(Default::default())).await.or(Err(None))?;
                    self.send(String::new()).await?;
                }
            }
        }
        Ok(())
    }

    async fn enter(&mut self, Hello { room, token, code, language }: Hello) -> Result<(), Refusal> {
        self.visitor.language = language.as_deref().and_then(Language::named).unwrap_or(self.visitor.language);
        self.visitor.token = token.filter(is_token).map(Digest::of);
        let Some(room) = room else { return Ok(()) };
        let room = RoomName::parse(&room).ok_or_else(|| Refusal::no_such_room(self.visitor.language))?;
        let links = self.app.site.links(room.as_str(), self.reached.as_deref());
        let visit = Visit { app: self.app.clone(), room, visitor: self.visitor.clone() };
        let entered = visit.enter(code, |live, caller, language| {
            live.connect(caller, language, Peer::page(language, caller.token.clone(), links))
        });
        let (id, letters) = entered.await?;
        self.room = Some((visit, id, letters));
        Ok(())
    }

    /// A room gets its messages in order, and answers them among its other letters.
    async fn take(&mut self, message: Message, errands: &mut JoinSet<String>) -> Result<(), Ending> {
        let (id, client) = (message.id.clone(), &self.visitor.client);
        // A page that talks too much is listened to more slowly, and so loses nothing that it says.
        client.charge(Resource::Attention, limits::LEAST_ATTENTION);
        if let Some(debt) = Some(client.debt(Resource::Attention)).filter(|debt| !debt.is_zero()) {
            tokio::time::sleep(debt.min(BEAT)).await;
        }
        let is_errand = matches!(
            message.request,
            Request::Welcome | Request::Record | Request::MakeRoom { .. } | Request::Editor { .. }
        );
        let Some(&(ref visit, peer, _)) = self.room.as_ref().filter(|_| !is_errand) else {
            let errand = errand(self.app.clone(), self.visitor.clone(), self.reached.clone(), message.request);
            errands.spawn(async move { Letter::answering(&id, errand.await.map_err(|why| why.refused)) });
            return Ok(());
        };
        let taken = self.app.rooms.visit(&visit.room, &visit.visitor, move |live: &mut LiveRoom, caller: &Caller| {
            live.hub.receive(peer, message, caller.now);
            Ok(())
        });
        if let Err(why) = taken.await { self.send(Letter::answering(&id, Err(why.refused))).await } else { Ok(()) }
    }

    /// What cannot be read comes from the page of another release.
    fn parse<T: serde::de::DeserializeOwned>(&self, text: &str) -> Result<T, Refusal> {
        serde_json::from_str(text)
            .map_err(|_| Refusal::new(StatusCode::NOT_FOUND, say!(self.visitor.language, server_page_is_outdated)))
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

async fn errand(app: Arc<App>, visitor: Visitor, reached: Option<String>, request: Request) -> Result<Reply, Refusal> {
    let (language, shows_folder) = (visitor.language, app.site.shows_folder());
    let refused = |why| Refusal::of_room(language, why);
    match request {
        Request::Welcome => {
            let shared_url = app.site.shared_urls(reached.as_deref()).into_iter().next();
            let folder = if shows_folder { boards::folder(&visitor).await? } else { Folder::new() };
            Ok(page::welcome(
                language,
                &folder,
                Reach { shared_url, site: app.has_site.then_some(SITE), is_public: !shows_folder },
            ))
        }
        Request::Record if shows_folder => {
            let language = language.on_page();
            let read = move || record::sheet(language, &files::saves::tallies(language));
            let sheet = work::run(visitor.client.clone(), Lane::Reading, read).await;
            Ok(Reply::Sheet { sheet: sheet.ok_or_else(|| Refusal::interrupted(language))? })
        }
        Request::Editor { job } => boards::edit(visitor, job, shows_folder).await,
        Request::MakeRoom { token, name, edition, real_dice } => {
            let token = Some(token).filter(is_token).ok_or_else(|| refused(room::Refusal::NoSeat))?;
            let draft =
                work::run(visitor.client.clone(), Lane::Reading, move || page::draft(language, edition, real_dice));
            let draft = draft.await.ok_or_else(|| Refusal::interrupted(language))?.map_err(refused)?;
            let made = app.rooms.create(&visitor, &token, NewRoom { host: name, draft, turn_seconds: None }).await?;
            Ok(Reply::Room { room: made.as_str().to_owned() })
        }
        _ => Err(Refusal::no_such_room(language)),
    }
}
