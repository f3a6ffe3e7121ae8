//! Refusals, as the errors of `errors.ts`.

use carom_physics::Error;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Engine(Error),
    Scene(carom_scene::Error),
    MidTick,
}

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    fn refusal(code: &str, message: &str, line: Option<u32>, obstacle: Option<u128>) -> JsValue;
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Engine(error)
    }
}

impl From<carom_scene::Error> for Failure {
    fn from(error: carom_scene::Error) -> Self {
        Self::Scene(error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        let error = match failure {
            Failure::Engine(error) => error,
            Failure::Scene(error) => {
                return refusal("scene", &error.to_string(), error.line.try_into().ok(), None);
            }
            Failure::MidTick => {
                return refusal("midTick", "a snapshot cannot be taken during a tick", None, None);
            }
        };
        let (code, obstacle) = match error {
            Error::Overlap(other) => ("overlap", Some(other.to_bits())),
            Error::Removed => ("removed", None),
            Error::DamagedSnapshot | Error::NewerSnapshot(_) => ("snapshot", None),
            _ => ("argument", None),
        };
        refusal(code, &error.to_string(), None, obstacle)
    }
}
