//! The app, a real server and a friend.

use std::{thread, time::Duration};

use carom_breakout::{Bot, Difficulty, Ghost, Level, LevelSet};
use carom_race::{
    Client, Link, Plan, Race, Site,
    server::{Config, Server},
};
use eframe::egui::{Event, Vec2};
use tempfile::TempDir;
use web_time::Instant;

use crate::{net::Session, shell::harness::Harness};

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn level() -> &'static Level {
    &LevelSet::built_in().levels[0]
}

/// The app, a server, and a bot called Bo who is in its room, ready for a race of two.
pub struct Meet {
    pub app: Harness,
    pub friend: Session,
    pub link: Link,
    pub server: Option<Server>,
    _data: TempDir,
}

impl Meet {
    pub fn new(size: Vec2, ticks: u32) -> Self {
        Self::with(size, ticks, |_| ())
    }

    pub fn with(size: Vec2, ticks: u32, change: impl FnOnce(&mut Config)) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), data.path());
        (config.countdown, config.limits.behind) =
            (Duration::from_millis(200), Duration::from_secs(3));
        change(&mut config);
        let server = Server::start(config).unwrap();
        let link = Site::from(server.address()).room("friday".parse().unwrap());
        let plan = Plan::new(level().clone(), Difficulty::Easy, ticks).unwrap();
        let friend = Session::open(&link, Client::new("Bo").with_plan(&plan));
        let mut meet =
            Self { app: Harness::new(size), friend, link, server: Some(server), _data: data };
        meet.until(|meet| meet.friend.with(|client, _| client.me().is_some()));
        meet.friend.with(|client, _| client.ready(2));
        meet
    }

    pub fn join(&mut self) {
        self.follow(&format!("Come! {}?x\n", self.link));
        self.await_text("1 of 2 ready");
    }

    /// Pastes a message with a link in it, and joins.
    pub fn follow(&mut self, message: &str) {
        self.app.click("Race friends");
        self.app.frame(0.02, vec![Event::Paste(message.into())]);
        self.app.click("Join");
    }

    /// Draws frames until the friend sees something.
    #[track_caller]
    pub fn await_friend(&mut self, condition: impl Fn(&Client) -> bool) {
        self.until(|meet| {
            meet.app.frame(0.1, Vec::new());
            meet.friend.with(|client, _| condition(client))
        });
    }

    pub fn play_friend(&self) {
        self.friend.with(|client, now| {
            let Some(race) = client.race_mut() else { return };
            while let Some(me) = race.me().filter(|_| race.is_due(now)) {
                race.step(Bot::new(1).input(race.racers()[me].game()));
            }
            race.follow(now, |_, _, _| ());
        });
    }

    /// Lets real time pass, drawing no frames.
    #[track_caller]
    pub fn until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "the wait is in vain");
            self.play_friend();
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn await_text(&mut self, text: &str) {
        self.until(|meet| {
            meet.app.frame(0.1, Vec::new());
            meet.app.sees(text)
        });
    }

    /// The app's game, as the friend computed it once the race was over.
    pub fn outcome(&mut self) -> (Ghost, bool) {
        self.until(|meet| meet.friend.with(|client, _| client.race().is_some_and(Race::is_over)));
        self.friend.with(|client, _| {
            let racer = &client.race().unwrap().racers()[1];
            (racer.ghost(), racer.stop().is_some())
        })
    }
}
