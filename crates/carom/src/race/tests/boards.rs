//! The leaderboard's screen.

use std::{
    io::{Read, Write},
    net::TcpListener,
    thread,
};

use carom_breakout::{Bot, Difficulty, Input, Level, Recorder, Start};
use carom_race::Site;
use eframe::egui::{Event, Key};

use super::meet::{Meet, level};
use crate::{
    breakout::saves,
    shell::{daily::Day, harness::PHONE},
};

fn keep_best(meet: &mut Meet) {
    let best = Bot::new(3).play(level(), Start::ranked(level(), Difficulty::Easy), 1200);
    saves::keep_if_best(&mut meet.app.app.shell.store, &best);
}

fn open_board(meet: &mut Meet, site: &Site) {
    meet.app.click("Race friends");
    meet.app.click("This computer, or an address");
    meet.app.frame(0.02, vec![Event::Text(site.to_string())]);
    meet.app.click("Leaderboard");
}

#[test]
fn a_best_is_uploaded_and_then_watched_and_raced() {
    let mut meet = Meet::new(PHONE, 60);
    let site = meet.link.site().clone();
    keep_best(&mut meet);
    open_board(&mut meet, &site);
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
fn an_upload_that_any_page_answers_is_not_called_kept() {
    let (mut meet, listener) = (Meet::new(PHONE, 60), TcpListener::bind("127.0.0.1:0").unwrap());
    let site = listener.local_addr().unwrap().into();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let _ = stream.read(&mut [0; 9]);
            let _ = stream.write_all(b"HTTP/1.0 200 OK\r\ncontent-length: 11\r\n\r\n<p>Wi-Fi</p");
            let _ = stream.read_to_end(&mut Vec::new());
        }
    });
    keep_best(&mut meet);
    open_board(&mut meet, &site);
    meet.app.click("Upload");
    meet.await_text("your ghost was not kept");
    assert!(!meet.app.sees("and kept it"));
}

#[test]
fn a_player_pages_through_a_deep_board_and_finds_their_own_line() {
    let mut meet = Meet::new(PHONE, 60);
    let site = meet.link.site().clone();
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let start = Start::ranked(level(), Difficulty::Easy);
    // Each has played the player's own game, and a little more.
    let mut recorder = Recorder::resume(&Bot::new(3).play(level(), start, 1200)).unwrap();
    for number in 1..=105 {
        recorder.step(Input::default());
        let file = recorder.ghost(&format!("Rival {number}")).to_bytes();
        agent.post(site.ghosts_url()).send(file).unwrap();
    }
    keep_best(&mut meet);
    open_board(&mut meet, &site);
    meet.await_text("1 to 100 of 105");
    meet.app.click("Next page");
    meet.await_text("101 to 105 of 105");
    meet.app.click("Upload");
    meet.await_text("You: 106");
    meet.app.wait(8.0);
    meet.app.click("Find me");
    meet.await_text("104 to 106 of 106");
    meet.app.expect("Rival");
    meet.app.expect("(you)");
    meet.app.click("Bots");
    meet.await_text("No bot has raced here");
}

#[test]
fn the_dailys_board_asks_for_a_server_once_and_its_ghost_becomes_a_rival() {
    let mut meet = Meet::new(PHONE, 60);
    let (site, date) = (meet.link.site().clone(), Day::today().date());
    let daily = Level::daily(date.year() as u16, date.month().into(), date.day());
    let ghost = Bot::new(3).play(&daily, Start::ranked(&daily, Difficulty::Easy), 1200);
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    agent.post(site.ghosts_url()).send(ghost.to_bytes()).unwrap();

    ["Breakout", "Daily", "Leaderboard"].into_iter().for_each(|name| meet.app.click(name));
    meet.app.expect("Name a server");
    meet.app.click("This computer, or an address");
    meet.app.frame(0.02, vec![Event::Text(site.to_string())]);
    for clicks in [&["Leaderboard"][..], &["Back", "Back", "Leaderboard"]] {
        clicks.iter().for_each(|name| meet.app.click(name));
        meet.await_text("Not cleared");
        meet.app.expect(daily.title());
    }
    meet.app.click("Race place 1");
    meet.await_text("vs Bot");
    assert_eq!(saves::guests(&mut meet.app.app.shell.store, &daily, Difficulty::Easy), [ghost]);
}
