//! A scene in motion.

use std::{mem, sync::Arc};

use carom_physics::{BallId, Body, Event, SolidId, World};

use crate::{Change, Kind, Name};

/// A scene in motion: a world, and the names that its bodies have in the file.
#[derive(Clone, Debug)]
pub struct Run {
    world: World,
    bodies: Arc<[(Name, Body)]>,
    changes: Arc<[Change]>,
    events: Vec<Event>,
}

impl Run {
    pub(crate) fn new(world: World, bodies: Vec<(Name, Body)>, changes: &[Change]) -> Self {
        let mut run =
            Self { world, bodies: bodies.into(), changes: changes.into(), events: Vec::new() };
        run.make_changes();
        run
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

    /// Going by the world's own clock lets a game put an earlier world in its place.
    fn make_changes(&mut self) {
        let now = self.world.tick();
        let coming = &self.changes[self.changes.partition_point(|change| change.tick < now)..];
        for change in coming.iter().take_while(|change| change.tick == now) {
            // It was tried at the start, so it fails only if a game has since changed the body.
            let _ = change.make(&mut self.world, self.bodies[change.tag].1);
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
