//! What a screen is, and how it asks for another.

use carom_breakout::LevelSet;
use eframe::egui::{Context, Ui};

use super::{
    Shell,
    route::{BreakoutRoute, LevelWanted, Listed, Route},
};

/// One screen of the app. Screens form a stack, and only the top one is shown.
pub trait Screen {
    /// Reads input and draws one frame in `ui.max_rect()`.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Called when the screen is covered or closed, or the app quits: the time to save.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// Called when the screen above this one closes.
    fn resume(&mut self, _shell: &mut Shell) {}

    /// Called for the browser's Back, which goes one screen up.
    fn go_back(&mut self, shell: &mut Shell) {
        shell.pop();
    }

    /// Called when the player turns to the window, and before each press: the time to read again
    /// what [`Store::is_outdated`](super::Store::is_outdated) says that another window has changed.
    fn catch_up(&mut self, _shell: &mut Shell) {}

    /// Called on every frame while the screen is covered. With `true`, all above it are closed.
    fn interrupts(&mut self, _ctx: &Context, _shell: &mut Shell) -> bool {
        false
    }

    /// The route that leads back here after a reload, given the one that led here at first.
    fn bookmark(&self, opened_by: &Route) -> Option<Route> {
        Some(opened_by.clone())
    }
}

/// The screen for a route, or why there is none.
pub type Built = Result<Box<dyn Screen>, String>;

pub(super) enum Move {
    Push(Route, Box<dyn Screen>),
    Replace(Route, Box<dyn Screen>),
    Swap(Box<dyn Screen>),
    Pop,
    /// Marks the top screen as the one that waits for a level.
    Ask,
    /// Goes back to the screen that waits for a level.
    Answer,
}

impl Shell {
    /// Shows a screen above this one from the next frame, or says why not.
    pub fn push(&mut self, route: impl Into<Route>) {
        self.try_push(route.into()).unwrap_or_else(|cause| self.warn(cause));
    }

    pub(super) fn try_push(&mut self, route: Route) -> Result<(), String> {
        let screen = (self.screens)(route.clone(), self)?;
        self.moves.push(Move::Push(route, screen));
        Ok(())
    }

    /// Shows a screen in place of this one, or says why not.
    pub fn replace(&mut self, route: impl Into<Route>) {
        let route = route.into();
        match (self.screens)(route.clone(), self) {
            Ok(screen) => self.moves.push(Move::Replace(route, screen)),
            Err(cause) => self.warn(cause),
        }
    }

    /// Hands this screen's route over to the screen that it was the wait for.
    pub fn swap(&mut self, screen: impl Screen + 'static) {
        self.moves.push(Move::Swap(Box::new(screen)));
    }

    /// Goes back to the screen beneath.
    pub fn pop(&mut self) {
        self.moves.push(Move::Pop);
    }

    /// Opens the picker to choose a level. The answer comes by [`Self::take_level`].
    ///
    /// Until this screen is back on top, every set that is shown or opened is one to choose from.
    pub fn ask_for_level(&mut self, wanted: LevelWanted) {
        self.level_wanted = Some(wanted);
        self.moves.push(Move::Ask);
        self.push(BreakoutRoute::Levels(LevelSet::campaign().clone()));
    }

    pub fn level_wanted(&self) -> Option<&LevelWanted> {
        self.level_wanted.as_ref()
    }

    pub fn give_level(&mut self, level: Listed) {
        self.level_given = Some(level);
        self.moves.push(Move::Answer);
    }

    pub fn take_level(&mut self) -> Option<Listed> {
        self.level_given.take()
    }
}
