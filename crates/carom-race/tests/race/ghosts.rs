//! Uploads, and their limits.

use std::io::Write;

use carom_breakout::{Bot, Difficulty, Ghost, Start};

use crate::support::*;

fn short() -> Vec<u8> {
    played(level(), "Ada", 0, 240).to_bytes()
}

#[test]
fn a_board_shows_the_best_of_each_name_fastest_first() {
    let (host, level) = (Host::new(), one_brick());
    let sly = "'); DROP TABLE ghosts; --";
    for (name, wait) in [("Ada", 50), ("Never", 999), (sly, 30), ("Ada", 10), ("Ada", 10)] {
        assert_eq!(host.upload(&played(&level, name, wait, 600).to_bytes()).status, 201);
    }
    let host = Host::on(host.stop(), |_| ());
    let [board] = &host.boards()[..] else { panic!("there is one board") };
    assert_eq!((board.level, board.title.as_str(), board.ghosts), (level.id(), "<b>Mine</b>", 4));
    let entries = host.standings(&level, "").entries;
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
    assert_eq!(host.boards(), []);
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
    assert_eq!(host.boards(), []);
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
