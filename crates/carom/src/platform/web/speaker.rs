//! Sound output through Web Audio.

use std::{cell::OnceCell, rc::Rc};

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, WaveShaperNode};

use super::dom;
use crate::platform::SAMPLE_RATE;

/// The loudest sum of sounds that the limiter's curve covers.
const HEADROOM: f32 = 4.0;

/// Why there may be no sound. A page cannot tell whether an iPhone is set to silent.
pub fn sound_advice() -> Option<&'static str> {
    let navigator = dom::window().navigator();
    // An iPad calls itself a Mac.
    let is_ios =
        navigator.user_agent().ok()?.contains("Mac OS X") && navigator.max_touch_points() > 0;
    is_ios.then_some("No sound? Silent mode mutes games too.")
}

/// Plays sounds over one another. Browsers keep it silent until the first click or key.
pub struct Speaker(Rc<OnceCell<Option<Output>>>);

struct Output {
    context: AudioContext,
    limiter: WaveShaperNode,
}

impl Speaker {
    pub fn open() -> Self {
        let output = Rc::new(OnceCell::new());
        for gesture in ["mousedown", "pointerup", "touchend", "keydown"] {
            let output = output.clone();
            dom::listen(&dom::window(), gesture, move |_: JsValue| {
                // A phone also suspends sound for a call or a locked screen.
                if let Some(output) = output.get_or_init(|| Output::open().ok()) {
                    let _ = output.context.resume();
                }
            });
        }
        Self(output)
    }

    /// Starts a mono sound now.
    pub fn play(&self, samples: &[f32]) {
        if let Some(Some(output)) = self.0.get() {
            let _ = output.play(samples);
        }
    }
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_wave_shaper()?;
        // The curve keeps a pile of sounds from clipping.
        let curve = (-1024..=1024_i16).map(|step| (f32::from(step) / 1024.0 * HEADROOM).tanh());
        limiter.set_curve_opt_f32_slice(Some(&mut curve.collect::<Vec<_>>()));
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter })
    }

    fn play(&self, samples: &[f32]) -> Result<(), JsValue> {
        let samples: Vec<_> = samples.iter().map(|sample| sample / HEADROOM).collect();
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.limiter)?;
        source.start()
    }
}
