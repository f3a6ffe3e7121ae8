//! The screen for one level.

use carom_breakout::{Level, LevelSet, World};
use eframe::egui::{Align2, Key, Modifiers, Rect, Ui, vec2};

use super::{
    canvas::{Canvas, Tool},
    count,
    draft::Draft,
    inspector, name_field, palette, show_history, tiles,
    trial::{NOTHING_TO_BREAK, Trial},
};
use crate::{
    breakout::{art::FIELD, hud::title_of},
    shell::{BreakoutRoute, Shell},
    ui::{
        self, Button, Cut, Icon, Page, Text, icons,
        theme::{self, GAP, ROW},
    },
};

const SIDE: f32 = 336.0;
const SECTION: f32 = 176.0;
const TABS: f32 = theme::THUMB;
const HEADING: f32 = 32.0;
const STATUS: f32 = 26.0;
const TIP: &str = "Right-drag erases, and Shift-drag paints a block. The arrows move a cursor, and Space presses.";

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Bricks,
    Bonuses,
    Parts,
    Piece,
    Level,
}

const SECTIONS: [(Section, &str); 5] = [
    (Section::Bricks, "Bricks"),
    (Section::Bonuses, "Bonuses"),
    (Section::Parts, "Parts"),
    (Section::Piece, "Piece"),
    (Section::Level, "Level"),
];

#[derive(Default)]
pub struct Editor {
    canvas: Canvas,
    trial: Trial,
    /// The section under the tabs.
    section: Section,
    /// The name and the effect of the ink or part that the pointer or the focus is on.
    noticed: Option<(String, &'static str)>,
    /// The control that changed the level in this frame, if its changes are undone together.
    streak: Option<&'static str>,
}

impl Editor {
    /// Says whether the player asked for the whole set.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, draft: &mut Draft) -> bool {
        self.canvas.take_escape(ui);
        let upright = ui::is_upright(ui.max_rect());
        let title = format!("{}  {}", draft.index + 1, title_of(draft.level()));
        let buttons = if ui::is_narrow(ui.max_rect()) { 3.0 } else { 5.0 };
        let page = Page::show(ui, &title, 1400.0, buttons * (ROW + GAP) - GAP);
        self.show_header(ui, shell, draft, page.actions);
        self.canvas.follow(draft.level());

        let [tools, field, side] = if upright { stack(page.body) } else { spread(page.body) };
        palette::show_tools(ui, tools, &mut self.canvas);
        self.show_side(ui, shell, side);
        self.trial.follow(ui, shell, &self.canvas.sketch.level);
        self.canvas.show(ui, field, self.trial.unbroken(), !shell.settings.reduced_motion);
        self.draw_status(ui, field.translate(vec2(0.0, field.height())).cut_top(STATUS));
        if !self.canvas.is_busy() {
            draft.set_level(shell, self.streak.take(), &self.canvas.sketch.level);
        }
        // What a press or a key changed may have been drawn already.
        if ui.input(|input| !input.events.is_empty()) {
            ui.ctx().request_repaint();
        }
        page.back
    }

    fn show_header(&mut self, ui: &Ui, shell: &mut Shell, draft: &mut Draft, mut area: Rect) {
        let [undo, redo, play] = ui::split(area.cut_right(3.0 * ROW + 2.0 * GAP));
        let key = |key| ui::shortcut(ui, Modifiers::NONE, key);
        let turns = [
            ("Previous level", Icon::BACK, Key::PageUp, draft.index.checked_sub(1)),
            ("Next level", Icon::NEXT, Key::PageDown, Some(draft.index + 1)),
        ];
        let before = (draft.index, draft.level().clone());
        for (name, icon, shortcut, to) in turns {
            let to = to.filter(|&to| to < draft.contents().levels.len());
            let slot = (area.width() > ROW).then(|| area.cut_left(ROW + GAP).cut_left(ROW));
            let button = Button::glyph(name, icon).enabled(to.is_some());
            if slot.is_some_and(|slot| button.show(ui, slot)) || key(shortcut) {
                draft.index = to.unwrap_or(draft.index);
            }
        }
        show_history(ui, shell, draft, [undo, redo]);
        if (before.0, &before.1) != (draft.index, draft.level()) {
            self.canvas.cancel();
            if before.0 == draft.index {
                self.canvas.sketch.revise(draft.level());
            }
        }
        if Button::glyph("Test play", Icon::PLAY).selected(true).show(ui, play) || key(Key::T) {
            self.canvas.cancel();
            test_play(shell, draft.level());
        }
    }

