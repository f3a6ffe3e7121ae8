//! The cases. After adding one, run `cargo xtask pin`.

use crate::{replay, scenes, watch};

/// An input, and the way to play it down to one hash.
#[derive(Clone)]
pub struct Case<'a> {
    pub name: String,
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

    /// The hash that some pins hold for it.
    pub fn pin<'p>(&self, pins: &'p str) -> Option<&'p str> {
        pins.lines().find_map(|line| line.strip_prefix(&self.name)?.strip_prefix(' '))
    }
}

/// Each row is a function of `replay`, the path around each name, and the names. Seeds come last.
macro_rules! listed {
    ($($kind:ident $folder:literal $suffix:literal: $($name:literal)+;)+ [$($seed:literal)+]) => {
        vec![
            $($(Case {
                name: concat!(stringify!($kind), "/", $name).into(),
                input: include_bytes!(concat!("../", $folder, "/", $name, $suffix)),
                replay: replay::$kind,
            },)+)+
            $(Case {
                name: concat!("seed/", $seed).into(),
                input: $seed.as_bytes(),
                replay: replay::seed,
            },)+
        ]
    };
}

/// The listed cases, and then one for every scene file, named after its folder.
pub fn cases() -> Vec<Case<'static>> {
    let mut cases = listed! {
        ghost "samples" ".ghost": "lost" "mouse" "movers" "sampler-kids" "sampler-very-easy"
            "sampler-easy" "sampler-medium" "sampler-hard" "machine";
        run "samples" ".run": "saved";
        bot "samples" ".levels": "sampler";
        snapshot "samples" ".snapshot": "sample-v1";
        scene "scenes/gallery" ".toml": "break" "cradle" "crush" "gas" "ladder" "lift" "mirrors"
            "needle" "pachinko" "pi" "pile" "seams" "slopes" "star" "valleys" "wave";
        scene "scenes/hard" ".toml": "crush-by-wedge" "drag-and-limit" "mass-extremes" "one-way"
            "range-edge" "range-tiny" "row-pushed" "squeeze-at-the-limit" "three-at-once"
            "v-hairline";
        unrounded "scenes/cases" ".toml": "unrounded-triangle";
        board "samples" ".toml": "format-1" "mirror-angles" "ring-without-source"
            "self-infliction-after" "straight-back";
        ["easy-1" "easy-18446744073709551615" "medium-1" "medium-4294967296" "hard-1" "daily-20815"]
    };
    for (folder, files) in scenes::ALL {
        cases.extend(files.iter().map(|(name, text)| Case {
            name: format!("{folder}/{name}"),
            input: text.as_bytes(),
            replay: watch::scene,
        }));
    }
    cases
}
