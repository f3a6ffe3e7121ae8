//! Runs each scene on Carom and on its peers, and prints the table of `docs/benchmarks.md`.

mod dice;
mod engines;
mod layout;
mod measure;
mod report;
mod scenes;
mod twins;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use scenes::SCENES;

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|a| a == "--alone");
    let peers = cfg!(feature = "peers") && flags.is_empty();
    let known = SCENES.map(|(name, _)| name);
    if names.iter().any(|name| !known.contains(&name.as_str())) {
        eprintln!("usage: cargo xtask bench [--alone] [SCENE]...\nscenes: {}", known.join(" "));
        return ExitCode::from(2);
    }
    if peers && !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG")) {
        eprintln!("Box2D has its asserts on: use `cargo xtask bench`, or set CFLAGS=-DNDEBUG");
        return ExitCode::from(2);
    }
    match run(&names, peers) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

/// Prints the rows of the named scenes, or of all, and tells whether no target was missed.
fn run(names: &[String], peers: bool) -> io::Result<bool> {
    let (mut out, mut met) = (io::stdout(), true);
    writeln!(out, "{}", report::HEADER)?;
    for (name, scene) in SCENES {
        if names.is_empty() || names.iter().any(|chosen| chosen == name) {
            for row in scene(peers) {
                writeln!(out, "{row}")?;
                met &= !row.missed();
            }
        }
    }
    Ok(met)
}
