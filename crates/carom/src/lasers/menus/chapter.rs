//! The levels of one chapter, each as the player left it. None is locked.

use carom_laser::campaign;
use eframe::egui::{Rect, Ui};

use super::Picture;
use crate::{
    lasers::{
        parts::{self, glyph},
        progress::{self, Progress},
        puzzle::{Place, Puzzle},
    },
    shell::{LasersRoute, Route, Screen, Shell},
    ui::{
        self, Cut, Icon, Page, Text,
        theme::{GAP, ROW},
    },
};

pub struct ChapterScreen {
    chapter: usize,
    progress: Progress,
    levels: Vec<(Place, Picture)>,
}

impl ChapterScreen {
    pub fn new(shell: &mut Shell, chapter: usize) -> Self {
        let mut play = |place| progress::resume(&mut shell.store, &Puzzle::at(place));
        let levels = Place::in_chapter(chapter).map(|it| (it, Picture::new(play(it).board())));
        Self { chapter, levels: levels.collect(), progress: shell.store.load() }
    }

    fn show_level(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) {
        let (place, picture) = &self.levels[index];
        let (level, record) = (place.level(), self.progress.at(*place));
        let name = level.board().name();
        let (touch, mut line) =
            picture.show_card(ui, area, name, &format!("{}  {name}", index + 1));
        let unsolved = self.levels.iter().position(|(it, _)| self.progress.at(*it).is_none());
        if index == unsolved.unwrap_or(0) {
            touch.focus_first();
        }
        let detail = match (level.par(), record) {
            (0, _) => "Turn only".into(),
            (par, Some(best)) if best.pieces > par => format!("Par {par} · best {}", best.pieces),
            (par, _) => format!("Par {par}"),
        };
        if let Some(record) = record {
            parts::draw_mark(ui.painter(), line.cut_right(16.0).center(), 15.0, record);
        }
        Text::caption(&detail).draw(ui.painter(), line);
        if touch.clicked() {
            shell.push(place.route());
        }
    }

    fn show_arrows(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let arrows = [("Previous chapter", Icon::BACK, -1), ("Next chapter", Icon::NEXT, 1)];
        for ((name, icon, step), area) in arrows.into_iter().zip(ui::split::<2>(area)) {
            let other = self.chapter.checked_add_signed(step).filter(|&it| it < campaign().len());
            let pressed = glyph(name, icon).enabled(other.is_some()).show(ui, area);
            if let Some(other) = other.filter(|_| pressed) {
                *self = Self::new(shell, other);
            }
        }
    }
}

impl Screen for ChapterScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = format!("{}  {}", self.chapter + 1, campaign()[self.chapter].name());
        let page = Page::show(ui, &title, 1240.0, 2.0 * ROW + GAP);
        self.show_arrows(ui, shell, page.actions);
        Picture::grid(ui, page.body, self.levels.len(), |ui, index, cell| {
            self.show_level(ui, shell, index, cell);
        });
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        // The player may have gone on into another chapter.
        let last = shell.store.load::<Progress>().last_level();
        *self = Self::new(shell, last.map_or(self.chapter, |place| place.chapter));
    }

    fn bookmark(&self, _: &Route) -> Option<Route> {
        Some(LasersRoute::Chapter(self.chapter).into())
    }
}
