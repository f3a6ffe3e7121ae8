//! A scene in motion.

use std::{mem, sync::Arc};

use carom_physics::{BallId, Body, Event, SolidId, World};

use crate::{Change, Kind, Name, change::Due};

/// A scene in motion: a world, and the names that its bodies have in the file.
#[derive(Clone, Debug)]
pub struct Run {
    world: World,
    bodies: Arc<[(Name, Body)]>,
    changes: Arc<[Due]>,
    events: Vec<Event>,
}

impl Run {
    pub(crate) fn new(world: World, bodies: Vec<(Name, Body)>, changes: &[Change]) -> Self {
        let changes = changes.iter().map(|change| change.to(bodies[change.tag].1)).collect();
        let mut run = Self::resume(world, bodies, changes);
        run.make_changes();
        run
    }

    pub(crate) fn resume(world: World, bodies: Vec<(Name, Body)>, changes: Vec<Due>) -> Self {
        Self { world, bodies: bodies.into(), changes: changes.into(), events: Vec::new() }
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, for a game to change.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Makes one tick and then the changes that are due, and gives the tick's events.
    pub fn step(&mut self) -> &[Event] {
        let mut events = mem::take(&mut self.events);
        events.clear();
        self.step_with(|_, event| events.push(*event));
        self.events = events;
        &self.events
    }

    /// Does the same, answering each event as [`World::step_with`] does.
    pub fn step_with(&mut self, answer: impl FnMut(&mut World, &Event)) {
        self.world.step_with(answer);
        self.make_changes();
    }

    /// Does the same one event at a time, as [`World::next_event`] does.
    pub fn next_event(&mut self) -> Option<Event> {
        let event = self.world.next_event();
        if event.is_none() {
            self.make_changes();
        }
        event
    }

    pub(crate) fn changes_from(&self, tick: u64) -> &[Due] {
        &self.changes[self.changes.partition_point(|change| change.tick < tick)..]
    }

    /// Going by the world's own clock lets a game put an earlier world in its place.
    fn make_changes(&mut self) {
        let now = self.world.tick();
        let first = self.changes.len() - self.changes_from(now).len();
        for change in self.changes[first..].iter().take_while(|change| change.tick == now) {
            // It was tried at the start, so it fails only if a game has since changed the body.
            let _ = change.make(&mut self.world);
        }
    }

    /// All that the file placed, even if a game has removed it since: the balls, and then the solids,
    /// in file order. A body's tag is its place here. Each side of a fixed wall is a body.
    pub fn bodies(&self) -> &[(Name, Body)] {
        &self.bodies
    }

    /// The file's balls, in order.
    pub fn balls(&self) -> impl Iterator<Item = BallId> {
        self.bodies.iter().map_while(|(_, body)| match *body {
            Body::Ball(id) => Some(id),
            Body::Solid(_) => None,
        })
    }

    /// The file's solids of one kind, in order.
    pub fn solids(&self, kind: Kind) -> impl Iterator<Item = (Name, SolidId)> {
        let first = self.bodies.partition_point(|(name, _)| name.kind < kind);
        self.bodies[first..].iter().map_while(move |&(name, body)| match body {
            Body::Solid(id) if name.kind == kind => Some((name, id)),
            _ => None,
        })
    }

    /// What the file calls a body, unless a game added it.
    pub fn name(&self, body: impl Into<Body>) -> Option<Name> {
        let body = body.into();
        let (name, placed) = self.bodies.get(usize::try_from(body.tag()).ok()?)?;
        (*placed == body).then_some(*name)
    }
}

/// A run with no names and no changes.
impl From<World> for Run {
    fn from(world: World) -> Self {
        Self::resume(world, Vec::new(), Vec::new())
    }
}
