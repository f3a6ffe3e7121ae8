//! The pieces. [`super::notation`] says how to read them.

use super::{
    instruments::*,
    score::{Part, Piece, Section},
};

/// One piece for each world of Breakout, in their order.
pub const PIECES: [Piece; 6] = [DAYBREAK, TILT, SLACK_WATER, AVALANCHE, ESCAPEMENT, APOGEE];

/// Bright synth-pop in D major.
const DAYBREAK: Piece = Piece {
    name: "Daybreak",
    key: 2,
    tempo: 112.0,
    steps: 16,
    beat: 4,
    swing: 0.0,
    hall: 1.8,
    soloists: [&SQUARE, &PIANO],
    sections: [
        Section {
            chords: "D F#m7 GM7 A Bm7 F#m7 Em7 Asus,A",
            tune: "F#5:3 E5:3 D5 A4:4 D5 E5 | F#5:3 A5:3 E5:6 r C#5 |
                   D5:3 B4:3 D5 F#5:4 G5 F#5 | E5:10 r A4 C#5 |
                   F#5:3 E5:3 D5 B4:4 D5 F#5 | A5:3 F#5:3 E5:6 r F#5 |
                   G5:3 F#5:3 E5 B4:4 D5 E5 | D5:8 C#5:4 r:4",
        },
        Section {
            chords: "GM7 A F#m7 Bm7 Em7 A D Asus",
            tune: "B5:6 A5 G5 F#5 G5:4 | A5:6 E5 E5:4 F#5 G5 |
                   A5:6 G5 F#5 E5 F#5:4 | D5:8 r B4 D5 F#5 |
                   G5:6 F#5 E5 D5 E5:4 | C#5:4 E5:4 A5:6 G5 |
                   F#5:6 E5 D5:8 | r:8 A4 B4 D5 E5",
        },
        Section {
            chords: "Bm7 GM7 D A Bm7 GM7 Em7 A",
            tune: "r:4 F#5:4 D5:4 B4:4 | B4:12 r:4 | r:4 F#5:4 D5:4 A4:4 | C#5:12 r:4 |
                   r:4 F#5:4 A5:4 B5:4 | F#5:8 D5:8 | E5:8 G5:8 | E5:8 r:8",
        },
    ],
    parts: &[
        Part { instrument: &STRINGS, low: 55, bars: ["x---------------"; 4] },
        Part {
            instrument: &SYNTH_BASS,
            low: 35,
            bars: ["r-----r-----r---", "r--r--r-r--r--f-", "r-.r..o.r-.r.fo.", "r.o.r.o.r.o.r.of"],
        },
        Part {
            instrument: &PLUCK,
            low: 62,
            bars: ["", "0..1..2...1...0.", "0.12.13.2.10.12.", "0123123401232343"],
        },
    ],
    drums: [
        "k.......k....... ..z...z...z...z.",
        "k.......k....... ....c.......c... ..h...h...h...h.",
        "k...k...k...k... ....c.......c... h.h.h.h.h.h.h.hh",
        "k...k...k...k... ....c.......c... ....s.......s... hho.hho.hho.hho.",
    ],
    fill: "..........t.tTTT",
};

