//! What the band plays on.

#[derive(Clone, Copy)]
pub enum Source {
    Saw,
    Pulse {
        width: f32,
    },
    /// A sine bent by another at `ratio` of its pitch, by `depth` radians that fade over `seconds`.
    Fm {
        ratio: f32,
        depth: f32,
        seconds: f32,
    },
    /// A drum's sine, which starts `above` its pitch by that many times, and falls over `seconds`.
    Skin {
        above: f32,
        seconds: f32,
    },
}

/// What a filter lets through.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Low,
    Middle,
}

/// Times are in seconds. All but the attack are those in which a thing falls to 1/e.
pub struct Instrument {
    pub source: Source,
    /// The share of the source that is noise.
    pub breath: f32,
    /// As a share of the pitch.
    pub vibrato: f32,
    /// In semitones either way.
    pub chorus: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub pass: Pass,
    /// In hertz, when struck and at rest.
    pub cutoff: [f32; 2],
    pub sweep: f32,
    /// The less it is, the more the filter rings.
    pub damping: f32,
    pub gain: f32,
    /// From -1 on the left to 1.
    pub pan: f32,
    pub echo: f32,
    pub hall: f32,
}

const PLAIN: Instrument = Instrument {
    source: Source::Saw,
    breath: 0.0,
    vibrato: 0.0,
    chorus: 0.0,
    attack: 0.004,
    decay: 0.3,
    sustain: 0.0,
    release: 0.06,
    pass: Pass::Low,
    cutoff: [7000.0; 2],
    sweep: 0.1,
    damping: 1.3,
    gain: 0.1,
    pan: 0.0,
    echo: 0.0,
    hall: 0.0,
};

/// Declares instruments by how they differ from another.
macro_rules! instruments {
    ($($name:ident = $base:ident { $($field:ident: $value:expr),* })*) => {
        $(pub const $name: Instrument = Instrument { $($field: $value,)* ..$base };)*
    };
}

const fn fm(ratio: f32, depth: f32, seconds: f32) -> Source {
    Source::Fm { ratio, depth, seconds }
}

const fn skin(above: f32, seconds: f32) -> Source {
    Source::Skin { above, seconds }
}

// For tunes.
instruments! {
    SOLO = PLAIN { attack: 0.012, sustain: 0.65, vibrato: 0.006, echo: 0.35, hall: 0.3 }
    SQUARE = SOLO { source: Source::Pulse { width: 0.5 }, cutoff: [3200.0, 1500.0], gain: 0.104 }
    REED = SOLO { source: Source::Pulse { width: 0.28 }, cutoff: [3600.0, 1700.0], sweep: 0.07, echo: 0.15, gain: 0.112 }
    BRASS = SOLO { chorus: 0.06, cutoff: [4200.0, 2000.0], sweep: 0.18, gain: 0.118 }
    FLUTE = SOLO { source: fm(1.0, 1.1, 0.25), breath: 0.07, attack: 0.05, sustain: 0.8, cutoff: [4000.0; 2], hall: 0.45, gain: 0.087 }
    WHISTLE = FLUTE { source: fm(2.0, 0.7, 0.5), attack: 0.09, release: 0.2, echo: 0.5, gain: 0.068 }
    MARIMBA = PLAIN { source: fm(4.0, 1.5, 0.025), attack: 0.002, decay: 0.22, release: 0.25, echo: 0.2, hall: 0.3, gain: 0.134 }
    BELL = PLAIN { source: fm(3.5, 1.0, 0.3), decay: 0.9, release: 0.5, echo: 0.45, hall: 0.5, gain: 0.099 }
    PIANO = PLAIN { source: fm(1.0, 2.0, 0.22), decay: 0.7, release: 0.12, echo: 0.25, hall: 0.3, gain: 0.117 }
}

