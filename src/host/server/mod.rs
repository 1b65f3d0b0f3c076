//! `pasa serve`: rooms in which browsers play. `docs/server.md` describes the routes, the limits and what is stored.
//!
//! A message passes through [`http`] and finds its room among the [`rooms`], whose [hub](crate::view::hub) does the rest.

mod address;
mod app;
mod boards;
mod clients;
mod http;
mod limits;
mod metrics;
mod refusal;
mod rooms;
mod stop;
mod work;

pub use address::{Exposure, PublicUrl, Site};
pub use http::{SiteFiles, is_healthy};
pub use rooms::RoomFolder;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::files::{folder, journal_file};
use app::App;
use clients::Clients;
use limits::Capacity;
use rooms::Rooms;
use stop::Stop;

/// Rooms wait for the disk on threads of their own, so that one slow write holds up no other room.
const DISK_THREADS: usize = 48;
const WAITING_CONNECTIONS: u32 = 1024;
/// Together they are within the ten seconds that a container is given to stop.
const FOR_STORING: Duration = Duration::from_secs(7);
const FOR_FAREWELLS: Duration = Duration::from_secs(1);

pub enum StartError {
    Listen(io::Error),
    Folder(io::Error),
}

/// A server that has its port, and is yet to answer.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    stop: Stop,
    files: Option<SiteFiles>,
    app: Arc<App>,
}

impl Server {
    /// Port 0 is any free one. `files` are the site's, if it is to serve that too.
    pub fn bind(exposure: Exposure, files: Option<SiteFiles>) -> Result<Self, StartError> {
        let (capacity, is_public) = (Capacity::claim(), exposure.is_public());
        let rooms = Rooms::new(&folder::home(), capacity.rooms, is_public).map_err(StartError::Folder)?;
        let listen = || {
            let runtime =
                runtime::Builder::new_multi_thread().max_blocking_threads(DISK_THREADS).enable_all().build()?;
            let (listener, stop) =
                runtime.block_on(async { io::Result::Ok((listen(exposure.listens_at())?, Stop::new()?)) })?;
            let app = App {
                rooms,
                clients: Clients::new(is_public, exposure.proxies),
                site: Site::new(Exposure { port: listener.local_addr()?.port(), ..exposure }),
                has_site: files.is_some(),
                places: Semaphore::new(capacity.connections).into(),
                most_connections: capacity.connections,
                is_stopping: watch::Sender::new(false),
            };
            Ok(Self { runtime, listener, stop, files, app: app.into() })
        };
        listen().map_err(StartError::Listen)
    }

    pub fn site(&self) -> &Site {
        &self.app.site
    }

    pub fn has_rooms(&self) -> bool {
        self.app.rooms.stored() > 0
    }

    /// Answers until the process is asked to stop. Then it finishes what it is storing, and closes its sockets.
    pub fn run(self) {
        let Self { runtime, listener, stop, files, app } = self;
        runtime.spawn(keep_house(app.clone()));
        let accepting = runtime.spawn(http::serve(listener, app.clone(), files));
        runtime.block_on(stop.asked());
        accepting.abort();
        journal_file::verify_all().iter().for_each(|(location, notice)| rooms::report(location, notice));
        runtime.block_on(async {
            _ = timeout(FOR_STORING, app.rooms.close()).await;
            app.is_stopping.send_replace(true);
            _ = timeout(FOR_FAREWELLS, app.places.acquire_many(app.most_connections as u32)).await;
        });
        runtime.shutdown_timeout(FOR_FAREWELLS);
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart takes the port back at once. On Windows it does so anyway, and this would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

/// A public server also logs its figures once a minute, unless they are as they were.
async fn keep_house(app: Arc<App>) {
    const INTERVAL: Duration = Duration::from_secs(10);
    const ROUNDS_A_MINUTE: u64 = 6;
    let mut logged = None;
    for round in 0_u64.. {
        let is_due = round % ROUNDS_A_MINUTE == 0 && app.site.exposure.is_public();
        if let Some(figures) = is_due.then(|| app.figures()).filter(|figures| logged.as_ref() != Some(figures)) {
            _ = writeln!(io::stderr(), "{:.0} {}", jiff::Timestamp::now(), logged.insert(figures).line());
        }
        let app = app.clone();
        let chores = move || {
            app.site.look_again();
            app.rooms.put_away_idle(Instant::now());
            app.clients.forget_idle(Instant::now());
            let hours = if app.rooms.stored() > limits::ROOMS_KEPT { 1 } else { 24 };
            if round % (hours * 60 * ROUNDS_A_MINUTE) == 0 {
                app.rooms.tidy();
            }
        };
        _ = tokio::task::spawn_blocking(chores).await;
        tokio::time::sleep(INTERVAL).await;
    }
}
