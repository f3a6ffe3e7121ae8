//! Plain HTTP requests.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::Value;

use super::{Host, PATIENCE};

pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let gap = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..gap]).to_lowercase();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes[gap + 4..].to_vec() }
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn expect_error(&self, status: u16, words: &str) {
        let error = self.json()["error"].to_string();
        assert!(self.status == status && error.contains(words), "{} {error}", self.status);
    }
}

impl Host {
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends the head of a request. Each of `headers` ends its own line.
    pub fn begin(&self, request: &str, headers: &str) -> TcpStream {
        let mut stream = self.connect();
        let head =
            format!("{request} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub fn get_with(&self, path: &str, headers: &str) -> Answer {
        Answer::read(self.begin(&format!("GET {path}"), headers))
    }

    pub fn get(&self, path: &str) -> Answer {
        self.get_with(path, "")
    }

    pub fn begin_upload(&self, length: usize, headers: &str) -> TcpStream {
        self.begin("POST /api/ghosts", &format!("content-length: {length}\r\n{headers}"))
    }

    pub fn upload(&self, body: &[u8]) -> Answer {
        self.upload_with(body, "")
    }
}
