//! The screens of Breakout, and the parts that races and the editor share with them.

pub mod art;
mod attract;
pub mod card;
mod controls;
pub mod hud;
mod legend;
mod metronome;
mod picker;
mod play;
pub mod runs;
pub mod saves;
mod sets;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;
mod viewer;

use carom_breakout::Difficulty;
use eframe::egui::{Rect, Ui};

pub use attract::Attract;
pub use controls::Controls;
pub use metronome::Metronome;
pub use stage::Stage;

use crate::{
    shell::{BreakoutRoute, Built, Shelf, Shell},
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
        BreakoutRoute::Trial(level) => Box::new(Play::trial(&level, shell.settings.difficulty)),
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
