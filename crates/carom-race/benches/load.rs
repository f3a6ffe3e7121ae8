//! Many players racing on one server over loopback: `cargo bench -p carom-race --bench load`.
//! Add `-- PLAYERS SECONDS` for another size.
//!
//! The server is a process of its own, and plays every game. The players here send games that were
//! recorded beforehand, and note when each batch reaches the other seven in its room.

#[path = "../tests/race/support/wire.rs"]
mod wire;

use std::{
    env,
    error::Error,
    fs,
    io::{self, BufRead, BufReader},
    process::{Command, ExitCode, Stdio},
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use carom_breakout::{Bot, Difficulty, Game, Input, Level, LevelSet, RULES_VERSION, Start};
use carom_race::server::{Config, Server};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};
use tungstenite::{Message, protocol::WebSocketConfig};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const SEATS: usize = 8;
const BATCH_TICKS: usize = 12;
const BATCH_TIME: Duration = Duration::from_millis(100);
/// Players' clocks differ as their latencies do, so each seat sends this much after the last.
const SPREAD: Duration = Duration::from_millis(4);

/// The greeting and the eight games of the rooms on one level.
struct Script {
    join: String,
    games: Vec<Vec<Vec<u8>>>,
}

/// When each seat of a room sent each batch.
type SendTimes = Vec<Vec<OnceLock<Instant>>>;

#[derive(Default)]
struct Report {
    delays: Vec<Duration>,
    bytes_per_second: usize,
}

fn main() -> Outcome<ExitCode> {
    if env::args().any(|argument| argument == "serve") {
        return serve();
    }
    let mut numbers = env::args().filter_map(|argument| argument.parse::<usize>().ok());
    let (rooms, seconds) =
        (numbers.next().unwrap_or(3000).div_ceil(SEATS), numbers.next().unwrap_or(20));
    rlimit::increase_nofile_limit(u64::MAX)?;
    let scripts: Vec<_> =
        LevelSet::built_in().levels.iter().map(|level| Arc::new(script(level, seconds))).collect();

    let mut command = Command::new(env::current_exe()?);
    let mut server = command.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let address = BufReader::new(server.stdout.take().ok_or("no output")?)
        .lines()
        .next()
        .ok_or("no address")??;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut report = runtime.block_on(race_all(&address, rooms, &scripts))?;
    let status = fs::read_to_string(format!("/proc/{}/status", server.id()))?;
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    let megabytes = peak.ok_or("no peak memory")?.parse::<usize>()? * 1024 / 1_000_000;
    // The 14th and 15th fields are its time in user and kernel code, in hundredths of a second.
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.id()))?;
    let busy = stat.split(' ').skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    server.wait()?;

    report.delays.sort();
    let delay = |percent: usize| report.delays[(report.delays.len() - 1) * percent / 100];
    println!("{} players for {seconds} s, {} batches relayed", rooms * SEATS, report.delays.len());
    println!(
        "relay delay: median {:.1?}, 99th percentile {:.1?}, most {:.1?}",
        delay(50),
        delay(99),
        delay(100)
    );
    println!("server's peak memory: {megabytes} MB");
    let raced = report.delays.len() as f64 / (SEATS - 1) as f64 * BATCH_TIME.as_secs_f64();
    println!("server's processor time: {:.0} µs for each second of a racer", busy * 1e4 / raced);
    println!("most payload from one player: {} bytes a second", report.bytes_per_second);
    let is_met =
        delay(99) < Duration::from_millis(50) && megabytes < 400 && report.bytes_per_second < 1000;
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Serves until standard input closes. All players have one address, so its limits are lifted.
fn serve() -> Outcome<ExitCode> {
    let folder = tempfile::tempdir()?;
    let mut config = Config::new("127.0.0.1:0".parse()?, folder.path());
    config.limits.connections_per_address = config.limits.connections;
    config.limits.rooms_per_address = config.limits.rooms;
    config.limits.requests_per_second = config.limits.connections;
    let server = Server::start(config)?;
    println!("{}", server.address());
    io::read_to_string(io::stdin())?;
    Ok(ExitCode::SUCCESS)
}

fn script(level: &Level, seconds: usize) -> Script {
    let text = LevelSet::new("", vec![level.clone()]).to_text();
    let plan = json!({"level": text, "difficulty": "easy", "ticks": seconds * 120});
    let join = json!({"type": "join", "protocol": 1, "rules": RULES_VERSION, "name": "Load", "plan": plan});
    Script {
        join: join.to_string(),
        games: (0..SEATS).map(|seat| record(level, seat, seconds)).collect(),
    }
}

