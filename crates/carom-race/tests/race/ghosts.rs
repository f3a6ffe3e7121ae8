//! Uploads, leaderboards and the database.

use std::{fs, io::Write};

use carom_breakout::{Bot, Difficulty, Ghost, Input, Level, Recorder, Start};
use carom_race::{Board, Entry, server::Server};

use crate::support::*;

/// A ghost that waits this long, and then holds fire for as long as its game lasts.
fn played(level: &Level, name: &str, wait: u32, ticks: u32) -> Ghost {
    let mut recorder = Recorder::new(level, Start::ranked(level, Difficulty::Easy));
    for tick in 0..ticks {
        recorder.step(Input::default().firing(tick >= wait));
    }
    recorder.ghost(name)
}

fn short() -> Vec<u8> {
    played(level(), "Ada", 0, 240).to_bytes()
}

fn entries(host: &Host, board: &Board) -> Vec<Entry> {
    let answer = host.get(&format!("/api/leaderboards/{}/{}", board.level, board.difficulty));
    Entry::parse_list(&answer.body).unwrap()
}

fn boards(host: &Host) -> Vec<Board> {
    Board::parse_list(&host.get("/api/leaderboards").body).unwrap()
}

#[test]
fn a_board_shows_the_best_of_each_name_fastest_first() {
    let (host, level) = (Host::new(), one_brick());
    let sly = "'); DROP TABLE ghosts; --";
    for (name, wait) in [("Ada", 50), ("Never", 999), (sly, 30), ("Ada", 10), ("Ada", 10)] {
        assert_eq!(host.upload(&played(&level, name, wait, 600).to_bytes()).status, 201);
    }
    let host = Host::in_folder(host.stop(), |_| ());
    let [board] = &boards(&host)[..] else { panic!("there is one board") };
    assert_eq!((board.level, board.title.as_str(), board.ghosts), (level.id(), "<b>Mine</b>", 4));
    let entries = entries(&host, board);
    let lines: Vec<_> =
        entries.iter().map(|entry| (entry.name.as_str(), entry.cleared, entry.live)).collect();
    assert_eq!(lines, [("Ada", true, false), (sly, true, false), ("Never", false, false)]);
    assert_eq!(entries[0].ticks + 20, entries[1].ticks);
}

#[test]
fn an_unranked_ghost_is_kept_but_not_listed() {
    let host = Host::new();
    let ghost = Bot::new(1).play(level(), Start::standard(Difficulty::Easy, 5), 900);
    let receipt = host.upload(&ghost.to_bytes()).json();
    assert_eq!(
        (&receipt["score"], &receipt["ranked"]),
        (&ghost.summary().score.into(), &false.into())
    );
    assert_eq!(
        host.get(&format!("/api/ghosts/{}", receipt["id"].as_str().unwrap())).body,
        ghost.to_bytes()
    );
    assert_eq!(boards(&host), []);
    host.get("/api/ghosts/nothing").expect_error(404, "no such ghost");
}

#[test]
fn a_ghost_that_does_not_verify_is_refused() {
    let (host, good) = (Host::new(), short());
    host.upload(&good[..good.len() - 1]).expect_error(422, "cut short");
    host.upload(b"not a ghost, by any means").expect_error(422, "not a Carom recording");

    // The claimed score is raised, and the checksum made right again.
    let mut forged = good[..good.len() - 4].to_vec();
    forged[41] ^= 1;
    forged.extend(crc32fast::hash(&forged).to_le_bytes());
    let claim = Ghost::from_bytes(&forged).unwrap();
    host.upload(&forged).expect_error(422, &claim.verify().unwrap_err().to_string());
    assert_eq!(boards(&host), []);
}

#[test]
fn a_ghost_may_be_only_so_large() {
    let host = Host::new();
    host.upload(&vec![0; Ghost::MAX_BYTES + 1]).expect_error(413, "bytes a ghost");
    Answer::read(host.begin_upload(1 << 30, "expect: 100-continue\r\n")).expect_error(413, "bytes");

    let mut endless = host.begin("POST /api/ghosts", "transfer-encoding: chunked\r\n");
    let chunk = format!("100000\r\n{}\r\n", "x".repeat(1 << 20));
    write!(endless, "{}0\r\n\r\n", chunk.repeat(3)).unwrap();
    Answer::read(endless).expect_error(413, "bytes a ghost");
}

