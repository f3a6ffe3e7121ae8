//! Whole races, over good and bad networks.

use carom_breakout::{Bot, Difficulty, Game, Ghost, LevelSet, Outcome, Start};
use carom_race::{Client, Entry, Frame, Plan, Status, StopCause};
use serde_json::json;

use crate::support::*;

#[test]
fn all_agree_through_delay_jitter_and_a_cut() {
    let host = Host::new();
    let proxies = [(); 2].map(|()| Proxy::new(host.address(), millis(300)));
    let mut players =
        Player::lineup([proxies[0].address, proxies[1].address, host.address()], &plan(480));
    until(&mut players, |player| player.has_seen(60));
    proxies[1].cut();
    until(&mut players, Player::has_finished);

    assert_eq!(players.each_ref().map(|player| player.connections), [1, 2, 1]);
    let start = Start::ranked(level(), Difficulty::Easy);
    let offline = |seed| (format!("P{seed}"), Bot::new(seed).play(level(), start, 480).summary());
    let mut expected: Vec<_> = (0..3).map(offline).collect();
    expected.sort_by(|(_, a), (_, b)| a.rank(b));
    assert_ne!(expected[0].1.hash, expected[1].1.hash);
    for player in &players {
        assert_eq!(player.results(), expected);
    }
}

#[test]
fn fewer_ticks_win_though_their_inputs_come_last() {
    let host = Host::new();
    let plan = Plan::new(one_brick(), Difficulty::Easy, 1200).unwrap();
    let start = Start::ranked(plan.level(), Difficulty::Easy);
    let ticks = |seed| Bot::new(seed).play(plan.level(), start, 1200).summary().ticks;
    let (quick, slow) = if ticks(0) < ticks(1) { (0, 1) } else { (1, 0) };
    assert!(ticks(quick) < ticks(slow));

    let mut players = Player::lineup([host.address(); 2], &plan);
    until(&mut players, |player| player.client.race().is_some());
    let slow_one = slow as usize;
    until(&mut players[slow_one..=slow_one], |player| player.race().racers()[slow_one].is_done());
    until(&mut players, Player::has_finished);
    let (name, winner) = &players[0].results()[0];
    assert_eq!(
        (name, winner.outcome, winner.ticks),
        (&format!("P{quick}"), Outcome::Cleared, ticks(quick))
    );
    assert_eq!(players[1].race().plan().level().title(), "<b>Mine</b>");
}

#[test]
fn the_standings_on_the_way_go_by_the_rule_of_the_results() {
    let orchard = LevelSet::built_in().levels.iter().find(|it| it.title() == "Orchard").unwrap();
    let start = Start::ranked(orchard, Difficulty::Easy);
    let ghosts = [0, 1, 2, 3, 4, 5, 6, 7].map(|seed| Bot::new(seed).play(orchard, start, 2400));
    let (mut client, now) = (Client::new("Watcher"), millis(0));
    client.poll(now);
    client.opened(now);
    let mut plan = join("", 9000)["plan"].take();
    plan["level"] = LevelSet::new("", vec![orchard.clone()]).to_text().into();
    let racers: Vec<_> = (0..8).map(|id| json!({"member": id, "name": "", "ticks": 0})).collect();
    let race =
        json!({"type": "race", "number": 1, "plan": plan, "starts_in_ms": 0, "racers": racers});
    client.receive(&Frame::Text(race.to_string()), now);
    for (racer, ghost) in (0..).zip(&ghosts) {
        let mut game = Game::new(orchard, start);
        for inputs in ghost.inputs().chunks(200) {
            client.receive(&Frame::Binary(batch(racer, &mut game, inputs)), now);
        }
    }
    let race = client.race_mut().unwrap();
    (0..3).for_each(|_| race.follow(millis(60_000), |_, _, _| ()));
    let games: Vec<_> = race.ranking().into_iter().map(|at| race.racers()[at].game()).collect();
    assert!(games.is_sorted_by(|a, b| a.summary().rank(&b.summary()).is_le()));
    assert!(!games.is_sorted_by(|a, b| a.progress() >= b.progress()), "bricks would do as well");
}

#[test]
fn eight_race_a_latecomer_watches_and_all_race_again() {
    let host = Host::new();
    let mut players = Vec::from(Player::lineup([host.address(); 8], &plan(180)));
    until(&mut players, |player| player.has_seen(24));
    players.push(Player::enter(host.address(), Client::new("Late"), 0));
    until(&mut players, Player::has_finished);
    assert_eq!((players[8].race().me(), players[8].client.me().unwrap().watching), (None, true));
    assert_eq!(players[8].results(), players[0].results());

    players.iter_mut().for_each(|player| player.client.ready(2));
    until(&mut players, |player| player.race().number() == 2 && player.has_finished());
    assert_eq!(players[0].results().len(), 8);
    assert!(players.iter().all(|player| player.results() == players[0].results()));
}

#[test]
fn a_race_leaves_live_ghosts_on_the_leaderboard() {
    let host = Host::new();
    let mut players = Player::lineup([host.address(); 2], &plan(60));
    until(&mut players, Player::has_finished);
    let ghost = players[0].race().racers()[0].ghost();
    let id = host.upload(&ghost.to_bytes()).json()["id"].clone();

    let board = host.get(&format!("/api/leaderboards/{}/easy", level().id()));
    let entries = Entry::parse_list(&board.body).unwrap();
    assert_eq!(entries.iter().map(|entry| entry.live).collect::<Vec<_>>(), [true, true]);
    let entry = entries.iter().find(|entry| entry.id == id).unwrap();
    assert_eq!(Ghost::from_bytes(&host.get(&format!("/api/ghosts/{}", entry.id)).body), Ok(ghost));
}

