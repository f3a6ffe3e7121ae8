//! A file picker of our own, which needs no desktop portal or toolkit.

use std::{
    env,
    path::{Path, PathBuf},
};

use eframe::egui::{Key, Rect, Sense, Ui};

use crate::{
    platform::{list, name_of, read_file},
    shell::{Screen, Shell},
    text::printable,
    ui::{self, Button, Cut, Icon, Page, Text, theme},
};

#[derive(Default)]
pub struct Files {
    folder: PathBuf,
    typed: String,
    /// Folders first, each marked as one.
    entries: Vec<(PathBuf, bool)>,
}

impl Files {
    pub fn new(shell: &mut Shell) -> Self {
        let mut files = Self::default();
        files.enter(&env::current_dir().ok().or_else(dirs::home_dir).unwrap_or_default(), shell);
        files
    }

    fn enter(&mut self, folder: &Path, shell: &mut Shell) {
        match list(folder) {
            Ok(paths) => {
                let usable = paths.iter().filter(|path| path.is_dir() || path.is_file());
                self.entries = usable.map(|path| (path.clone(), path.is_dir())).collect();
                self.entries.sort_by_key(|&(_, is_folder)| !is_folder);
                self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
                self.typed = self.folder.display().to_string();
            }
            Err(error) => shell.warn(format!("{}: {error}", folder.display())),
        }
    }

    fn show_entries(&self, ui: &mut Ui, area: Rect) -> Option<PathBuf> {
        let mut chosen = None;
        let cell = |ui: &mut Ui, index: usize, mut area: Rect| {
            let (path, is_folder) = &self.entries[index];
            let name = printable(&name_of(path));
            let touch = ui::touch(ui, area, &name, Sense::click());
            if index == 0 {
                touch.focus_first();
            }
            let (icon, hue) =
                if *is_folder { (Icon::FOLDER, theme::GOLD) } else { (Icon::FILE, theme::CYAN) };
            touch.draw_card(ui.painter(), hue);
            icon.draw(ui.painter(), area.cut_left(theme::ROW).center(), 18.0, hue);
            Text::new(name, 15.0).draw(ui.painter(), area.with_max_x(area.right() - 8.0));
            if touch.clicked() {
                chosen = Some(path.clone());
            }
        };
        ui.push_id(&self.folder, |ui| {
            ui::grid(ui, area, self.entries.len(), 260.0, |_| theme::ROW, cell);
        });
        chosen
    }
}

impl Screen for Files {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Page { back, mut body, .. } = Page::show(ui, "Open a file", 900.0, 0.0);
        let drop =
            if crate::platform::can_drop_files() { "drop one on the window, or " } else { "" };
        let hint = format!(
            "A level set, a ghost, a Lasers board, a scene or your saves. You can also {drop}paste a share code."
        );
        Text::new(hint, 14.0).muted().wrap().draw(ui.painter(), body.cut_bottom(40.0));
        body.cut_bottom(theme::GAP);
        let mut bar = body.cut_row(theme::ROW);
        let parent = self.folder.parent().map(Path::to_owned);
        let up = Button::glyph("Folder above", Icon::UP).enabled(parent.is_some());
        let up = up.show(ui, bar.cut_left(theme::ROW));
        bar.cut_left(theme::GAP);
        let typing = ui.ctx().text_edit_focused();
        ui::text_field(ui, bar, "Path", &mut self.typed, 4096);
        let entered = typing && ui.input(|input| input.key_pressed(Key::Enter));
        let chosen = if entered {
            Some(self.folder.join(self.typed.trim()))
        } else {
            self.show_entries(ui, body).or(parent.filter(|_| up))
        };
        match chosen {
            Some(path) if path.is_dir() => self.enter(&path, shell),
            Some(path) => shell.open(read_file(&path)),
            None if back => shell.pop(),
            None => {}
        }
    }
}