/// Swung funk in F, for a penny arcade.
const TILT: Piece = Piece {
    name: "Tilt",
    key: 5,
    tempo: 102.0,
    steps: 16,
    beat: 4,
    swing: 0.28,
    hall: 1.0,
    soloists: [&REED, &PIANO],
    sections: [
        Section {
            chords: "F7 Bb7 F7 D7 Gm7 C7 F,D7 Gm7,C7",
            tune: "r C5:1 D5:1 F5 r:1 A5:3 G5 F5 D5 | F5:3 Ab5:3 F5 D5:4 r:4 |
                   r C5:1 D5:1 F5 r:1 A5:3 C6 A5 G5 | F#5:3 A5:3 F#5 D5:4 r:4 |
                   r Bb4:1 C5:1 D5 r:1 F5:3 G5 F5 D5 | E5:3 G5:3 Bb5 G5:4 E5 C5 |
                   F5:3 A5:3 F5 F#5:3 A5:3 D5 | G5:3 F5:3 D5 C5:4 r:4",
        },
        Section {
            chords: "BbM7 Eb7 Am7 D7 Gm7 Am7 BbM7 C7",
            tune: "A5:6 F5 D5:3 F5:3 A5 | G5:6 Eb5 Db5:4 r:4 |
                   G5:6 E5 C5:3 E5:3 G5 | F#5:6 D5 C5:4 r:4 |
                   D5:3 F5:3 G5 Bb5:4 r:4 | E5:3 G5:3 A5 C6:4 r:4 |
                   D6:3 Bb5:3 A5 F5:3 D5:3 F5 | G5 r G5:1 G5:1 r C5:4 r:4",
        },
        Section {
            chords: "Dm7 G7 Dm7 G7 Gm7 Am7 BbM7 C7",
            tune: "A4:1 C5:1 D5 r:12 | r:8 F5 D5:1 B4:3 r |
                   A4:1 C5:1 D5 r F5 r:8 | r:8 G5 F5:1 D5:3 r |
                   F5:3 D5:3 Bb4 r:8 | G5:3 E5:3 C5 r:8 |
                   A5:3 F5:3 D5 r:8 | E5 r E5 r G5:4 r:4",
        },
    ],
    parts: &[
        Part {
            instrument: &KEYS,
            low: 55,
            bars: ["x-----x-........", "x--...x-..x--...", "x-.x..x-..x-..x.", "x-.x..x-x.x-.x-."],
        },
        Part {
            instrument: &WOOD_BASS,
            low: 34,
            bars: ["r--...r.f--...t.", "r-.r..o.r-.f..o.", "r-.r.fo.r-.rt.fo", "r.or.fo.r.ort-fo"],
        },
        Part {
            instrument: &CLAVINET,
            low: 58,
            bars: ["", "", "..2.01..2.1..02.", "0.2101.20.2101.2"],
        },
    ],
    drums: [
        "h...h..hh...h..h ....W.......W...",
        "k.........k..... ....c.......c... h.hhh.hhh.hhh.hh",
        "k..k......k..... ....s..s....s... h.hhh.hhh.hhh.o.",
        "k..k..k...k..k.. ....s..s.s..s... ....c.......c... hhhhhho.hhhhhho.",
    ],
    fill: ".........s.stsTT",
};

/// A barcarolle in E flat, six to the bar, for flute and harp.
const SLACK_WATER: Piece = Piece {
    name: "Slack water",
    key: 3,
    tempo: 96.0,
    steps: 12,
    beat: 6,
    swing: 0.0,
    hall: 2.6,
    soloists: [&FLUTE, &PIANO],
    sections: [
        Section {
            chords: "Eb Cm7 AbM7 Bb Gm7 Cm7 Fm7 Bbsus,Bb",
            tune: "G4:4 Bb4 Eb5:4 F5 | G5:6 Eb5:4 C5 | Eb5:4 C5 Ab4 C5 Eb5 | D5:4 C5 Bb4:6 |
                   Bb4:4 D5 F5:4 G5 | Bb5:6 G5:4 Eb5 | F5:4 Eb5 C5 Eb5 F5 | Eb5:6 D5:4 r",
        },
        Section {
            chords: "AbM7 Bb Gm7 Cm7 DbM7 AbM7 Bb Eb",
            tune: "C6:6 Ab5 G5 Eb5 | F5:6 D5 Eb5 F5 | Bb5:6 G5 F5 D5 | Eb5:8 r G5 |
                   Ab5:6 F5 Eb5 Db5 | C5:4 Eb5 G5:4 Ab5 | F5:6 D5 Bb4 D5 | Eb5:10 r",
        },
        Section {
            chords: "Cm7 AbM7 Cm7 AbM7 Fm7 Gm7 AbM7 Bbsus",
            tune: "r:6 G5:6 | Eb5:12 | r:6 Bb5:6 | G5:12 |
                   Ab5:6 F5:6 | D5:6 F5:6 | Eb5:6 C5:6 | Bb4:8 r:4",
        },
    ],
    parts: &[
        Part {
            instrument: &HARP,
            low: 53,
            bars: ["0.1.2.3.2.1.", "0.1.2.3.2.1.", "0.123.4.321.", "012345654321"],
        },
        Part {
            instrument: &ROUND_BASS,
            low: 36,
            bars: ["r-----------", "r-----f-----", "r---r-f---o-", "r---o-f-o-f-"],
        },
        Part {
            instrument: &STRINGS,
            low: 55,
            bars: ["", "x-----------", "x-----------", "x-----x-----"],
        },
    ],
    drums: [
        "......z.....",
        "k........... ..z.z...z.z.",
        "k.........k. ......W..... z.z.z.z.z.zz",
        "k...k.....k. ......s..... zzzzzzzzzzzz ..........o.",
    ],
    fill: "......t.t.T.",
};

