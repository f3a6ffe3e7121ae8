//! Drives the real app with pointer and key events, without a window.

use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2, pos2, vec2,
};
use tempfile::TempDir;

use super::App;
use crate::{
    app,
    platform::{File, Speaker, Storage},
    ui::theme,
};

pub const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub const PHONE: Vec2 = vec2(360.0, 640.0);

/// The app on its title screen, with an empty data folder and a clock of its own.
pub struct Harness {
    pub app: App,
    pub ctx: Context,
    pub folder: TempDir,
    size: Vec2,
    time: f64,
    texts: Vec<String>,
    widgets: Vec<(String, Rect)>,
}

impl Harness {
    pub fn new(size: Vec2) -> Self {
        Self::in_folder(size, tempfile::tempdir().unwrap(), "")
    }

    /// Quits, and starts again with the same data folder.
    pub fn restart(mut self) -> Self {
        self.app.save();
        Self::in_folder(self.size, self.folder, "")
    }

    /// Starts again where the player was, as a browser does at a reload.
    pub fn reload(mut self) -> Self {
        self.app.save();
        let bookmark = self.app.bookmark();
        Self::in_folder(self.size, self.folder, &bookmark)
    }

    fn in_folder(size: Vec2, folder: TempDir, bookmark: &str) -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        ctx.enable_accesskit();
        let mut shell = app::shell(Storage::at(folder.path().into()), Speaker::default());
        shell.return_to(bookmark);
        let app = App::new(shell);
        let mut harness =
            Self { app, ctx, folder, size, time: 0.0, texts: Vec::new(), widgets: Vec::new() };
        harness.wait(0.5);
        harness
    }

    /// Runs one frame, `seconds` after the last.
    pub fn frame(&mut self, seconds: f64, events: Vec<Event>) {
        self.time += seconds;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(shape) => Some(shape.galley.text().to_lowercase()),
            _ => None,
        });
        self.texts = texts.collect();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        let widgets = nodes.filter_map(|(_, node)| {
            let (name, at) = (node.label()?, node.bounds()?);
            let corners = [pos2(at.x0 as f32, at.y0 as f32), pos2(at.x1 as f32, at.y1 as f32)];
            Some((name.to_owned(), Rect::from_points(&corners)))
        });
        self.widgets = widgets.collect();
    }

    /// Lets time pass, at ten frames a second.
    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 10.0).ceil() as u32).for_each(|_| self.frame(0.1, Vec::new()));
    }

    /// Whether some text on the screen contains `text`, in any letter case.
    pub fn sees(&self, text: &str) -> bool {
        self.texts.iter().any(|shown| shown.contains(&text.to_lowercase()))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.sees(text), "`{text}` is not among {:?}", self.texts);
    }

    /// Where the widget of this name is.
    #[track_caller]
    pub fn find(&self, name: &str) -> Rect {
        match self.widgets.iter().find(|(other, _)| other == name) {
            Some(&(_, area)) => area,
            None => panic!("`{name}` is not among {:?}", self.widgets),
        }
    }

    /// Clicks a widget, and waits for any change of screen.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.find(name).center());
        self.wait(0.4);
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        for event in [
            Event::PointerMoved(from),
            Event::PointerButton { pos: from, button, pressed: true, modifiers },
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            Event::PointerButton { pos: to, button, pressed: false, modifiers },
        ] {
            self.frame(0.02, vec![event]);
        }
    }

    /// Presses or releases a key.
    pub fn hold(&mut self, key: Key, pressed: bool) {
        let modifiers = Modifiers::NONE;
        let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(0.02, vec![event]);
    }

    /// Taps a key, and waits for any change of screen.
    pub fn press(&mut self, key: Key) {
        self.hold(key, true);
        self.hold(key, false);
        self.wait(0.4);
    }

    /// Opens a file as if it were dropped on the window.
    pub fn open(&mut self, name: &str, bytes: &[u8]) {
        self.app.shell.open(File { name: name.into(), bytes: Ok(bytes.into()) });
        self.wait(0.5);
    }
}
