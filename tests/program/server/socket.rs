//! A page's WebSocket, as a browser would use it.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::client::{Room, Server, text};

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    /// Those that came while an answer was awaited.
    updates: VecDeque<Value>,
}

/// A letter that answers a message.
#[derive(Debug, PartialEq)]
pub struct Answer(pub Value);

impl Server {
    /// A page that has yet to say hello; or else the status with which it was turned away.
    pub fn try_page(&self, host: &str, headers: &[(&str, &str)]) -> Result<Page, u16> {
        let request = ClientRequestBuilder::new(format!("ws://{host}/api/page").parse().unwrap());
        let request = headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Page { socket, updates: VecDeque::new() }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// For a browser that asks for these `languages`.
    pub fn page(&self, room: Option<&Room>, token: &str, languages: &str) -> Page {
        self.try_page("localhost", &[("Accept-Language", languages)]).unwrap().greeting(room, token)
    }

    pub fn updates(&self, room: &Room, token: &str, languages: &str) -> Page {
        self.page(Some(room), token, languages)
    }

    /// Makes one of the page's requests, from a page that is open only for that.
    pub fn ask(&self, room: &Room, token: &str, request: Value) -> Answer {
        self.updates(room, token, "en").ask(request)
    }

    /// The same for one that needs no room.
    pub fn ask_outside(&self, request: Value) -> Answer {
        self.page(None, "", "en").ask(request)
    }

    /// A request to claim a seat, with a new code from the host.
    pub fn claim(&self, room: &Room, seat: usize) -> Value {
        let links = self.ask(room, room.host(), json!({"type": "new_code", "seat": seat})).json();
        claim_by(&text(&links["links"][0]["url"]))
    }
}

pub fn claim_by(link: &str) -> Value {
    json!({"type": "claim", "code": link.split_once("#code=").unwrap().1, "beside": true})
}

impl Page {
    pub fn greeting(mut self, room: Option<&Room>, token: &str) -> Self {
        self.send(json!({"room": room.map(|room| &room.name), "token": token}));
        self
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn ask(&mut self, request: Value) -> Answer {
        static IDS: AtomicU64 = AtomicU64::new(0);
        self.ask_as(&IDS.fetch_add(1, Ordering::Relaxed).to_string(), request)
    }

    pub fn ask_as(&mut self, id: &str, request: Value) -> Answer {
        self.send(json!({"id": id, "request": request}));
        loop {
            match self.letter() {
                update if update["type"] == "update" => self.updates.push_back(update),
                answer => return Answer(answer),
            }
        }
    }

    pub fn update(&mut self) -> Value {
        self.updates.pop_front().unwrap_or_else(|| self.letter())
    }

    /// The next update of a later step, without those that only tell who is away.
    pub fn update_after(&mut self, step: &Value) -> Value {
        std::iter::repeat_with(|| self.update()).find(|update| update["room"]["step"] != *step).unwrap()
    }

    pub fn letter(&mut self) -> Value {
        let mut line = String::new();
        while line.trim().is_empty() || !line.ends_with('\n') {
            if let Message::Text(piece) = self.socket.read().unwrap() {
                line += &piece;
            }
        }
        serde_json::from_str(&line).unwrap()
    }
}

impl Answer {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.0["type"], "reply", "{}", self.0);
        self.0["reply"].clone()
    }

    /// The message of a refusal, which has to say this.
    #[track_caller]
    pub fn refused(&self, why: &str) -> String {
        let message = text(&self.0["refused"]["message"]);
        assert!(message.contains(why), "{message}");
        message
    }
}