/// A gallop in G minor, with brass and toms.
const AVALANCHE: Piece = Piece {
    name: "Avalanche",
    key: -2,
    tempo: 140.0,
    steps: 16,
    beat: 4,
    swing: 0.0,
    hall: 1.6,
    soloists: [&BRASS, &SQUARE],
    sections: [
        Section {
            chords: "Gm Gm Eb F Gm Bb Cm D",
            tune: "G4:3 G4:3 D5:6 C5 Bb4 | D5:3 Bb4:3 G4:6 r A4 |
                   Bb4:3 Bb4:3 Eb5:6 D5 Bb4 | C5:6 A4:6 F4:4 |
                   G4:3 G4:3 D5:6 F5 G5 | F5:3 D5:3 Bb4:6 C5 D5 |
                   Eb5:3 D5:3 C5 G5:4 Eb5:4 | D5:6 F#5:6 A5:4",
        },
        Section {
            chords: "Eb Bb F Gm Eb Bb Ab D",
            tune: "G5:8 Eb5 D5 Eb5 G5 | F5:8 D5:4 Bb4:4 | C5:6 D5 C5:4 F5:4 | D5:12 r F5 |
                   G5:6 F5 G5:4 Bb5:4 | F5:8 D5:4 F5:4 | Eb5:6 C5 Ab4:4 C5:4 | D5:8 A4:4 F#4:4",
        },
        Section {
            chords: "Cm Gm Cm Gm Eb F Dsus D",
            tune: "C5 C5 Eb5:4 r:8 | Bb4 Bb4 D5:4 r:8 | C5 Eb5 G5:4 r:8 | Bb4 D5 G5:4 r:8 |
                   G4:8 Bb4:8 | A4:8 C5:8 | D5:16 | F#5:8 r:8",
        },
    ],
    parts: &[
        Part { instrument: &STRINGS, low: 52, bars: ["x---------------"; 4] },
        Part {
            instrument: &SYNTH_BASS,
            low: 36,
            bars: ["r-r-r-r-r-r-r-r-", "r-rrr-rrr-rrr-rr", "r-rrr-rrr-rro-rr", "rrorrrorrrorrofo"],
        },
        Part {
            instrument: &CLAVINET,
            low: 62,
            bars: ["", "", "0..0..2.0..0..1.", "0120120120123210"],
        },
    ],
    drums: [
        "T.....T.....t...",
        "k.....k.....k... T..T..T...t.t... ..h...h...h...h.",
        "k.....k.k.....k. ....s.......s... h.h.h.h.h.h.h.h.",
        "k...k..kk...k..k ....s.......s... h.o.h.o.h.o.h.o. ..........t...T.",
    ],
    fill: "........ssttTTTT",
};

