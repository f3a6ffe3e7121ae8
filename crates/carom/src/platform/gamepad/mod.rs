//! Gamepads, which press keys, so that every screen that has keys has a pad.

#[cfg(gamepads)]
mod device;

use std::sync::mpsc::{self, Receiver};

use eframe::egui::{Context, Event, Id, Key, Modifiers, RawInput, Vec2};
use web_time::{Duration, Instant};

/// A stick that leans less than this is at rest.
const DEAD_ZONE: f32 = 0.15;
/// A stick that leans more than this presses an arrow.
const LEAN: f32 = 0.6;
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    StickPress,
}

/// The keys that steer a paddle, which the player may have chosen.
#[derive(Clone, Copy)]
pub struct PaddleKeys {
    pub left: Key,
    pub right: Key,
    pub fire: Key,
    pub turbo: Key,
    pub restart: Key,
}

type Action = fn(PaddleKeys) -> Key;

/// Each control's key, and what it does in place of that while it steers a paddle.
const KEYS: [(Control, Key, Option<Action>); 15] = [
    (Control::Up, Key::ArrowUp, Some(|keys| keys.turbo)),
    (Control::Down, Key::ArrowDown, None),
    (Control::Left, Key::ArrowLeft, Some(|keys| keys.left)),
    (Control::Right, Key::ArrowRight, Some(|keys| keys.right)),
    (Control::South, Key::Space, Some(|keys| keys.fire)),
    (Control::East, Key::Escape, None),
    (Control::West, Key::Num2, Some(|keys| keys.turbo)),
    (Control::North, Key::Delete, None),
    (Control::LeftBumper, Key::Q, Some(|keys| keys.turbo)),
    (Control::RightBumper, Key::E, Some(|keys| keys.turbo)),
    (Control::LeftTrigger, Key::S, Some(|keys| keys.turbo)),
    (Control::RightTrigger, Key::F, Some(|keys| keys.turbo)),
    (Control::Select, Key::Z, Some(|keys| keys.restart)),
    (Control::Start, Key::Escape, None),
    (Control::StickPress, Key::H, None),
];

/// The state of all pads together. The stick's y is up.
#[derive(Default)]
struct Sample {
    stick: Vec2,
    held: Vec<Control>,
}

/// What [`stick`] and [`Gamepad`] tell each other between frames.
#[derive(Clone, Copy, Default)]
struct Steering {
    lean: f32,
    asked: Option<PaddleKeys>,
    by_pad: bool,
}

