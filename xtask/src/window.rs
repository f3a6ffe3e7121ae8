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
    let (mut app, tick) = desk.start_a_game()?;
    tools::run(Command::new("sh").arg("-c").arg(format!("kill -HUP {}", app.0.id())))?;
    let status = wait_for("the app to end", || Ok(app.0.try_wait()?))?;
    ensure!(status.success(), "the app ended with {status}");
    desk.await_save_after(tick)
}

/// With no window manager, a second copy lies exactly over the first and leaves it the keyboard.
fn a_covered_window_saves_the_run(desk: &Desk) -> Result<()> {
    let ((_app, tick), elsewhere) = (desk.start_a_game()?, tempfile::tempdir()?);
    let _cover = desk.launch(elsewhere.path())?;
    desk.await_save_after(tick)
}

/// Goes from the title into a game and pauses it, and gives the tick at which that was saved.
///
/// Space presses each screen's first button and launches the ball, and only a game heeds P. So
/// the same keys can be given again and again, however slow the machine.
pub fn play_and_pause(display: &Display, data: &Path) -> Result<u32> {
    display.focus_app()?;
    wait_for("a game to be saved", || {
        display.drive("key space sleep 1 key space sleep 1 key p sleep 1")?;
        Ok(saved_run(data).map(|run| run.game().tick()).filter(|&tick| tick > 0))
    })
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

    /// The app in the middle of a game, and the tick of its last save.
    fn start_a_game(&self) -> Result<(Running, u32)> {
        let app = self.launch(self.data.path())?;
        let tick = play_and_pause(&self.display, self.data.path())?;
        self.display.drive("sleep 2 key p sleep 8")?;
        let saved = saved_run(self.data.path()).map_or(tick, |run| run.game().tick());
        Ok((app, saved))
    }

    fn await_save_after(&self, tick: u32) -> Result<()> {
        let later = || saved_run(self.data.path()).filter(|run| run.game().tick() > tick);
        wait_for("the run to be saved", || Ok(later().map(drop)))
    }
}
