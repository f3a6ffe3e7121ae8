//! What only PostgreSQL can do. These run under `cargo xtask postgres`, with `--include-ignored`.

use std::thread;

use carom_race::server::{Admin, DatabaseUrl, Server};

use crate::support::*;

/// Another process on the same database, behind the same proxy.
fn beside(data: &Data) -> Host {
    let data = Data { database: data.database.clone(), ..Data::sqlite() };
    Host::on(data, |config| config.behind_proxy = true)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn servers_that_start_at_once_share_one_board_and_credit_a_game_once() {
    let data = Data::postgres();
    let work = |number: u8| {
        let host = beside(&data);
        let add = |wait| host.add(&clear(&format!("P{number}"), wait), Some(&key(number)));
        (0..20).rev().filter(|&wait| !add(wait).known).count()
    };
    let firsts: usize = thread::scope(|scope| {
        let servers = [0, 1, 2, 3].map(|number| scope.spawn(move || work(number)));
        servers.map(|server| server.join().unwrap()).iter().sum()
    });
    let host = beside(&data);
    let page = host.standings(&one_brick(), "");
    assert_eq!(
        (firsts, host.boards()[0].ghosts, page.total as usize),
        (20, 20, page.entries.len())
    );
    assert!(std::fs::read_dir(host.data.folder.path()).unwrap().next().is_none());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn races_go_on_without_the_database_and_are_stored_when_it_is_back() {
    let host = beside(&Data::postgres());
    host.add(&clear("Ada", 0), None);
    host.data.set_reachable(false);
    assert_eq!(host.health(), "no_database");
    host.expect_metric("carom_database_up 0");
    host.get("/api/leaderboards").expect_error(503, "cannot reach its database");
    let mut players = Player::lineup([host.address()], &plan(60));
    until(&mut players, Player::has_finished);
    assert_eq!(players[0].race().unstored(), Some("the server is still waiting for its database"));

    host.data.set_reachable(true);
    eventually(|| host.standings(level(), "").total == 1);
    assert_eq!((host.health().as_str(), host.names()), ("ok", vec!["Ada".to_owned()]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_room_is_on_one_process_until_that_one_goes() {
    let data = Data::postgres();
    let (first, second) = (beside(&data), beside(&data));
    let mut seated = Raw::seated(&first, "room", 60);
    let status = || Raw::try_open(second.address(), "ROOM", &[]).err();
    eventually(|| status() == Some(503));
    data.set_reachable(false);
    data.set_reachable(true);
    eventually(|| status() == Some(503));

    first.server.drain();
    assert_eq!(seated.expect("refused")["retry"], true);
    eventually(|| status().is_none());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_is_checked_when_the_address_asks_for_that() {
    let url = Data::postgres().url().unwrap();
    let (base, root) = (url.split('?').next().unwrap(), url.split_once("sslrootcert=").unwrap().1);
    let connect =
        |url: String| Admin::connect(&url.parse().unwrap()).map(drop).map_err(|it| it.to_string());
    for query in ["", "?sslmode=require", &format!("?sslmode=verify-full&sslrootcert={root}")] {
        assert_eq!(connect(format!("{base}{query}")), Ok(()));
    }
    for (query, words) in [
        ("?sslmode=verify-full", "certificate"),
        ("?sslmode=disable", "no encryption"),
        ("?sslrootcert=/no/such.pem", "/no/such.pem"),
    ] {
        let error = connect(format!("{base}{query}")).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_newer_database_is_refused() {
    let data = Host::on(Data::postgres(), |_| ()).stop();
    psql(&data.url().unwrap(), "INSERT INTO migrations SELECT max(number) + 1 FROM migrations");
    assert!(Server::start(data.config()).unwrap_err().to_string().contains("newer release"));
}

#[test]
fn an_address_never_shows_its_password() {
    let url: DatabaseUrl =
        "postgres://ada:secret@db.example/races?sslmode=verify-ca".parse().unwrap();
    assert_eq!(format!("{url:?}"), "PostgreSQL database \"races\" on db.example");
    for bad in ["mysql://ada:secret@db/races", "postgres://ada:secret@db/races?sslmod=require"] {
        assert!(!bad.parse::<DatabaseUrl>().unwrap_err().to_string().contains("secret"));
    }
}