fn with_steering<T>(ctx: &Context, change: impl FnOnce(&mut Steering) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// How far the stick leans to the right, from -1 to 1.
///
/// While this is called every frame, the buttons press `keys` and the stick presses none.
pub fn stick(ctx: &Context, keys: PaddleKeys) -> f32 {
    let lean = with_steering(ctx, |steering| {
        steering.asked = Some(keys);
        steering.lean
    });
    if lean != 0.0 {
        ctx.request_repaint();
    }
    lean
}

/// Whether the last key was pressed by a pad, and not on a keyboard.
pub fn by_pad(ctx: &Context) -> bool {
    with_steering(ctx, |steering| steering.by_pad)
}

pub struct Gamepad {
    changes: Receiver<Sample>,
    sample: Sample,
    /// A control keeps the key that it pressed, even if the screen changes meanwhile.
    down: Vec<(Control, Key)>,
    repeat_at: Instant,
}

impl Gamepad {
    #[cfg(gamepads)]
    pub fn open(ctx: &Context) -> Self {
        let (sender, changes) = mpsc::channel();
        device::watch(ctx.clone(), sender);
        Self::new(changes)
    }

    #[cfg(not(gamepads))]
    pub fn open(_: &Context) -> Self {
        Self::new(mpsc::channel().1)
    }

    fn new(changes: Receiver<Sample>) -> Self {
        Self { changes, sample: Sample::default(), down: Vec::new(), repeat_at: Instant::now() }
    }

    /// Adds to a frame's input what the pads have done since the last.
    pub fn feed(&mut self, ctx: &Context, input: &mut RawInput) {
        let steers = with_steering(ctx, |steering| steering.asked.take());
        let is_typing = input.events.iter().any(|event| matches!(event, Event::Key { .. }));
        while let Ok(sample) = self.changes.try_recv() {
            self.sample = if input.focused { sample } else { Sample::default() };
            self.follow(steers, &mut input.events);
        }
        let x = self.sample.stick.x;
        let lean = ((x.abs() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE)).min(1.0).copysign(x);
        let is_held = lean != 0.0 || !self.down.is_empty();
        with_steering(ctx, |it| (it.lean, it.by_pad) = (lean, is_held || it.by_pad && !is_typing));
        if steers.is_none() {
            self.repeat_arrow(ctx, &mut input.events);
        }
    }

    fn follow(&mut self, steering: Option<PaddleKeys>, events: &mut Vec<Event>) {
        let leaning = leaning(self.sample.stick).filter(|_| steering.is_none());
        for (control, key, action) in KEYS {
            let held = self.sample.held.contains(&control) || leaning == Some(control);
            match self.down.iter().position(|&(down, _)| down == control) {
                Some(index) if !held => events.push(key_event(self.down.remove(index).1, false)),
                None if held => {
                    let key = steering.zip(action).map_or(key, |(keys, action)| action(keys));
                    self.down.push((control, key));
                    self.repeat_at = Instant::now() + FIRST_REPEAT;
                    events.push(key_event(key, true));
                }
                _ => {}
            }
        }
    }

    fn repeat_arrow(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        use Control::{Down, Left, Right, Up};
        let Some(&(Up | Down | Left | Right, key)) = self.down.last() else { return };
        let now = Instant::now();
        if now >= self.repeat_at {
            self.repeat_at = now + NEXT_REPEAT;
            events.push(key_event(key, true));
        }
        ctx.request_repaint_after(self.repeat_at - now);
    }
}

fn leaning(stick: Vec2) -> Option<Control> {
    let ways = [
        (stick.y, Control::Up),
        (-stick.y, Control::Down),
        (-stick.x, Control::Left),
        (stick.x, Control::Right),
    ];
    let (reach, way) = ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    (reach > LEAN).then_some(way)
}

pub(super) fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;

    use super::*;

    fn feed(pad: &mut Gamepad, ctx: &Context) -> Vec<Event> {
        let mut input = RawInput::default();
        pad.feed(ctx, &mut input);
        input.events
    }

    #[test]
    fn a_tap_between_two_frames_presses_a_key_and_the_stick_an_arrow() {
        let (sender, changes) = mpsc::channel();
        sender.send(Sample { held: vec![Control::South], ..Sample::default() }).unwrap();
        sender.send(Sample { stick: vec2(0.65, -0.75), held: Vec::new() }).unwrap();
        let events = feed(&mut Gamepad::new(changes), &Context::default());
        let keys = [(Key::Space, true), (Key::ArrowDown, true), (Key::Space, false)];
        assert_eq!(events[..3], keys.map(|(key, pressed)| key_event(key, pressed)));
    }

    #[test]
    fn steering_follows_rebound_keys_and_leaves_the_stick_to_the_paddle() {
        let (sender, changes) = mpsc::channel();
        let (mut pad, ctx) = (Gamepad::new(changes), Context::default());
        let (left, right, fire, turbo, restart) = (Key::A, Key::D, Key::J, Key::W, Key::R);
        let keys = PaddleKeys { left, right, fire, turbo, restart };
        assert_eq!(stick(&ctx, keys), 0.0);
        sender.send(Sample { stick: vec2(-1.0, 0.0), held: vec![Control::South] }).unwrap();
        assert_eq!(feed(&mut pad, &ctx), [key_event(Key::J, true)]);
        assert_eq!(stick(&ctx, keys), -1.0);

        assert_eq!(feed(&mut pad, &ctx), []);
        sender.send(Sample { stick: vec2(0.1, 0.0), held: Vec::new() }).unwrap();
        assert_eq!(feed(&mut pad, &ctx), [key_event(Key::J, false)]);
        assert_eq!(stick(&ctx, keys), 0.0);
    }
}
