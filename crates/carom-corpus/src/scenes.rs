//! The files under `scenes/`, each as its name and its text.

pub type Folder = &'static [(&'static str, &'static str)];

macro_rules! folder {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!("../scenes/", $folder, "/", $name, ".toml")))),+]
    };
}

/// What the gallery plays, in the order shown.
pub const GALLERY: Folder = folder! { "gallery":
    "star" "needle" "break" "pachinko" "gas" "pile" "cradle" "pi"
    "seams" "crush" "lift" "wave" "valleys" "slopes" "ladder" "mirrors"
};

/// The classic faults of float engines.
const CASES: Folder = folder! { "cases":
    "crush" "elastic-drop" "glancing-pair" "inelastic-slide" "long-range" "paddle-side-on"
    "passing-paddle" "point-into-corners" "rest-of-the-tick" "seam-drop" "seam-slide"
    "shallow-angle" "snug-corridor" "star" "thin-wall" "touching-decimals" "two-at-once"
    "unrounded-triangle"
};

/// Wedges, crushes, ties and the ends of the ranges.
const HARD: Folder = folder! { "hard":
    "cradle-against-wall" "cradle-inelastic" "cradle-slanted" "crush-at-1-degrees"
    "crush-at-10-degrees" "crush-at-45-degrees" "crush-between-paddles" "crush-by-corner"
    "crush-by-wedge" "drag-and-limit" "funnel" "heavy-on-light" "lift-down" "lift-ride" "lift-stack"
    "mass-extremes" "needle-dead-centre" "needle-hairline" "needle-points" "one-way"
    "pair-wedged-on-peg" "pair-wedged" "peg-balance" "peg-cradle" "peg-gap" "pile-dead"
    "pile-exact-fit" "pinched-with-friction" "range-edge" "range-fall" "range-mover" "range-room"
    "range-tiny" "row-pushed" "row-wedged" "slanted-corridor" "slanted-seam" "slope-grip"
    "slope-slide" "squeeze-at-the-limit" "stack" "three-at-once" "tiles-under-gravity" "v-elastic"
    "v-hairline" "v-narrow" "v-wide" "wall-end-on"
};

/// Resting, rolling, cloth and growth under rules 2.
const CONTACT: Folder = folder! { "contact":
    "cloth-follow" "cloth-stop" "cradle" "fruit" "grow" "heavy-on-light" "jar" "lift" "off-a-peg"
    "ramp-roll" "ramp-slip" "skid-to-roll" "split-two"
};

/// Curves and things that turn.
const TABLES: Folder = folder! { "tables":
    "belt" "capsule-end" "flipper-in-one-tick" "flipper" "inside-a-circle" "kicker" "orbit-lane"
    "outside-an-arc" "tumbler" "wind"
};

/// The gallery's scenes that take input.
pub const GAMES: Folder = folder! { "games": "pinball" "pool" "jar" };

/// Each folder, with its name.
pub const ALL: &[(&str, Folder)] = &[
    ("gallery", GALLERY),
    ("cases", CASES),
    ("hard", HARD),
    ("contact", CONTACT),
    ("tables", TABLES),
    ("games", GAMES),
];
