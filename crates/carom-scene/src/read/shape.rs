//! The keys that give each kind of solid its shape.

use carom_exact::{Segment, Vector};
use carom_physics::{Shape, Solid};
use carom_toml::{Table, Value};

use super::{
    MAX_BODIES,
    number::{ANGLE, Numbers, REACH, SPEED, corners, rounded},
};
use crate::{Error, Kind, Name, Scene};

pub fn keys(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Wall => &["path", "closed", "one_way"],
        Kind::Box => &["min", "max"],
        Kind::Ball | Kind::Peg => &["at", "radius"],
        Kind::Polygon => &["points"],
        Kind::Capsule => &["from", "to", "radius"],
        Kind::Arc => &["at", "radius", "from", "to"],
        Kind::Flipper => &["from", "to", "from_radius", "to_radius"],
        Kind::Field => &["min", "max", "push"],
    }
}

impl Scene {
    /// A plain solid, or one for each side of a wall.
    pub(super) fn read_shape(&mut self, name: Name, table: &Table) -> Result<Vec<Solid>, Error> {
        let place = |key| table.need(key)?.vec2(REACH);
        let size = |key| table.need(key)?.scalar(0, REACH);
        let rectangle = || corners(table).map(|[min, max]| Solid::rectangle(min, max));
        Ok(vec![match name.kind {
            Kind::Wall => return self.read_wall(name, table),
            Kind::Box => rectangle()?,
            Kind::Ball | Kind::Peg => Solid::peg(place("at")?, size("radius")?),
            Kind::Polygon => Solid::polygon(path(table.need("points")?, 3)?.iter().map(rounded)),
            Kind::Capsule => Solid::capsule(place("from")?, place("to")?, size("radius")?),
            Kind::Arc if table.get("from").or(table.get("to")).is_none() => {
                Solid::ring(place("at")?, size("radius")?)
            }
            Kind::Arc => {
                let (from, to) =
                    (table.need("from")?.signed(ANGLE)?, table.need("to")?.signed(ANGLE)?);
                Solid::new(Shape::Arc { at: place("at")?, radius: size("radius")?, from, to })
            }
            Kind::Flipper => Solid::flipper(
                place("from")?,
                place("to")?,
                size("from_radius")?,
                size("to_radius")?,
            ),
            Kind::Field => rectangle()?.field(table.need("push")?.vec2(SPEED)?),
        }])
    }

    fn read_wall(&mut self, name: Name, table: &Table) -> Result<Vec<Solid>, Error> {
        let mut corners = path(table.need("path")?, 2)?;
        if table.read("closed", Value::boolean)? == Some(true) && corners.len() > 2 {
            corners.push(corners[0].clone());
            self.closed_walls.insert(name);
        }
        let sides = corners.windows(2).filter(|ends| ends[0] != ends[1]);
        if let Ok(unrounded) = &mut self.unrounded {
            let exact = |ends: &[Vector]| Segment::new(ends[0].clone(), ends[1].clone());
            unrounded.walls.extend(sides.clone().map(exact));
        }
        Ok(sides.map(|ends| Solid::wall(rounded(&ends[0]), rounded(&ends[1]))).collect())
    }
}

/// At least `least` points, without repeats of a point or of the first at the end of a polygon.
fn path(value: Value, least: usize) -> Result<Vec<Vector>, Error> {
    let points = value.list()?;
    if points.len() > MAX_BODIES + 1 {
        return Err(value.complaint(format!("passes the limit of {MAX_BODIES} sides")));
    }
    let mut points = points.map(|point| point.vector(REACH)).collect::<Result<Vec<_>, _>>()?;
    points.dedup();
    if least > 2 && points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    if points.len() < least {
        return Err(value.complaint(format!("needs at least {least} different points")));
    }
    Ok(points)
}