    /// Shows the three palettes under tabs, and the other sections below them if there is room.
    fn show_side(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        let roomy = area.height() >= TABS + 6.0 + 3.0 * SECTION + 2.0 * HEADING;
        let mut tabs = area.cut_top(TABS);
        palette::show_zoom(ui, tabs.cut_right(ROW), &mut self.canvas);
        tabs.cut_right(5.0);
        area.cut_top(6.0);
        let slots =
            if roomy { tiles::<3, 1>(tabs)[0].to_vec() } else { tiles::<5, 1>(tabs)[0].into() };
        if SECTIONS[slots.len()..].iter().any(|&(section, _)| section == self.section) {
            self.section = Section::Bricks;
        }
        for (&(section, name), &slot) in SECTIONS.iter().zip(&slots) {
            let label = if section == Section::Bonuses && !roomy { "Items" } else { name };
            let tab = Button::new(name)
                .showing(label)
                .accent(theme::VIOLET)
                .selected(section == self.section);
            if tab.show(ui, slot) {
                self.section = section;
            }
        }
        self.noticed = None;
        self.show_section(ui, shell, self.section, area.cut_top(SECTION.min(area.height())));
        for &(section, name) in &SECTIONS[slots.len()..] {
            Text::caption(name).draw(ui.painter(), area.cut_top(HEADING).cut_bottom(22.0));
            self.show_section(ui, shell, section, area.cut_top(SECTION));
        }
        area.cut_top(GAP);
        if area.height() > 35.0 && !ui::is_upright(ui.max_rect()) && !ui::by_touch(ui.ctx()) {
            Text::new(TIP, 13.0).muted().wrap().align(Align2::LEFT_TOP).draw(ui.painter(), area);
        }
    }

    fn show_section(&mut self, ui: &mut Ui, shell: &mut Shell, section: Section, area: Rect) {
        let canvas = &mut self.canvas;
        match section {
            Section::Bricks => {
                self.noticed =
                    palette::show_inks(ui, area, &palette::bricks(), canvas).map(palette::caption)
            }
            Section::Bonuses => {
                self.noticed =
                    palette::show_inks(ui, area, &palette::bonuses(), canvas).map(palette::caption);
            }
            Section::Parts => {
                self.noticed = palette::show_parts(ui, area, canvas)
                    .map(|it| (it.name.into(), it.description));
            }
            Section::Piece if inspector::show(ui, area, canvas) => {
                self.streak = Some("Lap");
            }
            Section::Piece => {}
            Section::Level => self.show_level(ui, shell, area),
        }
    }

    fn show_level(&mut self, ui: &mut Ui, shell: &mut Shell, area: Rect) {
        let ([[names], [bot], [verdict], [last]], level) =
            (tiles(area), &mut self.canvas.sketch.level);
        let ([[title, author]], [[world, save, send]]) = (tiles(names), tiles(last));
        if let Some(text) = name_field(ui, title, "Title", level.title()) {
            level.set_title(&text);
            self.streak = Some("Title");
        }
        if let Some(text) = name_field(ui, author, "Author", level.author()) {
            level.set_author(&text);
            self.streak = Some("Author");
        }
        if Button::new("World")
            .showing(level.world().map_or("Any world", World::name))
            .show(ui, world)
        {
            level.set_world(World::ALL.iter().copied().find(|&it| Some(it) > level.world()));
        }
        self.trial.show(ui, shell, [bot, verdict], level);
        let text = || LevelSet::new(level.title(), vec![level.clone()]).to_text();
        if Button::new("Save file").icon(Icon::EXPORT).show(ui, save) {
            shell.export(&title_of(level), "levels", text().as_bytes());
        }
        if Button::new("Share").icon(icons::SHARE).show(ui, send) {
            match level.breakable() {
                0 => shell.warn(NOTHING_TO_BREAK),
                _ => shell.share(ui.ctx(), &text()),
            }
        }
    }

    fn draw_status(&self, ui: &Ui, mut area: Rect) {
        if area.width() > 480.0 {
            let bricks = count(self.canvas.sketch.level.breakable() as usize, "brick");
            let total = Text::new(format!("{bricks} to break"), 13.0).muted().right();
            total.draw(ui.painter(), area.cut_right(130.0));
        }
        // A finger cannot hover, so a bonus in hand explains itself.
        let in_hand = (self.canvas.tool == Tool::Stamp).then(|| self.canvas.inks()[0]);
        let (words, hue) = match self.noticed.clone().or(in_hand.map(palette::caption)) {
            Some((name, effect)) => (format!("{name}: {effect}"), theme::INK),
            None => self.canvas.status(),
        };
        Text::new(words, 13.0).colour(hue).wrap().draw(ui.painter(), area);
    }
}

fn test_play(shell: &mut Shell, level: &Level) {
    if level.breakable() == 0 {
        return shell.warn(NOTHING_TO_BREAK);
    }
    shell.push(BreakoutRoute::Trial(level.clone().into()));
}

/// The places of the tools, the field and the sections on an upright screen.
fn stack(mut body: Rect) -> [Rect; 3] {
    let side = body.cut_bottom(TABS + 6.0 + SECTION);
    let tools = body.cut_bottom(ROW + 4.0).cut_top(ROW - 2.0);
    body.cut_bottom(STATUS);
    [tools, body.fit(FIELD), side]
}

/// Their places on a wide screen.
fn spread(mut body: Rect) -> [Rect; 3] {
    let side = body.cut_right(SIDE);
    let room = vec2(body.width() - ROW - 3.5 * GAP, body.height() - STATUS);
    let size = Rect::from_min_size(body.min, room).fit(FIELD).size();
    let corner = body.min + vec2(ROW + 1.5 * GAP + (room.x - size.x) / 2.0, 3.0);
    let tools = vec2(ROW, body.height().min(8.0 * (ROW + 5.0) - 5.0));
    [Rect::from_min_size(body.min, tools), Rect::from_min_size(corner, size), side]
}
