//! The limit on storage, and databases from other releases.

use std::fs;

use carom_breakout::{Bot, Difficulty, Ghost, Start};
use carom_race::server::Server;

use crate::support::*;

/// Room for some tens of ghosts. SQLite's empty tables and its log take most of its limit.
fn small(prune: bool) -> Host {
    let data = Data::new();
    let limit = if data.database.is_some() { 40_000 } else { 120_000 };
    Host::on(data, |config| {
        (config.limits.storage_bytes, config.prune) = (limit, prune);
        config.limits.uploads_per_minute = 1000;
    })
}

#[test]
fn a_full_store_says_so_to_everybody_and_keeps_what_it_has() {
    let host = small(false);
    let first = host.add(&clear("Ada", 0), None);
    assert_eq!(host.health(), "ok");
    let mut answers = (1..300).map(|wait| host.offer(&clear("Ada", wait), None));
    answers.find(|answer| answer.status != 201).unwrap().expect_error(507, "no room");
    assert_eq!((host.health().as_str(), host.download(&first.id).status), ("full", 200));
    assert_eq!(host.add(&clear("Ada", 0), None).id, first.id);

    let mut players = Player::lineup([host.address()], &plan(12));
    until(&mut players, Player::has_finished);
    assert_eq!(players[0].race().unstored(), Some("the server has no room for more ghosts"));
    host.expect_metric("carom_storage_full 1");
    host.expect_metric(r#"carom_ghosts_total{from="race",outcome="full"} 1"#);
}

#[test]
fn the_limit_covers_the_log_too() {
    let limit = 1 << 20;
    let host = Host::on(Data::sqlite(), |config| {
        (config.limits.storage_bytes, config.limits.uploads_per_minute) = (limit, 10_000);
        config.limits.requests_per_second = 10_000;
    });
    let mut level = level().clone();
    // Text that does not pack, so that a few hundred ghosts fill the store.
    let noise =
        |seed: u32| (0..1000).map(move |at| char::from_u32(0x4e00 + (at * seed) % 9973).unwrap());
    level.set_author(&noise(7919).collect::<String>());
    let is_refused = (0..2000).any(|ticks| {
        let status = host.offer(&played(&level, "Ada", 0, ticks), None).status;
        let files = fs::read_dir(host.data.folder.path()).unwrap();
        assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() <= limit);
        status == 507
    });
    assert!(is_refused);
}

#[test]
fn pruning_drops_the_oldest_that_no_board_lists() {
    let host = small(true);
    let listed = host.add(&clear("Ada", 300), None).id;
    let ids: Vec<_> = (0..150).rev().map(|wait| host.add(&clear("Bo", wait), None).id).collect();
    let kept: Vec<_> = ids.iter().map(|id| host.download(id).status == 200).collect();
    assert!(kept.is_sorted() && !kept[0] && kept[148], "{kept:?}");
    assert_eq!((host.download(&listed).status, host.health().as_str()), (200, "ok"));
    assert_eq!(host.names(), ["Bo", "Ada"]);
    assert_eq!(host.boards()[0].ghosts as usize, 1 + kept.iter().filter(|&&kept| kept).count());

    let mut answers = (150..299).map(|wait| host.offer(&clear(&wait.to_string(), wait), None));
    answers.find(|answer| answer.status != 201).unwrap().expect_error(507, "no room");
    assert_eq!((host.download(&listed).status, host.health().as_str()), (200, "full"));
}

const VERSION_1: &[u8] = include_bytes!("samples/version-1.sqlite");

fn holding(database: &[u8]) -> Data {
    let data = Data::sqlite();
    fs::write(data.folder.path().join("carom.sqlite"), database).unwrap();
    data
}

#[test]
fn a_database_of_the_first_release_opens() {
    let host = Host::on(holding(VERSION_1), |_| ());
    let board = &host.boards()[0];
    let answer = host.get(&format!("/api/leaderboards/{}/{}", board.level, board.difficulty));
    let entries = carom_race::Entry::parse_list(&answer.body).unwrap();
    let lines: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.live)).collect();
    assert_eq!(lines, [("Bot", false), ("Ada", true)]);
    let ghost = Ghost::from_bytes(&host.download(&entries[0].id).body).unwrap();
    assert_eq!(ghost.summary().score, entries[0].score);
    assert!(host.add(&ghost, None).known);
    assert!(!host.add(&clear("Ada", 0), None).known);
}

#[test]
fn all_that_the_first_release_let_in_is_kept_and_the_new_rules_apply_to_it() {
    let data = holding(VERSION_1);
    let database = rusqlite::Connection::open(data.folder.path().join("carom.sqlite")).unwrap();
    let copy = carom_breakout::Recorder::resume(&clear("", 10)).unwrap().ghost("Copy");
    let files = [clear("A\0\u{202e}da", 10).to_bytes(), copy.to_bytes(), vec![0; 999]];
    for (id, (name, file)) in ["A\0\u{202e}da", "Copy", "Padded"].iter().zip(&files).enumerate() {
        let insert = "INSERT INTO ghosts VALUES (?, ?, 'easy', ?, 1, 50, 10, 1, 0, 1, ?)";
        let row = (format!("{id:032}"), one_brick().id().to_string(), name, file);
        database.execute(insert, row).unwrap();
    }
    drop(database);
    let host = Host::on(data, |_| ());
    assert_eq!(host.names(), ["A da"]);
    assert_eq!([0, 1, 2].map(|id| host.download(&format!("{id:032}")).body), files);
}

/// Both samples hold the same: a keyed ghost, a banned one, one without a key, a bot's, a removal.
#[track_caller]
fn expect_sample(data: Data) {
    let host = Host::on(data, |_| ());
    let lines = |query| -> Vec<_> {
        let entries = host.standings(level(), query).entries;
        assert!(entries.iter().all(|it| Ghost::from_bytes(&host.download(&it.id).body).is_ok()));
        entries.into_iter().map(|entry| (entry.ticks, entry.player)).collect()
    };
    assert_eq!(lines(""), [(1800, Some(key(1).tag())), (1080, None)]);
    assert_eq!(lines("bots=true"), [(720, None)]);
    let start = Start::ranked(level(), Difficulty::Easy);
    assert_eq!(host.offer(&Bot::new(0).play(level(), start, 360), None).status, 410);
    assert_eq!(host.offer(&clear("Ada", 0), Some(&key(2))).status, 403);
}

#[test]
fn a_database_of_version_2_opens() {
    expect_sample(holding(include_bytes!("samples/version-2.sqlite")));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgresql_database_of_version_1_opens() {
    let data = Data::postgres();
    psql(&data.url().unwrap(), include_str!("samples/postgres-1.sql"));
    expect_sample(data);
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_alone() {
    let mut newer = VERSION_1.to_vec();
    // The last byte of `user_version` in SQLite's header.
    newer[63] = 9;
    for (bytes, words) in [(newer, "version 9"), (vec![7; 5000], "not a database")] {
        let data = holding(&bytes);
        let error = Server::start(data.config()).unwrap_err().to_string();
        assert!(error.contains("carom.sqlite: ") && error.contains(words), "{error}");
        assert_eq!(fs::read(data.folder.path().join("carom.sqlite")).unwrap(), bytes);
    }
}
