//! The keys of a scene file.

use carom_exact::{Flight, Rational, Segment, Vector};
use carom_physics::{Ball, Role, Scalar, Settings, Solid, Vec2, World};

use super::{
    Bounds, Kind, MAX_BYTES, Name, Part, Scene, SceneError, Show, Unrounded,
    fields::{Document, Field, Table},
    point,
};
use crate::text::printable;

const FORMAT: u32 = 1;
/// How far coordinates reach, and the greatest speed.
const REACH: i64 = 32_000;
const SPEED: i64 = 4000;
const MASS: i64 = 1_000_000_000_000;
const FRICTION: i64 = 100;
/// The most balls, and the most solids, counting each side of a wall.
const MAX_BODIES: usize = 100_000;

const SCENE_KEYS: &[&str] = &[
    "format",
    "title",
    "about",
    "show",
    "gravity",
    "balls_collide",
    "wall",
    "box",
    "peg",
    "polygon",
    "ball",
];
const BALL_KEYS: &[&str] =
    &["at", "velocity", "radius", "mass", "bounce", "friction", "drag", "speed_limit"];
const SURFACE_KEYS: &[&str] = &["bounce", "friction", "sensor"];

impl Scene {
    /// Reads a scene. Whether its bodies fit together is for [`Scene::start`] to say.
    pub fn parse(text: &str) -> Result<Self, SceneError> {
        if text.len() > MAX_BYTES {
            let cause = format!("a scene is at most {} MiB", MAX_BYTES >> 20);
            return Err(SceneError { line: 1, cause });
        }
        let document = Document::parse(text)?;
        // A newer format may have keys that this one lacks, so its number is looked at first.
        check_format(&document.root().entries()?)?;
        let root = document.root().table(SCENE_KEYS)?;
        let words = |key, limit| -> Result<String, SceneError> {
            let words = root.read(key, Field::text)?.unwrap_or_default();
            Ok(printable(&words.replace(['\n', '\t'], " ")).trim().chars().take(limit).collect())
        };
        let mut scene = Self {
            title: words("title", 80)?,
            about: words("about", 400)?,
            show: show(&root)?,
            unrounded: Ok(Unrounded::default()),
            settings: Settings::default(),
            balls: Vec::new(),
            solids: Vec::new(),
        };
        scene.read_settings(&root)?;
        for kind in [Kind::Wall, Kind::Box, Kind::Peg, Kind::Polygon, Kind::Ball] {
            let entries = root.read(kind.key(), Field::list)?.unwrap_or_default();
            for (index, entry) in entries.into_iter().enumerate() {
                scene.read_entry(Name { kind, index }, entry)?;
            }
        }
        Ok(scene)
    }

    fn read_settings(&mut self, root: &Table) -> Result<(), SceneError> {
        if let Some(collide) = root.read("balls_collide", Field::flag)? {
            self.settings = self.settings.balls_collide(collide);
        }
        if let Some(field) = root.get("gravity") {
            let gravity = field.vector(SPEED)?;
            self.settings = self.settings.gravity(rounded(&gravity));
            if let Err(error) = World::with(self.settings) {
                return Err(SceneError { line: field.line(), cause: error.to_string() });
            }
            self.rule_out_unrounded(field, !gravity.is_zero());
        }
        Ok(())
    }

    fn read_entry(&mut self, name: Name, entry: Field) -> Result<(), SceneError> {
        let line = entry.line();
        if name.kind == Kind::Ball {
            let body = self.read_ball(&entry.table(BALL_KEYS)?)?;
            self.balls.push(Part { name, line, body });
        } else {
            let solids = self.read_solids(name.kind, entry)?;
            self.solids.extend(solids.into_iter().map(|body| Part { name, line, body }));
        }
        if self.balls.len().max(self.solids.len()) > MAX_BODIES {
            return Err(entry.error(format!("passes the limit of {MAX_BODIES} balls or solids")));
        }
        Ok(())
    }

    fn read_ball(&mut self, table: &Table) -> Result<Ball, SceneError> {
        let at = table.need("at")?.vector(REACH)?;
        let velocity = table.read("velocity", |field| field.vector(SPEED))?.unwrap_or_default();
        let radius = table.need("radius")?.number(0, REACH)?;
        self.rule_out_unrounded(table.need("radius")?, !radius.is_zero());
        let mut ball = Ball::new(rounded(&at), scalar(&radius)).velocity(rounded(&velocity));
        if let Some(mass) = table.read("mass", |field| field.number(0, MASS))? {
            ball.mass = scalar(&mass);
        }
        ball.bounce = self.loss(table, "bounce", 1, 1)?;
        ball.friction = self.loss(table, "friction", FRICTION, 0)?;
        ball.drag = self.loss(table, "drag", 1, 0)?;
        ball.speed_limit = self.loss(table, "speed_limit", SPEED, SPEED)?;
        if let Ok(unrounded) = &mut self.unrounded {
            unrounded.points.push(Flight::new(at, velocity));
        }
        Ok(ball)
    }

