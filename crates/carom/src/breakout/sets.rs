//! The choice of a level set: built in, designed here, opened before, or installed with LBreakout.

use std::path::PathBuf;

use carom_breakout::{Brick, LevelSet};
use eframe::egui::{Rect, Ui, vec2};

use super::{
    card::{self, Card},
    hud, saves,
};
use crate::{
    platform,
    shell::{BreakoutRoute, Screen, Shell, parse_set},
    text,
    ui::{Button, Icon, Page, theme},
};

enum Source {
    BuiltIn,
    Draft(String),
    Kept(String),
    Installed(PathBuf),
}

impl Source {
    fn load(&self, shell: &mut Shell) -> Result<LevelSet, String> {
        match self {
            Self::BuiltIn => Ok(LevelSet::built_in().clone()),
            Self::Draft(name) | Self::Kept(name) => {
                saves::set(&mut shell.store, name).ok_or(format!("{name} is damaged"))
            }
            Self::Installed(path) => {
                let file = platform::read_file(path);
                let set =
                    file.bytes.and_then(|bytes| parse_set(&file.name, &text::decode(&bytes)?));
                set.map_err(|cause| format!("{}: {cause}", file.name))
            }
        }
    }

    fn label(&self) -> &'static str {
        match self {
            Self::BuiltIn => "Built in",
            Self::Draft(_) => "Yours",
            Self::Kept(_) => "Opened",
            Self::Installed(_) => "LBreakout",
        }
    }
}

struct Entry {
    source: Source,
    /// Read when its card first comes near the view.
    set: Option<Result<LevelSet, String>>,
}

pub struct Sets {
    entries: Vec<Entry>,
}

impl Sets {
    pub fn new(shell: &Shell) -> Self {
        let sources = std::iter::once(Source::BuiltIn)
            .chain(saves::DRAFTS.names(&shell.store).into_iter().map(Source::Draft))
            .chain(saves::sets(&shell.store).into_iter().map(Source::Kept))
            .chain(platform::installed_sets().into_iter().map(Source::Installed));
        Self { entries: sources.map(|source| Entry { source, set: None }).collect() }
    }

    fn show_card(&mut self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) -> bool {
        let Entry { source, set } = &mut self.entries[index];
        let set = set.get_or_insert_with(|| source.load(shell)).as_ref();
        let levels = set.map_or(&[][..], |set| &set.levels);
        let card = Card {
            name: &format!("Set {}", index + 1),
            level: levels.iter().find(|level| {
                level.bricks().any(|it| it.brick.is_needed() && it.brick != Brick::Hidden)
            }),
            title: set.map_or_else(|cause| text::printable(cause), |set| hud::name_of(&set.name)),
            detail: format!(
                "{} · {} level{}",
                source.label(),
                levels.len(),
                if levels.len() == 1 { "" } else { "s" }
            ),
            done: false,
        };
        if card.show(ui, area, index == 0) {
            match set {
                Ok(set) => {
                    shell.pop();
                    shell.replace(BreakoutRoute::Levels(set.clone()));
                }
                Err(cause) => shell.warn(cause),
            }
        }
        let Source::Kept(name) = source else { return false };
        let corner = Rect::from_min_size(area.right_top() + vec2(-44.0, 6.0), vec2(38.0, 38.0));
        let label = format!("Forget set {}", index + 1);
        let forget = Button::glyph(&label, Icon::CLOSE).accent(theme::RED).show(ui, corner);
        if forget {
            shell.store.remove(name);
        }
        forget
    }
}

impl Screen for Sets {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::show(ui, "Level sets", 1240.0, 130.0);
        if Button::new("Open file").icon(Icon::FOLDER).show(ui, page.actions) {
            shell.pick_file();
        }
        let mut forgot = false;
        card::grid(ui, page.body, self.entries.len(), |ui, index, area| {
            forgot |= self.show_card(ui, shell, index, area);
        });
        if forgot {
            self.resume(shell);
        }
        if page.back {
            shell.pop();
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
