//! The files in `deploy/` under load, while one process is killed and the database crashes.

use std::{
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use carom_breakout::{Bot, Difficulty, LevelSet, Start};
use tempfile::TempDir;

use super::{
    nginx::Nginx,
    postgres::Cluster,
    rig::{self, Racer, Server, wait_for},
};
use crate::tools;

const UPLOADERS: usize = 4;
const UPLOAD_PAUSE: Duration = Duration::from_millis(40);
const OUTAGE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// The binary to test [default: build one]
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
    /// How many rooms race, with two bots each
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(12..=60))]
    rooms: u32,
    /// How long each race is
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(15..=60))]
    seconds: u32,
}

struct Deployment {
    carom: PathBuf,
    database: Cluster,
    nginx: Nginx,
    ports: [u16; 3],
    scratch: TempDir,
}

pub fn run(args: Args) -> Result<()> {
    let carom = args.carom.clone().map_or_else(|| tools::build_carom("dev"), Ok)?;
    let (scratch, ports) =
        (tempfile::tempdir()?, [rig::free_port()?, rig::free_port()?, rig::free_port()?]);
    let (database, nginx) = (Cluster::start()?, Nginx::start(scratch.path(), ports)?);
    let it = Deployment { carom, database, nginx, ports, scratch };
    let site = &it.nginx.plain_url;
    ensure!(rig::get_json(&format!("{site}/health"))?["error"] == "the server is down");

    // They start together, and so race to make the tables.
    let servers = thread::scope(|scope| {
        let starts =
            [&it; 3].into_iter().zip(0..).map(|(it, index)| scope.spawn(move || it.serve(index)));
        starts.collect::<Vec<_>>().into_iter().map(join).collect::<Result<Vec<_>>>()
    });
    let mut servers = servers?;
    ensure!(rig::get(&format!("{site}/metrics"))?.0 == 403, "the metrics are public");

    let (is_over, seeds) = (AtomicBool::new(false), AtomicU64::new(0));
    let (moved, uploads) = thread::scope(|scope| {
        let uploaders = [(); UPLOADERS].map(|()| scope.spawn(|| upload(site, &seeds, &is_over)));
        let moved = it.race_through_failures(&mut servers, &args);
        is_over.store(true, Relaxed);
        (moved, uploaders.into_iter().map(join).collect::<Result<Vec<_>>>())
    });
    let (moved, acknowledged) = (moved?, uploads?.concat());
    ensure!(acknowledged.len() > 20, "only {} uploads were taken", acknowledged.len());
    for (id, file) in &acknowledged {
        rig::expect_ghost(site, id, file)?;
        thread::sleep(Duration::from_millis(5));
    }
    let bots =
        format!("{site}/api/leaderboards/{}/easy?bots=true", LevelSet::built_in().levels[0].id());
    wait_for("every race on the board", || Ok(rig::get_json(&bots)?["total"] == 2 * args.rooms))?;
    println!(
        "{} of {} uploads were acknowledged, and none is lost. {} rooms were undisturbed; \
        the killed process's {moved} met again. Every race is on the board.",
        acknowledged.len(),
        seeds.load(Relaxed),
        args.rooms as usize - moved
    );
    Ok(())
}

fn join<T>(thread: thread::ScopedJoinHandle<Result<T>>) -> Result<T> {
    thread.join().expect("no thread panics")
}

/// Uploads new ghosts until told to stop, and gives those that were acknowledged.
fn upload(site: &str, seeds: &AtomicU64, is_over: &AtomicBool) -> Result<Vec<(String, Vec<u8>)>> {
    let (levels, mut taken) = (&LevelSet::built_in().levels, Vec::new());
    while !is_over.load(Relaxed) {
        let seed = seeds.fetch_add(1, Relaxed);
        let level = &levels[seed as usize % levels.len()];
        let file =
            Bot::new(seed).play(level, Start::ranked(level, Difficulty::Easy), 240).to_bytes();
        taken.extend(rig::upload(site, &file, Some(&format!("{seed:032}")))?.map(|id| (id, file)));
        thread::sleep(UPLOAD_PAUSE);
    }
    Ok(taken)
}