// For chords.
instruments! {
    STRINGS = PLAIN { chorus: 0.08, attack: 0.25, sustain: 1.0, release: 0.22, cutoff: [1100.0; 2], hall: 0.4, gain: 0.034 }
    HAZE = STRINGS { source: Source::Pulse { width: 0.4 }, attack: 0.9, release: 0.5, cutoff: [450.0, 1200.0], sweep: 1.5, hall: 0.6, gain: 0.031 }
    KEYS = PIANO { chorus: 0.03, release: 0.05, echo: 0.0, hall: 0.2, gain: 0.072 }
    ORGAN = PLAIN { source: fm(2.0, 1.2, 2.0), chorus: 0.04, attack: 0.01, sustain: 0.8, release: 0.04, hall: 0.3, gain: 0.035 }
    PLUCK = PLAIN { decay: 0.16, cutoff: [3800.0, 700.0], sweep: 0.07, damping: 0.9, pan: 0.4, echo: 0.4, hall: 0.2, gain: 0.093 }
    CLAVINET = PLUCK { source: Source::Pulse { width: 0.15 }, release: 0.03, damping: 0.6, echo: 0.1, gain: 0.093 }
    HARP = PLAIN { source: fm(2.0, 1.3, 0.08), decay: 0.5, release: 0.4, pan: -0.35, echo: 0.15, hall: 0.4, gain: 0.043 }
    MUSIC_BOX = PLAIN { source: fm(7.0, 0.7, 0.05), decay: 0.2, release: 0.2, pan: -0.45, echo: 0.4, hall: 0.4, gain: 0.046 }
}

// For the bass.
instruments! {
    ROUND_BASS = PLAIN { source: fm(1.0, 1.8, 0.25), attack: 0.008, decay: 0.5, sustain: 0.55, release: 0.04, gain: 0.112 }
    WOOD_BASS = PLAIN { source: Source::Pulse { width: 0.42 }, sustain: 0.3, release: 0.04, cutoff: [900.0, 300.0], gain: 0.139 }
    SYNTH_BASS = PLAIN { sustain: 0.6, release: 0.03, cutoff: [1300.0, 380.0], sweep: 0.07, damping: 0.9, gain: 0.126 }
}

// Drums ring out whatever their length.
instruments! {
    DRUM = PLAIN { attack: 0.001, release: 9.0 }
    KICK = DRUM { source: skin(2.4, 0.02), decay: 0.085, gain: 0.205 }
    TOM = DRUM { source: skin(0.6, 0.04), breath: 0.05, decay: 0.11, pan: -0.2, hall: 0.25, gain: 0.124 }
    SNARE = DRUM { source: skin(0.5, 0.015), breath: 0.68, decay: 0.055, cutoff: [8000.0, 4500.0], hall: 0.3, gain: 0.214 }
    CLAP = DRUM { breath: 1.0, attack: 0.006, decay: 0.05, pass: Pass::Middle, cutoff: [1500.0; 2], damping: 0.9, hall: 0.5, gain: 0.496 }
    WOODBLOCK = DRUM { source: skin(0.2, 0.004), breath: 0.15, decay: 0.016, pan: 0.3, hall: 0.3, gain: 0.104 }
    HAT = DRUM { breath: 1.0, decay: 0.02, pass: Pass::Middle, cutoff: [9500.0; 2], damping: 0.6, pan: -0.25, gain: 0.142 }
    OPEN_HAT = HAT { decay: 0.09, gain: 0.1 }
    SHAKER = HAT { attack: 0.015, decay: 0.028, cutoff: [6500.0; 2], pan: 0.35, gain: 0.13 }
    CYMBAL = HAT { decay: 0.5, cutoff: [7500.0, 5000.0], sweep: 0.6, damping: 1.0, hall: 0.4, gain: 0.05 }
}

/// The drum that a letter stands for, and its pitch.
pub fn drum(letter: u8) -> Option<(&'static Instrument, u8)> {
    Some(match letter {
        b'k' => (&KICK, 32),
        b'T' => (&TOM, 43),
        b't' => (&TOM, 50),
        b's' => (&SNARE, 54),
        b'c' => (&CLAP, 60),
        b'W' => (&WOODBLOCK, 79),
        b'w' => (&WOODBLOCK, 86),
        b'h' => (&HAT, 60),
        b'o' => (&OPEN_HAT, 60),
        b'z' => (&SHAKER, 60),
        b'y' => (&CYMBAL, 60),
        _ => return None,
    })
}
