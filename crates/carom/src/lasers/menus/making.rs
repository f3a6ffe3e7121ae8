//! The wait while the generator makes a puzzle.

use carom_laser::{Difficulty, Generator, Level};
use eframe::egui::{Ui, vec2};

use crate::{
    lasers::{
        WORK_SLICE,
        daily::Day,
        parts,
        play::PlayScreen,
        progress,
        puzzle::{Origin, Puzzle},
    },
    platform::Job,
    shell::{Screen, Shell, Store},
    ui::{self, Cut, Page, Text},
};

pub struct Making {
    origin: Origin,
    id: String,
    title: String,
    job: Job<Level>,
}

impl Making {
    /// A puzzle that the player began on generator 1's board stays on that board.
    pub fn daily(store: &mut Store, day: Day, difficulty: Difficulty) -> Self {
        let first = Generator::daily(day.0);
        let begun = first.difficulty() == difficulty && progress::is_begun(store, first.id());
        let generator = if begun { first } else { Generator::daily_at(day.0, difficulty) };
        let title = format!("Daily {} · {}", day.number(), parts::title(difficulty));
        Self::new(Origin::Daily(day), generator.id().into(), title, generator)
    }

    /// Its number is its seed. As with a daily, a begun board of generator 1 stays.
    pub fn endless(store: &mut Store, difficulty: Difficulty, number: u32) -> Self {
        let [first, second] = progress::endless_ids(difficulty, number);
        let (id, generator) = if progress::is_begun(store, &first) {
            (first, Generator::new(number.into(), difficulty))
        } else {
            (second, Generator::second(number.into(), difficulty))
        };
        let title = format!("{} {number}", parts::title(difficulty));
        Self::new(Origin::Endless(difficulty, number), id, title, generator)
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
