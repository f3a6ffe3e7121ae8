//! Pages and ranks on a board of a million players: `cargo bench -p carom-race --bench ranks`.
//!
//! Under `cargo xtask postgres` it measures PostgreSQL. The rows are written straight into the
//! tables, as a million uploads would take hours. Every answer is checked against them.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/race/support/data.rs"]
mod data;

use std::{
    error::Error,
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use carom_breakout::{Difficulty, Input, LevelSet, Recorder, Start};
use carom_race::{Standings, server::Server};

use data::{Data, psql};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const RUNS: u32 = 1_000_000;
const ASKS: u32 = 1000;
const UPLOADS: u32 = 2000;
const UPLOADERS: u32 = 8;
const TARGET: Duration = Duration::from_millis(20);

fn main() -> Outcome<ExitCode> {
    let (data, level) = (Data::new(), LevelSet::built_in().levels[0].id().to_string());
    let mut config = data.config();
    (config.limits.requests_per_second, config.limits.uploads_per_minute) = (100_000, 1_000_000);
    drop(Server::start(config.clone())?);
    fill(&data, &level)?;
    let server = Server::start(config)?;

    println!("{}, {RUNS} runs by as many players", data.url().map_or("SQLite", |_| "PostgreSQL"));
    let ask = |query: String| {
        let body =
            request(server.address(), &format!("GET /api/leaderboards/{level}/easy?{query}"), &[])?;
        Outcome::Ok(Standings::parse(&body).filter(|page| page.total == RUNS).ok_or("a bad page")?)
    };
    let page = measure("a page of 100", |tag, rank| {
        let entries = ask(format!("offset={}", rank - 1))?.entries;
        Ok(entries.len() as u32 == 100.min(RUNS + 1 - rank)
            && entries[0].rank == rank
            && entries[0].player == Some(tag.into()))
    })?;
    let own = measure("one's own rank, with the first page", |tag, rank| {
        let around = ask(format!("player={tag}"))?.around;
        Ok(around.iter().any(|line| line.rank == rank && line.player == Some(tag.into())))
    })?;
    println!(
        "then {:.0} uploads a second, from {UPLOADERS} clients",
        upload_rate(server.address())?
    );
    Ok(if page.max(own) < TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Players are stored in the order of their numbers, which is not that of their ranks.
fn player(number: u32) -> (String, u32) {
    let rank = u64::from(number) * 7919 % u64::from(RUNS) + 1;
    ((100_000_000_000 + u64::from(number)).to_string(), rank as u32)
}

/// Gives the 99th percentile of the time that `check` takes, at ranks all over the board.
fn measure(what: &str, check: impl Fn(&str, u32) -> Outcome<bool>) -> Outcome<Duration> {
    let mut times = Vec::new();
    for (tag, rank) in (0..ASKS).map(|ask| player(ask * 104_729 % RUNS + 1)) {
        let start = Instant::now();
        if !check(&tag, rank)? {
            return Err(format!("the answer for rank {rank} is wrong").into());
        }
        times.push(start.elapsed());
    }
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what}: median {median:.1?}, 99th percentile {high:.1?}, most {most:.1?}");
    Ok(high)
}

/// Blocks are as large as they can be, which is the slowest case for counting within one.
fn fill(data: &Data, level: &str) -> Outcome<()> {
    let (place, file) = match data.url() {
        Some(_) => (
            "convert_to(CAST(1000000000000 + rank AS TEXT) || 'padding-to-28-b', 'UTF8')",
            "decode(repeat('ab', 300), 'hex')",
        ),
        None => ("CAST((1000000000000 + rank) || 'padding-to-28-b' AS BLOB)", "zeroblob(300)"),
    };
    let script = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {RUNS})
        INSERT INTO ghosts SELECT tag || '{level:.20}', tag || '{level:.20}', '{level}', 'easy', 'Player',
            tag || ':{level}{level}', TRUE, rank, 0, TRUE, FALSE, FALSE, FALSE, n, '{level}/easy', {place}, TRUE, {file}
        FROM (SELECT n, CAST(100000000000 + n AS TEXT) AS tag, n * 7919 % {RUNS} + 1 AS rank FROM numbers) AS runs;
        INSERT INTO blocks SELECT list, place, CASE WHEN ticks + 1024 > {RUNS} THEN {RUNS} + 1 - ticks ELSE 1024 END
        FROM ghosts WHERE ticks % 1024 = 1;"
    );
    match data.url() {
        // Autovacuum would have done this, long before a real board got so large.
        Some(url) => {
            [script.as_str(), "VACUUM ANALYZE", "CHECKPOINT"].iter().for_each(|it| psql(&url, it))
        }
        None => rusqlite::Connection::open(data.folder.path().join("carom.sqlite"))?
            .execute_batch(&format!("PRAGMA cache_size = -500000; {script}"))?,
    }
    Ok(())
}

/// Short games, so that storing them is most of the work.
fn upload_rate(address: SocketAddr) -> Outcome<f64> {
    let levels = &LevelSet::built_in().levels;
    let record = |number: u32| {
        let level = &levels[number as usize % levels.len()];
        let mut recorder = Recorder::new(level, Start::ranked(level, Difficulty::Easy));
        (0..=number as usize / levels.len()).for_each(|_| _ = recorder.step(Input::default()));
        recorder.ghost(&number.to_string()).to_bytes()
    };
    let (files, start) = ((0..UPLOADS).map(record).collect::<Vec<_>>(), Instant::now());
    thread::scope(|scope| {
        let upload = |file: &Vec<u8>| request(address, "POST /api/ghosts", file).map(drop);
        let shares = files.chunks((UPLOADS / UPLOADERS) as usize);
        let threads: Vec<_> =
            shares.map(|it| scope.spawn(move || it.iter().try_for_each(upload))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })?;
    Ok(f64::from(UPLOADS) / start.elapsed().as_secs_f64())
}

fn request(address: SocketAddr, line: &str, body: &[u8]) -> Outcome<Vec<u8>> {
    let (mut stream, mut answer) = (TcpStream::connect(address)?, String::new());
    let head = format!("{line} HTTP/1.0\r\ncontent-length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), body].concat())?;
    stream.read_to_string(&mut answer)?;
    let body = answer.split_once("\r\n\r\n").filter(|_| answer[9..].starts_with('2'));
    Ok(body.ok_or(answer.clone())?.1.into())
}
