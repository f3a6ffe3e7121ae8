//! The real server on a loopback port, with real clients and with clients that misbehave.

mod admin;
mod boards;
mod clock;
mod ghosts;
mod http;
mod limits;
mod lobby;
mod page;
mod postgres;
mod races;
mod shutdown;
mod storage;
mod support;
