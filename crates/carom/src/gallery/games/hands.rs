//! What the player is doing on a game's stage.

use eframe::egui::{Event, InputState, Key, PointerButton, Pos2, TouchId, TouchPhase};

use crate::{gallery::lens::Lens, scene::Point};

/// A press that ends within the frame in which it began counts as held for that frame.
#[derive(Default)]
pub struct Hands {
    /// Each finger and mouse button that went down on the stage and is still held, oldest first.
    pub presses: Vec<Press>,
    /// Where a mouse has just moved to, over the stage.
    pub hover: Option<Point>,
    /// Seconds since the last frame.
    pub dt: f64,
    keys: Vec<Key>,
}

pub struct Press {
    pub source: Source,
    pub from: Point,
    pub at: Point,
    is_new: bool,
    has_ended: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Finger(TouchId),
    Mouse(PointerButton),
}

impl Hands {
    pub fn read(&mut self, input: &InputState, lens: &Lens, dt: f32) {
        (self.dt, self.hover) = (dt.into(), None);
        self.keys = input.keys_down.iter().copied().collect();
        self.presses.iter_mut().for_each(|press| press.is_new = false);
        // A finger also moves the pointer.
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        let is_mouse = !input.any_touches() && !input.events.iter().any(is_touch);
        for event in &input.events {
            match *event {
                Event::Key { key, pressed: true, .. } => self.keys.push(key),
                Event::Touch { id, phase, pos, .. } => {
                    let ends = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
                    self.follow(Source::Finger(id), lens, pos, phase == TouchPhase::Start, ends);
                }
                Event::PointerButton { pos, button, pressed, .. } if is_mouse => {
                    self.follow(Source::Mouse(button), lens, pos, pressed, !pressed);
                }
                Event::PointerMoved(pos) if is_mouse => {
                    self.hover = lens.area.contains(pos).then(|| lens.point(pos));
                    let clicks =
                        self.presses.iter_mut().filter(|it| matches!(it.source, Source::Mouse(_)));
                    clicks.for_each(|press| press.at = lens.point(pos));
                }
                Event::WindowFocused(false) => self.presses.clear(),
                _ => {}
            }
        }
        self.presses.retain(|press| press.is_new || !press.has_ended);
    }

    fn follow(&mut self, source: Source, lens: &Lens, pixel: Pos2, begins: bool, ends: bool) {
        let at = lens.point(pixel);
        if begins && lens.area.contains(pixel) {
            self.presses.push(Press { source, from: at, at, is_new: true, has_ended: false });
        }
        for press in self.presses.iter_mut().filter(|it| it.source == source && !it.has_ended) {
            (press.at, press.has_ended) = (at, ends);
        }
    }

    pub fn hold(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.keys.contains(key))
    }

    /// -1, 0 or 1, from two opposite keys.
    pub fn axis(&self, less: Key, more: Key) -> f64 {
        f64::from(self.hold(&[more])) - f64::from(self.hold(&[less]))
    }
}
