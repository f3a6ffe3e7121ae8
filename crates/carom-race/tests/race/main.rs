//! The real server on a loopback port, with real clients and with clients that misbehave.

mod clock;
mod ghosts;
mod limits;
mod lobby;
mod page;
mod races;
mod support;
