//! The ideas that puzzles are built around, as tests of a solved board.

mod seen;

pub(crate) use seen::{Outline, Seen};

use crate::{Beam, Cell};

type Test = fn(&Seen) -> bool;

const IDEAS: &[(&str, Test)] = &[
    ("glance", |seen| seen.bounces().any(|(_, eighths)| eighths == 1)),
    ("right-angle", |seen| seen.bounces().any(|(_, eighths)| eighths == 2)),
    ("hairpin", |seen| seen.bounces().any(|(_, eighths)| eighths == 3)),
    ("fixed-mirror", |seen| seen.bounces().any(|(at, _)| seen.is_fixed(at))),
    ("crossing", |seen| seen.crosses(|one, other| one != other)),
    ("knot", |seen| seen.crosses(|one, other| one == other)),
    ("shared-mirror", |seen| seen.shared_mirrors() >= 1),
    ("two-shared-mirrors", |seen| seen.shared_mirrors() >= 2),
    ("shield", |seen| seen.shields().next().is_some()),
    ("both-sides", |seen| seen.shields().any(|at| seen.bounces().any(|bounce| bounce.0 == at))),
    ("copy", |seen| seen.any_prism(|_, mix, outputs| outputs == 2 && !mix.is_pair())),
    ("part", |seen| seen.any_prism(|_, mix, outputs| outputs == 2 && mix.is_pair())),
    ("discard", |seen| seen.any_prism(|inputs, _, outputs| inputs.len() == 1 && outputs == 1)),
    ("fixed-prism", |seen| seen.all("prism").any(|at| seen.is_fixed(at) && seen.is_busy_prism(at))),
    ("combine", |seen| {
        seen.any_prism(|inputs, mix, outputs| outputs > 0 && !inputs.contains(&mix))
    }),
    ("escort", |seen| {
        seen.any_prism(|inputs, mix, outputs| {
            inputs.len() > 1 && outputs > 0 && inputs.contains(&mix)
        })
    }),
    ("merge", |seen| seen.mixes_on("target")),
    ("idle-source", |seen| seen.all("source").any(|at| seen.useful_outputs(at) == 0)),
    ("sacrifice", |seen| {
        seen.serving_at_first().iter().any(|beam| !seen.light.beams().contains(beam))
    }),
    ("right-of-way", |seen| {
        let serving = seen.serving_at_first();
        seen.crosses(|one, _| serving.contains(one))
    }),
    ("filter", |seen| seen.useful().any(|beam| beam.colour != beam.arrives)),
    ("filter-twice", |seen| seen.passes("filter") >= 2),
    ("portal", |seen| seen.passes("portal") >= 1),
    ("portal-twice", |seen| seen.passes("portal") >= 2),
    ("portal-thrice", |seen| seen.passes("portal") >= 3),
    ("dead", |seen| !seen.light.dead().is_empty()),
    ("declined", |seen| seen.declines(|_, _| true)),
    ("own-circle", |seen| seen.declines(|_, circle| !circle.iter().all(|&at| seen.is_fixed(at)))),
    ("hush", |seen| seen.declines(|beam, circle| hushed(seen, beam, circle))),
    ("pecking-order", |seen| seen.declines(|_, circle| entrances(seen, circle) >= 2)),
    ("door", |seen| !seen.doors_passed(false).is_empty()),
    ("door-twice", |seen| seen.passes("door") >= 2),
    ("two-keys", |seen| (&seen.doors_passed(false) | &seen.doors_slammed()).len() >= 2),
    ("shutter", |seen| !seen.doors_slammed().is_empty()),
    ("toggle", |seen| !seen.doors_passed(false).is_disjoint(&seen.doors_slammed())),
    ("mixed-switch", |seen| seen.mixes_on("switch")),
    ("release", |seen| {
        seen.puzzle.light().thrown().iter().any(|at| !seen.light.thrown().contains(at))
    }),
    ("spoiled-switch", |seen| seen.all("switch").any(|at| seen.is_spoiled(at))),
    ("in-the-dark", |seen| seen.has_unlit_piece()),
    ("declined-switch", |seen| {
        let mut declined = seen.light.beams().iter().filter(|beam| beam.declined);
        declined.any(|beam| beam.to.is_some_and(|to| seen.is(to, "switch")))
    }),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    IDEAS.iter().map(|idea| idea.0)
}

/// Whether the player closed a circle that gets a wholly fixed wire declined.
fn hushed(seen: &Seen, beam: &Beam, circle: &[Cell]) -> bool {
    beam.legs.iter().all(|leg| seen.is_fixed(leg.from))
        && !circle.iter().all(|&at| seen.is_fixed(at))
}

/// How many prisms on a circle take light from outside it.
fn entrances(seen: &Seen, circle: &[Cell]) -> usize {
    let fed = |at: &&Cell| seen.taken_at(**at).any(|beam| !circle.contains(&beam.from));
    circle.iter().filter(|&&at| seen.is(at, "prism")).filter(fed).count()
}

impl Seen<'_> {
    /// Whether the solution shows every idea in a list of names. `via-X-Y` means that useful light
    /// meets that cell. An unknown name is never shown.
    pub fn shows(&self, needs: &str) -> bool {
        needs.split_whitespace().all(|name| match IDEAS.iter().find(|idea| idea.0 == name) {
            Some((_, test)) => test(self),
            None => {
                let mut cells = self.useful_legs().flat_map(|leg| leg.cells());
                cells.any(|at| name == format!("via-{}-{}", at.x, at.y))
            }
        })
    }
}
