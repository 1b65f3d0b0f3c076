//! `pasa serve`: rooms in which browsers play. `docs/server.md` describes the routes, the limits and what is stored.
//!
//! A message passes through [`http`] and finds its room among the [`rooms`], whose [hub](crate::view::hub) does the rest.

mod address;
mod app;
mod boards;
mod http;
mod limits;
mod refusal;
mod rooms;
mod stop;

pub use address::{PublicUrl, Site};
pub use rooms::RoomFolder;

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Runtime};

use super::files::{folder, journal_file};
use app::App;
use boards::Workbench;
use limits::Capacity;
use rooms::Rooms;
use stop::Stop;

/// Rooms wait for the disk on threads of their own, so that one slow write holds up no other room.
const DISK_THREADS: usize = 48;
const WAITING_CONNECTIONS: u32 = 1024;

pub enum StartError {
    Listen(io::Error),
    Folder(io::Error),
}

/// A server that has its port, and is yet to answer.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    stop: Stop,
    capacity: Capacity,
    app: Arc<App>,
}

impl Server {
    /// Listens on loopback alone, unless `lan`. Port 0 is any free one.
    pub fn bind(port: u16, lan: bool, public_url: Option<PublicUrl>) -> Result<Self, StartError> {
        let capacity = Capacity::claim();
        let rooms = Rooms::new(&folder::home(), capacity.rooms).map_err(StartError::Folder)?;
        let listen = || {
            let runtime =
                runtime::Builder::new_multi_thread().max_blocking_threads(DISK_THREADS).enable_all().build()?;
            let (listener, stop) = runtime.block_on(async { io::Result::Ok((listen(port, lan)?, Stop::new()?)) })?;
            let site = Site::new(listener.local_addr()?.port(), lan, public_url);
            Ok(Self {
                runtime,
                listener,
                stop,
                capacity,
                app: Arc::new(App { site, rooms, workbench: Workbench::new() }),
            })
        };
        listen().map_err(StartError::Listen)
    }

    pub fn site(&self) -> &Site {
        &self.app.site
    }

    pub fn has_rooms(&self) -> bool {
        self.app.rooms.stored() > 0
    }

    /// Answers until the process is asked to stop. Every change is on disk already, unless a file has been meddled with.
    pub fn run(self) {
        let Self { runtime, listener, stop, capacity, app } = self;
        runtime.spawn(keep_house(app.clone()));
        runtime.spawn(http::serve(listener, app, capacity.connections));
        runtime.block_on(stop.asked());
        journal_file::verify_all().iter().for_each(|(location, notice)| rooms::report(location, notice));
        runtime.shutdown_timeout(Duration::from_secs(1));
    }
}

fn listen(port: u16, lan: bool) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // A restart takes the port back at once. On Windows it does so anyway, and this would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port).into())?;
    socket.listen(WAITING_CONNECTIONS)
}

async fn keep_house(app: Arc<App>) {
    const INTERVAL: Duration = Duration::from_secs(10);
    const ROUNDS_AN_HOUR: u64 = 360;
    for round in 0_u64.. {
        let app = app.clone();
        let chores = move || {
            app.site.look_again();
            app.rooms.put_away_idle(Instant::now());
            let hours = if app.rooms.stored() > limits::ROOMS_KEPT { 1 } else { 24 };
            if round % (hours * ROUNDS_AN_HOUR) == 0 {
                app.rooms.tidy();
            }
        };
        _ = tokio::task::spawn_blocking(chores).await;
        tokio::time::sleep(INTERVAL).await;
    }
}
