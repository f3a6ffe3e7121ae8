//! The keys of a scene file.

mod ball;
mod change;
mod number;
mod shape;
mod solid;

use std::collections::BTreeSet;

use carom_physics::{Cloth, Rules, Scalar, Settings, World};
use carom_toml::{Document, Table, Value};

use crate::{Error, Kind, Name, Part, Scene, Show, Unrounded};
use number::{Numbers, SPEED, corners, rounded, scalar};

const FORMAT: u32 = 1;
/// The most balls, and the most solids, counting each side of a wall.
const MAX_BODIES: usize = 100_000;
/// A parsed value takes hundreds of bytes, so the size of a file alone does not bound memory well.
const MAX_COMMAS: usize = 1_000_000;

const KEYS: &[&str] = &[
    "format",
    "rules",
    "title",
    "about",
    "show",
    "gravity",
    "balls_collide",
    "ball",
    "wall",
    "box",
    "peg",
    "polygon",
];
const RULES_2_KEYS: &[&str] = &["sleep", "cloth", "capsule", "arc", "flipper", "field", "change"];

impl Scene {
    /// Reads a scene. Whether its bodies fit together is for [`Scene::start`] to say.
    pub fn parse(text: &str) -> Result<Self, Error> {
        check_size(text)?;
        let document = Document::parse(text)?;
        let root = document.root();
        // A newer format may have keys that this one lacks, so its number is looked at first.
        check_format(&root)?;
        let mut scene = Self {
            title: words(&root, "title", 80)?,
            about: words(&root, "about", 400)?,
            show: show(&root)?,
            unrounded: Ok(Unrounded::default()),
            settings: Settings::default(),
            balls: Vec::new(),
            solids: Vec::new(),
            closed_walls: BTreeSet::new(),
            changes: Vec::new(),
        };
        scene.read_rules(&root)?;
        scene.allow(&root, KEYS, RULES_2_KEYS)?;
        scene.read_settings(&root)?;
        for kind in Kind::ALL.into_iter().filter(|kind| *kind != Kind::Ball).chain([Kind::Ball]) {
            let entries = root.read(kind.key(), Value::list)?.into_iter().flatten();
            for (index, entry) in entries.enumerate() {
                scene.read_entry(Name { kind, index }, entry)?;
            }
        }
        scene.read_changes(&root)?;
        Ok(scene)
    }

    fn read_rules(&mut self, root: &Table) -> Result<(), Error> {
        let Some(value) = root.get("rules") else { return Ok(()) };
        self.settings.rules = match value.count(1, u32::MAX)? {
            1 => Rules::One,
            2 => Rules::Two,
            newer => return Err(value.complaint(format!("is {newer}, which needs a newer Carom"))),
        };
        self.rule_out_unrounded(value, self.settings.rules != Rules::One);
        Ok(())
    }

    /// Refuses any key but these, and the second lot too under rules 1.
    fn allow(&self, table: &Table, keys: &[&str], newer: &[&'static str]) -> Result<(), Error> {
        table.allow(&[keys, newer].concat())?;
        let early = newer.iter().find_map(|key| table.get(key));
        match early.filter(|_| self.settings.rules == Rules::One) {
            Some(value) => Err(value.complaint("needs `rules = 2` at the top of the file")),
            None => Ok(()),
        }
    }

    fn read_settings(&mut self, root: &Table) -> Result<(), Error> {
        if let Some(collide) = root.read("balls_collide", Value::boolean)? {
            self.settings.balls_collide = collide;
        }
        if let Some(sleep) = root.read("sleep", Value::boolean)? {
            self.settings.sleep = sleep;
        }
        if let Some(value) = root.get("cloth") {
            let table = value.table()?;
            table.allow(&["slide", "roll"])?;
            let loss = |key| table.need(key)?.scalar(0, SPEED);
            self.settings.cloth = Some(Cloth::new(loss("slide")?, loss("roll")?));
            World::with(self.settings).map_err(|error| value.error(error))?;
        }
        if let Some(value) = root.get("gravity") {
            let gravity = value.vector(SPEED)?;
            self.settings.gravity = rounded(&gravity);
            World::with(self.settings).map_err(|error| value.error(error))?;
            self.rule_out_unrounded(value, !gravity.is_zero());
        }
        Ok(())
    }

    fn read_entry(&mut self, name: Name, entry: Value) -> Result<(), Error> {
        let line = entry.line();
        if name.kind == Kind::Ball {
            let body = self.read_ball(&entry.table()?)?;
            self.balls.push(Part { name, line, body });
        } else {
            let solids = self.read_solids(name, entry)?;
            self.solids.extend(solids.into_iter().map(|body| Part { name, line, body }));
        }
        if self.balls.len().max(self.solids.len()) > MAX_BODIES {
            return Err(
                entry.complaint(format!("passes the limit of {MAX_BODIES} balls or solids"))
            );
        }
        Ok(())
    }

    /// A number up to `most` that takes speed from a ball unless it is `lossless`, the default.
    fn loss(
        &mut self,
        table: &Table,
        key: &'static str,
        most: i64,
        lossless: i64,
    ) -> Result<Scalar, Error> {
        let Some(value) = table.get(key) else { return Ok(Scalar::from_int(lossless)) };
        let number = value.number(0, most)?;
        self.rule_out_unrounded(value, number != lossless.into());
        Ok(scalar(&number))
    }

    fn rule_out_unrounded(&mut self, value: Value, rules_out: bool) {
        if rules_out && self.unrounded.is_ok() {
            let cause = "rules out --unrounded, which is for balls of radius 0 among plain walls";
            self.unrounded = Err(value.complaint(cause));
        }
    }
}

fn check_size(text: &str) -> Result<(), Error> {
    if text.len() > Scene::MAX_BYTES {
        return Err(Error::new(1, format!("a scene is at most {} MiB", Scene::MAX_BYTES >> 20)));
    }
    let Some((at, _)) = text.match_indices(',').nth(MAX_COMMAS) else { return Ok(()) };
    let line = text[..at].matches('\n').count() + 1;
    Err(Error::new(line, format!("a scene has at most {MAX_COMMAS} commas")))
}

fn check_format(root: &Table) -> Result<(), Error> {
    let value = root.get("format").ok_or_else(|| Error::new(1, "a scene needs `format = 1`"))?;
    match value.count(1, u32::MAX)? {
        FORMAT => Ok(()),
        newer => Err(value.complaint(format!("is {newer}, which needs a newer Carom"))),
    }
}

/// One line of at most `limit` characters.
fn words(root: &Table, key: &'static str, limit: usize) -> Result<String, Error> {
    let words = root.read(key, Value::string)?.unwrap_or_default();
    Ok(words.replace(['\n', '\t'], " ").trim().chars().take(limit).collect())
}

fn show(root: &Table) -> Result<Show, Error> {
    let mut show = Show { view: None, rate: 60, ticks: None, still: 0 };
    let Some(table) = root.read("show", Value::table)? else { return Ok(show) };
    table.allow(&["min", "max", "rate", "ticks", "still"])?;
    show.rate = table.read("rate", |value| value.count(1, 1000))?.unwrap_or(show.rate);
    show.ticks = table.read("ticks", |value| value.count(1, u32::MAX))?;
    show.still = table.read("still", |value| value.count(0, u32::MAX))?.unwrap_or(0);
    if table.get("min").or(table.get("max")).is_some() {
        show.view = Some(corners(&table)?);
    }
    Ok(show)
}
