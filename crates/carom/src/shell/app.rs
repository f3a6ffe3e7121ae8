//! What happens around the screens on every frame.

use eframe::egui::{Context, Event, Id, Key, Modifiers, Painter, Rect, Ui, UiBuilder, vec2};

use super::{
    Route, Settings, Shell, Sound,
    stack::{Stack, Way},
};
use crate::{
    platform::{self, File, Program},
    ui::{self, Glow, Text, ease, light, theme},
};

const TRANSITION_SECONDS: f32 = 0.28;

/// The whole app, apart from its window.
pub struct App {
    pub shell: Shell,
    stack: Stack,
    /// How far the top screen has slid in, from 0 to 1, and from which side.
    arrival: f32,
    side: f32,
    saved_settings: Settings,
    has_pointer: bool,
    was_typing: bool,
}

impl App {
    /// Starts on the title screen, beneath any screen that `shell` has been asked to show.
    pub fn new(mut shell: Shell) -> Self {
        Self {
            saved_settings: shell.settings.clone(),
            stack: Stack::new(&mut shell),
            shell,
            arrival: 0.0,
            side: 0.0,
            has_pointer: false,
            was_typing: false,
        }
    }

    /// Where the player is, for [`Shell::return_to`].
    pub fn bookmark(&self) -> String {
        serde_json::to_string::<[Route]>(&self.stack.bookmarks()).unwrap_or_default()
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.follow_window(&ctx);
        for file in platform::dropped_files(&ctx).into_iter().chain(pasted(&ctx)) {
            self.shell.open(file);
        }
        for _ in 0..platform::steps_back(&ctx) {
            self.stack.top().screen.go_back(&mut self.shell);
            self.navigate(&ctx);
        }
        let interrupted = self.stack.attend(&ctx, &mut self.shell);
        self.arrive(&ctx, interrupted);
        self.navigate(&ctx);
        if ctx.input(|input| input.events.iter().any(shows_attention)) {
            self.stack.top().screen.catch_up(&mut self.shell);
        }
        draw_backdrop(ui.painter(), ctx.viewport_rect());
        self.show_top(ui);
        self.navigate(&ctx);
        platform::mark_depth(self.stack.depth());
        self.was_typing = ctx.text_edit_focused();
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
        self.shell.finish_copying();
        self.shell.toasts.show(&ctx);
        draw_drop_hint(ui);
    }

    /// Saves what would be lost if the app ended now.
    pub fn save(&mut self) {
        self.stack.top().screen.leave(&mut self.shell);
        platform::mark_place(|| self.bookmark());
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
            // Escape leaves a text field, and not the screen as well.
            if self.was_typing {
                input.consume_key(Modifiers::NONE, Key::Escape);
            }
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
        let top = self.stack.top();
        self.arrival += self.shell.dt / TRANSITION_SECONDS;
        let shown = if self.shell.settings.reduced_motion { 1.0 } else { ease(self.arrival) };
        if shown < 1.0 {
            ui.ctx().request_repaint();
        }
        let area = ui.ctx().content_rect().translate(vec2(28.0 * self.side * (1.0 - shown), 0.0));
        let id = Id::unique(("screen", top.number));
        let mut ui = ui.new_child(UiBuilder::new().scope_id(id).max_rect(area));
        ui.multiply_opacity(0.02 + 0.98 * shown);
        top.screen.show(&mut ui, &mut self.shell);
    }

    fn navigate(&mut self, ctx: &Context) {
        let way = self.stack.follow(&mut self.shell);
        self.arrive(ctx, way);
    }

    fn arrive(&mut self, ctx: &Context, way: Option<Way>) {
        let Some(way) = way else { return };
        (self.arrival, self.side) = (0.0, if way == Way::In { 1.0 } else { -1.0 });
        ctx.memory_mut(|memory| memory.stop_text_input());
        ctx.request_repaint();
    }
}

impl Program for App {
    fn start(&mut self, ctx: &Context) {
        ui::install(ctx);
    }

    fn show(&mut self, ui: &mut Ui) {
        self.show(ui);
    }

    fn save(&mut self) {
        self.save();
    }
}

fn shows_attention(event: &Event) -> bool {
    matches!(
        event,
        Event::WindowFocused(true)
            | Event::PointerButton { pressed: true, .. }
            | Event::Key { pressed: true, repeat: false, .. }
    )
}

/// The level pasted in this frame, unless the player is typing.
fn pasted(ctx: &Context) -> Option<File> {
    let level = |event: &Event| match event {
        Event::Paste(message) => File::shared_in(message),
        _ => None,
    };
    (!ctx.text_edit_focused()).then(|| ctx.input(|input| input.events.iter().find_map(level)))?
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
