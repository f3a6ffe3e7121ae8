//! The keys of each kind of solid.

use carom_exact::{Segment, Vector};
use carom_physics::{Role, Solid};
use carom_toml::{Table, Value};

use super::{
    MAX_BODIES,
    number::{FRICTION, Numbers, REACH, SPEED, corners, rounded},
};
use crate::{Error, Kind, Scene};

const SURFACE_KEYS: &[&str] = &["bounce", "friction", "sensor"];

impl Scene {
    /// One solid, or one for each side of a wall.
    pub(super) fn read_solids(&mut self, kind: Kind, entry: Value) -> Result<Vec<Solid>, Error> {
        let shape_keys: &[&str] = match kind {
            Kind::Box => &["min", "max", "velocity"],
            Kind::Peg => &["at", "radius"],
            Kind::Polygon => &["points", "velocity"],
            _ => &["path", "closed", "one_way"],
        };
        let table = entry.table()?;
        table.allow(&[shape_keys, SURFACE_KEYS].concat())?;
        self.rule_out_unrounded(entry, kind != Kind::Wall);
        let mut solids = match kind {
            Kind::Box => vec![corners(&table).map(|[min, max]| Solid::rectangle(min, max))?],
            Kind::Peg => {
                let at = table.need("at")?.vec2(REACH)?;
                vec![Solid::peg(at, table.need("radius")?.scalar(0, REACH)?)]
            }
            Kind::Polygon => {
                vec![Solid::polygon(path(table.need("points")?, 3)?.iter().map(rounded))]
            }
            _ => self.read_wall(&table)?,
        };
        let velocity = table.read("velocity", |value| value.vector(SPEED))?.unwrap_or_default();
        let (bounce, friction) =
            (self.loss(&table, "bounce", 1, 1)?, self.loss(&table, "friction", FRICTION, 0)?);
        let role = match (self.switch(&table, "sensor")?, self.switch(&table, "one_way")?) {
            (true, true) => return Err(entry.complaint("cannot be both a sensor and one-way")),
            (true, false) => Role::Sensor,
            (false, true) => Role::OneWay,
            (false, false) => Role::Blocking,
        };
        for solid in &mut solids {
            (solid.bounce, solid.friction, solid.role) = (bounce, friction, role);
            solid.velocity = (!velocity.is_zero()).then(|| rounded(&velocity));
        }
        Ok(solids)
    }

    fn read_wall(&mut self, table: &Table) -> Result<Vec<Solid>, Error> {
        let mut corners = path(table.need("path")?, 2)?;
        if table.read("closed", Value::boolean)? == Some(true) && corners.len() > 2 {
            corners.push(corners[0].clone());
        }
        let sides = corners.windows(2).filter(|ends| ends[0] != ends[1]);
        if let Ok(unrounded) = &mut self.unrounded {
            let exact = |ends: &[Vector]| Segment::new(ends[0].clone(), ends[1].clone());
            unrounded.walls.extend(sides.clone().map(exact));
        }
        Ok(sides.map(|ends| Solid::wall(rounded(&ends[0]), rounded(&ends[1]))).collect())
    }

    /// A flag that is off by default, and that lets balls through when it is on.
    fn switch(&mut self, table: &Table, key: &'static str) -> Result<bool, Error> {
        let Some(value) = table.get(key) else { return Ok(false) };
        let on = value.boolean()?;
        self.rule_out_unrounded(value, on);
        Ok(on)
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
