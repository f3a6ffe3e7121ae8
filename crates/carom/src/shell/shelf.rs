//! The screen that lists an editor's saves, and asks before it deletes one.

use eframe::egui::{Key, Ui, vec2};

use super::{Screen, Shell, Store};
use crate::ui::{
    self, Button, Cut, Text,
    theme::{self, ROW},
};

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
        if let Some(agreed) = confirm(ui, what) {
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

/// Gives the answer once there is one.
fn confirm(ui: &Ui, what: &str) -> Option<bool> {
    let mut inside = ui::dialog(ui, vec2(340.0, 170.0), theme::RED);
    let [keep, delete] = ui::split(inside.cut_bottom(ROW));
    let question = format!("Delete {what} for good?");
    Text::new(question, 18.0).bold().centred().wrap().draw(ui.painter(), inside);
    let kept = Button::new("Keep").primary().show(ui, keep)
        || ui.input(|input| input.key_pressed(Key::Escape));
    let deleted = Button::new("Delete").accent(theme::RED).show(ui, delete);
    (kept || deleted).then_some(deleted)
}
