//! How `pasa serve` bears 500 rooms on loopback: `cargo bench --bench load`. `docs/server.md` has the figures.
//!
//! Each room has four players of Business, connected as the page connects them, and makes a move a second. A move's
//! delay runs from when it was due until the last of the four has it, so a server that falls behind cannot hide that.

mod connection;

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use connection::Connection;

const ROOMS: u32 = 500;
const NAMES: [&str; 4] = ["Asha", "Ravi", "Meera", "Tara"];
const SECONDS: u32 = 60;
const SECOND: Duration = Duration::from_secs(1);
const LOST_AFTER: Duration = Duration::from_secs(10);

const WANTED_DELAY: Duration = Duration::from_millis(50);
const WANTED_MIB: f64 = 150.0;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Player {
    token: String,
    requests: Connection,
    events: Connection,
}

struct Room {
    name: String,
    players: Vec<Player>,
    /// As the last update showed it.
    view: Value,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<ExitCode> {
    allow_many_files()?;
    // Under the build folder, since the system's temporary one may be in memory, where a sync is free.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_pasa"));
    let mut server =
        Server(command.args(["serve", "--port", "0"]).env("PASA_HOME", home.path()).stdout(Stdio::piped()).spawn()?);
    let mut address = String::new();
    BufReader::new(server.0.stdout.take().expect("it is piped")).read_line(&mut address)?;
    let address = address.trim().trim_start_matches("http://");

    let mut rooms = Vec::new();
    for _ in 0..ROOMS {
        rooms.push(Room::open(address).await?);
    }
    let start = Instant::now();
    let games: JoinSet<_> =
        rooms.into_iter().zip(0..).map(|(room, index)| room.play(start + SECOND * index / ROOMS)).collect();
    let delays = games.join_all().await.concat();
    Ok(report(delays, peak_mib(server.0.id())))
}

impl Room {
    async fn open(address: &str) -> io::Result<Self> {
        let mut host = Connection::open(address).await?;
        // With this much, no one goes bankrupt before the time is up.
        let wanted =
            json!({"game": "business", "name": NAMES[0], "rules": {"entry_throw": 2, "starting_cash": 100_000}});
        let mut seats = vec![host.post("/api/rooms", "", &wanted).await?];
        let name = text(&seats[0]["room"]);
        for guest in &NAMES[1..] {
            seats.push(host.post(&format!("/api/rooms/{name}/seats"), "", &json!({"name": guest})).await?);
        }
        host.post(&format!("/api/rooms/{name}/start"), &text(&seats[0]["token"]), &json!({})).await?;

        let (mut players, mut update) = (Vec::new(), String::new());
        for token in seats.iter().map(|seat| text(&seat["token"])) {
            let mut events = Connection::open(address).await?;
            events.send(&format!("GET /api/page/{name}/updates"), &token, "").await?;
            update = events.next_update().await?;
            players.push(Player { token, requests: Connection::open(address).await?, events });
        }
        Ok(Self { name, players, view: view_in(&update)? })
    }

    /// The delay of each move. After a failure, the room's other moves are lost.
    async fn play(mut self, start: Instant) -> Vec<Duration> {
        let mut delays = Vec::new();
        for second in 0..SECONDS {
            let turn = self.second(start + SECOND * second, second as usize % NAMES.len());
            match timeout(LOST_AFTER, turn).await.unwrap_or_else(|late| Err(late.into())) {
                Ok(delay) => delays.push(delay),
                Err(error) => {
                    eprintln!("a room failed in second {second}: {error}");
                    break;
                }
            }
        }
        delays
    }

    /// One move, and then one player's page calls in, as each does every four seconds.
    async fn second(&mut self, due: Instant, caller: usize) -> io::Result<Duration> {
        sleep_until(due).await;
        let (step, decision) = (self.view["step"].as_u64().unwrap_or_default(), &self.view["game"]["decision"]);
        let seat = decision["seat"].as_u64().ok_or_else(|| io::Error::other("the game is over"))? as usize;
        let answer = json!({"type": "answer", "step": step, "answer": decision["choices"][0]["answer"]}).to_string();
        let mover = &mut self.players[seat];
        mover.requests.send(&format!("POST /api/page/{}", self.name), &mover.token, &answer).await?;
        let is_of = |update: &str, step| update.starts_with(&format!(r#"{{"room":{{"step":{step},"#));
        let mut update = String::new();
        for player in &mut self.players {
            update = player.events.next_update().await?;
            // Those who waited long for the other rooms to open were away, and their return is an update too.
            while is_of(&update, step) {
                update = player.events.next_update().await?;
            }
            if !is_of(&update, step + 1) {
                return Err(io::Error::other("a step was skipped"));
            }
        }
        let delay = due.elapsed();
        self.players[seat].requests.reply().await?;
        self.view = view_in(&update)?;

        sleep_until(due + SECOND / 2).await;
        let Player { token, requests, .. } = &mut self.players[caller];
        requests.post(&format!("/api/page/{}", self.name), token, &json!({"type": "presence"})).await?;
        Ok(delay)
    }
}

fn view_in(update: &str) -> io::Result<Value> {
    Ok(serde_json::from_str::<Value>(update)?["room"].take())
}

fn report(mut delays: Vec<Duration>, memory: Option<f64>) -> ExitCode {
    delays.sort();
    let lost = (ROOMS * SECONDS) as usize - delays.len();
    let within = |percent: usize| {
        delays.get((delays.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(LOST_AFTER)
    };
    println!("{ROOMS} rooms of {} players, a move a second in each, for {SECONDS} s", NAMES.len());
    println!("moves: {} delivered, {lost} lost", delays.len());
    println!(
        "until every player has a move: median {:.1?}, 99% {:.1?}, longest {:.1?}",
        within(50),
        within(99),
        within(100)
    );
    println!(
        "the server's peak memory: {}",
        memory.map_or("not measured on this system".into(), |mib| format!("{mib:.0} MiB"))
    );

    let is_met = lost == 0 && within(99) <= WANTED_DELAY && memory.is_none_or(|mib| mib < WANTED_MIB);
    println!(
        "none lost, 99% within {WANTED_DELAY:?}, under {WANTED_MIB} MiB: {}",
        if is_met { "met" } else { "NOT MET" }
    );
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Only Linux tells.
fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

fn allow_many_files() -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let needed = u64::from(ROOMS) * 2 * NAMES.len() as u64 + 100;
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.current.map(|current| current.max(needed)), ..limit })?;
    }
    Ok(())
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
