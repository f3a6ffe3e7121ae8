//! A room says only what is true, and never leaves a player waiting unawares.

use carom_breakout::{Bot, LevelSet};
use carom_race::{Client, Plan, Race};
use eframe::egui::Key;

use super::meet::{Meet, level};
use crate::{
    breakout::hud::thousands,
    net::Session,
    shell::{
        BreakoutRoute,
        harness::{DESKTOP, PHONE},
    },
};

#[test]
fn a_mistyped_code_is_pointed_out_and_a_full_stop_is_not_part_of_a_link() {
    let mut meet = Meet::new(PHONE, 60);
    meet.follow(&format!("{}X", meet.link));
    meet.await_text("There was no room FRIDAYX");
    meet.app.click("Leave");
    meet.app.click("Back");
    meet.follow(&format!("We race at {}.", meet.link));
    meet.await_text("1 of 2 ready");
    assert!(!meet.app.sees("Nobody is here"));
}

#[test]
fn a_racer_on_another_screen_is_brought_back() {
    let mut meet = Meet::new(DESKTOP, 72_000);
    meet.join();
    meet.friend.with(|client, _| client.wait());
    meet.await_text("0 of 2 ready");
    meet.app.click("Ready");
    meet.app.app.shell.push(BreakoutRoute::Legend);
    meet.app.wait(0.5);
    meet.friend.with(|client, _| client.ready(2));
    meet.await_text("Your race is starting");
    meet.await_text("Live race");
}

#[test]
fn a_watchers_bot_gets_ready_and_a_watcher_elsewhere_is_told_of_the_race() {
    let mut meet = Meet::new(DESKTOP, 72_000);
    meet.join();
    meet.friend.with(|client, _| client.wait());
    meet.app.click("Add a bot");
    meet.await_text("0 of 3 ready");
    meet.app.click("Only watch");
    meet.await_friend(|client| client.members()[2].ready);
    meet.app.click("Leaderboard");
    meet.friend.with(|client, _| client.ready(2));
    meet.await_text("A race has started in your room");
    meet.app.click("Back");
    meet.await_text("Watching Bo");
}

#[test]
fn bots_alone_race_once_each_time_that_they_are_asked() {
    let mut meet = Meet::new(DESKTOP, 30);
    meet.join();
    meet.friend.with(|client, _| client.watch(true));
    meet.await_text("A race needs two");
    for players in [2, 3] {
        meet.app.click("Add a bot");
        meet.await_text(&format!("0 of {players} ready"));
    }
    meet.app.click("Only watch");
    meet.await_text("Join the next race");
    meet.app.click("Lobby");
    meet.await_text("Start the bots");
    assert_eq!(meet.friend.with(|client, _| client.race().map(Race::number)), Some(1));
    meet.app.click("Start the bots");
    meet.await_friend(|client| client.race().is_some_and(|race| race.number() == 2));
}

#[test]
fn standings_show_the_points_that_decide_and_giving_up_wins_nothing() {
    let mut meet = Meet::new(DESKTOP, 72_000);
    meet.join();
    meet.friend = Session::open(&meet.link, Client::new("Cy"));
    meet.friend.hand_over(Bot::new(1));
    meet.await_friend(|client| client.members().len() == 2);
    meet.friend.with(|client, _| client.ready(2));
    meet.app.click("Ready");
    meet.until(|meet| {
        meet.app.frame(0.1, Vec::new());
        let score = meet.friend.with(|client, _| Some(client.race()?.racers()[1].game().score()));
        score.is_some_and(|score| score > 0 && meet.app.sees(&thousands(score)))
    });
    meet.friend.with(|client, _| client.retire());
    meet.app.press(Key::Escape);
    meet.app.click("Give up");
    meet.await_text("Nobody finished");
    meet.app.expect("or else most points");
}

#[test]
fn players_are_told_when_their_race_is_not_stored() {
    let mut meet = Meet::with(PHONE, 30, |config| config.limits.storage_bytes = 1);
    meet.join();
    meet.app.click("Ready");
    meet.await_text("Not on the leaderboard: the server has no room");
}

#[test]
fn a_set_opened_in_a_room_is_chosen_from_in_its_newest_edition() {
    let mut meet = Meet::new(DESKTOP, 60);
    meet.join();
    meet.friend = Session::open(&meet.link, Client::new("Cy"));
    meet.await_text("Change level");
    for second in &LevelSet::built_in().levels[1..3] {
        let set = LevelSet::new("Mine", vec![level().clone(), second.clone()]);
        meet.app.click("Change level");
        meet.app.open("mine.levels", set.to_text().as_bytes());
        meet.app.expect("Choose a level");
        meet.app.click("Level 2");
        meet.await_friend(|client| client.plan().map(Plan::level) == Some(second));
    }
}

#[test]
fn a_draft_is_picked_in_a_room() {
    let mut meet = Meet::new(DESKTOP, 60);
    let second = &LevelSet::built_in().levels[1];
    let set = LevelSet::new("Mine", vec![level().clone(), second.clone()]);
    meet.app.open("mine.levels", set.to_text().as_bytes());
    for name in ["Editor", "Edit a copy", "Delete level", "Back", "Back", "Back"] {
        meet.app.click(name);
    }
    meet.join();
    meet.friend = Session::open(&meet.link, Client::new("Cy"));
    meet.await_text("Change level");
    meet.app.click("Change level");
    meet.app.click("Level sets");
    let draft = meet.app.place_of("yours").center();
    meet.app.click_at(draft);
    meet.app.settle();
    meet.app.click("Level 1");
    meet.await_friend(|client| client.plan().map(Plan::level) == Some(second));
}

#[test]
fn back_asks_before_it_leaves_a_running_race_and_not_once_the_game_is_over() {
    let mut meet = Meet::new(PHONE, 72_000);
    meet.join();
    meet.app.click("Ready");
    meet.await_text("Live race");
    meet.app.press(Key::BrowserBack);
    meet.app.click("Give up");
    meet.await_text("Watching Bo");
    meet.app.press(Key::BrowserBack);
    meet.app.expect("Join a race");
}
