//! The title screen.

use carom_breakout::LevelSet;
use eframe::egui::{Color32, Painter, Rect, Sense, Ui, ViewportCommand, vec2};

use crate::{
    breakout::{Attract, art::FIELD},
    platform,
    shell::{BreakoutRoute, GalleryRoute, LasersRoute, RaceRoute, Route, Screen, Shell},
    ui::{
        self, Button, Cut, Glow, Icon, Text, light,
        theme::{self, GAP, ROW},
    },
};

const MENU_WIDTH: f32 = 380.0;
const LOGO_HEIGHT: f32 = 130.0;
const ENTRY_HEIGHT: f32 = 66.0;

struct Entry {
    name: &'static str,
    blurb: &'static str,
    icon: Icon,
    hue: Color32,
    route: fn() -> Route,
}

const ENTRIES: [Entry; 4] = [
    Entry {
        name: "Breakout",
        blurb: "Race ghosts for medals, and a daily",
        icon: Icon::BRICKS,
        hue: theme::CYAN,
        route: || BreakoutRoute::Levels(LevelSet::campaign().clone()).into(),
    },
    Entry {
        name: "Lasers",
        blurb: "Bend and split light to each target",
        icon: Icon::PRISM,
        hue: theme::PINK,
        route: || LasersRoute::Home.into(),
    },
    Entry {
        name: "Race friends",
        blurb: "Live Breakout, from a link",
        icon: Icon::FLAG,
        hue: theme::GOLD,
        route: || RaceRoute::Menu.into(),
    },
    Entry {
        name: "Physics gallery",
        blurb: "Scenes that break other engines",
        icon: Icon::BOUNCE,
        hue: theme::GREEN,
        route: || GalleryRoute::Exhibits.into(),
    },
];

pub struct Title {
    attract: Attract,
}

impl Title {
    pub fn new() -> Self {
        Self { attract: Attract::new() }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (count, fixed) = (ENTRIES.len() as f32, LOGO_HEIGHT + ROW);
        let pitch = ((ui.max_rect().height() - fixed - 2.0 * GAP) / count).min(ENTRY_HEIGHT + GAP);
        let mut menu = show_attract(&mut self.attract, ui, fixed + count * pitch, shell);
        draw_logo(ui.painter(), menu.cut_top(LOGO_HEIGHT));
        for (index, entry) in ENTRIES.iter().enumerate() {
            if entry.show(ui, menu.cut_row(pitch - GAP), index == 0) {
                shell.push((entry.route)());
            }
        }
        show_tools(ui, menu.cut_top(ROW), shell);
    }
}

impl Entry {
    fn show(&self, ui: &Ui, mut area: Rect, first: bool) -> bool {
        let (touch, painter) = (ui::touch(ui, area, self.name, Sense::click()), ui.painter());
        if first {
            touch.focus_first();
        }
        touch.draw_card(painter, self.hue);
        let badge = area.cut_left(ENTRY_HEIGHT + 2.0).center();
        let mut glow = Glow::default();
        glow.dot(badge, 33.0, light(self.hue, 0.35 + 0.25 * touch.heat));
        glow.draw(painter);
        self.icon.draw(painter, badge, 28.0, self.hue);
        let arrow = area.cut_right(34.0).center() + vec2(4.0 * touch.heat - 4.0, 0.0);
        Icon::NEXT.draw(painter, arrow, 14.0, theme::LINE.lerp_to_gamma(self.hue, touch.heat));
        let mut words = area.centred(vec2(area.width(), 44.0));
        Text::new(self.name, 21.0).bold().draw(painter, words.cut_top(26.0));
        Text::new(self.blurb, 13.0).muted().draw(painter, words);
        touch.clicked()
    }
}

fn show_tools(ui: &Ui, mut row: Rect, shell: &mut Shell) {
    let mut square = || row.cut_right(ROW + GAP).with_min_x(row.right() + GAP);
    let (quit, settings, paste) = (platform::CAN_QUIT.then(&mut square), square(), square());
    if Button::new("Open file").icon(Icon::FOLDER).show(ui, row) {
        shell.pick_file();
    }
    if Button::glyph("Paste a code", Icon::PASTE).show(ui, paste) {
        shell.notify("A level's code or link on the clipboard opens when pasted");
        platform::request_paste(ui.ctx());
    }
    if Button::glyph("Settings", Icon::SETTINGS).show(ui, settings) {
        shell.push(Route::Settings);
    }
    let button = Button::glyph("Quit", Icon::POWER).accent(theme::RED);
    if quit.is_some_and(|area| button.show(ui, area)) {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

/// Draws the bot's field beside the menu or above it, and gives the menu's room.
fn show_attract(attract: &mut Attract, ui: &Ui, height: f32, shell: &Shell) -> Rect {
    let mut room = ui.max_rect();
    let field = if room.width() < room.height() * 1.2 {
        let spare = (room.height() - height - GAP).max(0.0);
        room.cut_top(spare.min(room.width() * FIELD.y / FIELD.x)).shrink(GAP)
    } else {
        room = room.centred(vec2((room.width() * 0.95).min(room.height() * 1.7), room.height()));
        room.cut_right(room.width() - MENU_WIDTH - 32.0).shrink(20.0)
    };
    attract.show(ui.painter(), field, shell);
    room.shrink2(vec2(16.0, 0.0)).centred(vec2(MENU_WIDTH, height))
}

/// The name, split into colours as by a prism.
fn draw_logo(painter: &Painter, mut area: Rect) {
    let word = area.cut_top(84.0);
    let mut glow = Glow::default();
    let half = vec2(110.0, 0.0);
    glow.line(word.center() - half, word.center() + half, 90.0, light(theme::BLUE, 0.4));
    glow.draw(painter);
    let name = |hue| Text::new("CAROM", 72.0).bold().spaced(7.0).colour(hue).centred();
    name(light(theme::PINK, 0.8)).draw(painter, word.translate(vec2(2.0, 2.0)));
    name(light(theme::CYAN, 0.9)).draw(painter, word.translate(vec2(-2.0, -2.0)));
    name(theme::INK).draw(painter, word);
    Text::caption("Every bounce exact").spaced(5.0).centred().draw(painter, area.cut_top(16.0));
}
