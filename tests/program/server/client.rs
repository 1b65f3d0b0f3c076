//! A running `pasa serve`, and just enough HTTP to send it anything.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Sandbox;

/// Only so that a fault fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    pub sandbox: Sandbox,
    pub child: Child,
    pub port: u16,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

/// A room, with the token of each person in the order of their joining.
pub struct Room {
    pub name: String,
    pub tokens: Vec<String>,
}

pub struct Events(BufReader<TcpStream>);

impl Server {
    pub fn start() -> Self {
        Self::with("")
    }

    pub fn with(flags: &str) -> Self {
        let sandbox = Sandbox::new();
        let command = sandbox.command(&format!("serve --port 0 {flags}"));
        Self::of(sandbox, command)
    }

    pub fn of(sandbox: Sandbox, command: Command) -> Self {
        let (child, port) = launch(command);
        Self { sandbox, child, port }
    }

    /// Kills the server as a crash would, lets `meanwhile` at its files, and starts it again.
    pub fn restart(&mut self, meanwhile: impl FnOnce(&Self)) {
        self.kill();
        meanwhile(self);
        (self.child, self.port) = launch(self.sandbox.command("serve --port 0"));
    }

    fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends `request`, such as `GET /`, with its own `Host` unless `headers` has one.
    fn open(&self, request: &str, headers: &[String], body: &[u8]) -> (Reply, BufReader<TcpStream>) {
        let lacks = |name| !headers.iter().any(|header| header.starts_with(name));
        let usual = [
            Some("Connection: close".to_owned()),
            lacks("Host").then(|| format!("Host: 127.0.0.1:{}", self.port)),
            lacks("Transfer-Encoding").then(|| format!("Content-Length: {}", body.len())),
        ];
        let headers: String = usual.iter().flatten().chain(headers).map(|header| format!("{header}\r\n")).collect();
        let mut stream = BufReader::new(self.connect());
        stream
            .get_mut()
            .write_all(&[format!("{request} HTTP/1.1\r\n{headers}\r\n").as_bytes(), body].concat())
            .unwrap();
        let mut head = String::new();
        while stream.read_line(&mut head).unwrap() > "\r\n".len() {}
        let status = head.split(' ').nth(1).expect("a reply").parse().unwrap();
        (Reply { status, head: head.to_lowercase(), body: String::new() }, stream)
    }

