//! The screens of Breakout, and the parts that races and the editor share with them.

mod advice;
mod arcade;
pub mod art;
mod attract;
pub mod card;
pub mod chosen;
mod controls;
mod daily;
pub mod hud;
mod legend;
mod medal;
mod metronome;
mod party;
mod picker;
mod play;
mod progress;
pub mod runs;
pub mod saves;
mod sets;
mod sounds;
mod stage;
mod tally;
#[cfg(test)]
mod tests;
mod trace;
mod viewer;

use carom_breakout::Difficulty;
use eframe::egui::{Rect, Ui};

pub use attract::Attract;
pub use controls::Controls;
pub use metronome::Metronome;
pub use progress::Progress;
pub use stage::Stage;

use crate::{
    shell::{BreakoutRoute, Built, Shelf, Shell, daily::Day},
    ui,
};
use picker::Picker;
use play::Play;

pub fn screen(route: BreakoutRoute, shell: &mut Shell) -> Built {
    Ok(match route {
        BreakoutRoute::Levels(set) => Box::new(Picker::new(set, shell)),
        BreakoutRoute::Opened(set) => {
            saves::keep_set(&mut shell.store, &set);
            Box::new(Picker::new(set, shell))
        }
        BreakoutRoute::Sets => Box::new(Shelf::new(shell, sets::Sets::default())),
        BreakoutRoute::Legend => Box::<legend::Legend>::default(),
        BreakoutRoute::Run(run) => Box::new(Play::run(*run, shell)),
        BreakoutRoute::Against(ghost) => Box::new(Play::against(*ghost, shell)),
        BreakoutRoute::Trial(level) => {
            Box::new(Play::trial(&level, shell.settings.difficulty, shell))
        }
        BreakoutRoute::Dailies(day) => Box::new(daily::Dailies::new(Day(day), shell)),
        BreakoutRoute::Daily(day) => Box::new(Play::daily(Day(day), shell)),
        BreakoutRoute::Arcade(course) => Box::new(arcade::ArcadeScreen::new(course, shell)),
        BreakoutRoute::ArcadeRun(course) => {
            let run =
                arcade::Arcade::take_up(course, shell).ok_or("This set has nothing to break")?;
            Box::new(Play::arcade(run, shell))
        }
        BreakoutRoute::Party(set) => Box::new(party::PartyScreen::new(set, shell)),
        BreakoutRoute::Watch(ghost) => {
            Box::new(viewer::Viewer::new(*ghost).map_err(|error| error.to_string())?)
        }
    })
}

/// Shows the choice of difficulty, and says whether it changed.
pub fn choose_difficulty(ui: &Ui, area: Rect, difficulty: &mut Difficulty) -> bool {
    let options: Vec<_> = Difficulty::ALL.iter().map(|&it| (it, it.name())).collect();
    ui::choice(ui, area, "Difficulty", &options, difficulty)
}
