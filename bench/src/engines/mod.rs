//! Each engine behind one small trait.

#[cfg(feature = "peers")]
pub mod box2d;
pub mod carom;
#[cfg(feature = "peers")]
pub mod rapier;

use crate::layout::{Ball, Layout, Point, distance};

pub trait Engine {
    fn run(&mut self, steps: usize);

    /// The balls, in the layout's order.
    fn balls(&self) -> Vec<Ball>;

    /// The centre of the paddle.
    fn paddle(&self) -> Point;

    /// Makes one step, and gives the distance that all the balls travelled in it. An engine that
    /// turns a ball within a step must count each leg.
    fn measured_step(&mut self) -> f64 {
        let before = self.balls();
        self.run(1);
        before.iter().zip(self.balls()).map(|(old, new)| distance(old.at, new.at)).sum()
    }
}

/// A peer's settings. Carom has none.
#[derive(Clone, Copy, PartialEq)]
pub enum Tuning {
    /// One substep.
    Fastest,
    /// Four substeps, as both peers have by default.
    Usual,
    /// Four substeps, and continuous collision between moving bodies.
    Careful,
}

#[derive(Clone, Copy)]
pub struct Maker {
    pub name: &'static str,
    pub build: fn(&Layout, Tuning) -> Box<dyn Engine>,
}

const MAKERS: &[Maker] = &[
    Maker { name: "Carom", build: carom::build },
    #[cfg(feature = "peers")]
    Maker { name: "Rapier", build: rapier::build },
    #[cfg(feature = "peers")]
    Maker { name: "Box2D", build: box2d::build },
];

/// Carom, and then its peers if they are wanted.
pub fn makers(peers: bool) -> &'static [Maker] {
    if peers { MAKERS } else { &MAKERS[..1] }
}

/// A block's centre and half its size, as the peers take them.
#[cfg(feature = "peers")]
fn centred(crate::layout::Block { min, max }: crate::layout::Block) -> (Point, Point) {
    ([0, 1].map(|k| (min[k] + max[k]) / 2.0), [0, 1].map(|k| (max[k] - min[k]) / 2.0))
}