#[test]
fn only_the_token_takes_over_a_game() {
    let host = Host::new();
    let mut players = Vec::from(Player::lineup([host.address(); 2], &plan(360)));
    until(&mut players, |player| player.has_seen(24));
    let token = players[0].client.token().unwrap().to_owned();
    players.push(Player::enter(host.address(), Client::new("P0").with_token(&"0".repeat(32)), 0));
    players.push(Player::enter(host.address(), Client::new("").with_token(&token), 5));
    until(&mut players[..1], Player::is_closed);
    until(&mut players[1..], Player::has_finished);

    assert_eq!(
        players[0].client.status(),
        &Status::Closed("you have joined again from elsewhere".into())
    );
    assert_eq!((players[2].race().me(), players[3].race().me()), (None, Some(0)));
    assert_eq!(players[3].race().racers()[0].game().tick(), 360);
    assert_eq!(players[3].results(), players[1].results());
}

#[test]
fn who_gives_up_is_ranked_last_at_the_same_tick_by_all() {
    let host = Host::new();
    let proxy = Proxy::new(host.address(), millis(100));
    let mut players = Player::lineup([proxy.address, host.address()], &plan(300));
    until(&mut players, |player| player.has_seen(12));
    players[0].client.retire();
    until(&mut players, Player::has_finished);
    assert_eq!(players[1].race().racers()[0].stop().unwrap().cause, StopCause::Left);
    assert_eq!(players[0].race().ranking(), [1, 0]);
    assert_eq!(players[0].results(), players[1].results());
}

#[test]
fn a_client_reports_the_tick_at_which_it_differs_from_the_server() {
    let (mut client, now) = (Client::new("Ada"), millis(0));
    client.poll(now);
    client.opened(now);
    let racers = json!([{"member": 7, "name": "Bo", "ticks": 0, "new_field": 1}]);
    let race = json!({"type": "race", "number": 1, "plan": join("", 99)["plan"], "starts_in_ms": 0, "racers": racers});
    for message in [json!({"type": "from_the_future", "more": [1]}), race] {
        client.receive(&Frame::Text(message.to_string()), now);
    }
    let mut game = client.race().unwrap().racers()[0].game().clone();
    let inputs = [Default::default(); 10];
    let (honest, mut altered) = (batch(0, &mut game, &inputs), batch(0, &mut game, &inputs));
    altered[11] ^= 1;
    client.receive(&Frame::Binary([honest, altered].concat()), now);
    client.race_mut().unwrap().follow(millis(1000), |_, _, _| ());
    assert_eq!(client.race().unwrap().racers()[0].mismatch(), Some(20));
}

#[test]
fn results_are_told_again_only_to_those_who_were_there() {
    let host = Host::new();
    let mut players = Player::lineup([host.address(); 2], &plan(12));
    until(&mut players, Player::has_finished);
    let late = Player::enter(host.address(), Client::new("Late"), 0);
    let [racer, late] = [&players[0], &late].map(|player| {
        Player::enter(host.address(), Client::new("").with_token(player.client.token().unwrap()), 0)
    });
    assert!(late.client.race().is_none());
    let mut racer = [racer];
    until(&mut racer, Player::has_finished);
    assert_eq!(racer[0].results(), players[1].results());
}

#[test]
fn no_changed_byte_from_a_server_can_panic_a_client() {
    let racers =
        json!([{"member": 1, "name": "A", "ticks": 0}, {"member": 2, "name": "B", "ticks": 0}]);
    let mut plan = join("", 99)["plan"].take();
    plan["level"] = LevelSet::new("", vec![one_brick()]).to_text().into();
    let mut game = Game::new(&one_brick(), Start::ranked(&one_brick(), Difficulty::Easy));
    let text = |message: serde_json::Value| message.to_string().into_bytes();
    let story = [
        text(json!({"type": "welcome", "protocol": 1, "you": 1, "token": "t"})),
        text(
            json!({"type": "race", "number": 1, "plan": plan, "starts_in_ms": -50, "racers": racers}),
        ),
        batch(1, &mut game, &[Default::default(); 12]),
        text(json!({"type": "stopped", "racer": 0, "tick": 1, "cause": "left"})),
        text(json!({"type": "results", "standings": []})),
    ];
    assert!(hear(&story).race().unwrap().is_over());
    for (message, length) in story.iter().map(Vec::len).enumerate() {
        for (at, byte) in (0..length).flat_map(|at| [0, b'0', b'9', 255].map(|byte| (at, byte))) {
            let mut changed = story.clone();
            changed[message][at] = byte;
            hear(&changed);
        }
    }
}

/// A client that plays on after each message. The third message is the binary one.
fn hear(story: &[Vec<u8>]) -> Client {
    let (mut client, now) = (Client::new("A"), millis(0));
    client.poll(now);
    client.opened(now);
    for (index, bytes) in story.iter().enumerate() {
        let text = Frame::Text(String::from_utf8_lossy(bytes).into());
        client.receive(&if index == 2 { Frame::Binary(bytes.clone()) } else { text }, now);
        if let Some(race) = client.race_mut() {
            race.step(Default::default());
            race.follow(millis(500), |_, _, _| ());
            race.ranking();
        }
        while client.poll(now).is_some() {}
    }
    client
}
