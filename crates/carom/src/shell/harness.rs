//! Drives the real app with pointer and key events, without a window.

use std::rc::Rc;

use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, TouchDeviceId,
    TouchId, TouchPhase, Vec2, pos2, vec2,
};
use tempfile::TempDir;

use super::App;
use crate::{
    app,
    platform::{File, Speaker, Storage},
    ui,
};

pub const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub const PHONE: Vec2 = vec2(360.0, 640.0);

/// The app on its title screen, with an empty data folder and a clock of its own.
pub struct Harness {
    pub app: App,
    pub ctx: Context,
    pub folder: Rc<TempDir>,
    /// The texts that end in an ellipsis for want of room.
    pub cut_off: Vec<String>,
    size: Vec2,
    time: f64,
    /// In lower case, in the order drawn.
    pub texts: Vec<String>,
    /// Where each of those is.
    places: Vec<Rect>,
    widgets: Vec<(String, Rect)>,
}

impl Harness {
    pub fn new(size: Vec2) -> Self {
        Self::in_folder(size, tempfile::tempdir().unwrap().into(), "")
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

    /// Another copy of the app, with the same data folder.
    pub fn second_copy(&self) -> Self {
        Self::in_folder(self.size, self.folder.clone(), "")
    }

    fn in_folder(size: Vec2, folder: Rc<TempDir>, bookmark: &str) -> Self {
        let ctx = Context::default();
        ui::install(&ctx);
        ctx.enable_accesskit();
        let mut shell = app::shell(Storage::at(folder.path().into()), Speaker::default());
        shell.return_to(bookmark);
        let app = App::new(shell);
        let mut harness = Self {
            app,
            ctx,
            folder,
            cut_off: Vec::new(),
            size,
            time: 0.0,
            texts: Vec::new(),
            places: Vec::new(),
            widgets: Vec::new(),
        };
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
            Shape::Text(shape) => Some(shape),
            _ => None,
        });
        self.places = texts.clone().map(|shape| shape.visual_bounding_rect()).collect();
        let texts = texts.map(|shape| &shape.galley);
        self.cut_off = texts.clone().filter(|it| it.elided).map(|it| it.text().into()).collect();
        self.texts = texts.map(|galley| galley.text().to_lowercase()).collect();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        let widgets = nodes.filter_map(|(_, node)| {
            let (name, at) = (node.label()?, node.bounds()?);
            let corners = [pos2(at.x0 as f32, at.y0 as f32), pos2(at.x1 as f32, at.y1 as f32)];
            Some((name.to_owned(), Rect::from_points(&corners)))
        });
        self.widgets = widgets.collect();
    }

    /// Waits for any change of screen, and until the next press is no part of the last.
    pub fn settle(&mut self) {
        (0..2).for_each(|_| self.frame(0.001, Vec::new()));
        self.wait(0.4);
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

    /// Where the first text that contains `text`, in lower case, is drawn.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> Rect {
        self.expect(text);
        self.places[self.texts.iter().position(|shown| shown.contains(text)).unwrap()]
    }

    /// Every widget, by name.
    pub fn widgets(&self) -> &[(String, Rect)] {
        &self.widgets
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
        self.settle();
    }

    /// As [`Self::click`], if there is such a widget. Says whether there was.
    pub fn try_click(&mut self, name: &str) -> bool {
        let is_there = self.widgets.iter().any(|(other, _)| other == name);
        if is_there {
            self.click(name);
        }
        is_there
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

    /// Puts a finger down, slides it and lifts it. It moves the pointer too, as a real one does.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let (device_id, id) = (TouchDeviceId(0), TouchId(1));
        let touch = |phase, pos| Event::Touch { device_id, id, phase, pos, force: None };
        let press = |pressed, pos| Event::PointerButton { pos, button, pressed, modifiers };
        let down =
            vec![touch(TouchPhase::Start, from), Event::PointerMoved(from), press(true, from)];
        self.frame(0.02, down);
        for at in
            [0.1, 0.5, 1.0].map(|share| from.lerp(to, share)).into_iter().filter(|_| from != to)
        {
            self.frame(0.02, vec![touch(TouchPhase::Move, at), Event::PointerMoved(at)]);
        }
        self.frame(0.02, vec![touch(TouchPhase::End, to), press(false, to), Event::PointerGone]);
    }

    /// Taps a widget with a finger, and waits for any change of screen.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        let at = self.find(name).center();
        self.swipe(at, at);
        self.settle();
    }

    /// Taps a key with others held.
    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(0.02, vec![event(true), event(false)]);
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
        self.settle();
    }

    /// Opens a file as if it were dropped on the window.
    pub fn open(&mut self, name: &str, bytes: &[u8]) {
        self.app.shell.open(File { name: name.into(), bytes: Ok(bytes.into()) });
        self.wait(0.5);
    }
}
