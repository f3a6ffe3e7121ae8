//! `carom serve`, `carom admin` and `carom race`, as real processes.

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
        Self::spawn(carom("serve --listen 127.0.0.1:0 --data").arg(data))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url: line.strip_prefix("listening on ").unwrap().to_owned() }
    }

    fn get(&self, path: &str) -> Value {
        let mut answer = http().get(format!("{}{path}", self.url)).call().unwrap();
        serde_json::from_reader(answer.body_mut().as_reader()).unwrap()
    }

    /// Uploads a short game with a key, and gives its id.
    fn upload(&self, key: &str) -> String {
        let level = &LevelSet::built_in().levels[0];
        let ghost = Bot::new(1).play(level, Start::ranked(level, Difficulty::Easy), 120);
        let request = http().post(format!("{}/api/ghosts", self.url));
        let answer =
            request.header("authorization", format!("Bearer {key}")).send(ghost.to_bytes());
        let receipt: Value =
            serde_json::from_reader(answer.unwrap().body_mut().as_reader()).unwrap();
        receipt["id"].as_str().unwrap().into()
    }

    fn board(&self, query: &str) -> Value {
        let level = LevelSet::built_in().levels[0].id();
        self.get(&format!("/api/leaderboards/{level}/easy?{query}"))["entries"].take()
    }

    #[cfg(unix)]
    fn signal(&self) {
        Command::new("sh").arg("-c").arg(format!("kill {}", self.process.id())).status().unwrap();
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
    server.signal();
    assert!(server.process.wait().unwrap().success());
    assert!(notes.next().unwrap().ends_with("the server has shut down"));
    assert_eq!(bot.wait().unwrap().code(), Some(2));
    assert!(!data.path().join("carom.sqlite-wal").exists());
}

#[cfg(unix)]
#[test]
fn one_signal_lets_a_race_finish_and_two_end_it_and_either_way_the_bot_is_listed_apart() {
    for (signals, seconds, code) in [(1, 1, 0), (2, 600, 2)] {
        let data = tempfile::tempdir().unwrap();
        let mut server = Server::start(data.path());
        let bot = server.race(&format!("--bot --name Alice --players 1 --time-limit {seconds}"));
        let mut log = BufReader::new(server.process.stderr.take().unwrap()).lines();
        for words in ["race starts", "Stopping."].into_iter().take(signals) {
            assert!(log.any(|line| line.unwrap().contains(words)));
            server.signal();
        }
        assert_eq!(bot.wait_with_output().unwrap().status.code(), Some(code));
        assert!(server.process.wait().unwrap().success());

        let server = Server::start(data.path());
        assert_eq!(server.board(""), json!([]));
        assert!(signals == 2 || server.board("bots=true")[0]["name"] == "Alice");
    }
}

#[test]
fn the_log_has_refusals_and_no_secret_however_much_is_asked_of_it() {
    let key = "Secret00".repeat(4);
    for (wish, has_refusals) in [("trace", true), ("carom_race=warn", false)] {
        let (data, log) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        let mut serve = carom("serve --listen 127.0.0.1:0 --data");
        let server = Server::spawn(
            serve.arg(data.path()).env("RUST_LOG", wish).stderr(log.reopen().unwrap()),
        );
        server.upload(&key);
        let url = server.url.replace("http", "ws") + "/api/rooms/HIDDEN";
        let (mut socket, _) = tokio_tungstenite::tungstenite::connect(&url).unwrap();
        let join = json!({"type": "join", "protocol": 1, "rules": 1, "name": "Ada", "key": key});
        socket.send(join.to_string().into()).unwrap();
        let welcome: Value = serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
        socket.send(json!({"type": "ready", "players": key}).to_string().into()).unwrap();
        while !socket.read().unwrap().is_close() {}
        assert!(http().get(url.replace("ws", "http")).call().is_err());

        let log = std::fs::read_to_string(log.path()).unwrap();
        assert_eq!(
            ["refused a socket", "refused a request"].map(|it| log.contains(it)),
            [has_refusals; 2]
        );
        let stored = std::fs::read(data.path().join("carom.sqlite-wal")).unwrap();
        let written = log + &String::from_utf8_lossy(&stored);
        assert!(
            [&key, welcome["token"].as_str().unwrap(), "HIDDEN"]
                .iter()
                .all(|it| !written.contains(it))
        );
    }
}

#[test]
fn an_operator_works_on_a_running_server() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path());
    let id = server.upload(&"k".repeat(32));
    let admin = |task: &str| {
        let mut command = carom(&format!("admin {task} --json --data"));
        let output = command.arg(data.path()).current_dir(&data).output().unwrap();
        (
            output.status.code().unwrap(),
            serde_json::from_slice(&output.stdout).unwrap_or(Value::Null),
        )
    };
    let tag = server.board("")[0]["player"].as_str().unwrap().to_owned();
    assert_eq!(admin(&format!("list --player {tag}")).1["ghosts"][0]["id"], id);
    assert_eq!(admin(&format!("ban {tag}")), (0, json!({"boards": 1})));
    assert_eq!(server.board(""), json!([]));
    admin(&format!("unban {tag}"));
    assert_eq!(server.board("")[0]["id"], id);
    assert_eq!(admin("backup copy.sqlite"), (0, json!({"ghosts": 1})));
    assert_eq!([(); 2].map(|()| admin(&format!("remove {id}")).0), [0, 1]);
    assert_eq!(server.board(""), json!([]));
    assert_eq!(
        ["backup copy.sqlite", "ban Ada", "retitle 7 Seven"].map(|task| admin(task).0),
        [2; 3]
    );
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
    expect_bad_input(&run("serve --allow-origin example.org".into()), "https://example.org");
    expect_bad_input(&run("serve --database db.example".into()), "postgres://USER@HOST/NAME");
    let mut second = carom(&format!("serve --listen {} --data", &server.url["http://".len()..]));
    expect_bad_input(&second.arg(data.path()).output().unwrap(), "cannot listen on");
}