/// A log has only a code's first three characters.
fn code(room: u32) -> String {
    format!("R{room:02}X")
}

fn has_started(server: &Server, room: u32) -> Result<bool> {
    let start = &code(room)[..3];
    Ok(server.log()?.lines().any(|line| line.contains(start) && line.contains("race starts")))
}

fn await_starts(servers: &[Server], rooms: &[u32]) -> Result<()> {
    rooms.iter().try_for_each(|&room| {
        wait_for(&format!("a race in {}", code(room)), || {
            servers.iter().try_fold(false, |found, server| Ok(found || has_started(server, room)?))
        })
    })
}

impl Deployment {
    /// Starts a process as the systemd unit does, but that all the uploads come from one address.
    fn serve(&self, index: usize) -> Result<Server> {
        let unit = String::from_utf8(tools::read(&tools::root().join("deploy/carom@.service"))?)?;
        let line =
            unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).context("no command")?;
        let mut serve = Command::new(&self.carom);
        serve.args(line.replace("%i", &self.ports[index].to_string()).split(' ').skip(1));
        serve.args(["--max-uploads", "100000"]).env("CAROM_DATABASE", self.database.url());
        Server::start(
            serve.env_remove("RUST_LOG"),
            self.scratch.path().join(format!("{index}.log")),
        )
    }

    fn join_room(&self, room: u32, flags: &str) -> Result<Racer> {
        let mut carom = Command::new(&self.carom);
        carom.env("SSL_CERT_FILE", &self.nginx.certificate);
        Racer::start(&mut carom, &format!("{}/r/{}", self.nginx.secure_url, code(room)), flags)
    }

    /// Gives how many rooms the killed process had.
    fn race_through_failures(&self, servers: &mut Vec<Server>, args: &Args) -> Result<usize> {
        let rooms: Vec<_> = (0..args.rooms).collect();
        let bot = |room, seed| {
            let flags =
                format!("--bot --bot-seed {seed} --name B{seed} --time-limit {}", args.seconds);
            self.join_room(room, &flags)
        };
        let pairs =
            rooms.iter().map(|&room| Ok(vec![bot(room, 2 * room)?, bot(room, 2 * room + 1)?]));
        let mut racers = pairs.collect::<Result<Vec<_>>>()?;
        await_starts(servers, &rooms)?;

        let has = |server: &Server, room| has_started(server, room).unwrap_or(false);
        let victim = servers.iter().position(|server| has(server, 0)).context("no room")?;
        let moved: Vec<_> =
            rooms.iter().copied().filter(|&room| has(&servers[victim], room)).collect();
        ensure!(moved.len() < rooms.len(), "one process had every room");
        drop(servers.remove(victim));
        await_starts(servers, &moved)?;

        // A latecomer must find the room where it is now, though its own process is back.
        servers.push(self.serve(victim)?);
        racers[0].push(self.join_room(0, &format!("--time-limit {}", args.seconds))?);
        wait_for("the latecomer", || Ok(servers[2].log()?.contains("on another process")))?;
        thread::sleep(OUTAGE);
        self.database.crash()?;
        thread::sleep(OUTAGE);
        self.database.resume()?;

        for (room, racers) in (0..).zip(racers) {
            let ends = racers.into_iter().map(Racer::finish).collect::<Result<Vec<_>>>()?;
            ensure!(ends.iter().all(|end| end.0 == ends[0].0), "{} differs: {ends:?}", code(room));
            let were_told = ends[..2].iter().map(|end| end.1.contains("no longer had the race"));
            ensure!(were_told.eq([moved.contains(&room); 2]), "{}: {ends:?}", code(room));
        }
        Ok(moved.len())
    }
}
