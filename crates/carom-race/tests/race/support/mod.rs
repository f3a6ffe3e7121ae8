//! A server for each test, and ways to talk to it.

mod boards;
mod data;
mod http;
mod player;
mod proxy;
mod raw;
mod wire;

use std::{
    net::SocketAddr,
    thread,
    time::{Duration, Instant},
};

use carom_breakout::{Difficulty, Level, LevelSet};
use carom_race::{
    Plan,
    server::{Config, Server},
};

pub use boards::{clear, key, played};
pub use data::{Data, psql};
pub use http::Answer;
pub use player::{Player, until};
pub use proxy::Proxy;
pub use raw::{Raw, join};
pub use wire::batch;

/// Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Host {
    pub server: Server,
    pub data: Data,
}

impl Host {
    pub fn new() -> Self {
        Self::with(|_| ())
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        Self::on(Data::new(), change)
    }

    pub fn on(data: Data, change: impl FnOnce(&mut Config)) -> Self {
        let mut config = data.config();
        change(&mut config);
        Self { server: Server::start(config).unwrap(), data }
    }

    pub fn stop(self) -> Data {
        self.data
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }
}

#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "the wait is in vain");
        thread::sleep(millis(20));
    }
}

pub fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub fn level() -> &'static Level {
    &LevelSet::built_in().levels[0]
}

pub fn plan(ticks: u32) -> Plan {
    Plan::new(level().clone(), Difficulty::Easy, ticks).unwrap()
}

/// A level that any serve clears: one brick across the whole field.
pub fn one_brick() -> Level {
    use carom_breakout::{Brick, Colour, Piece, Point, Shape};
    let mut level = Level::default();
    let shape = Shape::Line { from: Point { x: 0, y: 300 }, to: Point { x: 560, y: 300 } };
    level.add_piece(Piece::new(Brick::Plain(Colour::Red), shape)).unwrap();
    level.set_title("<b>Mine</b>");
    level
}
