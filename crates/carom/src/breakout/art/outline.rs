//! The edges of shapes, in field pixels.

use std::f32::consts::TAU;

use carom_breakout::Shape;
use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, emath::Rot2, vec2};

use super::{place, point};

/// The direction that is so many degrees clockwise from the right.
pub fn heading(degrees: i32) -> Vec2 {
    Vec2::angled((degrees as f32).to_radians())
}

/// The ends of a shape's middle line, and how far the shape reaches around that line. That of an
/// arc is the point halfway along it.
pub fn spine(shape: Shape) -> (Pos2, Pos2, f32) {
    let middle = point(shape.centre());
    match shape {
        Shape::Box { width, height, angle, .. } => {
            let girth = width.min(height) as f32 / 2.0;
            let half = vec2(width as f32, height as f32) / 2.0 - Vec2::splat(girth);
            let half = Rot2::from_angle((angle as f32).to_radians()) * half;
            (middle - half, middle + half, girth)
        }
        Shape::Disc { radius, .. } | Shape::Gear { radius, .. } => (middle, middle, radius as f32),
        Shape::Line { from, to } => (point(from), point(to), 0.0),
        Shape::Capsule { from, to, radius } => (point(from), point(to), radius as f32),
        Shape::Arc { centre, radius, from, to, width } => {
            let halfway = point(centre)
                + Vec2::angled(((from + to) as f32 / 2.0).to_radians()) * radius as f32;
            (halfway, halfway, width as f32 / 2.0)
        }
        _ => (middle, middle, 0.0),
    }
}

pub fn distance_to_line(from: Pos2, to: Pos2, at: Pos2) -> f32 {
    let share = (at - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
    at.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// Whether a shape has no inside, so that its outline is an open path.
pub fn is_thin(shape: Shape) -> bool {
    matches!(shape, Shape::Line { .. } | Shape::Arc { width: 0, .. })
}

/// A shape's edge, clockwise. Bricks are drawn a little small, so that neighbours stand apart.
pub fn outline(shape: Shape) -> Vec<Pos2> {
    let (from, to, girth) = spine(shape);
    let gap = (girth / 4.0).min(1.6);
    match shape {
        Shape::Box { centre, width, height, angle } => {
            let (x, y, cut) = (width as f32 / 2.0 - gap, height as f32 / 2.0 - gap, gap * 1.3);
            let half = [vec2(cut - x, -y), vec2(x - cut, -y), vec2(x, cut - y), vec2(x, y - cut)];
            let turn = Rot2::from_angle((angle as f32).to_radians());
            half.into_iter().chain(half.map(|at| -at)).map(|at| point(centre) + turn * at).collect()
        }
        Shape::Arc { width: 0, .. } => along_arc(shape, 0.0, 0.0),
        Shape::Arc { .. } => {
            let [outer, inner] =
                [girth - gap / 2.0, gap / 2.0 - girth].map(|out| along_arc(shape, out, gap));
            outer.into_iter().chain(inner.into_iter().rev()).collect()
        }
        Shape::Gear { .. } => gear(shape),
        Shape::Capsule { .. } => {
            let start = (to - from).angle() - TAU / 4.0;
            let cap = |(at, start): (Pos2, f32)| {
                (0..=8u8).map(move |step| {
                    at + Vec2::angled(start + f32::from(step) * TAU / 16.0) * (girth - 0.5)
                })
            };
            [(to, start), (from, start + TAU / 2.0)].into_iter().flat_map(cap).collect()
        }
        Shape::Disc { .. } => (0..32u8)
            .map(|step| from + Vec2::angled(f32::from(step) * TAU / 32.0) * (girth - 0.5))
            .collect(),
        _ => vec![from, to],
    }
}

/// Points beside an arc's middle line, `out` pixels farther from its centre and `trim` short of each end.
pub fn along_arc(shape: Shape, out: f32, trim: f32) -> Vec<Pos2> {
    let Shape::Arc { centre, radius, from, to, .. } = shape else { return Vec::new() };
    let (reach, sweep) = (radius as f32 + out, ((to - from) as f32).to_radians());
    let trim = (trim / reach).min(sweep / 4.0);
    let steps = (sweep * (radius as f32).sqrt() * 1.1).ceil().max(2.0);
    let angle =
        |step| (from as f32).to_radians() + trim + (sweep - 2.0 * trim) * step as f32 / steps;
    (0..=steps as u32).map(|step| point(centre) + Vec2::angled(angle(step)) * reach).collect()
}

fn gear(shape: Shape) -> Vec<Pos2> {
    let Some((hub, teeth)) = shape.teeth() else { return Vec::new() };
    let centre = point(shape.centre());
    // A tooth is rooted inside the hub.
    let on_hub = |foot: Pos2, tip: Pos2| {
        let [low, high] = [foot, tip].map(|at| at.distance(centre));
        foot.lerp(tip, (hub as f32 - low) / (high - low))
    };
    let tooth = |[a, b, c, d]: [Pos2; 4]| [on_hub(a, b), b, c, on_hub(d, c)];
    teeth.flat_map(|corners| tooth(corners.map(place))).collect()
}

/// Fills a shape's outline, wherever that has been carried, as if lit from above.
pub fn fill(shape: Shape, outline: &[Pos2], top: Color32, bottom: Color32) -> Mesh {
    let (bounds, mut mesh, count) =
        (Rect::from_points(outline), Mesh::default(), outline.len() as u32);
    for &at in outline.iter().chain(&[bounds.center()]) {
        mesh.colored_vertex(at, top.lerp_to_gamma(bottom, (at.y - bounds.top()) / bounds.height()));
    }
    for corner in 0..count {
        let next = (corner + 1) % count;
        match shape {
            // Each edge is joined to the point across the band.
            Shape::Arc { .. } => mesh.add_triangle(corner, next, count - 1 - corner),
            _ => mesh.add_triangle(corner, next, count),
        }
    }
    mesh
}
