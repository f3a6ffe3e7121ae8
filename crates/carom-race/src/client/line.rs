//! Keeps a connection up: heartbeats, noticing silence, and trying again.

use std::{collections::VecDeque, time::Duration};

use crate::{
    Frame,
    wire::{ToServer, to_json},
};

/// The server speaks every second, so this much silence means a dead connection.
const SILENCE: Duration = Duration::from_secs(4);
const CONNECT_TIME: Duration = Duration::from_secs(8);
const BEAT: Duration = Duration::from_secs(5);
const FIRST_DELAY: Duration = Duration::from_millis(100);
/// The delay doubles to 1.6 s, and the tries add up to about twenty seconds.
const DOUBLINGS: u32 = 4;
const TRIES: u32 = 16;

/// What a [`Client`](crate::Client) asks of its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Open a socket to [`Link::socket_url`](crate::Link::socket_url).
    Connect,
    /// Send this.
    Send(Frame),
    /// Close the socket, and report nothing more about it.
    Close,
}

/// The state of a [`Client`](crate::Client)'s connection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has not been in the room yet.
    #[default]
    Connecting,
    /// It is in the room.
    Online,
    /// It was cut off, and is trying again. Its own game goes on.
    Reconnecting,
    /// It has stopped for good, for this reason.
    Closed(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Socket {
    #[default]
    None,
    Opening,
    Open,
    Unwanted,
}

#[derive(Debug, Default)]
pub(super) struct Line {
    status: Status,
    socket: Socket,
    outbox: VecDeque<Frame>,
    /// When to connect, or with a socket, when to give up on it.
    deadline: Duration,
    spoke_at: Duration,
    failures: u32,
}

impl Line {
    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn poll(&mut self, now: Duration) -> Option<Request> {
        if matches!(self.socket, Socket::Opening | Socket::Open) && now >= self.deadline {
            self.give_up("the server does not answer", now);
        }
        if self.socket == Socket::Open && self.outbox.is_empty() && now >= self.spoke_at + BEAT {
            self.send(Frame::Text(to_json(&ToServer::Beat)));
        }
        if let Some(frame) = self.outbox.pop_front() {
            self.spoke_at = now;
            return Some(Request::Send(frame));
        }
        match self.socket {
            Socket::Unwanted => {
                self.socket = Socket::None;
                Some(Request::Close)
            }
            Socket::None if now >= self.deadline && !self.is_finished() => {
                (self.socket, self.deadline) = (Socket::Opening, now + CONNECT_TIME);
                Some(Request::Connect)
            }
            _ => None,
        }
    }

    /// Without a socket the frame is lost, as it might be with one.
    pub fn send(&mut self, frame: Frame) {
        if self.socket == Socket::Open {
            self.outbox.push_back(frame);
        }
    }

    pub fn opened(&mut self, greeting: Frame, now: Duration) {
        if self.socket == Socket::Opening {
            (self.socket, self.deadline) = (Socket::Open, now + CONNECT_TIME);
            self.send(greeting);
        }
    }

    /// Notes a sign of life, and says whether the socket is still listened to.
    pub fn hear(&mut self, now: Duration) -> bool {
        if self.socket == Socket::Open {
            self.deadline = now + SILENCE;
        }
        self.socket == Socket::Open
    }

    pub fn welcomed(&mut self) {
        (self.status, self.failures) = (Status::Online, 0);
    }

    pub fn closed(&mut self, reason: &str, now: Duration) {
        self.give_up(reason, now);
        self.outbox.clear();
        self.socket = Socket::None;
    }

    /// Drops this socket, and plans another if the server has ever answered.
    pub fn give_up(&mut self, reason: &str, now: Duration) {
        if matches!(self.socket, Socket::None | Socket::Unwanted) {
            return;
        }
        self.outbox.clear();
        if self.status == Status::Connecting || self.failures == TRIES {
            return self.finish(reason);
        }
        (self.status, self.socket) = (Status::Reconnecting, Socket::Unwanted);
        self.deadline = now + FIRST_DELAY * (1 << self.failures.min(DOUBLINGS));
        self.failures += 1;
    }

    /// Closes for good, once what is queued has been sent.
    pub fn finish(&mut self, reason: &str) {
        if !self.is_finished() {
            self.status = Status::Closed(reason.to_owned());
        }
        if self.socket != Socket::None {
            self.socket = Socket::Unwanted;
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.status, Status::Closed(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn online() -> Line {
        let mut line = Line::default();
        line.poll(at(0));
        line.opened(Frame::Text("hello".into()), at(0));
        line.poll(at(0));
        line.hear(at(0));
        line.welcomed();
        line
    }

    #[test]
    fn a_silent_connection_is_replaced() {
        let mut line = online();
        assert_eq!(line.poll(at(3)), None);
        assert_eq!(line.poll(at(4)), Some(Request::Close));
        assert_eq!(line.status(), &Status::Reconnecting);
        assert_eq!(line.poll(at(5)), Some(Request::Connect));
    }

    #[test]
    fn a_quiet_client_sends_a_heartbeat() {
        let mut line = online();
        line.hear(at(4));
        let beat = Request::Send(Frame::Text(r#"{"type":"beat"}"#.into()));
        assert_eq!(line.poll(at(5)), Some(beat));
        assert_eq!(line.poll(at(6)), None);
    }

    #[test]
    fn a_server_that_stays_away_is_given_up() {
        let mut line = online();
        let tries = (1..200).take_while(|try_number| {
            line.closed("refused", at(try_number * 10));
            line.poll(at(try_number * 10 + 2)) == Some(Request::Connect)
        });
        assert_eq!(tries.count(), TRIES as usize);
        assert_eq!(line.status(), &Status::Closed("refused".into()));
    }
}
