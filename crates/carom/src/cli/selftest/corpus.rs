//! The cases that must come out the same on every machine. `cross` builds this file too.
//!
//! After adding one, run `cargo xtask cross --pin`.

use super::replay;

/// An input, and the way to play it down to one hash.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub name: &'a str,
    pub input: &'a [u8],
    pub replay: fn(&[u8]) -> replay::Hashed,
}

impl Case<'_> {
    /// The hash in hexadecimal, or why there is none.
    pub fn outcome(&self) -> String {
        match (self.replay)(self.input) {
            Ok(hash) => format!("{hash:016x}"),
            Err(cause) => format!("error: {cause}"),
        }
    }
}

/// Each row is a function of `replay`, the path around each name, and the names. Seeds come last.
macro_rules! cases {
    ($($kind:ident $folder:literal $suffix:literal: $($name:literal)+;)+ [$($seed:literal)+]) => {
        &[
            $($(Case {
                name: concat!(stringify!($kind), "/", $name),
                input: include_bytes!(concat!("../../../", $folder, "/", $name, $suffix)),
                replay: replay::$kind,
            },)+)+
            $(Case { name: concat!("seed/", $seed), input: $seed.as_bytes(), replay: replay::seed },)+
        ]
    };
}

pub const CASES: &[Case] = cases! {
    ghost "corpus" ".ghost": "lost" "mouse" "movers" "sampler-kids" "sampler-very-easy"
        "sampler-easy" "sampler-medium" "sampler-hard";
    run "corpus" ".run": "saved";
    bot "corpus" ".levels": "sampler";
    snapshot "corpus" ".snapshot": "sample-v1";
    scene "scenes" ".toml": "break" "cradle" "crush" "gas" "ladder" "lift" "mirrors" "needle"
        "pachinko" "pi" "pile" "seams" "slopes" "star" "valleys" "wave";
    scene "tests/sim_cli/hard" ".toml": "crush-by-wedge" "drag-and-limit" "mass-extremes"
        "one-way" "range-edge" "range-tiny" "row-pushed" "squeeze-at-the-limit" "three-at-once"
        "v-hairline";
    unrounded "tests/sim_cli/cases" ".toml": "unrounded-triangle";
    board "corpus" ".toml": "format-1";
    board "tests/laser_cli/boards" ".toml": "mirror-angles" "ring-without-source"
        "self-infliction-after" "straight-back";
    ["easy-1" "easy-18446744073709551615" "medium-1" "medium-4294967296" "hard-1" "daily-20815"]
};
