//! How `pasa serve` bears 2,500 rooms on loopback: `cargo bench --bench load`. `docs/figures.md` has the figures.
//!
//! Each room has four players of Business, connected as the page connects them, and makes a move every five seconds,
//! while one more client [presses on every limit](hammer). Each room is a client of its own, as behind a proxy. A move's
//! delay runs from when it was due until the last of the four has it, so a server that falls behind cannot hide that.

mod hammer;
mod page;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout_at};

use page::Page;

const ROOMS: u32 = 2500;
const NAMES: [&str; 4] = ["Asha", "Ravi", "Meera", "Tara"];
const MOVES: u32 = 24;
const BETWEEN_MOVES: Duration = Duration::from_secs(5);
const FOR_ENTERING: Duration = Duration::from_secs(20);
const LOST_AFTER: Duration = Duration::from_secs(15);

const WANTED_DELAY: Duration = Duration::from_millis(50);
const WANTED_MIB: f64 = 400.0;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Room {
    pages: Vec<Page>,
    /// As the last update showed it.
    view: Value,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<ExitCode> {
    allow_many_files()?;
    // Under the build folder, since the system's temporary one may be in memory, where a sync is free.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_pasa"));
    let mut server = Server(
        command
            .args(["serve", "--port", "0", "--proxies", "1"])
            .env("PASA_HOME", home.path())
            .stdout(Stdio::piped())
            .spawn()?,
    );
    let mut address = String::new();
    BufReader::new(server.0.stdout.take().expect("it is piped")).read_line(&mut address)?;
    let address = address.trim().trim_start_matches("http://");

    let mut names = Vec::new();
    for room in 0..ROOMS {
        names.push(start_game(address, room).await?);
    }
    // A page has to be listened to from the moment that it is open, or the server takes it for gone.
    let (start, mut games) = (Instant::now() + FOR_ENTERING, JoinSet::new());
    for (name, room) in names.iter().zip(0..) {
        games.spawn(Room::enter(address, name, room).await?.play(start + BETWEEN_MOVES * room / ROOMS));
    }
    sleep_until(start).await;
    let (target, probe) = (address.to_owned(), home.path().join("probe"));
    let hammering = std::thread::spawn(move || hammer::press(&target, start + BETWEEN_MOVES * MOVES));
    let syncs = std::thread::spawn(move || bare_syncs(&probe));
    // No room is left before the last has played, so that every move meets the same load.
    let (delays, _rooms): (Vec<_>, Vec<_>) = games.join_all().await.into_iter().unzip();
    println!("the one client {}", hammering.join().expect("it does not panic")?);
    Ok(report(delays.concat(), syncs.join().expect("it does not panic")?, peak_mib(server.0.id())))
}

/// From the range that is set aside for benchmarks.
fn client(room: u32) -> String {
    format!("198.18.{}.{}", room / 256, room % 256)
}

fn token(room: u32, player: &str) -> String {
    format!("{room:032} {player}")
}

/// Gives the room's name.
async fn start_game(address: &str, room: u32) -> io::Result<String> {
    let [host, guests @ ..] = NAMES;
    let wanted = json!({"type": "make_room", "token": token(room, host), "name": host, "edition": "business/classic", "real_dice": false});
    let made = Page::open(address, &client(room), None, "").await?.ask(wanted).await?;
    let name = made["room"].as_str().unwrap_or_default();
    for guest in guests {
        Page::open(address, &client(room), Some(name), &token(room, guest))
            .await?
            .ask(json!({"type": "join", "name": guest}))
            .await?;
    }
    let mut host = Page::open(address, &client(room), Some(name), &token(room, host)).await?;
    // With this much, no one goes bankrupt before the time is up.
    host.ask(json!({"type": "set", "fields": [["entry_throw", "2"], ["starting_cash", "100000"]]})).await?;
    host.ask(json!({"type": "start"})).await.map(|_| name.to_owned())
}

impl Room {
    async fn enter(address: &str, name: &str, room: u32) -> io::Result<Self> {
        /// Four have joined, the rules have been set, and the game has started.
        const STARTED: u64 = 6;
        let (mut pages, mut update) = (Vec::new(), String::new());
        for player in NAMES {
            let mut page = Page::open(address, &client(room), Some(name), &token(room, player)).await?;
            update = page.update(STARTED).await?;
            pages.push(page);
        }
        Ok(Self { pages, view: view_in(&update)? })
    }

    /// The delay of each move. After a failure, the room's other moves are lost.
    async fn play(mut self, start: Instant) -> (Vec<Duration>, Self) {
        let mut delays = Vec::new();
        for due in (0..MOVES).map(|made| start + BETWEEN_MOVES * made) {
            let made = timeout_at(due + LOST_AFTER, self.make_move(due)).await;
            match made.unwrap_or_else(|late| Err(late.into())) {
                Ok(delay) => delays.push(delay),
                Err(error) => {
                    eprintln!("a room failed after {} moves: {error}", delays.len());
                    break;
                }
            }
        }
        (delays, self)
    }

    async fn make_move(&mut self, due: Instant) -> io::Result<Duration> {
        while Instant::now() + BETWEEN_MOVES < due {
            tokio::time::sleep(BETWEEN_MOVES).await;
            for page in &mut self.pages {
                page.send(json!({"type": "attend", "is_in_view": true, "shown": 0})).await?;
            }
        }
        sleep_until(due).await;
        let (step, decision) = (self.view["step"].as_u64().unwrap_or_default(), &self.view["game"]["decision"]);
        let seat = decision["seat"].as_u64().ok_or_else(|| io::Error::other("the game is over"))? as usize;
        let answer =
            json!({"type": "tap", "step": step, "open": {"type": "question"}, "tap": {"type": "choice", "index": 0}});
        self.pages[seat].send(answer).await?;
        let mut update = String::new();
        for page in &mut self.pages {
            update = page.update(step + 1).await?;
        }
        let delay = due.elapsed();
        self.view = view_in(&update)?;
        Ok(delay)
    }
}

/// How long it takes to add a line to a file and sync it, fifty times a second while the rooms play.
fn bare_syncs(path: &Path) -> io::Result<Vec<Duration>> {
    let (mut file, start, mut times) = (File::create(path)?, Instant::now(), Vec::new());
    while start.elapsed() < BETWEEN_MOVES * MOVES {
        let began = Instant::now();
        file.write_all(&[b'.'; 100]).and_then(|()| file.sync_data())?;
        times.push(began.elapsed());
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(times)
}

fn view_in(update: &str) -> io::Result<Value> {
    Ok(serde_json::from_str::<Value>(update)?["room"].take())
}

fn report(delays: Vec<Duration>, syncs: Vec<Duration>, memory: Option<f64>) -> ExitCode {
    let lost = (ROOMS * MOVES) as usize - delays.len();
    println!("{ROOMS} rooms of {} players, {MOVES} moves in each, one every {BETWEEN_MOVES:?}", NAMES.len());
    println!("moves: {} delivered, {lost} lost", delays.len());
    let [delay, _] = [("until every player has a move", delays), ("a bare sync", syncs)].map(|(what, mut times)| {
        times.sort();
        let within = |percent: usize| times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied();
        let [median, most, longest] = [50, 99, 100].map(|percent| within(percent).unwrap_or(LOST_AFTER));
        println!("{what}: median {median:.1?}, 99% {most:.1?}, longest {longest:.1?}");
        most
    });
    println!(
        "the server's peak memory: {}",
        memory.map_or("not measured on this system".into(), |mib| format!("{mib:.0} MiB"))
    );
    let is_met = lost == 0 && delay <= WANTED_DELAY && memory.is_none_or(|mib| mib < WANTED_MIB);
    let verdict = if is_met { "met" } else { "NOT MET" };
    println!("none lost, 99% within {WANTED_DELAY:?}, under {WANTED_MIB} MiB: {verdict}");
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
        let needed = u64::from(ROOMS) * NAMES.len() as u64 + 500;
        let limit = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: limit.current.map(|current| current.max(needed)), ..limit })?;
    }
    Ok(())
}
