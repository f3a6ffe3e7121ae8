//! The screens that are open, one above another.

use eframe::egui::Context;

use super::{Route, Screen, Shell, screen::Move};

pub struct Open {
    /// Keeps its widgets apart from those of all other screens.
    pub number: u64,
    pub screen: Box<dyn Screen>,
    route: Route,
    wants_level: bool,
}

/// Which way the player went.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    In,
    Out,
}

/// Never empty: the title screen is at the bottom.
pub struct Stack {
    open: Vec<Open>,
    opened: u64,
}

impl Stack {
    pub fn new(shell: &mut Shell) -> Self {
        let title = (shell.screens)(Route::Title, shell).expect("the title needs nothing");
        let mut stack = Self { open: Vec::new(), opened: 0 };
        stack.push(Route::Title, title);
        stack
    }

    pub fn top(&mut self) -> &mut Open {
        self.open.last_mut().expect("the title is never closed")
    }

    /// How many screens lie above the title.
    pub fn depth(&self) -> usize {
        self.open.len() - 1
    }

    /// The routes that lead from the title to where the player is, as far as there are any.
    pub fn bookmarks(&self) -> Vec<Route> {
        let asker = self.open.iter().position(|open| open.wants_level);
        let kept = &self.open[1..=asker.unwrap_or(self.open.len() - 1)];
        kept.iter().map_while(|open| open.screen.bookmark(&open.route)).collect()
    }

    /// Makes the moves that have been asked for, and says which way the last one went.
    pub fn follow(&mut self, shell: &mut Shell) -> Option<Way> {
        std::mem::take(&mut shell.moves).into_iter().filter_map(|it| self.make(it, shell)).last()
    }

    /// Lets the covered screens run, and goes back to one that cannot wait.
    pub fn attend(&mut self, ctx: &Context, shell: &mut Shell) -> Option<Way> {
        let covered = self.open.len() - 1;
        let mut screens = self.open[..covered].iter_mut().map(|open| &mut open.screen);
        let urgent = screens.position(|screen| screen.interrupts(ctx, shell))?;
        Some(self.go_back_to(urgent, shell))
    }

    fn make(&mut self, step: Move, shell: &mut Shell) -> Option<Way> {
        match step {
            Move::Push(route, screen) => {
                self.top().screen.leave(shell);
                // An import is answered on the screen of saves that it was asked from.
                let asker = self.open.iter().rposition(|open| !open.route.is_picker());
                let is_saves = |route: &Route| matches!(route, Route::Saves(_));
                if let Some(asker) =
                    asker.filter(|&it| is_saves(&route) && is_saves(&self.open[it].route))
                {
                    self.open.truncate(asker);
                }
                self.push(route, screen);
            }
            Move::Replace(route, screen) => {
                self.top().screen.leave(shell);
                self.open.truncate((self.open.len() - 1).max(1));
                self.push(route, screen);
            }
            Move::Swap(screen) => {
                let route = self.top().route.clone();
                return self.make(Move::Replace(route, screen), shell);
            }
            Move::Pop => return Some(self.go_back_to(self.open.len().saturating_sub(2), shell)),
            Move::Ask => {
                self.top().wants_level = true;
                return None;
            }
            Move::Answer => {
                let asker = self.open.iter().rposition(|open| open.wants_level)?;
                return Some(self.go_back_to(asker, shell));
            }
        }
        Some(Way::In)
    }

    fn push(&mut self, route: Route, screen: Box<dyn Screen>) {
        self.opened += 1;
        self.open.push(Open { number: self.opened, screen, route, wants_level: false });
    }

    /// Those in between were told to save when they were covered.
    fn go_back_to(&mut self, index: usize, shell: &mut Shell) -> Way {
        self.top().screen.leave(shell);
        self.open.truncate(index + 1);
        self.top().wants_level = false;
        if !self.open.iter().any(|open| open.wants_level) {
            shell.level_wanted = None;
        }
        self.top().screen.resume(shell);
        Way::Out
    }
}
