//! `carom serve`.

use std::{
    env,
    io::{self, Write, stdout},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use carom_race::{
    Site,
    server::{Limits, Server},
};
use clap::{Args, value_parser};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

use super::place::Place;
use crate::{cli::Failure, page, server, signal};

/// Files that the process needs besides its connections.
const SPARE_FILES: u64 = 256;

#[derive(Args)]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0:7447 lets other machines in
    #[arg(long, value_name = "ADDR", value_parser = address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, server::PORT).into())]
    listen: SocketAddr,
    #[command(flatten)]
    place: Place,
    /// The folder of the web page [default: the page in this binary, or its checkout's]
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Let another site's pages race and upload here, as in https://example.org, or * for any
    #[arg(long, value_name = "ORIGIN", value_parser = origin, value_delimiter = ',')]
    allow_origin: Vec<String>,
    /// Serve /metrics to other machines too
    #[arg(long)]
    public_metrics: bool,
    /// When told to stop, give races this long to finish; a second signal ends them at once
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    drain: u32,
    /// The most connections at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().connections)]
    max_connections: u32,
    /// The most connections from one address, which may also make half as many rooms
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().connections_per_address)]
    max_per_address: u32,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: u32,
    /// The most uploads a minute from one address
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    #[arg(default_value_t = Limits::default().uploads_per_minute)]
    max_uploads: u32,
    /// The most that the database may grow to, with its log
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().storage_bytes >> 20)]
    max_storage: u64,
    /// When the database is full, delete the oldest ghosts that no leaderboard lists
    #[arg(long)]
    prune: bool,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or_else(|| "an address is a host and a port, such as 127.0.0.1:7447".into())
}

fn origin(text: &str) -> Result<String, String> {
    let text = text.trim().trim_end_matches('/');
    let is_bare = text.split_once("://").is_some_and(|(_, place)| !place.contains(['/', '?', '#']));
    let fits = text == "*" || is_bare && text.parse::<Site>().is_ok();
    fits.then(|| text.into()).ok_or_else(|| "an origin looks like https://example.org".into())
}

pub fn serve(args: ServeArgs) -> Result<(), Failure> {
    let (data, database, log) = (args.place.folder()?, args.place.database()?, log_filter()?);
    let home = match &database {
        Some(url) => format!("the {url}"),
        None => format!(
            "{}. Back it up with `carom admin backup`, as a copy of carom.sqlite alone loses ghosts",
            data.display()
        ),
    };
    let mut config =
        server::config(args.listen, &data, args.page.as_deref()).map_err(Failure::BadInput)?;
    config.behind_proxy = args.behind_proxy;
    (config.database, config.prune) = (database, args.prune);
    (config.origins, config.public_metrics) = (args.allow_origin, args.public_metrics);
    config.limits.uploads_per_minute = args.max_uploads;
    config.limits.connections = args.max_connections;
    config.limits.connections_per_address = args.max_per_address;
    config.limits.rooms = args.max_rooms;
    config.limits.rooms_per_address = args.max_per_address.div_ceil(2);
    config.limits.storage_bytes = args.max_storage.saturating_mul(1 << 20);
    let has_page = !config.page.is_empty();

    let failed = |error: io::Error| Failure::BadInput(error.to_string());
    let wait_for_signal = signal::listen().map_err(failed)?;
    let wanted_files = u64::from(args.max_connections) + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted_files);
    let server = Server::start(config).map_err(failed)?;
    writeln!(stdout(), "listening on http://{}", server.address())?;

    // The log starts only now, so that the line above is the first however the two are merged.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(log).init();
    let mut notes = io::stderr();
    let _ = writeln!(notes, "The leaderboard is kept in {home}.");
    if !has_page {
        let _ = writeln!(notes, "{}", page::HOW_TO_GET);
    }
    if let Some(files) = files.ok().filter(|&files| files < wanted_files) {
        let _ =
            writeln!(notes, "The system allows only {files} open files, which limits connections.");
    }
    wait_for_signal();

    let second_signal = thread::spawn(signal::listen().map_err(failed)?);
    let deadline = Instant::now() + Duration::from_secs(args.drain.into());
    server.drain();
    let _ = writeln!(
        notes,
        "Stopping. Races have {} s to finish; signal again to end them now.",
        args.drain
    );
    while server.is_running() && Instant::now() < deadline && !second_signal.is_finished() {
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

fn log_filter() -> Result<Targets, Failure> {
    match env::var("RUST_LOG").ok().filter(|wish| !wish.trim().is_empty()) {
        Some(wish) => wish.parse().map_err(|error| Failure::BadInput(format!("RUST_LOG: {error}"))),
        None => Ok(Targets::new().with_default(LevelFilter::INFO)),
    }
}
