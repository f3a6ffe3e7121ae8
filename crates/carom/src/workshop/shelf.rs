//! The sets that the player has designed.

use carom_breakout::LevelSet;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::{Workshop, count, draft, inspector::COPY, levels::blank, name_of};
use crate::{
    breakout::card::{self, Card},
    shell::{Screen, Shell},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, ROW},
    },
};

const WELCOME: &str = "Sets that you design are kept here, change by change. To work on a file, a \
                       shared code or an LBreakout set, open it and press Editor.";

pub struct Shelf {
    /// The set that the player came from, which can be copied.
    original: LevelSet,
    drafts: Vec<(String, LevelSet)>,
    /// The draft that the player has asked to delete, until they confirm.
    doomed: Option<usize>,
}

impl Shelf {
    pub fn new(original: LevelSet, shell: &mut Shell) -> Self {
        Self { original, drafts: draft::all(&mut shell.store), doomed: None }
    }

    fn show_starts(&self, ui: &Ui, shell: &mut Shell, row: Rect) {
        let [new, copy] = ui::split(row.with_max_x(row.right().min(row.left() + 560.0)));
        if Button::new("New set").icon(icons::PLUS).primary().show(ui, new) {
            let set = LevelSet::new("", vec![blank(shell)]);
            shell.push(Workshop::new(None, set));
        }
        let name = name_of(&self.original.name);
        if Button::new("Edit a copy").showing(&format!("Copy “{name}”")).icon(COPY).show(ui, copy)
        {
            let set = LevelSet::new(&format!("{name} copy"), self.original.levels.clone());
            shell.push(Workshop::new(None, set));
        }
    }

    fn show_draft(&mut self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (save, set) = &self.drafts[index];
        let card = Card {
            name: &format!("Set {}", index + 1),
            level: set.levels.first(),
            title: name_of(&set.name),
            detail: count(set.levels.len(), "level"),
            done: false,
        };
        if card.show(ui, area, false) {
            shell.push(Workshop::new(Some(save.clone()), set.clone()));
        }
        let corner = Rect::from_min_size(area.right_bottom() - vec2(44.0, 96.0), Vec2::splat(36.0));
        let label = format!("Delete set {}", index + 1);
        if Button::glyph(&label, Icon::CLOSE).accent(theme::RED).show(ui, corner) {
            self.doomed = Some(index);
        }
    }

    fn show_page(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut page = Page::show(ui, "Your level sets", 1240.0, 0.0);
        self.show_starts(ui, shell, page.body.cut_row(ROW));
        if self.drafts.is_empty() {
            let room = page.body.centred(vec2(480.0, 240.0));
            Text::new(WELCOME, 16.0).muted().centred().wrap().draw(ui.painter(), room);
        }
        card::grid(ui, page.body, self.drafts.len(), |ui, index, area| {
            self.show_draft(ui, shell, index, area);
        });
        if page.back {
            shell.pop();
        }
    }

    fn confirm(&mut self, ui: &Ui, shell: &mut Shell, index: usize) {
        let (save, set) = &self.drafts[index];
        let what = format!("“{}” and its {}", name_of(&set.name), count(set.levels.len(), "level"));
        if let Some(agreed) = ui::confirm_delete(ui, &what) {
            if agreed {
                shell.store.remove(save);
            }
            self.resume(shell);
        }
    }
}

impl Screen for Shelf {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let doomed = self.doomed;
        self.show_page(&mut ui::beneath(ui, doomed.is_some()), shell);
        if let Some(index) = doomed {
            self.confirm(ui, shell, index);
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        (self.drafts, self.doomed) = (draft::all(&mut shell.store), None);
    }
}
