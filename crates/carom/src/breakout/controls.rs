//! Turns the mouse, fingers, keys and stick into a game's input.

use carom_breakout::{Bonus, Game, Input};
use eframe::egui::{
    Context, CursorIcon, Event, InputState, PointerButton, Pos2, Rect, TouchId, TouchPhase, Ui,
    lerp,
};

use super::{
    advice::{Advice, Device},
    art::{FIELD, Field},
};
use crate::{
    platform,
    shell::{Action, Settings, Shell},
};

/// Field pixels a second. A tap nudges the paddle, and a hold speeds up over `KEY_RAMP` seconds.
const KEY_SPEED: std::ops::RangeInclusive<f32> = 260.0..=720.0;
const KEY_RAMP: f32 = 0.2;

#[derive(Default)]
pub struct Controls {
    /// Where the player wants the paddle, once they have said.
    x: Option<f32>,
    /// The place last sent to the game.
    sent: Option<f32>,
    /// A press too short to be seen as held still fires once.
    tapped: bool,
    firing: bool,
    /// Whether a control of the turbo is down, and whether the turbo is on.
    turbo_held: bool,
    turbo: bool,
    /// The last pointer that was heard from.
    device: Device,
    /// What the player last steered with, once they have.
    in_hand: Option<Device>,
    key_seconds: f32,
    fingers: Vec<TouchId>,
    captured: bool,
    /// Whether the mouse has shown that it reports its own motion, apart from the pointer's.
    has_motion: bool,
}

