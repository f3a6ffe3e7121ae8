//! Carom's scenes, and the cases that must come out the same on every machine.
//!
//! This library exists for the app, `cargo xtask cross` and the benchmarks, and promises no API.

#![doc(hidden)]
#![forbid(unsafe_code)]

mod cases;
mod digest;
mod replay;
pub mod scenes;
#[cfg(test)]
mod tests;
mod watch;

pub use cases::{Case, cases};

/// A line for each case: its name, a space and its hash. No command writes to this one.
pub const RELEASED_PINS: &str = include_str!("../pins/released.txt");
/// The same for what may still change, as `cargo xtask pin` last wrote it.
pub const UNRELEASED_PINS: &str = include_str!("../pins/unreleased.txt");

/// All the pins.
pub fn pins() -> String {
    [RELEASED_PINS, UNRELEASED_PINS].concat()
}

/// What this machine gives for some cases, laid out as pins are.
pub fn report(cases: impl IntoIterator<Item = Case<'static>>) -> String {
    cases.into_iter().map(|case| format!("{} {}\n", case.name, case.outcome())).collect()
}
