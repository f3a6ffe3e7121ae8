//! The plain waves. A phase is in turns.

use std::f32::consts::TAU;

/// The fraction of a number that is not negative.
pub fn wrap(turns: f32) -> f32 {
    turns - turns as i32 as f32
}

/// Good to 0.0002, and several times quicker than the library's.
pub fn sine(turns: f32) -> f32 {
    let x = TAU * (0.25 - (wrap(turns + 0.25) - 0.5).abs());
    let square = x * x;
    x * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0 - square / 5040.0)))
}

/// A sine pressed flat. This is near to `tanh(3 sin)`, which is too slow to fill a frame's sounds.
pub fn soft_square(turns: f32) -> f32 {
    let sine = sine(turns);
    sine * (3.0 + sine * sine) / (1.0 + 3.0 * sine * sine)
}

/// A ramp whose jump is rounded over a sample on either side, so that it does not alias.
pub fn saw(phase: f32, pace: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < pace {
        ramp + (1.0 - phase / pace).powi(2)
    } else if phase > 1.0 - pace {
        ramp - (1.0 - (1.0 - phase) / pace).powi(2)
    } else {
        ramp
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sine_is_as_good_as_it_says() {
        for turns in (0..3000_i16).map(|step| f32::from(step) / 1000.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 0.0002, "{turns}");
        }
    }

    #[test]
    fn the_soft_square_is_a_sine_pressed_flat() {
        for turns in (0..1000_i16).map(|step| f32::from(step) / 1000.0) {
            let pressed = (3.0 * (turns * TAU).sin()).tanh();
            assert!((soft_square(turns) - pressed).abs() < 0.025, "{turns}");
        }
    }
}
