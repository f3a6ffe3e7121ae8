//! The stack of screens, and what happens around it on every frame.

use eframe::egui::{Context, Event, Id, Key, Painter, Rect, Ui, UiBuilder, vec2};

use super::{Move, Screen, Settings, Shell, Sound};
use crate::{
    menus::Title,
    platform,
    ui::{self, Glow, Text, ease, light, theme},
};

const TRANSITION_SECONDS: f32 = 0.28;

/// The whole app, apart from its window.
pub struct App {
    pub shell: Shell,
    /// Each screen has a number of its own, which keeps its widgets apart from all others.
    stack: Vec<(u64, Box<dyn Screen>)>,
    screens_opened: u64,
    /// How far the top screen has slid in, from 0 to 1, and from which side.
    arrival: f32,
    side: f32,
    saved_settings: Settings,
    has_pointer: bool,
}

impl App {
    /// Starts on the title screen, beneath any screen that `shell` has been asked to show.
    pub fn new(shell: Shell) -> Self {
        Self {
            saved_settings: shell.settings.clone(),
            stack: vec![(0, Box::new(Title::new()))],
            shell,
            screens_opened: 0,
            arrival: 0.0,
            side: 0.0,
            has_pointer: false,
        }
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.follow_window(&ctx);
        platform::dropped_files(&ctx).into_iter().for_each(|file| self.shell.open(file));
        self.navigate(&ctx);
        draw_backdrop(ui.painter(), ctx.viewport_rect());
        self.show_top(ui);
        self.navigate(&ctx);
        if ui::feedback(&ctx) {
            self.shell.play(Sound::Click);
        }
        if std::mem::take(&mut self.shell.wants_pointer) != self.has_pointer {
            self.has_pointer ^= true;
            platform::capture_pointer(&ctx, self.has_pointer);
        }
        // A slider being dragged changes the settings on every frame.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.save_settings();
        }
        self.shell.store.take_failures().iter().for_each(|failure| self.shell.warn(failure));
        self.shell.toasts.show(&ctx);
        draw_drop_hint(ui);
    }

    /// Saves what would be lost if the app ended now.
    pub fn save(&mut self) {
        self.on_top(Screen::leave);
        self.save_settings();
    }

    fn save_settings(&mut self) {
        if self.shell.settings != self.saved_settings {
            self.shell.store.save_changes(&self.saved_settings, &self.shell.settings);
            self.saved_settings = self.shell.settings.clone();
        }
    }

    fn follow_window(&mut self, ctx: &Context) {
        ctx.set_zoom_factor(theme::zoom_for(ctx.content_rect().size() * ctx.zoom_factor()));

        ctx.input_mut(|input| {
            self.shell.dt = input.stable_dt.min(0.25);
            // A held fire key must not press the button that appears next.
            input.events.retain(|event| {
                !matches!(event, Event::Key { key: Key::Space | Key::Enter, repeat: true, .. })
            });
            for event in &input.events {
                match *event {
                    Event::WindowFocused(focused) => self.shell.focused = focused,
                    Event::PointerButton { pressed: true, .. } => self.shell.focused = true,
                    _ => {}
                }
            }
        });
    }

    fn show_top(&mut self, ui: &mut Ui) {
        let Some((number, screen)) = self.stack.last_mut() else { return };
        self.arrival += self.shell.dt / TRANSITION_SECONDS;
        let shown = if self.shell.settings.reduced_motion { 1.0 } else { ease(self.arrival) };
        if shown < 1.0 {
            ui.ctx().request_repaint();
        }
        let area = ui.ctx().content_rect().translate(vec2(28.0 * self.side * (1.0 - shown), 0.0));
        let id = Id::unique(("screen", *number));
        let mut ui = ui.new_child(UiBuilder::new().scope_id(id).max_rect(area));
        ui.multiply_opacity(0.02 + 0.98 * shown);
        screen.show(&mut ui, &mut self.shell);
    }

    fn navigate(&mut self, ctx: &Context) {
        for step in std::mem::take(&mut self.shell.moves) {
            self.on_top(Screen::leave);
            if !matches!(step, Move::Push(_)) && self.stack.len() > 1 {
                self.stack.pop();
            }
            match step {
                Move::Push(screen) | Move::Replace(screen) => {
                    self.screens_opened += 1;
                    self.stack.push((self.screens_opened, screen));
                    self.side = 1.0;
                }
                Move::Pop => {
                    self.on_top(Screen::resume);
                    self.side = -1.0;
                }
            }
            self.arrival = 0.0;
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.request_repaint();
        }
    }

    fn on_top(&mut self, call: fn(&mut (dyn Screen + 'static), &mut Shell)) {
        if let Some((_, screen)) = self.stack.last_mut() {
            call(screen.as_mut(), &mut self.shell);
        }
    }
}

fn draw_backdrop(painter: &Painter, window: Rect) {
    let mut glow = Glow::default();
    glow.wash(window, theme::NIGHT, theme::VOID);
    let reach = window.size().max_elem() * 0.7;
    glow.dot(window.left_top(), reach, light(theme::BLUE, 0.2));
    glow.dot(window.right_bottom(), reach, light(theme::VIOLET, 0.16));
    glow.draw(painter);
}

fn draw_drop_hint(ui: &Ui) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let inside = ui::dialog(ui, vec2(320.0, 120.0), theme::CYAN);
        Text::new("Drop to open", 24.0).bold().centred().draw(ui.painter(), inside);
    }
}
