//! `cargo xtask wine`: builds for Windows, and uses the result under Wine.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use carom_breakout::{Ghost, Outcome};
use tempfile::TempDir;

use crate::{
    display::Display,
    toolchain,
    tools::{self, Running},
    window,
};

const TARGET: &str = "x86_64-pc-windows-gnu";
const LINKER: &str = "x86_64-w64-mingw32-gcc";

/// Wine 8 lacks the library that Rust takes random numbers from. This one forwards to an older call.
const STAND_IN: &str =
    "LIBRARY bcryptprimitives\nEXPORTS ProcessPrng = advapi32.SystemFunction036\n";

#[derive(clap::Args)]
pub struct Args {
    /// Use this carom.exe, in place of a new development build
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
}

type Check = fn(&Wine) -> Result<()>;

const CHECKS: [(&str, Check); 4] = [
    ("selftest", |wine| tools::run(&mut wine.carom("selftest"))),
    ("game", a_bots_ghost_verifies_here),
    ("saving", an_input_is_replaced_and_kept),
    ("window", a_game_is_played_and_saved),
];

pub fn run(args: Args) -> Result<()> {
    tools::need(LINKER, &["gcc-mingw-w64-x86-64-win32"])?;
    tools::need("wine", &["wine", "wine64"])?;
    let wine = Wine::start(&args.carom.map_or_else(build, Ok)?)?;
    for (name, check) in CHECKS {
        check(&wine)?;
        eprintln!("{name}: passed");
    }
    Ok(())
}

fn build() -> Result<PathBuf> {
    let mut cargo = toolchain::cargo_for("build", TARGET)?;
    tools::run(cargo.args(["--package", "carom"]).args(tools::UNOPTIMISED))?;
    Ok(tools::carom_at(Some(TARGET), "dev"))
}

/// The ghost comes through standard output, where Windows must not touch a line end.
fn a_bots_ghost_verifies_here(wine: &Wine) -> Result<()> {
    let ghost = wine.carom("breakout autoplay --level 2 --record -").output()?.stdout;
    let summary = Ghost::from_bytes(&ghost)?.verify()?;
    ensure!(summary.outcome == Outcome::Cleared, "the bot's game ended as {}", summary.outcome);
    Ok(())
}

fn an_input_is_replaced_and_kept(wine: &Wine) -> Result<()> {
    let read = |name| tools::read(&wine.folder.path().join(name));
    tools::output(&mut wine.carom("laser generate --seed 1 --difficulty easy --out é.toml"))?;
    let unsolved = read("é.toml")?;
    tools::output(&mut wine.carom("laser solve é.toml --out .\\é.toml"))?;
    ensure!(read("é.toml.bak")? == unsolved, "the input was not kept");
    let light = tools::output(&mut wine.carom("laser trace é.toml --json"))?;
    ensure!(light.contains("\"solved\":true"), "the solution was not saved: {light}");
    Ok(())
}

fn a_game_is_played_and_saved(wine: &Wine) -> Result<()> {
    let _app = Running::start(&mut wine.carom(""))?;
    window::play_and_pause(&wine.display, &wine.folder.path().join("data"))?;
    wine.display.shoot(&tools::target_folder().join("wine/paused.png"))
}

/// A new Windows, with `carom.exe` in its working folder.
struct Wine {
    display: Display,
    folder: TempDir,
}

impl Wine {
    fn start(carom: &Path) -> Result<Self> {
        let wine = Self { display: Display::open([1400, 900])?, folder: tempfile::tempdir()? };
        fs::copy(carom, wine.folder.path().join("carom.exe"))?;
        fs::write(wine.folder.path().join("stand-in.def"), STAND_IN)?;
        let link = "-shared -nostdlib -Wl,--entry=0 stand-in.def -o bcryptprimitives.dll";
        tools::run(wine.command(LINKER).args(link.split(' ')))?;
        tools::run(wine.command("wine").arg("wineboot"))?;
        Ok(wine)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.display.command(program);
        command.current_dir(&self.folder).env("WINEPREFIX", self.folder.path().join("prefix"));
        // Wine would offer to download these two.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("WINEDEBUG", "-all");
        command.env("LC_ALL", "C.UTF-8").env("CAROM_DATA_DIR", "data");
        command
    }

    fn carom(&self, args: &str) -> Command {
        let mut carom = self.command("wine");
        carom.arg("carom.exe").args(args.split_whitespace());
        carom
    }
}

/// Ends the processes of this prefix alone.
impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.command("wineserver").arg("-k").status();
    }
}
