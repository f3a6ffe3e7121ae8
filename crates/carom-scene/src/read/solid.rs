//! The keys that solids share: surface, role and motion.

use carom_physics::{Pivot, Role, Rules, Shape, Solid, Vec2};
use carom_toml::{Table, Value};

use super::{
    number::{ANGLE, FRICTION, Numbers, REACH, SPEED, TURN, rounded},
    shape,
};
use crate::{Error, Kind, Name, Scene};

const SURFACE_KEYS: &[&str] = &["bounce", "friction", "sensor"];

/// A kind's keys besides those of its shape and surface: under any rules, and under rules 2.
fn motion_keys(kind: Kind) -> [&'static [&'static str]; 2] {
    match kind {
        Kind::Box => [&["velocity"], &["kick"]],
        Kind::Polygon => [&["velocity"], &["pivot", "turn", "stops", "kick"]],
        Kind::Wall => [&[], &["velocity", "pivot", "turn", "stops", "kick", "belt"]],
        _ => [&[], &["velocity", "pivot", "turn", "stops", "kick"]],
    }
}

impl Scene {
    /// One solid, or one for each side of a wall that stays still.
    pub(super) fn read_solids(&mut self, name: Name, entry: Value) -> Result<Vec<Solid>, Error> {
        let kind = name.kind;
        let (table, [keys, newer]) = (entry.table()?, motion_keys(kind));
        if kind == Kind::Field {
            table.allow(shape::keys(kind))?;
            return self.read_shape(name, &table);
        }
        self.allow(&table, &[shape::keys(kind), keys, SURFACE_KEYS].concat(), newer)?;
        self.rule_out_unrounded(entry, kind != Kind::Wall);
        let mut solids = self.read_shape(name, &table)?;
        let bounce = self.loss(&table, "bounce", 1, 1)?;
        let friction = self.loss(&table, "friction", FRICTION, 0)?;
        let kick = table.read("kick", |value| value.scalar(0, SPEED))?.unwrap_or_default();
        let belt = table.read("belt", |value| value.signed(SPEED))?.unwrap_or_default();
        let role = match (self.switch(&table, "sensor")?, self.switch(&table, "one_way")?) {
            (true, true) => return Err(entry.complaint("cannot be both a sensor and one-way")),
            (true, false) => Role::Sensor,
            (false, true) => Role::OneWay,
            (false, false) => Role::Blocking,
        };
        for solid in &mut solids {
            (solid.bounce, solid.friction, solid.role) = (bounce, friction, role);
            (solid.kick, solid.belt) = (kick, belt);
        }
        let velocity = table.read("velocity", |value| value.vector(SPEED))?;
        // Rules 1 took a velocity of zero to mean a fixed solid, and that is in its hashes.
        let velocity = velocity.filter(|it| !it.is_zero() || self.settings.rules != Rules::One);
        let pivot = pivot(&table, solids[0].pivot)?;
        if velocity.is_none() && pivot.is_none() {
            return Ok(solids);
        }
        let mut solid = mover(solids).moving(velocity.as_ref().map_or(Vec2::ZERO, rounded));
        solid.pivot = pivot;
        Ok(vec![solid])
    }

    /// A flag that is off by default, and that lets balls through when it is on.
    fn switch(&mut self, table: &Table, key: &'static str) -> Result<bool, Error> {
        let Some(value) = table.get(key) else { return Ok(false) };
        let on = value.boolean()?;
        self.rule_out_unrounded(value, on);
        Ok(on)
    }
}

/// The sides of a wall, or any one solid, as a body that can move and is held as one.
pub fn mover(mut solids: Vec<Solid>) -> Solid {
    let sides = (solids.len() > 1).then(|| solids.iter().map(|side| side.shape.clone()).collect());
    let mut solid = solids.swap_remove(0);
    solid.shape = sides.map_or(solid.shape, Shape::Group);
    solid.velocity.get_or_insert(Vec2::ZERO);
    solid
}

/// The table's pivot, or else the one that its shape has anyway, with its turn and stops.
fn pivot(table: &Table, own: Option<Pivot>) -> Result<Option<Pivot>, Error> {
    let given = table.read("pivot", |value| value.vec2(REACH))?.map(Pivot::new);
    let Some(mut pivot) = given.or(own) else {
        let idle = table.get("turn").or(table.get("stops"));
        return idle.map_or(Ok(None), |value| Err(value.complaint("needs a `pivot`")));
    };
    pivot.turn = table.read("turn", |value| value.signed(TURN))?.unwrap_or_default();
    if let Some(value) = table.get("stops") {
        let [least, most] = value.two("[0, 60]")?;
        let (least, most) = (least.signed(ANGLE)?, most.signed(ANGLE)?);
        if !(least..=most).contains(&pivot.angle) {
            let cause = "must be the least and then the greatest angle, with 0 between them";
            return Err(value.complaint(cause));
        }
        pivot.stops = Some([least, most]);
    }
    Ok(Some(pivot))
}
