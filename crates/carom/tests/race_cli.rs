//! `carom serve` and `carom race`, as real processes.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use carom_breakout::{Bot, Difficulty, LevelSet, Start};
use serde_json::{Value, json};

fn carom(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    fn start(data: &Path) -> Self {
        let mut process = carom("serve --listen 127.0.0.1:0 --data").arg(data).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url: line.strip_prefix("listening on ").unwrap().to_owned() }
    }

    fn race(&self, flags: &str) -> Child {
        carom(&format!("race {}/r/Test1 --json {flags}", self.url)).spawn().unwrap()
    }
}

/// Kills it with no chance to tidy up.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn http() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

#[track_caller]
fn expect_bad_input(output: &Output, words: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && error.contains(words), "{}: {error}", output.status);
}

#[test]
fn eight_bots_from_one_address_print_the_same_results() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path());
    let flags = |seed| {
        format!("--bot --bot-seed {seed} --name B{seed} --players 8 --level 2 --time-limit 2")
    };
    let bots: Vec<_> = (0..8).map(|seed| server.race(&flags(seed))).collect();
    let outputs: Vec<_> = bots.into_iter().map(|bot| bot.wait_with_output().unwrap()).collect();
    assert!(
        outputs.iter().all(|output| output.status.success() && output.stdout == outputs[0].stdout)
    );

    let results: Value = serde_json::from_slice(&outputs[0].stdout).unwrap();
    let level = &LevelSet::built_in().levels[1];
    for seed in 0..8 {
        let alone =
            Bot::new(seed).play(level, Start::ranked(level, Difficulty::Easy), 240).summary();
        let (name, hash) = (format!("B{seed}"), format!("{:016x}", alone.hash));
        let line = json!({"name": name, "outcome": "timeout", "ticks": 240, "score": alone.score, "hash": hash});
        assert!(
            results["players"].as_array().unwrap().contains(&line),
            "{line} is not in {results}"
        );
    }
}

#[test]
fn an_acknowledged_upload_survives_a_killed_process() {
    let (data, level) = (tempfile::tempdir().unwrap(), &LevelSet::built_in().levels[0]);
    let ghost = Bot::new(1).play(level, Start::ranked(level, Difficulty::Easy), 1200);
    let server = Server::start(data.path());
    let mut answer =
        http().post(format!("{}/api/ghosts", server.url)).send(ghost.to_bytes()).unwrap();
    let receipt: Value = serde_json::from_reader(answer.body_mut().as_reader()).unwrap();
    drop(server);

    let server = Server::start(data.path());
    let url = format!("{}/api/ghosts/{}", server.url, receipt["id"].as_str().unwrap());
    assert_eq!(http().get(url).call().unwrap().body_mut().read_to_vec().unwrap(), ghost.to_bytes());
    assert_eq!(receipt["score"], ghost.summary().score);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_server_cleanly_and_its_players_are_told() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path());
    let mut bot = carom(&format!("race {}/r/Test1 --bot", server.url)).spawn().unwrap();
    let mut notes = BufReader::new(bot.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notes.next().unwrap().starts_with("Waiting at"));
    Command::new("sh").arg("-c").arg(format!("kill {}", server.process.id())).status().unwrap();
    assert!(server.process.wait().unwrap().success());
    assert!(notes.next().unwrap().ends_with("the server has shut down"));
    assert_eq!(bot.wait().unwrap().code(), Some(2));
    assert!(!data.path().join("carom.sqlite-wal").exists());
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path());
    for (flags, words) in [
        ("--bot --level 9999", "there is no level 9999"),
        ("--bot --players 9", "9 is not in 1..=8"),
        ("--bot --time-limit 0", "time limit"),
    ] {
        expect_bad_input(&server.race(flags).wait_with_output().unwrap(), words);
    }
    let run = |arguments: String| carom(&arguments).output().unwrap();
    expect_bad_input(&run(format!("race {}/r/abc --bot", server.url)), "4 to 32 letters or digits");
    expect_bad_input(&run(format!("race {}/wrong/r/abcd --bot", server.url)), "no such route");
    let mut second = carom(&format!("serve --listen {} --data", &server.url["http://".len()..]));
    expect_bad_input(&second.arg(data.path()).output().unwrap(), "cannot listen on");
}
