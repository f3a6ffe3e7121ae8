//! The screens of Lasers.

mod art;
mod daily;
mod editor;
mod menus;
mod parts;
mod play;
mod progress;
mod puzzle;
mod table;
#[cfg(test)]
mod tests;

use carom_laser::campaign;

pub use progress::Progress;

use crate::shell::{Built, LasersRoute, Shell};
use daily::Day;
use menus::Making;
use play::PlayScreen;
use puzzle::{Origin, Place, Puzzle};

/// About a millisecond of the solver's or the generator's work.
const WORK_SLICE: u64 = 20_000;

pub fn screen(route: LasersRoute, shell: &mut Shell) -> Built {
    let mut play = |puzzle| Box::new(PlayScreen::new(shell, puzzle));
    Ok(match route {
        LasersRoute::Level { chapter, level } => {
            let place = Place::all().find(|&place| place == Place { chapter, level });
            play(Puzzle::at(place.ok_or("there is no such level")?))
        }
        LasersRoute::Shared { name, board } => play(Puzzle::of_board(Origin::Shared, board, &name)),
        LasersRoute::Trial(board) => play(Puzzle::of_board(Origin::Trial, board, editor::UNTITLED)),
        LasersRoute::Home => Box::new(menus::Home::new(shell)),
        LasersRoute::Help => Box::new(menus::Help),
        LasersRoute::Chapter(chapter) => {
            campaign().get(chapter).ok_or("there is no such chapter")?;
            Box::new(menus::ChapterScreen::new(shell, chapter))
        }
        LasersRoute::Ending(chapter) => {
            campaign().get(chapter).ok_or("there is no such chapter")?;
            Box::new(menus::Ending::new(shell, chapter))
        }
        LasersRoute::Dailies(day) => Box::new(menus::Dailies::new(shell, Day(day))),
        LasersRoute::Daily(day, difficulty) => {
            Box::new(Making::daily(&mut shell.store, Day(day), difficulty))
        }
        LasersRoute::Difficulties => Box::new(menus::Endless::new(shell)),
        LasersRoute::Endless(difficulty, number) => {
            Box::new(Making::endless(&mut shell.store, difficulty, number))
        }
        LasersRoute::Shelf => Box::new(editor::shelf(shell)),
        LasersRoute::Editor { save, board } => Box::new(editor::Editor::new(save, board)),
    })
}
