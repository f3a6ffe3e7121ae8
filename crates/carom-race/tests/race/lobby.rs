//! Who may do what before a race.

use carom_race::{Client, Status};
use serde_json::json;

use crate::support::*;

fn enter<const N: usize>(host: &Host, names: [&str; N]) -> [Player; N] {
    let mut players = names.map(|name| Player::enter(host.address(), Client::new(name), 0));
    until(&mut players, |player| player.client.members().len() == N);
    players
}

fn names(player: &Player) -> Vec<&str> {
    player.client.members().iter().map(|member| member.name.as_str()).collect()
}

fn ready_count(player: &Player) -> usize {
    player.client.members().iter().filter(|member| member.ready).count()
}

#[test]
fn names_stay_text_and_apart() {
    let host = Host::new();
    let long = "é".repeat(500);
    let players = enter(&host, ["<i>'; --", "a\u{1b}[2J\nb", " ", "Player", &long]);
    assert_eq!(names(&players[0]), ["<i>'; --", "a [2J b", "Player", "Player 2", &long[..128]]);
}

#[test]
fn only_the_host_chooses_and_all_must_then_agree_again() {
    let host = Host::new();
    let mut players = enter(&host, ["Host", "Guest"]);
    players[1].client.choose(&plan(11));
    players[1].client.ready(2);
    until(&mut players, |player| ready_count(player) == 1);
    assert_ne!(players[0].client.plan(), Some(&plan(11)));
    players[0].client.choose(&plan(22));
    until(&mut players, |player| {
        player.client.plan() == Some(&plan(22)) && ready_count(player) == 0
    });

    players[0].client.leave();
    until(&mut players, |player| player.is_closed() || player.client.me().unwrap().host);
    assert_eq!(names(&players[1]), ["Guest"]);
}

#[test]
fn a_race_waits_for_the_number_that_anybody_asked_for() {
    let host = Host::new();
    let mut players = Vec::from(enter(&host, ["A", "B"]));
    players[0].client.ready(2);
    players[1].client.ready(3);
    until(&mut players, |player| ready_count(player) == 2);
    players.push(Player::enter(host.address(), Client::new("C"), 0));
    players[2].client.ready(2);
    until(&mut players, |player| player.client.race().is_some());
    assert_eq!(players[0].race().racers().len(), 3);
}

#[test]
fn the_host_can_start_without_those_who_are_not_ready() {
    let host = Host::new();
    let mut players = enter(&host, ["A", "Asleep", "C"]);
    players[0].client.ready(2);
    players[2].client.ready(2);
    until(&mut players, |player| ready_count(player) == 2);
    players[0].client.start();
    until(&mut players, |player| player.client.race().is_some());
    assert_eq!(players.each_ref().map(|player| player.race().me()), [Some(0), None, Some(1)]);
}

#[test]
fn a_host_who_was_cut_off_finds_their_seat_and_level_again() {
    let host = Host::new();
    let mut raw = Raw::greeting(&host, "room", join("Host", 77));
    let token = raw.expect("welcome")["token"].as_str().unwrap().to_owned();
    drop(raw);
    let mut players = vec![Player::enter(host.address(), Client::new("Guest"), 0)];
    until(&mut players, |player| player.client.members()[0].away);
    players.push(Player::enter(host.address(), Client::new("Host").with_token(&token), 0));
    assert_eq!(names(&players[1]), ["Host", "Guest"]);
    assert!(players[1].client.me().unwrap().host);
    assert_eq!(players[1].client.plan(), Some(&plan(77)));
}

#[test]
fn a_key_takes_back_a_held_seat_and_never_one_in_use() {
    let host = Host::new();
    let enter = |client: Client| Player::enter(host.address(), client.with_key(&key(1)), 0);
    let gone = [enter(Client::new("Ann")), enter(Client::new("Bot").by_bot())];
    let mut second_tab = [enter(Client::new("Ann"))];
    drop(gone);
    until(&mut second_tab, |it| it.client.members().iter().filter(|it| it.away).count() == 2);
    let stranger = Player::enter(host.address(), Client::new("Ann").with_key(&key(2)), 0);
    let back = [enter(Client::new("Bot").by_bot()), enter(Client::new("Ann")), stranger];
    assert_eq!(back.each_ref().map(|it| it.client.me().unwrap().id), [2, 1, 4]);
    assert_eq!(names(&back[1]), ["Ann", "Bot", "Ann 2", "Ann 3"]);
}

#[test]
fn a_seat_is_held_only_so_long() {
    let host = Host::with(|config| config.limits.seat_time = millis(100));
    let mut players = enter(&host, ["Stays", "Goes"]).into_iter().take(1).collect::<Vec<_>>();
    until(&mut players, |player| names(player) == ["Stays"]);
    drop(players);
    while host.get("/health").json()["rooms"] != 0 {
        std::thread::sleep(millis(20));
    }
}

#[test]
fn a_full_room_turns_people_away() {
    let host = Host::with(|config| config.limits.spectators = 1);
    let players = enter(&host, ["P"; 9]);
    assert_eq!(players[0].client.members().iter().filter(|member| member.watching).count(), 1);
    let tenth = Player::enter(host.address(), Client::new("P"), 0);
    assert_eq!(tenth.client.status(), &Status::Closed("the room is full".into()));
}

#[test]
fn a_bad_plan_names_its_fault() {
    let host = Host::new();
    for (key, value, words) in [
        ("level", json!("no level at all"), "in the level, line 1"),
        ("difficulty", json!("brutal"), "the difficulties are"),
        ("ticks", json!(0), "time limit"),
    ] {
        let mut greeting = join("Ada", 60);
        greeting["plan"][key] = value;
        Raw::greeting(&host, "room", greeting).expect_refusal("bad_plan", words);
    }
}

#[test]
fn messages_and_fields_from_a_later_release_are_ignored() {
    let host = Host::new();
    let mut raw = Raw::seated(&host, "room", 60);
    raw.say(json!({"type": "wave", "at": "everybody"}));
    raw.send(vec![200, 1, 0, 9]);
    raw.say(json!({"type": "rename", "name": "Ada", "colour": "red"}));
    assert_eq!(raw.expect("members")["members"][0]["name"], "Ada");
}
