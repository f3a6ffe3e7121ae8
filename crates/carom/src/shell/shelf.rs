//! The screen that lists an editor's saves, and asks before it deletes one.

use eframe::egui::Ui;

use super::{Screen, Shell, Store};
use crate::ui;

/// A page of one editor's saves.
pub trait Listing {
    fn load(&mut self, store: &mut Store);

    /// Gives the save that the player asked to delete.
    fn show(&self, ui: &mut Ui, shell: &mut Shell) -> Option<Doomed>;
}

pub struct Doomed {
    pub save: String,
    /// What it holds, for the question.
    pub what: String,
}

pub struct Shelf<L> {
    listing: L,
    doomed: Option<Doomed>,
}

impl<L: Listing> Shelf<L> {
    pub fn new(shell: &mut Shell, mut listing: L) -> Self {
        listing.load(&mut shell.store);
        Self { listing, doomed: None }
    }
}

impl<L: Listing> Screen for Shelf<L> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let asked = self.listing.show(&mut ui::beneath(ui, self.doomed.is_some()), shell);
        let Some(Doomed { save, what }) = &self.doomed else {
            self.doomed = asked;
            return;
        };
        if let Some(agreed) = ui::confirm(ui, &format!("Delete {what} for good?"), "Delete") {
            if agreed {
                shell.store.remove(save);
            }
            self.resume(shell);
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.doomed = None;
        self.listing.load(&mut shell.store);
    }
}
