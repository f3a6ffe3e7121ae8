//! The screens of live races and of the leaderboard.

#[cfg(not(target_arch = "wasm32"))]
pub mod hosting;
mod leaderboard;
mod levels;
mod menu;
mod net;
mod parts;
mod room;
#[cfg(test)]
mod tests;

use std::{any::Any, rc::Rc};

use carom_race::{Code, Link, Site};

#[cfg(not(target_arch = "wasm32"))]
pub use net::Session;

use crate::shell::Shell;

/// Enters the races from the title screen.
pub fn open(shell: &mut Shell) {
    let menu = menu::Menu::new(shell);
    shell.push(menu);
}

/// Goes straight to a room.
pub fn join(shell: &mut Shell, link: &str) {
    match link.parse::<Link>() {
        Ok(link) => Venue::at(link.site().clone()).enter(link.code().clone(), shell),
        Err(error) => shell.warn(format!("Cannot join: {error}")),
    }
}

/// A server, which may be this app's own.
#[derive(Clone)]
struct Venue {
    site: Site,
    /// The address to give to friends.
    public: Site,
    /// The app's own server, which runs for as long as any screen holds it.
    server: Option<Rc<dyn Any>>,
}

impl Venue {
    fn at(site: Site) -> Self {
        Self { public: site.clone(), site, server: None }
    }

    fn enter(self, code: Code, shell: &mut Shell) {
        let room = room::Room::new(self, code, shell);
        shell.push(room);
    }

    fn make_room(self, shell: &mut Shell) {
        self.enter(Code::from_random(net::random()), shell);
    }
}
