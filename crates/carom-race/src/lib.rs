//! Live Breakout races: the wire protocol, a client with no I/O, and a server.
//!
//! A live opponent is a ghost whose inputs are still arriving. Each player runs their own game at
//! once and the others' as their inputs come, so nobody waits for the network. The server runs
//! every game too, and decides the result by ticks.
//!
//! A [`Client`] is told what its WebSocket did, and answers with [`Request`]s:
//!
//! ```
//! use std::time::Duration;
//! use carom_race::{Client, Frame, Link, Request};
//!
//! let link: Link = "https://example.org/r/friday".parse()?;
//! assert_eq!(link.socket_url(), "wss://example.org/api/rooms/FRIDAY");
//!
//! let (mut client, now) = (Client::new("Ada"), Duration::ZERO);
//! assert_eq!(client.poll(now), Some(Request::Connect));
//! client.opened(now);
//! assert!(matches!(client.poll(now), Some(Request::Send(Frame::Text(_)))));
//! assert_eq!(client.poll(now), None);
//! # Ok::<(), carom_race::Error>(())
//! ```
//!
//! The `server` feature adds the `server` module. `docs/protocol.md` gives what travels.

mod client;
mod error;
mod key;
mod leaderboard;
mod link;
mod plan;
#[cfg(feature = "server")]
pub mod server;
mod wire;

pub use client::{Client, Race, Racer, Request, Status};
pub use error::Error;
pub use key::Key;
pub use leaderboard::{Board, Entry, Receipt, Standings};
pub use link::{Code, Link, Site};
pub use plan::Plan;
pub use wire::{Frame, MAX_PLAYERS, Member, Stop, StopCause};

/// Reads a message as a room does. Only `cargo fuzz` builds this.
#[cfg(fuzzing)]
pub fn read_as_server(text: &str) {
    use wire::{Join, ToServer};
    if let Ok(ToServer::Plan(plan) | ToServer::Join(Join { plan: Some(plan), .. })) =
        serde_json::from_str(text)
    {
        let _ = plan.read();
    }
}