impl Controls {
    /// Reads one frame of input. Presses count within `pad`, or anywhere with the mouse captured.
    pub fn read(&mut self, ui: &Ui, shell: &mut Shell, field: Field, pad: Rect, game: &Game) {
        let mut x = self.x.unwrap_or(game.paddle().x.to_f32());
        let stick = platform::stick(ui.ctx(), shell.settings.paddle_keys());
        let (was_held, keys) = (self.turbo_held, Device::with_keys(ui.ctx()));
        ui.input(|input| {
            let under = |at: Pos2| (field.view.inverse() * at).x;
            let pointed =
                self.read_fingers(input, pad, game).or_else(|| self.read_mouse(input, pad));
            match input.pointer.motion().filter(|_| self.captured && self.has_motion) {
                Some(moved) => {
                    let pixels = field.view.scaling * input.pixels_per_point;
                    x += moved.x * shell.settings.sensitivity / pixels;
                }
                None => x = pointed.map_or(x, under),
            }
            let step = self.read_keys(input, shell) + stick * KEY_SPEED.end() * shell.dt;
            x += step * shell.settings.key_speed;
            let has_pointed = pointed.is_some()
                || self.captured && input.pointer.motion().is_some_and(|it| it.x != 0.0);
            let steered = if step != 0.0 { Some(keys) } else { has_pointed.then_some(self.device) };
            self.in_hand = steered.or(self.in_hand);
        });
        self.turbo = match shell.settings.turbo_toggles {
            true => self.turbo != (self.turbo_held && !was_held),
            false => self.turbo_held,
        };
        let half = game.paddle().width as f32 / 2.0;
        self.x = Some(x.clamp(half, FIELD.x - half));
        let in_play = game.tick() > 0 && game.outcome().is_none() && shell.focused;
        self.captured = in_play && shell.settings.capture_mouse && self.device == Device::Mouse;
        if self.captured {
            shell.capture_pointer();
        }
        if self.captured || (in_play && ui.rect_contains_pointer(field.rect)) {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
    }

    /// The input for the next tick.
    pub fn input(&mut self) -> Input {
        let x = self.x.unwrap_or(FIELD.x / 2.0);
        self.sent = Some(x);
        let fire = std::mem::take(&mut self.tapped) || self.firing;
        Input::at(x.round() as i32).firing(fire).with_turbo(self.turbo)
    }

    pub fn uses_turbo(&self) -> bool {
        self.turbo
    }

    pub fn advice<'a>(&self, ctx: &Context, settings: &'a Settings) -> Advice<'a> {
        Advice { device: self.in_hand.unwrap_or_else(|| Device::in_menus(ctx)), settings }
    }

    /// Forgets all but what the player is holding, for a new game.
    pub fn start_again(&mut self) {
        *self = Self { in_hand: self.in_hand, ..Self::default() };
    }

    /// Whether the player has just asked to launch.
    pub fn launches(&self) -> bool {
        self.tapped
    }

    /// Where to show the paddle ahead of the next tick, unless the game is holding it back.
    pub fn hand(&self, game: &Game) -> Option<f32> {
        let obeyed = self.sent.is_none_or(|x| (x - game.paddle().x.to_f32()).abs() <= 1.0);
        self.x.filter(|_| obeyed && !game.is_active(Bonus::Freeze))
    }

    /// While this holds, the pointer is hidden and buttons must not answer to it.
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// Forgets all presses. Call it for frames that are not read, as in a pause.
    pub fn release(&mut self) {
        let Self { x, sent, device, in_hand, .. } = *self;
        *self = Self { x, sent, device, in_hand, ..Self::default() };
    }

    /// A finger steers, and launches as it lifts. A second finger is the turbo.
    fn read_fingers(&mut self, input: &InputState, pad: Rect, game: &Game) -> Option<Pos2> {
        let mut pointed = None;
        for event in &input.events {
            let Event::Touch { id, phase, pos, .. } = *event else { continue };
            self.device = Device::Finger;
            if phase == TouchPhase::Start && pad.contains(pos) {
                self.fingers.push(id);
            }
            if self.fingers.first() == Some(&id) {
                pointed = Some(pos);
                self.tapped |= phase == TouchPhase::End;
            }
            if matches!(phase, TouchPhase::End | TouchPhase::Cancel) {
                self.fingers.retain(|&finger| finger != id);
            }
        }
        self.firing = !self.fingers.is_empty() && game.is_active(Bonus::Gun) && !game.is_serving();
        self.turbo_held = self.fingers.len() > 1;
        pointed
    }

    fn read_mouse(&mut self, input: &InputState, pad: Rect) -> Option<Pos2> {
        // A finger also moves the pointer.
        if input.any_touches() || input.events.iter().any(|it| matches!(it, Event::Touch { .. })) {
            return None;
        }
        let mut pointed = None;
        for event in &input.events {
            match *event {
                Event::PointerMoved(at) => (pointed, self.device) = (Some(at), Device::Mouse),
                Event::MouseMoved(_) => self.has_motion = true,
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    self.tapped |= self.captured || pad.contains(pos);
                    self.device = Device::Mouse;
                }
                _ => {}
            }
        }
        let on_pad = input.pointer.press_origin().is_some_and(|at| pad.contains(at));
        self.firing |= input.pointer.primary_down() && (self.captured || on_pad);
        self.turbo_held |= input.pointer.secondary_down()
            || input.pointer.button_pressed(PointerButton::Secondary);
        pointed
    }

    /// Gives how far the keys move the paddle.
    fn read_keys(&mut self, input: &InputState, shell: &Shell) -> f32 {
        let pressed = |action| input.key_pressed(shell.settings.key(action));
        let held = |action| input.key_down(shell.settings.key(action)) || pressed(action);
        self.tapped |= pressed(Action::Fire);
        self.firing |= held(Action::Fire);
        self.turbo_held |= held(Action::Turbo);
        let way = f32::from(held(Action::Right)) - f32::from(held(Action::Left));
        let speed = lerp(KEY_SPEED, (self.key_seconds / KEY_RAMP).min(1.0));
        self.key_seconds = if way == 0.0 { 0.0 } else { self.key_seconds + shell.dt };
        way * speed * shell.dt
    }
}
