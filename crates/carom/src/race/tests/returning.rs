//! Coming back to a room after a reload or a closed tab, neither of which says goodbye.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use carom_race::{Link, Race, Site};

use super::meet::Meet;
use crate::shell::harness::{DESKTOP, Harness};

/// Carries the app's connections to the server. While its list is locked, new ones wait.
struct Wire {
    link: Link,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Wire {
    fn join(meet: &mut Meet) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = Site::from(listener.local_addr().unwrap()).room(meet.link.code().clone());
        let wire = Self { link, streams: Arc::default() };
        let (streams, server) = (wire.streams.clone(), meet.server.as_ref().unwrap().address());
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let (mut streams, far) =
                    (streams.lock().unwrap(), TcpStream::connect(server).unwrap());
                for ends in [[&near, &far], [&far, &near]] {
                    let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
                    thread::spawn(move || io::copy(&mut from, &mut to));
                }
                streams.extend([near, far]);
            }
        });
        meet.follow(&wire.link.to_string());
        meet.await_text("1 of 2 ready");
        wire
    }

    /// Ends the app unheard, starts it again, and opens the link.
    fn reopen(&self, mut meet: Meet) -> Meet {
        let mut streams = self.streams.lock().unwrap();
        streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
        meet.app = Harness::restart(meet.app);
        meet.await_friend(|client| client.members()[1..].iter().all(|member| member.away));
        drop(streams);
        meet.follow(&self.link.to_string());
        meet
    }
}

#[test]
fn a_player_and_their_bot_take_up_their_games_again() {
    let mut meet =
        Meet::with(DESKTOP, 720, |config| config.limits.behind = Duration::from_secs(60));
    let wire = Wire::join(&mut meet);
    meet.app.click("Add a bot");
    meet.await_text("1 of 3 ready");
    meet.app.click("Ready");
    meet.await_friend(|client| {
        client.race().is_some_and(|race| race.racers()[2].game().tick() > 0)
    });

    let mut meet = wire.reopen(meet);
    meet.await_friend(|client| client.race().is_some_and(Race::is_over));
    meet.friend.with(|client, _| {
        let names: Vec<_> = client.members().iter().map(|member| member.name.as_str()).collect();
        assert_eq!(names, ["Bo", "Player", "Bot"]);
        let racers = client.race().unwrap().racers();
        assert!(racers.iter().all(|racer| racer.stop().is_none() && racer.game().tick() == 720));
    });
    meet.await_text("Rematch");
    meet.app.click("Lobby");
    meet.app.click("Remove Bot");
    meet.await_text("0 of 2 ready");
}

#[test]
fn results_come_back_until_they_are_closed() {
    let mut meet = Meet::new(DESKTOP, 30);
    let wire = Wire::join(&mut meet);
    meet.app.click("Ready");
    meet.await_text("Checked against the server");
    let mut meet = wire.reopen(meet);
    meet.await_text("Checked against the server");
    meet.app.click("Lobby");

    let mut meet = wire.reopen(meet);
    meet.await_text("0 of 2 ready");
    meet.app.wait(3.0);
    meet.app.expect("0 of 2 ready");
    assert!(!meet.app.sees("Checked against the server"));
}
