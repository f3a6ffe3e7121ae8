//! Watches the pads themselves.

use std::sync::mpsc::Sender;

use eframe::egui::{Context, vec2};
use gilrs::{Axis, Button, Gilrs};

use super::{Control, KEYS, Sample};

/// Milliseconds between looks, with a pad plugged in and without.
const PAUSES: [u16; 2] = [8, 250];

/// Sends each change of the pads, and wakes the app for it.
#[cfg(not(target_arch = "wasm32"))]
pub fn watch(ctx: Context, changes: Sender<Sample>) {
    std::thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        while let Some(pause) = look(&mut pads, &ctx, &changes) {
            std::thread::sleep(std::time::Duration::from_millis(pause.into()));
        }
    });
}

/// Sends each change of the pads, and wakes the app for it.
#[cfg(target_arch = "wasm32")]
pub fn watch(ctx: Context, changes: Sender<Sample>) {
    js_sys::futures::spawn_local(async move {
        let Ok(mut pads) = Gilrs::new() else { return };
        while let Some(pause) = look(&mut pads, &ctx, &changes) {
            crate::platform::web::sleep(pause.into()).await;
        }
    });
}

/// Gives the pause before the next look, unless the app has gone.
fn look(pads: &mut Gilrs, ctx: &Context, changes: &Sender<Sample>) -> Option<u16> {
    while pads.next_event().is_some() {
        changes.send(sample(pads)).ok()?;
        ctx.request_repaint();
    }
    Some(PAUSES[usize::from(pads.gamepads().next().is_none())])
}

fn sample(pads: &Gilrs) -> Sample {
    let mut sample = Sample::default();
    for (_, pad) in pads.gamepads() {
        sample.stick += vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
        let controls = KEYS.into_iter().map(|(control, ..)| control);
        sample.held.extend(controls.filter(|&control| pad.is_pressed(button(control))));
    }
    sample
}

fn button(control: Control) -> Button {
    match control {
        Control::Up => Button::DPadUp,
        Control::Down => Button::DPadDown,
        Control::Left => Button::DPadLeft,
        Control::Right => Button::DPadRight,
        Control::South => Button::South,
        Control::East => Button::East,
        Control::West => Button::West,
        Control::North => Button::North,
        Control::LeftBumper => Button::LeftTrigger,
        Control::RightBumper => Button::RightTrigger,
        Control::LeftTrigger => Button::LeftTrigger2,
        Control::RightTrigger => Button::RightTrigger2,
        Control::Select => Button::Select,
        Control::Start => Button::Start,
        Control::StickPress => Button::RightThumb,
    }
}
