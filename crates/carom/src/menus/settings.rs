//! The settings screen.

use std::ops::RangeInclusive;

use eframe::egui::{Event, Key, Rect, Sense, Ui, lerp, remap, vec2};

use crate::{
    breakout::choose_difficulty,
    platform,
    shell::{Action, Opponent, Screen, Settings, Shell, Sound},
    ui::{
        self, Button, Cut, Icon, Page, Text,
        theme::{self, GAP, ROW},
    },
};

const HEADING: f32 = 28.0;
const GENERAL_HEIGHT: f32 = 4.0 * HEADING + 9.0 * (ROW + GAP);
const KEYS_HEIGHT: f32 = HEADING + (Action::ALL.len() + 3) as f32 * (ROW + GAP);

#[derive(Default)]
pub struct SettingsScreen {
    /// The action that the next key will be given to.
    binding: Option<Action>,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_key(ui, &mut shell.settings);
        let page = Page::show(ui, "Settings", 900.0, 110.0);
        if Button::new("Saves").icon(Icon::EXPORT).show(ui, page.actions) {
            shell.push(crate::shell::Route::Saves(None));
        }
        let narrow = ui::is_narrow(page.body);
        let height = GENERAL_HEIGHT + if narrow { KEYS_HEIGHT } else { 0.0 };
        ui::scroll(ui, page.body, height, |ui, mut area| {
            let general = if narrow {
                area.cut_top(GENERAL_HEIGHT)
            } else {
                area.cut_left(area.width() * 0.56).with_max_x(area.left() - 2.0 * GAP)
            };
            show_general(ui, general, shell);
            self.show_keys(ui, area, &mut shell.settings);
            ui::focus_first(ui, "Difficulty");
        });
        if page.back {
            shell.pop();
        }
    }
}

impl SettingsScreen {
    /// Takes the awaited key before any widget can act on it. Escape keeps the old one.
    fn take_key(&mut self, ui: &Ui, settings: &mut Settings) {
        let Some(action) = self.binding else { return };
        let pressed = ui.input_mut(|input| {
            input.events.drain(..).find_map(|event| match event {
                Event::Key { key, pressed: true, repeat: false, .. } => Some(key),
                _ => None,
            })
        });
        if let Some(key) = pressed.filter(|key| ![Key::Escape, Key::F11].contains(key)) {
            settings.bind(action, key);
        }
        if pressed.is_some() || ui.input(|input| input.pointer.any_pressed()) {
            self.binding = None;
            ui.memory_mut(|memory| memory.move_focus(Default::default()));
        }
    }

    fn show_keys(&mut self, ui: &Ui, mut area: Rect, settings: &mut Settings) {
        Text::caption("Breakout keys").draw(ui.painter(), area.cut_top(HEADING));
        for action in Action::ALL {
            let row = area.cut_row(ROW);
            let touch = ui::touch(ui, row, action.label(), Sense::click());
            touch.draw_card(ui.painter(), theme::CYAN);
            if touch.clicked() {
                self.binding = Some(action);
            }
            let inside = row.shrink2(vec2(14.0, 0.0));
            Text::new(action.label(), 16.0).draw(ui.painter(), inside);
            let (key, hue) = match self.binding == Some(action) {
                true => ("Press a key", theme::GOLD),
                false => (settings.key(action).name(), theme::CYAN),
            };
            Text::new(key, 16.0).bold().colour(hue).right().draw(ui.painter(), inside);
        }
        if Button::new("Reset keys").icon(Icon::RESTART).show(ui, area.cut_row(ROW)) {
            settings.reset_keys();
        }
        show_factor(
            ui,
            area.cut_row(ROW),
            "Key speed",
            &mut settings.key_speed,
            Settings::KEY_SPEED,
        );
        ui::toggle(ui, area.cut_row(ROW), "Turbo stays on", &mut settings.turbo_toggles);
    }
}

/// A slider for how many times something is, in tenths.
fn show_factor(ui: &Ui, row: Rect, label: &str, factor: &mut f32, range: RangeInclusive<f32>) {
    let mut share = remap(*factor, range.clone(), 0.0..=1.0);
    if ui::slider(ui, row, label, &mut share, &format!("{factor:.1}×")) {
        *factor = (lerp(range, share) * 10.0).round() / 10.0;
    }
}

fn show_general(ui: &mut Ui, mut area: Rect, shell: &mut Shell) {
    let settings = &mut shell.settings;
    Text::caption("Name on your ghosts").draw(ui.painter(), area.cut_top(HEADING));
    ui::text_field(ui, area.cut_row(ROW), "Player", &mut settings.name, Settings::NAME_LENGTH);

    Text::caption("Breakout").draw(ui.painter(), area.cut_top(HEADING));
    choose_difficulty(ui, area.cut_row(ROW), &mut settings.difficulty);
    let opponents = [
        (Opponent::Next, "Next to beat"),
        (Opponent::Medals, "All medals"),
        (Opponent::Own, "Your best"),
        (Opponent::Nobody, "Nobody"),
    ];
    ui::choice(ui, area.cut_row(ROW), "Ghost to race", &opponents, &mut settings.opponent);

    Text::caption("Sound and picture").draw(ui.painter(), area.cut_top(HEADING));
    let loudness = |volume: f32| (volume * 10.0).round();
    let (before, reading) = (settings.volume, format!("{:.0}%", settings.volume * 100.0));
    ui::slider(ui, area.cut_row(ROW), "Volume", &mut settings.volume, &reading);
    let sample = loudness(before) != loudness(settings.volume);
    let reading = format!("{:.0}%", settings.music * 100.0);
    let tune = ui::slider(ui, area.cut_row(ROW), "Music", &mut settings.music, &reading);
    ui::toggle(ui, area.cut_row(ROW), "Reduced motion", &mut settings.reduced_motion);
    if let Some(mut full) = platform::is_fullscreen(ui.ctx())
        && ui::toggle(ui, area.cut_row(ROW), "Full screen", &mut full)
    {
        platform::set_fullscreen(ui.ctx(), full);
    }

    Text::caption("Mouse").draw(ui.painter(), area.cut_top(HEADING));
    ui::toggle(ui, area.cut_row(ROW), "Capture during play", &mut settings.capture_mouse);
    show_factor(
        ui,
        area.cut_row(ROW),
        "Sensitivity",
        &mut settings.sensitivity,
        Settings::SENSITIVITY,
    );
    if tune {
        shell.sample_music();
    }
    if sample {
        shell.play(Sound::Click);
        platform::sound_advice().into_iter().for_each(|advice| shell.notify(advice));
    }
}
