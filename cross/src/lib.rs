//! The corpus of `carom selftest`. Its code comes in by path, which spares building the app.

#[path = "../../crates/carom/src/cli/selftest/corpus.rs"]
mod corpus;
#[path = "../../crates/carom/src/cli/selftest/replay.rs"]
mod replay;
#[path = "../../crates/carom/src/scene/mod.rs"]
pub mod scene;
#[path = "../../crates/carom/src/text.rs"]
mod text;

use std::sync::LazyLock;

/// What this machine gives, laid out as `pins.txt` is.
pub static REPORT: LazyLock<String> = LazyLock::new(|| {
    corpus::CASES.iter().map(|case| format!("{} {}\n", case.name, case.outcome())).collect()
});

/// A byte of the report, or 0 past its end: the browser's target cannot print.
#[unsafe(no_mangle)]
pub extern "C" fn report_byte(index: usize) -> u8 {
    REPORT.as_bytes().get(index).copied().unwrap_or(0)
}
