//! A player's WebSocket, used as the page uses it.

use std::io;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub struct Page(WebSocketStream<MaybeTlsStream<TcpStream>>, u64);

impl Page {
    /// `client` is the address that a proxy would have seen.
    pub async fn open(address: &str, client: &str, room: Option<&str>, token: &str) -> io::Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        let mut request = format!("ws://{address}/api/page").into_client_request().map_err(io::Error::other)?;
        request.headers_mut().insert("x-forwarded-for", client.parse().map_err(io::Error::other)?);
        let opened = connect_async_with_config(request, Some(config), true).await;
        let mut page = Self(opened.map_err(io::Error::other)?.0, 0);
        page.write(json!({"room": room, "token": token})).await.map(|()| page)
    }

    pub async fn send(&mut self, request: Value) -> io::Result<()> {
        self.1 += 1;
        self.write(json!({"id": format!("{} {request}", self.1), "request": request})).await
    }

    /// Waits for the reply.
    pub async fn ask(&mut self, request: Value) -> io::Result<Value> {
        self.send(request).await?;
        Ok(serde_json::from_str::<Value>(&self.next(r#"{"type":"reply""#).await?)?["reply"].take())
    }

    /// The text of the update for a step.
    pub async fn update(&mut self, step: u64) -> io::Result<String> {
        self.next(&format!(r#"{{"type":"update","room":{{"step":{step},"#)).await
    }

    async fn write(&mut self, message: Value) -> io::Result<()> {
        self.0.send(Message::text(message.to_string())).await.map_err(io::Error::other)
    }

    /// The next line that has this beginning. A refusal is an error.
    async fn next(&mut self, beginning: &str) -> io::Result<String> {
        let mut line = String::new();
        loop {
            let frame = self.0.next().await.ok_or(io::ErrorKind::UnexpectedEof)?.map_err(io::Error::other)?;
            line += if let Message::Text(piece) = &frame { piece } else { "" };
            match line.ends_with('\n') {
                true if line.starts_with(beginning) => return Ok(line),
                true if line.starts_with(r#"{"type":"refused""#) => return Err(io::Error::other(line)),
                true => line.clear(),
                false => {}
            }
        }
    }
}
