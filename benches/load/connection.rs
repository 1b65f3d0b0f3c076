//! As little of HTTP as will do, so that the load takes little from the server that shares its cores.

use std::io;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn open(address: &str) -> io::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    pub async fn send(&mut self, request: &str, token: &str, body: &str) -> io::Result<()> {
        let headers = format!("Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", body.len());
        self.0.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).await
    }

    pub async fn post(&mut self, path: &str, token: &str, body: &Value) -> io::Result<Value> {
        self.send(&format!("POST {path}"), token, &body.to_string()).await?;
        self.reply().await
    }

    /// A refusal is an error.
    pub async fn reply(&mut self) -> io::Result<Value> {
        let status = self.after("HTTP/1.1 ").await?;
        let mut body = vec![0; self.after("content-length: ").await?.parse().map_err(io::Error::other)?];
        self.after("\r").await?;
        self.0.read_exact(&mut body).await?;
        let body: Value = serde_json::from_slice(&body)?;
        if status.starts_with("200") { Ok(body) } else { Err(io::Error::other(format!("{status}: {body}"))) }
    }

    /// The text of the next update on a page's stream.
    pub async fn next_update(&mut self) -> io::Result<String> {
        self.after("data: ").await
    }

    /// The rest of the next line that has this beginning.
    async fn after(&mut self, beginning: &str) -> io::Result<String> {
        let mut line = String::new();
        while !line.starts_with(beginning) {
            line.clear();
            if self.0.read_line(&mut line).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        Ok(line[beginning.len()..].trim_end().to_owned())
    }
}
