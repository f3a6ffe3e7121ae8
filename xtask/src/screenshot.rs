//! Takes the pictures in `docs/images` from the real app, on a display of its own.

use std::{path::PathBuf, process::Command, thread, time::Duration};

use anyhow::{Context, Result, ensure};
use carom_breakout::{Bot, Difficulty, Event, Input, LevelSet, Medals, Run, TICKS_PER_SECOND};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    display::Display,
    tools::{self, Running},
};

const BREAKOUT_LEVEL: &str = "Carousel";
const LASERS_LEVEL: &str = "spectrum";
const LASERS_DRAFT: &str = "-master-key.toml";

pub fn run() -> Result<()> {
    let studio = Studio::open()?;
    shoot_breakout(&studio)?;
    shoot_results(&studio)?;
    shoot_workshop(&studio)?;
    shoot_lasers(&studio)?;
    shoot_worlds(&studio)?;
    shoot_lasers_editor(&studio)
}

/// The bot on a level of each world, as one picture.
fn shoot_worlds(studio: &Studio) -> Result<()> {
    let mut sheet = studio.command("convert");
    for row in [["37", "47", "54"], ["60", "65", "72"]] {
        sheet.arg("(");
        for level in row {
            let record = ["breakout", "autoplay", "--level", level, "--record", "world.ghost"];
            tools::output(studio.command(&studio.carom).args(record))?;
            let _app = studio.launch(&["open", "world.ghost"])?;
            let picture = studio.data.path().join(format!("{level}.png"));
            studio.display.shoot(&picture)?;
            sheet.arg(picture);
        }
        sheet.args("-crop 864x708+68+14 +repage -resize 50% +append )".split(' '));
    }
    let path = tools::root().join("docs/images/worlds.png");
    tools::run(sheet.args(["-append", "-strip", "-depth", "8"]).arg(path))
}

/// The front page, then a level that hints have solved.
fn shoot_lasers(studio: &Studio) -> Result<()> {
    let path = studio.data.path().join("lasers.json");
    let progress = json!({ "format": 1, "last": LASERS_LEVEL }).to_string();
    tools::write(&path, progress.as_bytes())?;
    let _app = studio.launch(&[])?;
    studio.press_each(&["Down", "Return"])?;
    studio.shoot("lasers-levels")?;
    studio.press_each(&["Return"])?;
    studio.press_each(&["h"; 48])?;
    let saved: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
    ensure!(saved["solved"][LASERS_LEVEL].is_object(), "the hints did not solve the level");
    // Opened again without the record of the hints, it shows its star.
    studio.press_each(&["Escape"])?;
    tools::write(&path, progress.as_bytes())?;
    for path in tools::list(&studio.data.path().join("lasers-moves"))? {
        tools::write(&path, std::fs::read_to_string(&path)?.replace("hinted: ", "").as_bytes())?;
    }
    studio.press_each(&["Return"])?;
    studio.shoot("lasers")
}

/// A campaign board with its solution as a draft, and the solver's verdict on it.
fn shoot_lasers_editor(studio: &Studio) -> Result<()> {
    tools::output(studio.command(&studio.carom).args(["laser", "export", "--out", "boards"]))?;
    let boards = tools::list(&studio.data.path().join("boards"))?;
    let board = boards.iter().find(|path| path.to_string_lossy().ends_with(LASERS_DRAFT));
    let (board, out) = (board.context("the board is missing")?, ["--out", "lasers-boards/1.toml"]);
    std::fs::create_dir_all(studio.data.path().join("lasers-boards"))?;
    tools::output(studio.command(&studio.carom).args(["laser", "solve"]).arg(board).args(out))?;
    let _app = studio.launch(&[])?;
    studio.press_each(&["Down", "Return", "Down", "Down", "Down", "Return", "Down", "Return"])?;
    let solve = (1000, 528);
    studio.click(solve, 4.0)?;
    studio.shoot("lasers-editor")
}

/// Resumes a run that a bot has left at a lively moment, against bronze.
fn shoot_breakout(studio: &Studio) -> Result<()> {
    tools::write(&studio.data.path().join("breakout.run"), &lively_run()?.to_bytes())?;
    let _app = studio.launch(&[])?;
    studio.press("Return", 1.5)?;
    studio.shoot("levels")?;
    studio.press("Return", 1.5)?;
    // The countdown, and then some play.
    studio.press("Return", 2.2)?;
    studio.shoot("breakout")
}

