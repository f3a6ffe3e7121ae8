//! Each limit refuses with a reason, and costs nobody else.

use std::io::Read;

use serde_json::json;
use tungstenite::Message;

use crate::support::*;

#[test]
fn garbage_in_a_room_does_not_disturb_its_race() {
    let host = Host::new();
    let mut players = Player::lineup([host.address(); 2], &plan(240));
    until(&mut players, |player| player.has_seen(12));
    let garbage: [Message; 5] = [
        "{".into(),
        "[".repeat(9000).into(),
        r#"{"type": "ready", "players": -1}"#.into(),
        vec![1, 200, 0, 7].into(),
        join("Twice", 60).to_string().into(),
    ];
    for message in garbage {
        let mut raw = Raw::seated(&host, "room", 60);
        raw.send(message);
        raw.expect_refusal("garbage", "cannot read");
    }
    until(&mut players, Player::has_finished);
    assert!(players[0].results().iter().all(|(_, result)| result.ticks == 240));
}

#[test]
fn a_wrong_greeting_is_told_what_is_wrong() {
    let host = Host::new();
    for (greeting, cause, words) in [
        (
            json!({"protocol": 2, "hello": []}),
            "version",
            "version 1 of the protocol, and you have 2",
        ),
        (json!({"protocol": 1, "rules": 999}), "version", "of the rules, and you have 999"),
        (json!({"protocol": 1, "type": "start"}), "garbage", "must be `join`"),
    ] {
        Raw::greeting(&host, "room", greeting).expect_refusal(cause, words);
    }
}

#[test]
fn a_message_may_be_only_so_large() {
    let host = Host::with(|config| config.limits.message_bytes = 9000);
    let mut raw = Raw::open(&host, "room");
    raw.send(vec![0; 9001]);
    raw.expect_refusal("too_large", "9000 bytes");
}

#[test]
fn messages_may_come_only_so_fast() {
    let host = Host::with(|config| config.limits.messages_per_second = 2);
    let mut raw = Raw::seated(&host, "room", 60);
    (0..100).for_each(|_| raw.say(json!({"type": "beat"})));
    raw.expect_refusal("too_fast", "2 messages a second");
}

#[test]
fn silence_is_cut_off_at_every_stage() {
    let host = Host::with(|config| config.limits.idle = millis(500));
    let (mut mute, mut ungreeted) = (host.connect(), Raw::open(&host, "room"));
    let (mut seated, upload) = (Raw::seated(&host, "room", 60), host.begin_upload(100, ""));
    assert_eq!(mute.read(&mut [0]).unwrap(), 0);
    ungreeted.expect_refusal("idle", "heard nothing for 500ms");
    seated.expect_refusal("idle", "heard nothing");
    Answer::read(upload).expect_error(408, "an upload may take");
}

#[test]
fn a_room_that_never_races_is_closed() {
    let host = Host::with(|config| config.limits.room_idle = millis(300));
    Raw::seated(&host, "room", 60).expect_refusal("idle", "no race for 300ms");
}

#[test]
fn a_stalled_reader_is_cut_off_while_the_room_carries_on() {
    let host = Host::with(|config| config.limits.messages_per_second = 1_000_000);
    let (mut talker, mut stalled) =
        (Raw::seated(&host, "room", 60), Raw::seated(&host, "room", 60));
    // Long names make long lists of members, which fill the stalled one's buffers sooner.
    let _crowd: Vec<_> =
        (0..2).map(|_| Raw::greeting(&host, "room", join(&"🏁".repeat(64), 60))).collect();
    let is_cut_off = (0..200_000).any(|round| {
        talker.say(json!({"type": "rename", "name": format!("{round}{}", "🏁".repeat(64))}));
        talker.expect("members")["members"][1]["away"] == true
    });
    assert!(is_cut_off);
    stalled.expect_refusal("stalled", "does not keep up");
}

#[test]
fn rooms_are_limited_in_all_and_for_each_address() {
    let host = Host::with(|config| {
        (config.behind_proxy, config.limits.rooms, config.limits.rooms_per_address) = (true, 2, 1);
    });
    let enter = |code, from| {
        let mut raw = Raw::forwarded(&host, code, from);
        raw.say(join("Ada", 60));
        raw
    };
    enter("first", "192.0.2.1").expect("welcome");
    enter("second", "192.0.2.1").expect_refusal("full", "your address is at its limit of 1 rooms");
    enter("second", "192.0.2.2").expect("welcome");
    enter("third", "192.0.2.3").expect_refusal("full", "the server is at its limit of 2 rooms");
    enter("first", "192.0.2.3").expect("welcome");
}

#[test]
fn connections_are_limited_in_all() {
    let host = Host::with(|config| config.limits.connections = 1);
    let _held = Raw::seated(&host, "room", 60);
    host.get("/health").expect_error(503, "the server is at its limit of 1 connections");
}

#[test]
fn a_forwarded_address_is_not_believed_without_a_proxy() {
    let host = Host::with(|config| config.limits.connections_per_address = 1);
    let _held = Raw::seated(&host, "room", 60);
    let answer = host.get_with("/health", "x-forwarded-for: 192.0.2.9\r\n");
    answer.expect_error(429, "your address is at its limit of 1 connections");
}

#[test]
fn behind_a_proxy_the_last_forwarded_address_counts() {
    let host = Host::with(|config| {
        (config.behind_proxy, config.limits.connections_per_address) = (true, 1)
    });
    let _held = Raw::forwarded(&host, "room", "192.0.2.1");
    let from = |addresses| host.get_with("/health", &format!("x-forwarded-for: {addresses}\r\n"));
    from("192.0.2.7, 192.0.2.1").expect_error(429, "your address");
    assert_eq!(from("192.0.2.1, 192.0.2.7:5000").status, 200);
}

#[test]
fn requests_may_come_only_so_fast() {
    let host = Host::with(|config| config.limits.requests_per_second = 1);
    let refused = (0..100).map(|_| host.get("/health")).find(|answer| answer.status != 200);
    refused.unwrap().expect_error(429, "1 requests a second");
}
