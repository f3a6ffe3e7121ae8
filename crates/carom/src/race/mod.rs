//! The screens of live races and of the leaderboard.

#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod identity;
mod leaderboard;
mod menu;
mod parts;
mod room;
#[cfg(test)]
mod tests;
mod visits;

use carom_race::Link;

use crate::{
    breakout::chosen as levels,
    net,
    shell::{Built, RaceRoute, Shell},
};

pub fn screen(route: RaceRoute, shell: &mut Shell) -> Built {
    Ok(match route {
        RaceRoute::Menu => Box::new(menu::Menu::new(shell)),
        RaceRoute::UsualBoard { level, difficulty } => menu::usual_board(level, difficulty, shell),
        RaceRoute::Room { venue, code } => Box::new(room::Room::new(venue, code, shell)),
        RaceRoute::Leaderboard { venue, level, difficulty } => {
            Box::new(leaderboard::Leaderboard::new(venue, &level, difficulty, shell))
        }
    })
}

/// Goes straight to a room.
pub fn join(shell: &mut Shell, link: &str) {
    match link.parse::<Link>() {
        Ok(link) => shell.push(RaceRoute::from(&link)),
        Err(error) => shell.warn(format!("Cannot join: {error}")),
    }
}

/// Who may reach the app's own server.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    ThisComputer,
    Network,
}