#[test]
fn a_replay_may_take_only_so_long() {
    let host = Host::with(|config| config.limits.replay_time = millis(0));
    host.upload(&short()).expect_error(422, "longer than 0ns to replay");
}

#[test]
fn uploads_may_come_only_so_fast() {
    let host = Host::with(|config| config.limits.uploads_per_minute = 1);
    assert_eq!([(); 2].map(|()| host.upload(&short()).status), [201, 201]);
    host.upload(&short()).expect_error(429, "1 uploads a minute");
}

#[test]
fn one_address_cannot_take_every_place_in_the_queue() {
    let host = Host::with(|config| (config.behind_proxy, config.limits.uploads) = (true, 2));
    let begin = |from: &str| host.begin_upload(short().len(), &format!("{from}\r\n"));
    let mut stuck = begin("expect: 100-continue");
    // The server asks for the body once the upload has its place.
    std::io::Read::read_exact(&mut stuck, &mut [0; 12]).unwrap();
    host.upload(&short()).expect_error(429, "limit of 1 uploads at once");
    let mut other = begin("x-forwarded-for: 192.0.2.1");
    other.write_all(&short()).unwrap();
    assert_eq!(Answer::read(other).status, 201);
}

#[test]
fn a_race_goes_on_while_heavy_ghosts_are_replayed() {
    let host = Host::new();
    let heavy = played(level(), "Heavy", u32::MAX, 100_000).to_bytes();
    let mut players = Player::lineup([host.address(); 2], &plan(180));
    let uploads = [(); 4].map(|()| {
        let mut upload = host.begin_upload(heavy.len(), "");
        upload.write_all(&heavy).map(|()| upload).unwrap()
    });
    until(&mut players, Player::has_finished);
    assert!(players[0].results().iter().all(|(_, result)| result.ticks == 180));
    assert_eq!(uploads.map(|upload| Answer::read(upload).status), [201; 4]);
}

#[test]
fn a_full_database_refuses_more_and_keeps_what_it_has() {
    let host = Host::with(|config| config.limits.storage_bytes = 40_000);
    let mut answers =
        (0..200).map(|wait| host.upload(&played(level(), "Ada", wait, 240).to_bytes()));
    let first = answers.next().unwrap().json();
    answers.find(|answer| answer.status != 201).unwrap().expect_error(507, "no room");
    assert_eq!(host.get(&format!("/api/ghosts/{}", first["id"].as_str().unwrap())).status, 200);
}

const SAMPLE: &[u8] = include_bytes!("samples/version-1.sqlite");

fn folder_with(database: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("carom.sqlite"), database).unwrap();
    folder
}

#[test]
fn a_database_of_the_first_release_opens() {
    let host = Host::in_folder(folder_with(SAMPLE), |_| ());
    let entries = entries(&host, &boards(&host)[0]);
    let lines: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.live)).collect();
    assert_eq!(lines, [("Bot", false), ("Ada", true)]);
    let ghost =
        Ghost::from_bytes(&host.get(&format!("/api/ghosts/{}", entries[0].id)).body).unwrap();
    assert_eq!(ghost.summary().score, entries[0].score);
    assert_eq!(host.upload(&short()).status, 201);
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_alone() {
    let mut newer = SAMPLE.to_vec();
    // The last byte of `user_version` in SQLite's header.
    newer[63] = 9;
    for (bytes, words) in [(newer, "version 9"), (vec![7; 5000], "not a database")] {
        let folder = folder_with(&bytes);
        let error = Server::start(config(&folder)).unwrap_err().to_string();
        assert!(error.contains("carom.sqlite: ") && error.contains(words), "{error}");
        assert_eq!(fs::read(folder.path().join("carom.sqlite")).unwrap(), bytes);
    }
}
