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

mod config;
mod gate;
mod ghosts;
mod heat;
mod listen;
mod page;
mod refusal;
mod room;
mod rooms;
mod routes;
mod seats;
mod socket;
mod store;

use std::{io, net::SocketAddr, sync::Arc, thread, time::Duration};

use tokio::{net::TcpSocket, runtime, sync::watch};

pub use config::{Config, Limits};
pub use page::PageFile;

/// How long requests and goodbyes may take once the server is told to stop.
const SHUTDOWN_TIME: Duration = Duration::from_secs(3);
const BACKLOG: u32 = 2048;

/// A running server, on threads of its own.
///
/// Dropping it tells every client, finishes the requests in hand and closes the database.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stopping: watch::Sender<bool>,
    thread: Option<thread::JoinHandle<()>>,
}

/// All that connections share.
struct Hub {
    config: Config,
    gate: gate::Gate,
    rooms: rooms::Rooms,
    uploads: ghosts::Uploads,
    store: store::Store,
    /// Every connection subscribes, so this also tells when the last one has ended.
    stopping: watch::Sender<bool>,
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
        let stopping = watch::Sender::new(false);
        let hub = Arc::new(Hub {
            gate: gate::Gate::new(&config.limits),
            rooms: rooms::Rooms::new(&config.limits),
            uploads: ghosts::Uploads::new(&config.limits),
            store: store::Store::open(&config.data, config.limits.storage_bytes)?,
            stopping: stopping.clone(),
            config,
        });
        let thread = thread::Builder::new().name("carom-server".into()).spawn(move || {
            runtime.block_on(async {
                listen::accept_all(listener, &hub).await;
                let _ = tokio::time::timeout(SHUTDOWN_TIME, hub.stopping.closed()).await;
            });
            drop(hub);
            runtime.shutdown_timeout(SHUTDOWN_TIME);
            tracing::info!("stopped");
        })?;
        Ok(Self { address, stopping, thread: Some(thread) })
    }

    /// Where it listens, with the real port if it was given port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopping.send_replace(true);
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

async fn stopped(stopping: &mut watch::Receiver<bool>) {
    let _ = stopping.wait_for(|&stopping| stopping).await;
}

/// No code here can panic halfway through a change, so a poisoned lock still holds sound data.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
