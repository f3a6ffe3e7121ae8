//! Plays the part of a game, which may ask or change anything at any time.

use carom_physics::{Body, Error, Event, World};

use crate::{
    dice::Dice,
    scenes::{Scene, Style},
    trace::Trace,
};

const TICKS: u64 = 300;

struct Game {
    style: Style,
    edit_odds: Option<u64>,
    dice: Dice,
    trace: Trace,
    /// Nothing is added to a world that has this many bodies.
    most_bodies: usize,
    events: u32,
}

/// Runs a scene to its end, and gives all that a game could have seen of it.
pub fn play(scene: Scene) -> Trace {
    let Scene { settings, solids, balls, style, edit_odds, most_events, dice } = scene;
    let (mut world, mut trace) = (World::with(settings).unwrap(), Trace::default());
    // Tags break ties, so some scenes go without.
    let mut tags = (0..).map(|tag| if balls.len() % 3 == 0 { 0 } else { tag });
    for (solid, tag) in solids.into_iter().zip(&mut tags) {
        trace.refusals.outcome(world.add_solid(solid.tag(tag)));
    }
    for (ball, tag) in balls.iter().zip(&mut tags) {
        trace.refusals.outcome(world.add_ball(ball.tag(tag)));
    }
    let most_bodies = bodies(&world).len() + 2;
    let mut game = Game { style, edit_odds, dice, trace, most_bodies, events: 0 };
    while world.tick() < TICKS && game.events < most_events {
        world.step_with(|world, event| game.answer(world, event));
        game.between_ticks(&mut world);
    }
    game.save(&mut world);
    game.trace
}

fn bodies(world: &World) -> Vec<Body> {
    let balls = world.balls().map(|(id, _)| id.into());
    balls.chain(world.solids().map(|(id, _)| id.into())).collect()
}

impl Game {
    fn answer(&mut self, world: &mut World, event: &Event) {
        let named = match *event {
            Event::Hit(hit) => [hit.ball().into(), hit.other()],
            Event::Enter { ball, sensor, .. } | Event::Leave { ball, sensor, .. } => {
                [ball.into(), sensor.into()]
            }
            Event::Held { body, .. } => [body, body],
            // A program written against the release passes over kinds that came later.
            _ => return,
        };
        self.events += 1;
        self.trace.events.event(event, world.time_in_tick());
        if self.dice.one_in(64) {
            self.trace.states.bodies(world);
            self.ask(world);
        }
        if self.edit_odds.is_some_and(|odds| self.dice.one_in(odds)) {
            if self.dice.one_in(4) {
                world.let_pass();
            }
            let body = self.dice.pick(&named);
            self.edit(world, body);
        }
    }

    fn between_ticks(&mut self, world: &mut World) {
        self.trace.states.word(world.state_hash());
        if self.dice.one_in(16) {
            self.ask(world);
        }
        if self.dice.one_in(64) {
            self.save(world);
        }
        if self.edit_odds.is_some_and(|odds| self.dice.one_in(odds * 4)) {
            let bodies = bodies(world);
            if !bodies.is_empty() {
                let body = self.dice.pick(&bodies);
                self.edit(world, body);
            }
        }
    }

    /// Takes a snapshot, and may carry on from it or from a clone.
    fn save(&mut self, world: &mut World) {
        let snapshot = world.snapshot();
        self.trace.snapshots.bytes(&snapshot);
        self.trace.states.bodies(world);
        match self.dice.below(3) {
            0 => *world = World::restore(&snapshot).unwrap(),
            1 => *world = world.clone(),
            _ => {}
        }
    }

    fn ask(&mut self, world: &World) {
        let (dice, style, answers) = (&mut self.dice, self.style, &mut self.trace.queries);
        let (from, to, mask) = (style.point(dice), style.point(dice), dice.pick(&[!0, !0, 1, 2]));
        answers.cast(world.cast_ray(from, to, mask));
        answers.cast(world.sweep_disc(from, to, style.radius(dice), mask));
        answers.found(world.overlapping(&style.shape(dice), mask));
    }

    fn edit(&mut self, world: &mut World, body: Body) {
        let outcome = self.try_edit(world, body);
        self.trace.refusals.outcome(outcome);
    }

    fn try_edit(&mut self, world: &mut World, body: Body) -> Result<(), Error> {
        let (dice, style) = (&mut self.dice, self.style);
        let (tag, roomy) = (dice.word(), bodies(world).len() < self.most_bodies);
        match (dice.below(9), body) {
            (0, _) if !roomy || dice.one_in(3) => {
                world.remove(body)?;
                world.set_velocity(body, style.velocity(dice))
            }
            (1, _) => world.set_velocity(body, style.velocity(dice)),
            (2, _) if roomy => world.add_ball(style.ball(dice).tag(tag)).map(drop),
            (3, _) if roomy => world.add_solid(style.solid(dice).tag(tag)).map(drop),
            (4, Body::Ball(id)) => world.set_ball(id, style.ball(dice).tag(id.tag())),
            (4, Body::Solid(id)) => world.set_solid(id, style.solid(dice).tag(id.tag())),
            (5, Body::Ball(id)) => world.set_ball(id, world.ball(id)?.radius(style.radius(dice))),
            (5, Body::Solid(id)) => world.set_solid(id, world.solid(id)?.shape(style.shape(dice))),
            (6, Body::Ball(id)) => world.set_ball(id, world.ball(id)?),
            (6, Body::Solid(id)) => world.set_solid(id, world.solid(id)?),
            (7, _) if dice.one_in(8) => world.set_gravity(style.velocity(dice) / 16),
            _ => Ok(()),
        }
    }
}
