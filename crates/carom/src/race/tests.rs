//! The race screens, driven by pointer and keys against a real server.

use std::{thread, time::Duration};

use carom_breakout::{Bot, Difficulty, Ghost, Level, LevelSet, Start};
use carom_race::{
    Client, Link, Plan, Race, Site, Status,
    server::{Config, Server},
};
use eframe::egui::{Event, Key, Vec2};
use tempfile::TempDir;
use web_time::Instant;

use super::{Reach, hosting, net::Session};
use crate::{
    breakout::saves,
    shell::{
        RaceRoute,
        harness::{DESKTOP, Harness, PHONE},
    },
};

/// Only a broken test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn level() -> &'static Level {
    &LevelSet::built_in().levels[0]
}

/// The app, a server, and a bot called Bo who is in its room, ready for a race of two.
struct Meet {
    app: Harness,
    friend: Session,
    link: Link,
    server: Option<Server>,
    _data: TempDir,
}

impl Meet {
    fn new(size: Vec2, ticks: u32) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), data.path());
        (config.countdown, config.limits.behind) =
            (Duration::from_millis(200), Duration::from_secs(3));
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

    fn join(&mut self) {
        self.app.click("Race friends");
        self.app.frame(0.02, vec![Event::Paste(format!("Come! {}?x\n", self.link))]);
        self.app.click("Join");
        self.await_text("1 of 2 ready");
    }

    fn play_friend(&self) {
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
    fn until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "the wait is in vain");
            self.play_friend();
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    fn await_text(&mut self, text: &str) {
        self.until(|meet| {
            meet.app.frame(0.1, Vec::new());
            meet.app.sees(text)
        });
    }

    /// The app's game, as the friend computed it once the race was over.
    fn outcome(&mut self) -> (Ghost, bool) {
        self.until(|meet| meet.friend.with(|client, _| client.race().is_some_and(Race::is_over)));
        self.friend.with(|client, _| {
            let racer = &client.race().unwrap().racers()[1];
            (racer.ghost(), racer.stop().is_some())
        })
    }
}

#[test]
fn a_race_from_the_link_to_the_rematch_and_the_leaderboard() {
    for size in [DESKTOP, PHONE] {
        let mut meet = Meet::new(size, 300);
        meet.join();
        meet.app.click("Your name");
        meet.app.frame(0.02, vec![Event::Text("Ada".into())]);
        meet.await_text("Ada (you)");
        meet.app.click("Ready");
        meet.await_text("Live race");
        let field = meet.app.find("Field");
        meet.app.click_at(field.lerp_inside([0.25, 0.9]));
        meet.await_text("Checked against the server");

        let (ghost, _) = meet.outcome();
        meet.app.expect(&format!("{:016x}", ghost.summary().hash));
        assert!(
            ghost.name() == "Ada"
                && ghost.inputs().iter().any(|input| input.fire && input.x == 140)
        );
        assert_eq!(
            saves::best(&mut meet.app.app.shell.store, level(), Difficulty::Easy),
            Some(ghost)
        );

        meet.app.click("Leaderboard");
        meet.await_text("Live");
        meet.app.expect("Ada");
        meet.app.click("Back");
        meet.friend.with(|client, _| client.ready(2));
        meet.await_text("Bo wants a rematch");
        meet.app.click("Rematch");
        meet.await_text("Live race");
    }
}

#[test]
fn a_hidden_window_races_on_for_longer_than_the_server_would_wait() {
    let mut meet = Meet::new(PHONE, 480);
    meet.join();
    meet.app.click("Ready");
    let (ghost, was_stopped) = meet.outcome();
    assert_eq!((ghost.summary().ticks, was_stopped), (480, false));
    meet.await_text(&format!("{:016x}", ghost.summary().hash));
}

