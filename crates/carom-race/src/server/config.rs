//! How a server is set up.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use super::{page_file::PageFile, store::url::DatabaseUrl};

/// How a [`Server`](super::Server) is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen.
    pub listen: SocketAddr,
    /// The folder of the SQLite database, which is made if need be.
    pub data: PathBuf,
    /// The files of the web page, `index.html` among them. With none, it serves desktop players.
    pub page: Vec<PageFile>,
    /// What a browser is shown while there is no page.
    pub without_page: String,
    /// Whether to take a client's address from the last entry of `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// The time from when all are ready to the first tick.
    pub countdown: Duration,
    /// What clients may use.
    pub limits: Limits,
    /// A PostgreSQL database to keep everything in. `data` is then not used.
    pub database: Option<DatabaseUrl>,
    /// Whether a full store deletes its oldest ghosts that no board lists, to make room.
    pub prune: bool,
    /// Other sites whose pages may race and upload here, as in `https://example.org`, or `*`.
    pub origins: Vec<String>,
    /// Whether `/metrics` is served to other machines.
    pub public_metrics: bool,
}

impl Config {
    /// A server with no page, no proxy and the usual limits.
    pub fn new(listen: SocketAddr, data: impl Into<PathBuf>) -> Self {
        Self {
            listen,
            data: data.into(),
            page: Vec::new(),
            without_page: "This server has no web page. Join it from the Carom app.".into(),
            behind_proxy: false,
            countdown: Duration::from_secs(3),
            limits: Limits::default(),
            database: None,
            prune: false,
            origins: Vec::new(),
            public_metrics: false,
        }
    }
}

/// What clients may use. An address is an IPv4 address or an IPv6 /64.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Connections at once.
    pub connections: u32,
    /// Connections at once from one address.
    pub connections_per_address: u32,
    /// Rooms at once.
    pub rooms: u32,
    /// Rooms at once that one address has made.
    pub rooms_per_address: u32,
    /// Members of a room beyond its players.
    pub spectators: u32,
    /// The size of a WebSocket message.
    pub message_bytes: usize,
    /// Messages a second on one socket, with eight seconds' worth at once. Each kB counts as one more.
    pub messages_per_second: u32,
    /// HTTP requests a second from one address, with eight seconds' worth at once.
    pub requests_per_second: u32,
    /// Uploads a minute from one address, with two minutes' worth at once.
    pub uploads_per_minute: u32,
    /// Uploads being received or waiting for their replay. One address may have half of them.
    pub uploads: u32,
    /// The time that the replay of one upload may take.
    pub replay_time: Duration,
    /// The size of the database with its log, past which no more ghosts are stored.
    pub storage_bytes: u64,
    /// How long a client may send nothing, read nothing, or take over a request.
    pub idle: Duration,
    /// How long a room may go without a race.
    pub room_idle: Duration,
    /// How long a seat is held for a player who was cut off.
    pub seat_time: Duration,
    /// How far inputs may run ahead of the server's clock.
    pub ahead: Duration,
    /// How far inputs may fall behind it.
    pub behind: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 4096,
            connections_per_address: 128,
            rooms: 1024,
            rooms_per_address: 64,
            spectators: 32,
            message_bytes: 160 << 10,
            messages_per_second: 40,
            requests_per_second: 100,
            uploads_per_minute: 120,
            uploads: 64,
            replay_time: Duration::from_secs(10),
            storage_bytes: 4 << 30,
            idle: Duration::from_secs(30),
            room_idle: Duration::from_secs(3600),
            seat_time: Duration::from_secs(120),
            ahead: Duration::from_secs(1),
            behind: Duration::from_secs(10),
        }
    }
}