/// The bot with a tremor in its hand, as a mouse's inputs pack worse than the bot's own.
fn record(level: &Level, seat: usize, seconds: usize) -> Vec<Vec<u8>> {
    let mut game = Game::new(level, Start::ranked(level, Difficulty::Easy));
    let (mut sent, mut bot, mut inputs) = (game.clone(), Bot::new(seat as u64), Vec::new());
    while game.outcome().is_none() && inputs.len() < seconds * 120 {
        let (steady, tremor) = (bot.input(&game), (game.hash() % 7) as i32 - 3);
        let input = Input::at(i32::from(steady.x) + tremor).firing(steady.fire);
        game.step(input);
        inputs.push(input);
    }
    inputs.chunks(BATCH_TICKS).map(|inputs| wire::batch(seat as u8, &mut sent, inputs)).collect()
}

async fn race_all(address: &str, rooms: usize, scripts: &[Arc<Script>]) -> Outcome<Report> {
    let mut players = tokio::task::JoinSet::new();
    for (room, script) in (0..rooms).zip(scripts.iter().cycle()) {
        let times = script.games.iter().map(|game| vec![OnceLock::new(); game.len()]);
        let times: Arc<SendTimes> = Arc::new(times.collect());
        for _ in 0..SEATS {
            players.spawn(race(
                format!("ws://{address}/api/rooms/room{room}"),
                script.clone(),
                times.clone(),
            ));
        }
        // Real rooms do not all start on the same beat.
        sleep(Duration::from_millis(7)).await;
    }
    let mut all = Report::default();
    while let Some(report) = players.join_next().await {
        let report = report??;
        all.delays.extend(report.delays);
        all.bytes_per_second = all.bytes_per_second.max(report.bytes_per_second);
    }
    Ok(all)
}

async fn race(url: String, script: Arc<Script>, times: Arc<SendTimes>) -> Outcome<Report> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
    socket.send(script.join.as_str().into()).await?;
    socket.send(json!({"type": "ready", "players": SEATS}).to_string().into()).await?;
    let (mut report, mut you, mut seat, mut sent) = (Report::default(), Value::Null, 0, 0);
    let mut due: Option<Instant> = None;
    loop {
        let message = tokio::select! {
            message = socket.next() => message.ok_or("the server hung up")??,
            () = sleep_until(due.unwrap_or_else(Instant::now).into()), if due.is_some() => {
                times[seat][sent].get_or_init(Instant::now);
                socket.send(script.games[seat][sent].clone().into()).await?;
                sent += 1;
                due = due.map(|due| due + BATCH_TIME).filter(|_| sent < times[seat].len());
                continue;
            }
        };
        match message {
            Message::Binary(batches) => note_delays(&batches, seat, &times, &mut report)?,
            Message::Text(text) => match serde_json::from_str::<Value>(&text)? {
                welcome if welcome["type"] == "welcome" => you = welcome["you"].clone(),
                race if race["type"] == "race" => {
                    seat = (0..SEATS)
                        .find(|&seat| race["racers"][seat]["member"] == you)
                        .ok_or("no seat")?;
                    let countdown =
                        Duration::from_millis(race["starts_in_ms"].as_u64().ok_or("no start")?);
                    due = Some(Instant::now() + countdown + BATCH_TIME + SPREAD * seat as u32);
                }
                results if results["type"] == "results" => break,
                end if end["type"] == "stopped" || end["type"] == "refused" => {
                    return Err(text.as_str().into());
                }
                _ => {}
            },
            _ => {}
        }
    }
    report.bytes_per_second = script.games[seat].iter().map(Vec::len).sum::<usize>() * 10 / sent;
    Ok(report)
}

fn note_delays(
    mut batches: &[u8],
    seat: usize,
    times: &SendTimes,
    report: &mut Report,
) -> Outcome<()> {
    while let [_, low, high, ..] = *batches {
        let length = 3 + usize::from(u16::from_le_bytes([low, high]));
        let batch = batches.split_off(..length).ok_or("a batch is cut short")?;
        let (sender, from) = (usize::from(batch[5]), u32::from_le_bytes(batch[7..11].try_into()?));
        let sent_at = times[sender][from as usize / BATCH_TICKS].get().ok_or("never sent")?;
        report.delays.extend((sender != seat).then(|| sent_at.elapsed()));
    }
    Ok(())
}
