//! The corpus of `carom selftest`, without the app.

use std::sync::LazyLock;

/// What this machine gives, laid out as the pins are.
pub static REPORT: LazyLock<String> = LazyLock::new(|| carom_corpus::report(carom_corpus::cases()));

/// A byte of the report, or 0 past its end: the browser's target cannot print.
#[unsafe(no_mangle)]
pub extern "C" fn report_byte(index: usize) -> u8 {
    REPORT.as_bytes().get(index).copied().unwrap_or(0)
}