/// Resumes the silver medal's own game at its last tick.
fn shoot_results(studio: &Studio) -> Result<()> {
    let run = Run::new(LevelSet::campaign().clone(), breakout_level()?, Difficulty::default());
    let mut run = run.context("the level cannot be played")?;
    let medals = Medals::of(run.game().level(), Difficulty::default()).context("no medals")?;
    let inputs = medals.silver.inputs();
    inputs[..inputs.len() - 1].iter().for_each(|&input| _ = run.step(input));
    tools::write(&studio.data.path().join("breakout.run"), &run.to_bytes())?;
    let _app = studio.launch(&[])?;
    studio.press_each(&["Return", "Return"])?;
    studio.press("Return", 6.0)?;
    studio.shoot("results")
}

/// A built-in level as a draft, with one of its movers chosen.
fn shoot_workshop(studio: &Studio) -> Result<()> {
    let set = LevelSet::new("Draft", vec![LevelSet::campaign().levels[breakout_level()?].clone()]);
    let drafts = studio.data.path().join("breakout-drafts");
    std::fs::create_dir_all(&drafts)?;
    tools::write(&drafts.join("1.levels"), set.to_text().as_bytes())?;
    let _app = studio.launch(&[])?;
    studio.press_each(&["Return"])?;
    // Editor, the draft, the Select tool, the parts and a brick.
    [(860, 47), (120, 230), (47, 112), (1158, 108), (490, 147)]
        .into_iter()
        .try_for_each(|at| studio.click(at, 1.0))?;
    studio.shoot("workshop")
}

fn breakout_level() -> Result<usize> {
    let levels = &LevelSet::campaign().levels;
    levels.iter().position(|level| level.title() == BREAKOUT_LEVEL).context("the level is missing")
}

fn lively_run() -> Result<Run> {
    let run = Run::new(LevelSet::campaign().clone(), breakout_level()?, Difficulty::default());
    let (mut run, mut bot) = (run.context("the level cannot be played")?, Bot::new(2));
    let moments = (0..150).map(|_| {
        for _ in 0..TICKS_PER_SECOND / 5 {
            run.step(bot.input(run.game()));
        }
        run.clone()
    });
    let early = moments.take_while(|run| run.game().progress() < 250);
    early.max_by_key(liveliness).context("the run is empty")
}

/// How much breaks and falls in the next second, with nobody at the paddle.
fn liveliness(run: &Run) -> usize {
    let mut game = run.game().clone();
    let (idle, mut broken) = (Input::at(game.paddle().x.round() as i32), 0);
    for _ in 0..TICKS_PER_SECOND {
        broken +=
            game.step(idle).iter().filter(|it| matches!(it, Event::BrickBroken { .. })).count();
    }
    broken + game.items().count()
}

struct Studio {
    carom: PathBuf,
    data: TempDir,
    display: Display,
}

impl Studio {
    fn open() -> Result<Self> {
        let carom = tools::build_carom("release")?;
        Ok(Self { carom, data: tempfile::tempdir()?, display: Display::open([1280, 800])? })
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.display.command(program);
        command.env("CAROM_DATA_DIR", self.data.path()).current_dir(self.data.path());
        command
    }

    fn launch(&self, args: &[&str]) -> Result<Running> {
        let app = Running::start(self.command(&self.carom).args(args))?;
        self.display.focus_app()?;
        self.display.drive("mousemove 1279 799 sleep 2")?;
        Ok(app)
    }

    fn press(&self, key: &str, then_wait: f32) -> Result<()> {
        self.display.drive(&format!("key {key}"))?;
        thread::sleep(Duration::from_secs_f32(then_wait));
        Ok(())
    }

    fn click(&self, (x, y): (u32, u32), then_wait: f32) -> Result<()> {
        self.display.drive(&format!("mousemove {x} {y} sleep 0.5 click 1 sleep {then_wait}"))
    }

    /// Gives each key a second, which is time for a change of screen.
    fn press_each(&self, keys: &[&str]) -> Result<()> {
        keys.iter().try_for_each(|key| self.press(key, 1.0))
    }

    fn shoot(&self, name: &str) -> Result<()> {
        let path = tools::root().join(format!("docs/images/{name}.png"));
        self.display.shoot(&path)?;
        println!("{}", path.display());
        Ok(())
    }
}
