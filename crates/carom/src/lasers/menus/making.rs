//! The wait while the generator makes a puzzle.

use carom_laser::{Difficulty, Generator, Level};
use eframe::egui::{Ui, vec2};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{
    lasers::{
        WORK_SLICE,
        play::PlayScreen,
        progress::{self, Progress},
        puzzle::{Origin, Puzzle},
    },
    platform::Job,
    shell::{Screen, Shell},
    ui::{self, Cut, Page, Text},
};

pub struct Making {
    origin: Origin,
    id: String,
    title: String,
    job: Job<Level>,
}

impl Making {
    pub fn daily(day: u32) -> Self {
        let generator = Generator::daily(day);
        let title = format!("Daily · {}", name(generator.difficulty()));
        Self::new(Origin::Daily, progress::daily_id(day), title, generator)
    }

    /// The endless puzzle that the player is on. Its number is its seed.
    pub fn endless(difficulty: Difficulty, progress: &Progress) -> Self {
        let number = progress.endless(difficulty);
        let (origin, id) =
            (Origin::Endless(difficulty, number), progress::endless_id(difficulty, number));
        let title = format!("{} {number}", name(difficulty));
        Self::new(origin, id, title, Generator::new(number.into(), difficulty))
    }

    fn new(origin: Origin, id: String, title: String, mut generator: Generator) -> Self {
        Self { origin, id, title, job: Job::spawn(move || generator.advance(WORK_SLICE)) }
    }
}

impl Screen for Making {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::show(ui, &self.title, 1400.0, 0.0);
        let mut middle = page.body.centred(vec2(320.0, 150.0));
        ui::draw_spinner(ui, middle.cut_top(110.0).center(), 28.0);
        Text::new("Making a puzzle", 17.0).muted().centred().draw(ui.painter(), middle);
        ui.ctx().request_repaint();
        if page.back {
            shell.pop();
        } else if let Some(level) = self.job.poll(ui.ctx()) {
            let puzzle = Puzzle::of_level(self.origin, self.id.clone(), self.title.clone(), &level);
            let screen = PlayScreen::new(shell, puzzle);
            shell.swap(screen);
        }
    }
}

/// Days since 1970 in UTC, so that everyone has the same puzzle at the same time.
pub fn today() -> u32 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| (time.as_secs() / 86_400) as u32)
}

/// `Easy`, with its capital.
pub fn name(difficulty: Difficulty) -> String {
    let word = difficulty.to_string();
    word[..1].to_uppercase() + &word[1..]
}