#[test]
fn who_gives_up_watches_the_rest_and_hears_when_the_server_goes() {
    let mut meet = Meet::new(DESKTOP, 72_000);
    meet.join();
    meet.app.click("Ready");
    meet.await_text("Live race");
    meet.app.press(Key::Escape);
    meet.app.click("Give up");
    meet.await_text("Watching Bo");
    meet.app.expect("Gave up");
    meet.server = None;
    meet.await_text("The server has shut down.");
    meet.app.click("Try again");
    meet.await_text("Cannot reach the server");
    meet.app.click("Leave");
    meet.app.expect("Join a race");
}

#[test]
fn a_host_chooses_their_own_level_and_is_asked_before_closing_the_room() {
    let mut meet = Meet::new(DESKTOP, 60);
    let mut own = level().clone();
    own.set_title("<b>Mine</b>");
    saves::keep_set(&mut meet.app.app.shell.store, &LevelSet::new("My set", vec![own.clone()]));
    meet.app.click("Race friends");
    meet.app.click("Host a room");
    meet.app.expect("Who may join?");
    meet.app.click("This computer only");
    meet.await_text("Only this computer can join");
    meet.app.expect("http://127.0.0.1:");
    meet.app.click("Back");

    // The same again, with a code that the test knows.
    let venue = hosting::host(Reach::ThisComputer, &mut meet.app.app.shell).unwrap();
    let link = venue.public.room(meet.link.code().clone());
    meet.app.app.shell.push(RaceRoute::Room { venue, code: link.code().clone() });
    meet.await_text("Only this computer can join");
    meet.friend = Session::open(&link, Client::new("Bo"));
    meet.await_text("0 of 2 ready");
    meet.app.click("Change level");
    meet.app.click("Level sets");
    meet.app.click("Set 2");
    meet.app.click("Level 1");
    meet.until(|meet| meet.friend.with(|client, _| client.plan().map(Plan::level) == Some(&own)));

    meet.app.click("Back");
    meet.app.click("Close it");
    meet.until(|meet| meet.friend.with(|client, _| matches!(client.status(), Status::Closed(_))));
}

#[test]
fn a_best_is_uploaded_and_then_watched_and_raced() {
    let mut meet = Meet::new(PHONE, 60);
    let best = Bot::new(3).play(level(), Start::ranked(level(), Difficulty::Easy), 1200);
    saves::keep_if_best(&mut meet.app.app.shell.store, &best);
    meet.app.click("Race friends");
    meet.app.click("This computer, or an address");
    meet.app.frame(0.02, vec![Event::Text(meet.link.site().to_string())]);
    meet.app.click("Leaderboard");
    meet.await_text("Nobody has set a time");
    meet.app.click("Upload");
    meet.await_text("Not cleared");
    meet.app.expect("Your best is on the board");
    meet.app.wait(8.0);

    meet.app.click("Watch place 1");
    meet.await_text("Time");
    meet.app.press(Key::Escape);
    meet.await_text("Not cleared");
    meet.app.click("Race place 1");
    meet.await_text("to launch");
}

#[test]
fn a_bad_link_says_why() {
    let mut app = Harness::new(PHONE);
    app.click("Race friends");
    for (text, words) in
        [("http://host/r/x", "4 to 32 letters"), ("FRIDAY", "Paste the whole link")]
    {
        app.frame(0.02, vec![Event::Paste(text.into())]);
        app.click("Join");
        app.expect(words);
    }
}

#[test]
fn a_player_brings_bots_who_race_when_the_player_is_ready() {
    for size in [DESKTOP, PHONE] {
        let mut meet = Meet::new(size, 300);
        meet.join();
        meet.app.click("Add a bot");
        meet.await_text("1 of 3 ready");
        meet.app.click("Ready");
        meet.await_text("Live race");
        meet.await_text("Rematch");
        meet.friend.with(|client, _| {
            let bot = &client.race().unwrap().racers()[2];
            assert_eq!((bot.name(), bot.game().tick(), bot.stop()), ("Bot", 300, None));
            assert!(bot.game().score() > 0);
        });
        meet.app.click("Lobby");
        meet.app.click("Remove Bot");
        meet.await_text("0 of 2 ready");
    }
}
