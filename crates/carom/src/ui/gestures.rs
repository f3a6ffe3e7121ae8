//! Sifts the input before any screen sees it, so that a gesture does one thing.
//!
//! - The second of two quick presses is dropped if the first has changed what it would land on.
//! - A key pressed with Control, Command or Alt is the system's, unless it is an editor's shortcut.

use eframe::egui::{
    Context, Event, Id, Key, Modifiers, Plugin, PointerButton, Pos2, RawInput, Rect, TouchId,
    TouchPhase, Ui,
};

/// How soon and how near a second press must come to be part of the first.
const DOUBLE_SECONDS: f64 = 0.35;
const DOUBLE_REACH: f32 = 32.0;
/// One frame obeys a press, and the next draws what came of it.
const FRAMES_TO_SHOW: u8 = 2;
const SHORTCUTS: [Key; 4] = [Key::Z, Key::Y, Key::A, Key::D];

#[derive(Clone, Copy, PartialEq)]
enum Press {
    At(Pos2),
    Key(Key),
}

/// What can be held down.
#[derive(Clone, Copy, PartialEq)]
enum Digit {
    Pointer,
    Finger(TouchId),
    Key(Key),
}

struct Last {
    press: Press,
    /// The widget that it was for.
    target: Option<Id>,
    /// Until then a key only repeats.
    has_lifted: bool,
    frames_ago: u8,
    /// When its effect was first on show. A slow frame before that does not count as a pause.
    shown_at: f64,
}

#[derive(Default)]
pub(super) struct Gestures {
    /// The widgets of the last frame and of this one, from the bottom up.
    drawn: Vec<(Id, Rect)>,
    drawing: Vec<(Id, Rect)>,
    last: Option<Last>,
    down_at: Pos2,
    /// Each of these is not heard of until it lifts.
    ignored: Vec<Digit>,
    /// From a second press on, while the effect of the first is not yet known.
    waiting: Vec<Event>,
    by_touch: bool,
    touched: bool,
}

/// Notes where a widget is in this frame.
pub(super) fn place(ctx: &Context, id: Id, area: Rect) {
    ctx.with_plugin(|gestures: &mut Gestures| gestures.drawing.push((id, area)));
}

/// Whether the player is using a finger, and so has no use for the names of keys.
pub fn by_touch(ctx: &Context) -> bool {
    ctx.with_plugin(|gestures: &mut Gestures| gestures.by_touch) == Some(true)
}

impl Plugin for Gestures {
    fn debug_name(&self) -> &'static str {
        "gestures"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        if let Some(last) = self.last.as_mut().filter(|last| last.frames_ago < FRAMES_TO_SHOW) {
            (last.frames_ago, last.shown_at) = (last.frames_ago + 1, now);
        }
        self.last.take_if(|last| now - last.shown_at > DOUBLE_SECONDS);
        let events = [std::mem::take(&mut self.waiting), std::mem::take(&mut input.events)];
        for event in events.into_iter().flatten() {
            let first = self.first_of(&event);
            if !self.waiting.is_empty() || first.is_some_and(|it| it.frames_ago < FRAMES_TO_SHOW) {
                self.waiting.push(event);
            } else if self.admits(ctx, &event) {
                self.follow(ctx, &event, now);
                input.events.push(event);
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.drawn = std::mem::take(&mut self.drawing);
        if self.last.as_ref().is_some_and(|last| last.frames_ago < FRAMES_TO_SHOW) {
            ui.ctx().request_repaint();
        }
    }
}

impl Gestures {
    /// The press of which this event would be the second.
    fn first_of(&self, event: &Event) -> Option<&Last> {
        self.last.as_ref().filter(|last| match (last.press, event) {
            (Press::Key(first), &Event::Key { key, pressed: true, .. }) => {
                key == first && last.has_lifted
            }
            (Press::At(first), &Event::PointerButton { pos, pressed: true, .. })
            | (Press::At(first), &Event::Touch { pos, phase: TouchPhase::Start, .. }) => {
                first.distance(pos) < DOUBLE_REACH
            }
            _ => false,
        })
    }

    fn target(&self, ctx: &Context, press: Press) -> Option<Id> {
        match press {
            Press::At(at) => self.drawn.iter().rfind(|(_, area)| area.contains(at)).map(|it| it.0),
            Press::Key(_) => ctx.memory(|memory| memory.focused()),
        }
    }

    fn admits(&mut self, ctx: &Context, event: &Event) -> bool {
        let (digit, is_down, is_new) = match *event {
            Event::Key { key, pressed: true, modifiers, .. }
                if is_the_systems(key, modifiers) && !ctx.text_edit_focused() =>
            {
                return false;
            }
            Event::Key { key, pressed, .. } => (Digit::Key(key), pressed, pressed),
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                (Digit::Pointer, pressed, pressed)
            }
            Event::Touch { id, phase, .. } => {
                let has_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
                (Digit::Finger(id), !has_lifted, phase == TouchPhase::Start)
            }
            Event::WindowFocused(false) => {
                self.ignored.clear();
                return true;
            }
            _ => return true,
        };
        let is_stray = is_new
            && self.first_of(event).is_some_and(|it| self.target(ctx, it.press) != it.target);
        // A pointer's release can be lost, and only a key repeats itself.
        let was_ignored =
            self.ignored.contains(&digit) && (!is_new || matches!(digit, Digit::Key(_)));
        self.ignored.retain(|&other| other != digit);
        self.ignored.extend((is_down && (is_stray || was_ignored)).then_some(digit));
        !is_stray && !was_ignored
    }

    fn follow(&mut self, ctx: &Context, event: &Event, now: f64) {
        if let (Some(last), &Event::Key { key, pressed, .. }) = (&mut self.last, event)
            && last.press == Press::Key(key)
            && !last.has_lifted
        {
            return last.has_lifted = !pressed;
        }
        let press = match *event {
            Event::Key { key, pressed: true, .. } => {
                self.by_touch &= ctx.text_edit_focused();
                matches!(key, Key::Space | Key::Enter).then_some(Press::Key(key))
            }
            Event::PointerButton { pos, pressed: true, .. } => return self.down_at = pos,
            Event::PointerButton { pos, .. } => {
                self.by_touch = std::mem::take(&mut self.touched);
                (pos.distance(self.down_at) < DOUBLE_REACH).then_some(Press::At(pos))
            }
            Event::Touch { phase: TouchPhase::Start, .. } => {
                return (self.by_touch, self.touched) = (true, true);
            }
            _ => return,
        };
        self.last = press.map(|press| Last {
            press,
            target: self.target(ctx, press),
            has_lifted: false,
            frames_ago: 0,
            shown_at: now,
        });
    }
}

/// Control itself may be a game's key, so it leaves the arrows and the space bar alone.
fn is_the_systems(key: Key, modifiers: Modifiers) -> bool {
    let is_letter = key.name().len() == 1;
    let is_shortcut = modifiers.command && !modifiers.alt && SHORTCUTS.contains(&key);
    is_letter && !is_shortcut && (modifiers.command || modifiers.ctrl || modifiers.alt)
}
