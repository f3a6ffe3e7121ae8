//! Ghosts to upload, and the leaderboards that they make.

use std::io::Write;

use carom_breakout::{Difficulty, Ghost, Input, Level, Recorder, Start};
use carom_race::{Board, Key, Receipt, Standings};

use super::{Answer, Host};

/// A ghost that waits this long, and then holds fire for as long as its game lasts.
pub fn played(level: &Level, name: &str, wait: u32, ticks: u32) -> Ghost {
    let mut recorder = Recorder::new(level, Start::ranked(level, Difficulty::Easy));
    for tick in 0..ticks {
        recorder.step(Input::default().firing(tick >= wait));
    }
    recorder.ghost(name)
}

/// A clear of [`one_brick`](super::one_brick), which is the slower for a longer wait.
pub fn clear(name: &str, wait: u32) -> Ghost {
    played(&super::one_brick(), name, wait, 600)
}

pub fn key(number: u8) -> Key {
    Key::from_random([number; 16])
}

impl Host {
    pub fn upload_with(&self, body: &[u8], headers: &str) -> Answer {
        let mut stream = self.begin_upload(body.len(), headers);
        stream.write_all(body).unwrap();
        Answer::read(stream)
    }

    pub fn offer(&self, ghost: &Ghost, key: Option<&Key>) -> Answer {
        let header = key.map(|key| format!("authorization: Bearer {}\r\n", key.reveal()));
        self.upload_with(&ghost.to_bytes(), &header.unwrap_or_default())
    }

    /// Uploads a ghost, which must be taken.
    #[track_caller]
    pub fn add(&self, ghost: &Ghost, key: Option<&Key>) -> Receipt {
        let answer = self.offer(ghost, key);
        assert_eq!(answer.status, 201, "{}", answer.json());
        Receipt::parse(&answer.body).unwrap()
    }

    pub fn download(&self, id: &str) -> Answer {
        self.get(&format!("/api/ghosts/{id}"))
    }

    pub fn boards(&self) -> Vec<Board> {
        Board::parse_list(&self.get("/api/leaderboards").body).unwrap()
    }

    pub fn standings(&self, level: &Level, query: &str) -> Standings {
        let answer = self.get(&format!("/api/leaderboards/{}/easy?{query}", level.id()));
        Standings::parse(&answer.body).unwrap()
    }

    /// The names on the first page of the board of [`clear`].
    pub fn names(&self) -> Vec<String> {
        let entries = self.standings(&super::one_brick(), "").entries;
        entries.into_iter().map(|entry| entry.name).collect()
    }

    pub fn health(&self) -> String {
        self.get("/health").json()["status"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn expect_metric(&self, line: &str) {
        let text = String::from_utf8(self.get("/metrics").body).unwrap();
        assert!(text.lines().any(|it| it == line), "{line} is not in {text}");
    }
}
