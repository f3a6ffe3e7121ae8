//! Where the player goes from a puzzle.

use super::PlayScreen;
use crate::{
    lasers::{progress::Progress, puzzle::Origin},
    shell::{LasersRoute, Shell},
};

impl PlayScreen {
    pub(super) fn can_skip(&self) -> bool {
        match self.puzzle.origin {
            Origin::Campaign(place) => place.next().is_some(),
            other => matches!(other, Origin::Endless(..)),
        }
    }

    /// The words on the button that leads on from a solved board.
    pub(super) fn way_on(&self) -> &'static str {
        match self.puzzle.origin {
            Origin::Campaign(_) if self.crowns_chapter => "Chapter complete",
            Origin::Campaign(place) if place.next().is_none() => "Done",
            Origin::Campaign(place) if place.ends_chapter() => "Next chapter",
            Origin::Campaign(_) => "Next level",
            Origin::Endless(..) => "Next puzzle",
            Origin::Daily(_) => "Results",
            Origin::Trial => "Back to the editor",
            Origin::Shared => "Done",
        }
    }

    pub(super) fn go_on(&self, shell: &mut Shell) {
        let route = match self.puzzle.origin {
            Origin::Campaign(place) if self.crowns_chapter && self.is_solved() => {
                Some(LasersRoute::Ending(place.chapter))
            }
            Origin::Campaign(place) => place.next().map(|next| next.route()),
            Origin::Endless(difficulty, number) => {
                shell.store.update(|saved: &mut Progress| saved.pass_endless(difficulty, number));
                if !self.is_solved() {
                    shell
                        .notify(format!("{} waits in Endless, as you left it.", self.puzzle.title));
                }
                Some(LasersRoute::Endless(difficulty, number.saturating_add(1)))
            }
            _ => None,
        };
        match route {
            Some(route) => shell.replace(route),
            None => shell.pop(),
        }
    }
}
