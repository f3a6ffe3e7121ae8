//! Plays a scene down to one hash of all that a game can see: states, events and query answers.

use carom_physics::{Error, Event, Shape, Vec2, World};
use carom_scene::Scene;

use crate::{digest::Digest, replay::Hashed};

const TICKS: u64 = 400;
/// A storm of hits ends a scene early, which keeps the corpus quick under an emulator.
const MOST_EVENTS: u32 = 100_000;
const TICKS_BETWEEN_QUERIES: u64 = 20;

pub fn scene(file: &[u8]) -> Hashed {
    let mut run = Scene::parse(str::from_utf8(file)?)?.start()?;
    let (mut digest, mut events) = (Digest::new(), 0);
    while run.world().tick() < TICKS && events < MOST_EVENTS {
        run.step_with(|world, event| {
            add_event(digest.scalar(world.time_in_tick()), event);
            events += 1;
        });
        digest.add(run.world().state_hash().to_le_bytes());
        if run.world().tick() % TICKS_BETWEEN_QUERIES == 1 {
            add_answers(&mut digest, run.world())?;
            let snapshot = run.world().snapshot();
            digest.add(&snapshot);
            *run.world_mut() = World::restore(&snapshot)?;
        }
    }
    Ok(digest.0)
}

fn add_event(digest: &mut Digest, event: &Event) {
    match *event {
        Event::Hit(hit) => {
            digest.add("hit").body(hit.ball()).body(hit.other()).scalar(hit.speed());
            digest.vector(hit.centre()).vector(hit.point()).vector(hit.normal())
        }
        Event::Enter { ball, sensor, .. } => digest.add("enter").body(ball).body(sensor),
        Event::Leave { ball, sensor, .. } => digest.add("leave").body(ball).body(sensor),
        Event::Held { body, cause, .. } => digest.add(format!("held {cause:?}")).body(body),
        Event::Touch { ball, other, speed, .. } => {
            digest.add("touch").body(ball).body(other).scalar(speed)
        }
        Event::Part { ball, other, .. } => digest.add("part").body(ball).body(other),
        Event::Sleep { ball, .. } => digest.add("sleep").body(ball),
        Event::Wake { ball, .. } => digest.add("wake").body(ball),
        _ => digest,
    };
}

/// Looks at the first balls from far off on four sides, and around them.
fn add_answers(digest: &mut Digest, world: &World) -> Result<(), Error> {
    let within_reach = |at: Vec2| {
        let [x, y] = [at.x, at.y].map(|part| part.clamp((-32_000).into(), 32_000.into()));
        Vec2::new(x, y)
    };
    for (_, ball) in world.balls().take(3) {
        let at = within_reach(ball.at);
        for (x, y) in [(50, 0), (0, -50), (-30, 41), (-3, -2)] {
            let from = within_reach(at + Vec2::new(x, y));
            let casts =
                [world.cast_ray(from, at, !0)?, world.sweep_disc(from, at, ball.radius, !0)?];
            for cast in casts.into_iter().flatten() {
                digest.body(cast.body()).scalar(cast.fraction());
                digest.vector(cast.point()).vector(cast.normal());
            }
        }
        let radius = (ball.radius * 2).min(32_000.into());
        for body in world.overlapping(&Shape::Peg { at, radius }, !0)? {
            digest.body(body);
        }
    }
    Ok(())
}
