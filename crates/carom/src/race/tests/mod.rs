//! The race screens, driven by pointer and keys against a real server.

mod boards;
mod meet;
mod returning;
mod telling;

use carom_breakout::{Difficulty, LevelSet};
use carom_race::{Client, Plan, Status};
use eframe::egui::{Event, Key};

use super::{Reach, hosting, net::Session};
use crate::{
    breakout::saves,
    shell::{
        RaceRoute,
        harness::{DESKTOP, Harness, PHONE},
    },
};
use meet::{Meet, level};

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