    fn read_solids(&mut self, kind: Kind, entry: Field) -> Result<Vec<Solid>, SceneError> {
        let shape_keys: &[&str] = match kind {
            Kind::Box => &["min", "max", "velocity"],
            Kind::Peg => &["at", "radius"],
            Kind::Polygon => &["points", "velocity"],
            _ => &["path", "closed", "one_way"],
        };
        let table = entry.table(&[shape_keys, SURFACE_KEYS].concat())?;
        self.rule_out_unrounded(entry, kind != Kind::Wall);
        let mut solids = match kind {
            Kind::Box => vec![corners(&table).map(|(min, max)| Solid::rectangle(min, max))?],
            Kind::Peg => {
                vec![Solid::peg(
                    place(&table, "at")?,
                    scalar(&table.need("radius")?.number(0, REACH)?),
                )]
            }
            Kind::Polygon => {
                vec![Solid::polygon(path(table.need("points")?, 3)?.iter().map(rounded))]
            }
            _ => self.read_wall(&table)?,
        };
        let velocity = table.read("velocity", |field| field.vector(SPEED))?.unwrap_or_default();
        let (bounce, friction) =
            (self.loss(&table, "bounce", 1, 1)?, self.loss(&table, "friction", FRICTION, 0)?);
        let role = match (self.switch(&table, "sensor")?, self.switch(&table, "one_way")?) {
            (true, true) => return Err(entry.error("cannot be both a sensor and one-way")),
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

    fn read_wall(&mut self, table: &Table) -> Result<Vec<Solid>, SceneError> {
        let mut corners = path(table.need("path")?, 2)?;
        if table.read("closed", Field::flag)? == Some(true) && corners.len() > 2 {
            corners.push(corners[0].clone());
        }
        let sides = corners.windows(2).filter(|ends| ends[0] != ends[1]);
        if let Ok(unrounded) = &mut self.unrounded {
            let exact = |ends: &[Vector]| Segment::new(ends[0].clone(), ends[1].clone());
            unrounded.walls.extend(sides.clone().map(exact));
        }
        Ok(sides.map(|ends| Solid::wall(rounded(&ends[0]), rounded(&ends[1]))).collect())
    }

    /// A number up to `most` that takes speed from a ball unless it is `lossless`, the default.
    fn loss(
        &mut self,
        table: &Table,
        key: &str,
        most: i64,
        lossless: i64,
    ) -> Result<Scalar, SceneError> {
        let Some(field) = table.get(key) else { return Ok(Scalar::from_int(lossless)) };
        let value = field.number(0, most)?;
        self.rule_out_unrounded(field, value != lossless.into());
        Ok(scalar(&value))
    }

    /// A flag that is off by default, and that lets balls through when it is on.
    fn switch(&mut self, table: &Table, key: &str) -> Result<bool, SceneError> {
        let Some(field) = table.get(key) else { return Ok(false) };
        let on = field.flag()?;
        self.rule_out_unrounded(field, on);
        Ok(on)
    }

    fn rule_out_unrounded(&mut self, field: Field, rules_out: bool) {
        if rules_out && self.unrounded.is_ok() {
            let cause = "rules out --unrounded, which is for balls of radius 0 among plain walls";
            self.unrounded = Err(field.error(cause));
        }
    }
}

fn check_format(root: &Table) -> Result<(), SceneError> {
    let field = root.get("format").ok_or_else(|| root.whole.error("needs `format = 1`"))?;
    match field.whole_number(1, u32::MAX.into())? {
        FORMAT => Ok(()),
        newer => Err(field.error(format!("is {newer}, which needs a newer Carom"))),
    }
}

fn show(root: &Table) -> Result<Show, SceneError> {
    let mut show = Show { view: None, rate: 60, ticks: None, still: 0 };
    let Some(table) =
        root.read("show", |field| field.table(&["min", "max", "rate", "ticks", "still"]))?
    else {
        return Ok(show);
    };
    show.rate = table.read("rate", |field| field.whole_number(1, 1000))?.unwrap_or(show.rate);
    show.ticks = table.read("ticks", |field| field.whole_number(1, u32::MAX.into()))?;
    show.still = table.read("still", |field| field.whole_number(0, u32::MAX.into()))?.unwrap_or(0);
    if table.get("min").or(table.get("max")).is_some() {
        let (min, max) = corners(&table)?;
        show.view = Some(Bounds { min: point(min), max: point(max) });
    }
    Ok(show)
}

fn place(table: &Table, key: &str) -> Result<Vec2, SceneError> {
    Ok(rounded(&table.need(key)?.vector(REACH)?))
}

fn corners(table: &Table) -> Result<(Vec2, Vec2), SceneError> {
    let (min, max) = (place(table, "min")?, place(table, "max")?);
    if min.x >= max.x || min.y >= max.y {
        return Err(table.need("max")?.error("must be above and to the right of `min`"));
    }
    Ok((min, max))
}

/// At least `least` points, without repeats of a point or of the first at the end of a polygon.
fn path(field: Field, least: usize) -> Result<Vec<Vector>, SceneError> {
    let points = field.list()?;
    if points.len() > MAX_BODIES + 1 {
        return Err(field.error(format!("passes the limit of {MAX_BODIES} sides")));
    }
    let points = points.into_iter().map(|point| point.vector(REACH));
    let mut points = points.collect::<Result<Vec<_>, _>>()?;
    points.dedup();
    if least > 2 && points.len() > 1 && points.first() == points.last() {
        points.pop();
    }
    if points.len() < least {
        return Err(field.error(format!("needs at least {least} different points")));
    }
    Ok(points)
}

/// The engine's nearest number to one that is within the limits above.
fn scalar(exact: &Rational) -> Scalar {
    let bits = (exact * Rational::from(Scalar::ONE.to_bits())).round();
    Scalar::from_bits(bits.to_string().parse().expect("the number was checked to be in range"))
}

fn rounded(exact: &Vector) -> Vec2 {
    Vec2::new(scalar(&exact.x), scalar(&exact.y))
}
