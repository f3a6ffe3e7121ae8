//! What the server does to a game that it cannot believe.

use carom_breakout::{Difficulty, Game, Input, Start};
use serde_json::{Value, json};

use crate::support::*;

/// A race of one, and that player's game.
fn alone(host: &Host, ticks: u32) -> (Raw, Game) {
    let mut raw = Raw::seated(host, "solo", ticks);
    raw.say(json!({"type": "ready", "players": 1}));
    raw.expect("race");
    (raw, Game::new(level(), Start::ranked(level(), Difficulty::Easy)))
}

fn stopped(tick: u32, cause: &str) -> Value {
    json!({"type": "stopped", "racer": 0, "tick": tick, "cause": cause})
}

#[test]
fn a_differing_hash_is_reported_with_its_tick() {
    let host = Host::new();
    let (mut raw, mut game) = alone(&host, 600);
    raw.send(batch(0, &mut game, &[Input::at(200); 12]));
    let mut altered = batch(0, &mut game, &[Input::at(210); 12]);
    altered[11] ^= 1;
    raw.send(altered);
    assert_eq!(raw.expect("stopped"), stopped(24, "mismatch"));
    assert_eq!(raw.expect("results")["standings"][0]["hash"], format!("{:016x}", game.hash()));
    assert_eq!(host.get("/api/leaderboards").json(), json!({"boards": []}));
}

#[test]
fn inputs_ahead_of_the_clock_are_refused() {
    let host = Host::with(|config| config.countdown = PATIENCE);
    let (mut raw, mut game) = alone(&host, 600);
    raw.send(batch(0, &mut game, &[Input::at(200); 12]));
    assert_eq!(raw.expect("stopped"), stopped(0, "ahead"));
}

#[test]
fn slow_motion_is_dropped() {
    let host = Host::with(|config| config.limits.behind = millis(500));
    let (mut raw, mut game) = alone(&host, 6000);
    for _ in 0..15 {
        raw.send(batch(0, &mut game, &[Input::at(200); 4]));
        std::thread::sleep(millis(100));
    }
    let stop = raw.expect("stopped");
    assert!(stop["cause"] == "behind" && stop["tick"].as_u64() < Some(60), "{stop}");
}

#[test]
fn inputs_past_the_time_limit_do_not_count() {
    let host = Host::new();
    let (mut raw, mut game) = alone(&host, 10);
    raw.send(batch(0, &mut game, &[Input::at(200); 30]));
    assert_eq!(raw.expect("results")["standings"][0]["ticks"], 10);
}

#[test]
fn inputs_out_of_turn_or_for_another_racer_are_refused() {
    for (racer, skipped) in [(0, 1), (1, 0)] {
        let host = Host::new();
        let (mut raw, mut game) = alone(&host, 600);
        batch(0, &mut game, &vec![Input::at(200); skipped]);
        raw.send(batch(racer, &mut game, &[Input::at(200)]));
        raw.expect_refusal("garbage", "racer 0 is to send from tick 0");
    }
}
