//! The server: the web page, the rooms and the leaderboard.
//!
//! ```
//! use carom_race::server::{Config, Server};
//!
//! let folder = tempfile::tempdir()?;
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?, folder.path()))?;
//! assert_ne!(server.address().port(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod admin;
mod archive;
mod config;
mod directory;
mod gate;
mod ghosts;
mod heat;
mod hub;
mod leaderboards;
mod listen;
mod lock;
mod metrics;
mod names;
mod origin;
mod page;
mod page_file;
mod phase;
mod refusal;
mod room;
mod rooms;
mod routes;
mod seats;
mod socket;
mod status;
mod store;
mod uploads;

use std::{io, net::SocketAddr, sync::Arc, thread, time::Duration};

use tokio::{
    net::TcpSocket,
    runtime,
    sync::watch,
    time::{sleep, timeout},
};

pub use admin::{Admin, Filter, Stored};
pub use config::{Config, Limits};
pub use page_file::PageFile;
pub use store::url::DatabaseUrl;

use hub::Hub;
use phase::{Phase, reach};

/// How long requests and goodbyes may take once the server is told to stop.
const SHUTDOWN_TIME: Duration = Duration::from_secs(3);
/// How long the games of the last races may then take to reach the database.
const STORING_TIME: Duration = Duration::from_secs(20);
const BACKLOG: u32 = 2048;

/// A running server, on threads of its own.
///
/// Dropping it tells every client, stores the games as they stand, finishes the requests in hand
/// and closes the database.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    phase: watch::Sender<Phase>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Server {
    /// Opens the database and starts to listen.
    ///
    /// # Errors
    /// If the address cannot be had, or the database cannot be opened or is from a newer release.
    pub fn start(config: Config) -> io::Result<Self> {
        let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = bind(config.listen, &runtime).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot listen on {}: {error}", config.listen))
        })?;
        let address = listener.local_addr()?;
        let hub = Arc::new(Hub::open(config, runtime.handle())?);
        let phase = hub.phase.clone();
        let thread = thread::Builder::new().name("carom-server".into()).spawn(move || {
            runtime.block_on(async {
                tokio::join!(listen::accept_all(listener, &hub), stop_when_drained(&hub));
                let _ = timeout(SHUTDOWN_TIME, hub.phase.closed()).await;
                let _ = timeout(STORING_TIME, hub.archive.settled()).await;
            });
            drop(hub);
            runtime.shutdown_timeout(SHUTDOWN_TIME);
            tracing::info!("stopped");
        })?;
        Ok(Self { address, phase, thread: Some(thread) })
    }

    /// Where it listens, with the real port if it was given port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Takes no more rooms, closes each as soon as it has no race on, and stops after the last.
    pub fn drain(&self) {
        self.phase.send_modify(|phase| *phase = Phase::Draining.max(*phase));
    }

    /// Whether it has yet to stop, which it does by itself only after [`drain`](Self::drain).
    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.phase.send_replace(Phase::Stopping);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn bind(address: SocketAddr, runtime: &runtime::Runtime) -> io::Result<tokio::net::TcpListener> {
    let _context = runtime.enter();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn stop_when_drained(hub: &Hub) {
    reach(&mut hub.phase.subscribe(), Phase::Draining).await;
    while hub.rooms.count() > 0 && *hub.phase.borrow() == Phase::Draining {
        sleep(Duration::from_millis(20)).await;
    }
    hub.phase.send_replace(Phase::Stopping);
}
