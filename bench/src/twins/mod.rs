//! A Carom world and its copies in the peers, behind one trait. All speak in the world's units and
//! ticks, and a solid or a ball is known by its place in the world's lists.

#[cfg(feature = "peers")]
mod box2d;
mod carom;
#[cfg(feature = "peers")]
mod plan;
#[cfg(feature = "peers")]
mod rapier;

use carom_physics::World;

use crate::layout::Point;

pub trait Twin {
    fn step(&mut self);

    fn ball(&self, index: usize) -> Disc;

    /// Moves a ball, if there is room, and sets it going.
    fn serve(&mut self, index: usize, at: Point, velocity: Point);

    /// In degrees a tick.
    fn set_turn(&mut self, solid: usize, turn: f64);

    /// In degrees.
    fn angle(&self, solid: usize) -> f64;

    fn run(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.step());
    }
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub at: Point,
    pub velocity: Point,
    pub asleep: bool,
}

/// What the peers are told beyond the world. All else is at their defaults.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "peers"), expect(dead_code))]
pub struct Setup {
    /// The length of a unit. The peers' tolerances are in metres.
    pub metres: f64,
    /// Continuous collision for every ball, and no cap on speed.
    pub continuous: bool,
}

pub struct Maker {
    pub name: &'static str,
    pub build: fn(&World, Setup) -> Box<dyn Twin>,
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

/// One figure from each engine's copy of a world.
pub fn each<T>(
    peers: bool,
    (world, setup): (&World, Setup),
    figure: impl Fn(&mut dyn Twin) -> T,
) -> Vec<(&'static str, T)> {
    let copy = |maker: &Maker| (maker.name, figure(&mut *(maker.build)(world, setup)));
    makers(peers).iter().map(copy).collect()
}
