//! Sound output through Web Audio.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use carom_sound::{Cue, Player, SAMPLE_RATE};
use js_sys::futures::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextOptions, WaveShaperNode};

use super::dom;

/// Music is made between frames, in lengths of this many samples, until it is `LEAD` seconds ahead.
const LENGTH: u16 = 2048;
const LEAD: f64 = 0.25;
const REST_MILLISECONDS: i32 = 20;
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
pub struct Speaker(Rc<OnceCell<Option<Rc<Output>>>>);

struct Output {
    context: AudioContext,
    limiter: WaveShaperNode,
    music: RefCell<Player>,
    is_streaming: Cell<bool>,
}

impl Speaker {
    pub fn open() -> Self {
        let output = Rc::new(OnceCell::new());
        for gesture in ["mousedown", "pointerup", "touchend", "keydown"] {
            let output = output.clone();
            dom::listen(&dom::window(), gesture, move |_: JsValue| {
                // A phone also suspends sound for a call or a locked screen.
                if let Some(output) = output.get_or_init(|| Output::open().ok().map(Rc::new)) {
                    let _ = output.context.resume();
                }
            });
        }
        Self(output)
    }

    /// Starts a mono sound now.
    pub fn play(&self, samples: &[f32]) {
        if let Some(Some(output)) = self.0.get() {
            let _ = output.play(&[samples], 0.0);
        }
    }

    /// As [`Player::hold`].
    pub fn hold_music(&self, cue: Cue, seconds: f32) {
        let Some(Some(output)) = self.0.get() else { return };
        output.music.borrow_mut().hold(cue, seconds);
        if !output.music.borrow().is_silent() && !output.is_streaming.replace(true) {
            spawn_local(output.clone().stream());
        }
    }
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        // At any other rate each length of music would be resampled alone, and their joins would tick.
        let options = AudioContextOptions::new();
        options.set_sample_rate(SAMPLE_RATE);
        let context = AudioContext::new_with_context_options(&options)?;
        let limiter = context.create_wave_shaper()?;
        // The curve keeps a pile of sounds from clipping.
        let curve = (-1024..=1024_i16).map(|step| (f32::from(step) / 1024.0 * HEADROOM).tanh());
        limiter.set_curve_opt_f32_slice(Some(&mut curve.collect::<Vec<_>>()));
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter, music: RefCell::default(), is_streaming: Cell::new(false) })
    }

    /// Lays lengths of music end to end, until it has faded out.
    async fn stream(self: Rc<Self>) {
        let rate = f64::from(SAMPLE_RATE);
        // In samples, so that no length starts between two.
        let mut end = 0.0;
        while !self.music.borrow().is_silent() {
            let now = self.context.current_time() * rate;
            if end <= now {
                end = (now + LEAD * rate / 4.0).ceil();
            }
            while end < now + LEAD * rate {
                let mut music = self.music.borrow_mut();
                let (left, right): (Vec<_>, Vec<_>) =
                    (0..LENGTH).map(|_| <(f32, f32)>::from(music.frame())).unzip();
                let _ = self.play(&[&left, &right], end / rate);
                end += f64::from(LENGTH);
            }
            dom::sleep(REST_MILLISECONDS).await;
        }
        self.is_streaming.set(false);
    }

    /// Starts at a time by the context's clock, or at once if that has passed.
    fn play(&self, channels: &[&[f32]], when: f64) -> Result<(), JsValue> {
        let (count, length) = (channels.len() as u32, channels[0].len() as u32);
        let buffer = self.context.create_buffer(count, length, SAMPLE_RATE)?;
        for (channel, samples) in (0..).zip(channels) {
            let samples: Vec<_> = samples.iter().map(|sample| sample / HEADROOM).collect();
            buffer.copy_to_channel(&samples, channel)?;
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.limiter)?;
        source.start_with_when(when)
    }
}
