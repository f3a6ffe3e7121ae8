//! The choice of a level set: built in, designed here, opened before, or installed with LBreakout.

use std::{cell::OnceCell, collections::BTreeMap, path::PathBuf};

use carom_breakout::{Brick, Level, LevelSet};
use carom_splitmix::mix;
use eframe::egui::{Rect, Ui};

use super::{
    card::{self, Card},
    hud, saves,
};
use crate::{
    net, platform,
    shell::{BreakoutRoute, Doomed, Listing, Shell, Store, parse_set},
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
            Self::BuiltIn => Ok(LevelSet::campaign().clone()),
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

fn sources(store: &Store) -> impl Iterator<Item = Source> + use<> {
    std::iter::once(Source::BuiltIn)
        .chain(saves::DRAFTS.names(store).into_iter().map(Source::Draft))
        .chain(saves::sets(store).into_iter().map(Source::Kept))
        .chain(platform::installed_sets().into_iter().map(Source::Installed))
}

/// Every set that can be read.
pub fn all(shell: &mut Shell) -> Vec<LevelSet> {
    sources(&shell.store).filter_map(|source| source.load(shell).ok()).collect()
}

pub fn is_built_in(set: &LevelSet) -> bool {
    set == LevelSet::campaign()
}

/// At most `count` different levels that have something to break, drawn at random.
pub fn draw_lots(sets: &[LevelSet], count: usize) -> Vec<Level> {
    let luck = u64::from_le_bytes(net::random());
    let levels = sets.iter().flat_map(|set| &set.levels).filter(|level| level.breakable() > 0);
    let lots: BTreeMap<_, _> = levels.map(|it| (mix(it.id().ranked_seed() ^ luck), it)).collect();
    lots.into_values().take(count).cloned().collect()
}

struct Entry {
    source: Source,
    /// Read when its card first comes near the view.
    set: OnceCell<Result<LevelSet, String>>,
}

#[derive(Default)]
pub struct Sets {
    entries: Vec<Entry>,
}

impl Sets {
    fn show_card(&self, ui: &Ui, shell: &mut Shell, index: usize, area: Rect) -> Option<Doomed> {
        let Entry { source, set } = &self.entries[index];
        let set = set.get_or_init(|| source.load(shell)).as_ref();
        let levels = set.map_or(&[][..], |set| &set.levels);
        let title = set.map_or_else(|cause| text::printable(cause), |set| hud::name_of(&set.name));
        let what = format!("your copy of “{title}”");
        let card = Card {
            name: &format!("Set {}", index + 1),
            level: levels.iter().find(|level| {
                level.bricks().any(|it| it.brick.is_needed() && it.brick != Brick::Hidden)
            }),
            title,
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
        let Source::Kept(save) = source else { return None };
        let label = format!("Forget set {}", index + 1);
        let forget = Button::glyph(&label, Icon::CLOSE).accent(theme::RED);
        forget.show(ui, card::corner(area)).then(|| Doomed { save: save.clone(), what })
    }
}

impl Listing for Sets {
    fn load(&mut self, store: &mut Store) {
        self.entries =
            sources(store).map(|source| Entry { source, set: OnceCell::new() }).collect();
    }

    fn show(&self, ui: &mut Ui, shell: &mut Shell) -> Option<Doomed> {
        let page = Page::show(ui, "Level sets", 1240.0, 130.0);
        if Button::new("Open file").icon(Icon::FOLDER).show(ui, page.actions) {
            shell.pick_file();
        }
        let mut doomed = None;
        card::grid(ui, page.body, self.entries.len(), |ui, index, area| {
            doomed = self.show_card(ui, shell, index, area).or(doomed.take());
        });
        if page.back {
            shell.pop();
        }
        doomed
    }
}
