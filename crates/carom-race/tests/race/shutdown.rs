//! A server that leaves, gently or at once.

use carom_race::Status;
use tungstenite::{Message, protocol::frame::coding::CloseCode};

use crate::support::*;

#[test]
fn a_draining_server_lets_its_races_finish_and_takes_no_more() {
    let host = Host::new();
    let proxy = Proxy::new(host.address(), millis(0));
    let mut lobby = Raw::seated(&host, "lobby", 60);
    let mut players = Player::lineup([proxy.address, host.address()], &plan(360));
    until(&mut players, |player| player.client.race().is_some());
    host.server.drain();
    lobby.expect_refusal("shutdown", "shut down");
    let Ok(Message::Close(Some(frame))) = lobby.0.read() else { panic!("a close frame follows") };
    assert_eq!(frame.code, CloseCode::Away);
    assert_eq!(Raw::try_open(host.address(), "fresh", &[]).err(), Some(503));
    assert_eq!((host.health().as_str(), host.server.is_running()), ("stopping", true));

    proxy.cut();
    until(&mut players, |player| player.has_finished() && player.is_closed());
    assert!(players[0].results().iter().all(|(_, result)| result.ticks == 360));
    eventually(|| !host.server.is_running());
    assert_eq!(Host::on(host.stop(), |_| ()).standings(level(), "").total, 2);
}

#[test]
fn a_server_that_stops_says_so_and_stores_the_games_as_they_stand() {
    let host = Host::new();
    let mut players = Player::lineup([host.address(); 2], &plan(9000));
    until(&mut players, |player| player.has_seen(120));
    let data = host.stop();
    until(&mut players, Player::is_closed);
    assert_eq!(players[0].client.status(), &Status::Closed("the server has shut down".into()));
    let entries = Host::on(data, |_| ()).standings(level(), "").entries;
    assert_eq!(entries.iter().filter(|entry| entry.live && entry.ticks >= 120).count(), 2);
}