/// A clock's tick under a marimba, in E minor with a raised sixth.
const ESCAPEMENT: Piece = Piece {
    name: "Escapement",
    key: -5,
    tempo: 124.0,
    steps: 16,
    beat: 4,
    swing: 0.0,
    hall: 1.2,
    soloists: [&MARIMBA, &REED],
    sections: [
        Section {
            chords: "Em Em7 A A CM7 D Em B7",
            tune: "E5 r B4 E5 G5 F#5 E5 B4 | D5 E5:1 D5:1 B4 G4 B4:4 r:4 |
                   E5 r C#5 E5 A5 G5 E5 C#5 | E5 F#5:1 E5:1 C#5 A4 C#5:4 r:4 |
                   G5 r E5 G5 B5 G5 E5 C5 | F#5 r D5 F#5 A5 F#5 D5 A4 |
                   G5 F#5 E5 B4 G4 B4 E5 G5 | F#5:4 D#5 F#5 B4:4 r:4",
        },
        Section {
            chords: "Am7 D GM7 CM7 F#dim B7 Em B7",
            tune: "C5:1 D5:1 E5 A5 E5 G5:4 E5:4 | F#5:6 E5 D5:4 r:4 |
                   B4:1 C5:1 D5 G5 D5 F#5:4 D5:4 | E5:6 D5 C5:4 r:4 |
                   A4:1 B4:1 C5 F#5 C5 A5:4 F#5:4 | D#5:4 F#5 A5 B5:4 A5 F#5 |
                   G5 E5 B4 G5 E5:4 r:4 | r:8 B4 C#5 D#5 F#5",
        },
        Section {
            chords: "CM7 Bm7 CM7 Bm7 Am7 GM7 Am7 B7",
            tune: "B5:4 r G5 E5:8 | A5:4 r F#5 D5:8 | G5:4 r E5 B4:8 | F#5:4 r D5 B4:8 |
                   C5:4 E5:4 G5:4 E5:4 | D5:4 F#5:4 B5:8 | A5:4 G5:4 E5:4 C5:4 | B4:8 r:8",
        },
    ],
    parts: &[
        Part {
            instrument: &ORGAN,
            low: 55,
            bars: ["....x-......x-..", "..x...x...x...x.", "..x...x...x...x.", "x.x-..x-x.x-..x-"],
        },
        Part {
            instrument: &WOOD_BASS,
            low: 35,
            bars: ["r--.....f--.....", "r-..f-..o-..f-..", "r-.rf-..o-.of-t-", "r-o.f-o.r-o.f-t-"],
        },
        Part {
            instrument: &MUSIC_BOX,
            low: 71,
            bars: ["", "2.0.1.0.2.0.1.0.", "2.012.012.012.01", "3201320132013201"],
        },
    ],
    drums: [
        "w...W...w...W...",
        "w.W.w.W.w.W.w.W. k.......k.......",
        "w.W.w.W.w.W.w.W. k.....k.k....... ....s.......s...",
        "w.WWw.W.w.WWw.W. k...k...k...k.k. ....s.......s... hhhhhhhhhhhhhhhh",
    ],
    fill: "........t.t.T.TT",
};

/// Slow bells in a great hall, in C sharp minor.
const APOGEE: Piece = Piece {
    name: "Apogee",
    key: 4,
    tempo: 80.0,
    steps: 16,
    beat: 4,
    swing: 0.0,
    hall: 4.5,
    soloists: [&BELL, &WHISTLE],
    sections: [
        Section {
            chords: "C#m7 AM7 EM7 B C#m7 AM7 F#m7 G#sus,G#m",
            tune: "G#5:6 E5:6 B5:4 | G#5:12 E5 F#5 | G#5:6 D#5:6 B4:4 | F#5:12 r:4 |
                   G#5:6 E5:6 C#6:4 | C#6:4 A5 G#5:6 E5:4 | A5:6 F#5:6 E5:4 | C#5:8 D#5:4 r:4",
        },
        Section {
            chords: "AM7 B G#m7 C#m7 DM7 AM7 F#m7 B",
            tune: "E5 G#5 A5 C#6:10 | B5:6 F#5:6 D#5:4 | D#5 F#5 G#5 B5:10 | G#5:6 E5:6 C#5:4 |
                   D5 F#5 A5 C#6:10 | C#6:6 G#5:6 E5:4 | F#5:4 A5:4 E5:4 C#5:4 | D#5:12 r:4",
        },
        Section {
            chords: "AM7 AM7 C#m7 C#m7 AM7 B C#m7 C#m7",
            tune: "r:8 C#5:4 E5:4 | G#5:16 | r:8 B4:4 E5:4 | C#5:16 |
                   r:8 E5:4 A5:4 | F#5:8 D#5:8 | E5:16 | r:16",
        },
    ],
    parts: &[
        Part { instrument: &HAZE, low: 54, bars: ["x---------------"; 4] },
        Part {
            instrument: &ROUND_BASS,
            low: 35,
            bars: ["r---------------", "r---------r-----", "r-----r---r---f-", "r--r--r-r--r--o-"],
        },
        Part {
            instrument: &PLUCK,
            low: 56,
            bars: ["", "0.....2.....1...", "0.2.1.3.0.2.4.2.", "0213243102132435"],
        },
    ],
    drums: [
        "",
        "k.........k..... ....z.......z...",
        "k......k..k..... ........c....... h.h.h.h.h.h.h.h.",
        "k..k...k..k..... ....c.......c... hhhhhhhhhhhhhho.",
    ],
    fill: "............t.T.",
};
