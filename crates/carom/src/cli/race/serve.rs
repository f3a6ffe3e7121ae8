//! `carom serve`.

use std::{
    io::{self, Write, stdout},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use carom_race::server::{Limits, Server};
use clap::{Args, value_parser};

use crate::{cli::Failure, disk, page, server, signal};

/// Files that the process needs besides its connections.
const SPARE_FILES: u64 = 256;

#[derive(Args)]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0:7447 lets other machines in
    #[arg(long, value_name = "ADDR", value_parser = address)]
    #[arg(default_value_t = (Ipv4Addr::LOCALHOST, server::PORT).into())]
    listen: SocketAddr,
    /// The folder of the leaderboard's database [default: `server` in the app's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The folder of the web page [default: the page in this binary, or its checkout's]
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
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
    /// The most that the database may grow to
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().storage_bytes >> 20)]
    max_storage: u64,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or_else(|| "an address is a host and a port, such as 127.0.0.1:7447".into())
}

pub fn serve(args: ServeArgs) -> Result<(), Failure> {
    let data = args.data.unwrap_or_else(|| server::data_folder(&disk::data_folder()));
    if data.is_file() {
        return Err(Failure::in_file(&data, "this is a file, and --data takes a folder"));
    }
    let mut config =
        server::config(args.listen, &data, args.page.as_deref()).map_err(Failure::BadInput)?;
    config.behind_proxy = args.behind_proxy;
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
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let mut notes = io::stderr();
    let _ = writeln!(notes, "The leaderboard is kept in {}.", data.display());
    if !has_page {
        let _ = writeln!(notes, "{}", page::HOW_TO_GET);
    }
    if let Some(files) = files.ok().filter(|&files| files < wanted_files) {
        let _ =
            writeln!(notes, "The system allows only {files} open files, which limits connections.");
    }
    wait_for_signal();
    Ok(())
}
