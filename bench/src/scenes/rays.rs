//! Rays from inside a closed loop of segments.

use std::{f64::consts::TAU, hint::black_box};

use carom_physics::{Solid, World};

use crate::{
    dice::Dice,
    engines::carom::vector,
    layout::{Point, polar, sides},
    measure::{rounds, seconds},
    report::{Row, Target},
};

const RAYS: usize = 100_000;

/// Casts every ray, each for how far off its first hit is, and counts those that hit nothing.
type Volley = Box<dyn Fn() -> usize>;

/// Moves a point to where both `f32` and Carom hold it exactly.
fn snap(point: Point) -> Point {
    point.map(|part| (part * 8192.0).round() / 8192.0)
}

fn loops() -> [(&'static str, Vec<Point>); 2] {
    let ring = |corners: u32, wave: f64| {
        let angles = (0..corners).map(|n| 0.1 + TAU * f64::from(n) / f64::from(corners));
        angles.map(|angle| snap(polar(100.0 + wave * (9.0 * angle).sin(), angle))).collect()
    };
    [("Rays, loop of 10,000 segments", ring(10_000, 10.0)), ("Rays, 7-gon", ring(7, 0.0))]
}

/// Rays from near the centre, through the points that `aim` gives and as far again.
fn rays_through(mut aim: impl FnMut(&mut Dice) -> Point) -> Vec<[Point; 2]> {
    let mut dice = Dice::new(7);
    let ray = |_| {
        let from = snap([dice.between(-30.0, 30.0), dice.between(-30.0, 30.0)]);
        let through = aim(&mut dice);
        [from, [0, 1].map(|k| 2.0 * through[k] - from[k])]
    };
    (0..RAYS).map(ray).collect()
}

fn carom(corners: &[Point], rays: &[[Point; 2]]) -> Volley {
    let mut world = World::new();
    for [from, to] in sides(corners) {
        world.add_solid(Solid::wall(vector(from), vector(to))).unwrap();
    }
    let rays: Vec<_> = rays.iter().map(|ray| ray.map(vector)).collect();
    Box::new(move || {
        let casts = rays.iter().map(|[from, to]| world.cast_ray(*from, *to, u32::MAX).unwrap());
        casts
            .map(|cast| cast.map(|cast| cast.fraction()))
            .filter(|cast| black_box(cast).is_none())
            .count()
    })
}

#[cfg(feature = "peers")]
fn parry(corners: &[Point], rays: &[[Point; 2]]) -> Volley {
    use parry2d::{
        math::Vector,
        query::{Ray, RayCast},
        shape::Polyline,
    };
    let vector = |[x, y]: Point| Vector::new(x as f32, y as f32);
    let shape =
        Polyline::new(corners.iter().chain(&corners[..1]).map(|c| vector(*c)).collect(), None);
    let ray = |[from, to]: &[Point; 2]| Ray::new(vector(*from), vector(*to) - vector(*from));
    let rays: Vec<_> = rays.iter().map(ray).collect();
    Box::new(move || {
        let casts = rays.iter().map(|ray| shape.cast_local_ray(ray, 1.0, false));
        casts.filter(|cast| black_box(cast).is_none()).count()
    })
}

fn volleys(peers: bool, corners: &[Point], rays: &[[Point; 2]]) -> Vec<(&'static str, Volley)> {
    let all = [
        ("Carom", carom(corners, rays)),
        #[cfg(feature = "peers")]
        ("parry", parry(corners, rays)),
    ];
    all.into_iter().take(if peers { 2 } else { 1 }).collect()
}

pub fn rays(peers: bool) -> Vec<Row> {
    let rays = rays_through(|dice| snap(dice.heading(100.0)));
    let row = |(scene, corners): (&str, Vec<Point>)| {
        let volleys = volleys(peers, &corners, &rays);
        let times = rounds(5, &volleys, |(_, cast)| seconds(|| _ = cast()) * 1e9 / RAYS as f64);
        let names = volleys.iter().map(|(name, _)| *name);
        Row::new(scene, "ns a ray", names.zip(times)).target(Target::Faster(1.0))
    };
    loops().map(row).into()
}

pub fn leaks(peers: bool) -> Vec<Row> {
    let row = |(scene, corners): (&str, Vec<Point>)| {
        let rays = rays_through(|dice| corners[dice.word() as usize % corners.len()]);
        let leaks = volleys(peers, &corners, &rays).into_iter().map(|(n, cast)| (n, cast() as f64));
        Row::new(scene, "leaks, of 100,000 aimed at vertices", leaks).target(Target::AtMost(0.0))
    };
    loops().map(row).into()
}
