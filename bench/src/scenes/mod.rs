//! The scenes. Each is written once, and told whether the peers run too.

mod crowds;
mod faults;
mod fractions;
mod rays;

use crate::{
    engines::{Maker, makers},
    report::Row,
};

type Scene = fn(bool) -> Vec<Row>;

pub const SCENES: [(&str, Scene); 11] = [
    ("bricks", crowds::bricks),
    ("gas", crowds::gas),
    ("drift", crowds::drift),
    ("scale", crowds::scale),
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