    pub fn send(&self, request: &str, headers: &[String], body: impl AsRef<[u8]>) -> Reply {
        let (mut reply, mut stream) = self.open(request, headers, body.as_ref());
        stream.read_to_string(&mut reply.body).unwrap();
        reply
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "")
    }

    /// An empty `token` is none.
    pub fn post(&self, path: &str, token: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &bearer(token), body.to_string())
    }

    /// A lobby of these people. `wanted` has the game, and any board and rules.
    pub fn lobby(&self, mut wanted: Value, people: &[&str]) -> Room {
        wanted["name"] = people[0].into();
        let made = self.post("/api/rooms", "", wanted).json();
        let mut room = Room { name: text(&made["room"]), tokens: vec![text(&made["token"])] };
        for name in &people[1..] {
            room.tokens.push(text(&self.post(&room.path("/seats"), "", json!({"name": name})).json()["token"]));
        }
        room
    }

    pub fn begin(&self, room: Room) -> Room {
        self.post(&room.path("/start"), room.host(), json!({})).json();
        room
    }

    /// Asha and Ravi, at their first question.
    pub fn game(&self, game: &str) -> Room {
        self.begin(self.lobby(json!({"game": game}), &["Asha", "Ravi"]))
    }

    /// Swaps the game that has just started for the one that these arguments of `pasa` start, and so fixes its dice.
    pub fn rig(&mut self, room: &Room, game: &str) {
        self.restart(|server| {
            server.sandbox.text(&format!("{game} --save rigged.pasa"), "");
            std::fs::rename(server.sandbox.path("rigged.pasa"), server.save(room)).unwrap();
        });
    }

    pub fn look(&self, room: &Room) -> Value {
        self.get(&room.path("")).json()
    }

    /// Answers at the room's latest step.
    pub fn answer(&self, room: &Room, person: usize, answer: &str) -> Reply {
        self.answer_at(room, person, &self.look(room)["step"], answer)
    }

    pub fn answer_at(&self, room: &Room, person: usize, step: &Value, answer: &str) -> Reply {
        self.post(&room.path("/answers"), &room.tokens[person], json!({"step": step, "answer": answer}))
    }

    /// The room once a person is asked, or the game is over.
    pub fn after_bots(&self, room: &Room) -> Value {
        let waits_for_bot = |view: &Value| asked(view).is_some_and(|seat| !view["seats"][seat]["bot"].is_null());
        let pause = Duration::from_millis(25);
        for _ in 0..PATIENCE.as_millis() / pause.as_millis() {
            match self.look(room) {
                view if waits_for_bot(&view) => std::thread::sleep(pause),
                view => return view,
            }
        }
        panic!("the bots do not move");
    }

    /// Gives the first option up to `moves` times, with people in the seats in which they joined.
    pub fn play(&self, room: &Room, moves: usize) -> Value {
        for _ in 0..moves {
            let view = self.after_bots(room);
            let Some(seat) = asked(&view) else { break };
            self.answer_at(room, seat, &view["step"], &text(&view["ask"]["options"][0])).json();
        }
        self.after_bots(room)
    }

    pub fn try_watch(&self, room: &Room, headers: &[String]) -> Result<Events, u16> {
        let (reply, stream) = self.open(&format!("GET {}", room.path("/events")), headers, b"");
        if reply.head.contains("content-type: text/event-stream") { Ok(Events(stream)) } else { Err(reply.status) }
    }

    pub fn watch(&self, room: &Room, seen: Option<u64>) -> Events {
        self.try_watch(room, &Vec::from_iter(seen.map(|step| format!("Last-Event-ID: {step}")))).unwrap()
    }

    pub fn log(&self, room: &Room) -> PathBuf {
        self.sandbox.path(&format!("home/rooms/{}.room", room.name))
    }

    pub fn save(&self, room: &Room) -> PathBuf {
        let log = std::fs::read_to_string(self.log(room)).unwrap();
        let last: Value = serde_json::from_str(log.lines().last().unwrap().rsplit_once(' ').unwrap().0).unwrap();
        self.sandbox.path("home/saves").join(text(&last["save"]))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(mut command: Command) -> (Child, u16) {
    let (mut child, mut address) = (command.spawn().unwrap(), String::new());
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
    (child, address.trim().strip_prefix("http://127.0.0.1:").expect("the address comes first").parse().unwrap())
}

impl Reply {
    /// The body of a success.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// The message of a refusal with this status.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.body);
        text(&serde_json::from_str::<Value>(&self.body).unwrap()["message"])
    }
}

impl Room {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.name)
    }

    pub fn host(&self) -> &str {
        &self.tokens[0]
    }
}

impl Events {
    /// The next message, whose id is checked to be its step. Each is one chunk, so the chunks' sizes can be skipped.
    pub fn next(&mut self) -> Value {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        let id: u64 = lines.find_map(|line| line.strip_prefix("id: ")?.parse().ok()).unwrap();
        let message: Value = serde_json::from_str(lines.next().unwrap().strip_prefix("data: ").unwrap()).unwrap();
        assert_eq!(message["step"], id);
        message
    }

    /// The stream's first line, after the size of its chunk.
    pub fn first_line(self) -> String {
        self.0.lines().nth(1).unwrap().unwrap()
    }

    /// The messages up to and with the step of `view`.
    pub fn until(&mut self, view: &Value) -> Vec<Value> {
        let mut messages = vec![self.next()];
        while messages[messages.len() - 1]["step"] != view["step"] {
            messages.push(self.next());
        }
        messages
    }
}

/// A token such as the page makes for itself.
pub fn device(name: &str) -> String {
    format!("{name:x<32}")
}

pub fn bearer(token: &str) -> Vec<String> {
    Vec::from_iter((!token.is_empty()).then(|| format!("Authorization: Bearer {token}")))
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

pub fn asked(view: &Value) -> Option<usize> {
    view["ask"]["player"].as_u64().map(|seat| seat as usize)
}

/// One key of each object in a list.
pub fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// The statuses, ascending, of `count` requests that set off together.
pub fn at_once(count: usize, request: impl Fn() -> Reply + Sync) -> Vec<u16> {
    let start = std::sync::Barrier::new(count);
    let mut statuses: Vec<_> = std::thread::scope(|scope| {
        let racers: Vec<_> = (0..count).map(|_| scope.spawn(|| (start.wait(), request().status).1)).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    });
    statuses.sort();
    statuses
}
