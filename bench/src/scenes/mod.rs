//! The scenes. Each is written once, and told whether the peers run too.

mod cloth;
mod crowds;
mod faults;
mod fractions;
mod memory;
mod piles;
mod pinball;
mod rays;
mod tables;

use crate::{
    engines::{Maker, makers},
    report::Row,
};

type Scene = fn(bool) -> Vec<Row>;

pub const SCENES: [(&str, Scene); 27] = [
    ("bricks", crowds::bricks),
    ("gas", crowds::gas),
    ("drift", crowds::drift),
    ("scale", crowds::scale),
    ("slants", crowds::slants),
    ("flight", crowds::flight),
    ("jars", piles::jars),
    ("big-jar", piles::big_jar),
    ("mixed", piles::mixed),
    ("hopper", piles::hopper),
    ("heavy", piles::heavy),
    ("sleep", piles::sleep),
    ("wide-jar", piles::wide_jar),
    ("memory", memory::memory),
    ("cloth", cloth::cloth),
    ("flipper", tables::flipper),
    ("ring", tables::ring),
    ("orbit", tables::orbit),
    ("pinball", pinball::pinball),
    ("tumbler", piles::tumbler),
    ("pair", faults::pair),
    ("star", faults::star),
    ("seam", faults::seam),
    ("squeeze", faults::squeeze),
    ("rays", rays::rays),
    ("leaks", rays::leaks),
    ("rational", fractions::point_into_segment),
];

/// One figure from each engine.
fn each(peers: bool, figure: impl Fn(&Maker) -> f64) -> Vec<(&'static str, f64)> {
    makers(peers).iter().map(|maker| (maker.name, figure(maker))).collect()
}
