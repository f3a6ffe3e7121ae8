//! `cargo xtask window`: what only a real window on a real display can show.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};
use carom_breakout::Run;
use tempfile::TempDir;

use crate::{
    display::Display,
    tools::{self, Running, wait_for},
};

/// From the title: Breakout, its first level, a launch and a second of play.
pub const START_A_GAME: &str = "key Return sleep 2 key Return sleep 2 key space sleep 1";

#[derive(clap::Args)]
pub struct Args {
    /// Use this binary, in place of a new development build
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
}

type Check = fn(&Desk) -> Result<()>;

const CHECKS: [(&str, Check); 2] =
    [("hang-up", a_hang_up_saves_the_run), ("covered", a_covered_window_saves_the_run)];

pub fn run(args: Args) -> Result<()> {
    let carom = args.carom.map_or_else(|| tools::build_carom("dev"), Ok)?;
    for (name, check) in CHECKS {
        let (display, data) = (Display::open([1280, 800])?, tempfile::tempdir()?);
        check(&Desk { carom: carom.clone(), display, data })?;
        eprintln!("{name}: passed");
    }
    Ok(())
}

fn a_hang_up_saves_the_run(desk: &Desk) -> Result<()> {
    let mut app = desk.start_a_game()?;
    tools::run(Command::new("sh").arg("-c").arg(format!("kill -HUP {}", app.0.id())))?;
    let status = wait_for("the app to end", || Ok(app.0.try_wait()?))?;
    ensure!(status.success(), "the app ended with {status}");
    await_run(desk.data.path())
}

/// With no window manager, a second copy lies exactly over the first and leaves it the keyboard.
fn a_covered_window_saves_the_run(desk: &Desk) -> Result<()> {
    let (_app, elsewhere) = (desk.start_a_game()?, tempfile::tempdir()?);
    let _cover = desk.launch(elsewhere.path())?;
    await_run(desk.data.path())
}

/// Waits until there is a saved run in a data folder. It must be in the middle of its level.
pub fn await_run(data: &Path) -> Result<()> {
    let run = wait_for("the run to be saved", || Ok(saved_run(data)))?;
    ensure!(run.game().tick() > 0, "the game did not start");
    ensure!(run.game().outcome().is_none(), "the game went on to its end");
    Ok(())
}

fn saved_run(data: &Path) -> Option<Run> {
    Run::from_bytes(&fs::read(data.join("breakout.run")).ok()?).ok()
}

struct Desk {
    carom: PathBuf,
    display: Display,
    data: TempDir,
}

impl Desk {
    fn launch(&self, data: &Path) -> Result<Running> {
        // `nohup` above this command would have the app ignore a hang-up.
        let mut carom = self.display.command("env");
        carom.arg("--default-signal=HUP").arg(&self.carom);
        Running::start(carom.env("CAROM_DATA_DIR", data).env("CAROM_FPS", "15"))
    }

    fn start_a_game(&self) -> Result<Running> {
        let app = self.launch(self.data.path())?;
        self.display.focus_app()?;
        self.display.drive(&format!("sleep 3 {START_A_GAME}"))?;
        ensure!(
            saved_run(self.data.path()).is_none_or(|run| run.game().tick() == 0),
            "the game was saved too soon"
        );
        Ok(app)
    }
}
