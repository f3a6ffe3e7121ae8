//! A socket that says whatever a test likes.

use std::net::{SocketAddr, TcpStream};

use carom_breakout::{LevelSet, RULES_VERSION};
use serde_json::{Value, json};
use tungstenite::{Error, HandshakeError, Message, WebSocket, client::IntoClientRequest};

use super::{Host, PATIENCE, level};

pub struct Raw(pub WebSocket<TcpStream>);

/// A greeting that brings a race of this many ticks.
pub fn join(name: &str, ticks: u32) -> Value {
    let level = LevelSet::new("", vec![level().clone()]).to_text();
    let plan = json!({"level": level, "difficulty": "easy", "ticks": ticks});
    json!({"type": "join", "protocol": 1, "rules": RULES_VERSION, "name": name, "plan": plan})
}

impl Raw {
    pub fn open(host: &Host, code: &str) -> Self {
        Self::forwarded(host, code, "192.0.2.1")
    }

    pub fn forwarded(host: &Host, code: &str, from: &str) -> Self {
        Self::try_open(host.address(), code, &[("x-forwarded-for", from)]).unwrap()
    }

    /// Gives the HTTP status if the socket is refused.
    pub fn try_open(
        address: SocketAddr,
        code: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, u16> {
        let mut request = format!("ws://{address}/api/rooms/{code}").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn greeting(host: &Host, code: &str, greeting: Value) -> Self {
        let mut raw = Self::open(host, code);
        raw.say(greeting);
        raw
    }

    /// In the room, as its first racer if it is the first to come.
    pub fn seated(host: &Host, code: &str, ticks: u32) -> Self {
        let mut raw = Self::greeting(host, code, join("Raw", ticks));
        raw.expect("members");
        raw
    }

    pub fn say(&mut self, message: Value) {
        self.send(message.to_string());
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.0.send(message.into()).unwrap();
    }

    /// The next message of this type.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "refused", "{message}");
        }
    }

    #[track_caller]
    pub fn expect_refusal(&mut self, cause: &str, words: &str) {
        let refusal = self.expect("refused");
        assert!(
            refusal["cause"] == cause && refusal["reason"].to_string().contains(words),
            "{refusal}"
        );
    }
}
