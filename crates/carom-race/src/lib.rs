//! Live Breakout races: protocol, client and server.
