//! The screens of Lasers.

mod art;
mod editor;
mod menus;
pub mod parts;
mod play;
mod progress;
mod puzzle;
mod table;
#[cfg(test)]
mod tests;

use carom_laser::Board;

use crate::shell::Shell;
use play::PlayScreen;
use puzzle::{Origin, Puzzle};

/// About a millisecond of the solver's or the generator's work.
const WORK_SLICE: u64 = 20_000;

/// Enters the game from the title screen, or plays a board file given as its name and text.
pub fn open(shell: &mut Shell, file: Option<(&str, &str)>) -> Result<(), String> {
    match file {
        Some((name, text)) => {
            let board = Board::from_toml(text).map_err(|error| error.to_string())?;
            let screen = PlayScreen::new(shell, Puzzle::of_board(Origin::Shared, board, name));
            shell.push(screen);
        }
        None => {
            let screen = menus::Home::new(shell);
            shell.push(screen);
        }
    }
    Ok(())
}
