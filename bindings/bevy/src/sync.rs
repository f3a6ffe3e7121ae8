//! From components to the engine's world, and back.
//!
//! Between ticks the two agree, so any difference is the game's doing. That is all that decides what
//! happens: not the order of entities, and not Bevy's marks of change, which a rollback upsets.

use std::{cmp::Ordering, collections::HashSet, mem};

use bevy_ecs::prelude::*;
use carom_physics::{Ball, BallId, Body, Error, Scalar, Solid, SolidId, World};

use crate::{BallBody, BodyLink, Physics, Refused, SolidBody, SqueezeIn};

/// What a game wants of the world. The variants are in the order in which they are granted.
#[derive(Debug)]
enum Wish {
    SetSolid(SolidId, Solid),
    SetBall(BallId, Ball),
    AddSolid(Solid),
    AddBall(Ball, Option<Scalar>),
}

type Balls<'a> = (Entity, Ref<'a, BallBody>, Option<&'a BodyLink>, Option<&'a SqueezeIn>);
type Solids<'a> = (Entity, &'a mut SolidBody, Option<&'a BodyLink>);

pub fn read_components(
    physics: ResMut<Physics>,
    balls: Query<Balls>,
    mut solids: Query<Solids, Without<BallBody>>,
    mut refusals: MessageWriter<Refused>,
    mut commands: Commands,
) {
    let physics = physics.into_inner();
    let (mut wishes, mut kept) = (Vec::new(), Vec::new());
    let world = &physics.world;
    for (entity, ball, link, squeeze) in &balls {
        // With another tag, it is another body.
        let id = link.and_then(|link| link.0.ball()).filter(|id| id.tag() == ball.0.tag);
        let Some((id, now)) = id.and_then(|id| Some((id, world.ball(id).ok()?))) else {
            wishes.push((Wish::AddBall(ball.0, squeeze.map(|it| it.0)), entity, ball.is_changed()));
            continue;
        };
        kept.push((Body::from(id), entity));
        let mut wanted = ball.0;
        wanted.asleep = now.asleep;
        wishes.extend((wanted != now).then_some((Wish::SetBall(id, wanted), entity, true)));
    }
    for (entity, solid, link) in &mut solids {
        let id = link.and_then(|link| link.0.solid()).filter(|id| world.contains(*id));
        // One that is not marked cannot differ, and reading a solid is not cheap.
        let now = id.filter(|_| solid.is_changed()).and_then(|id| world.solid(id).ok());
        let Some(id) = id.filter(|_| now.as_ref().is_none_or(|now| is_same_body(now, &solid)))
        else {
            wishes.push((Wish::AddSolid(solid.0.clone()), entity, solid.is_changed()));
            continue;
        };
        kept.push((id.into(), entity));
        if now.is_some_and(|now| now != solid.0) {
            wishes.push((Wish::SetSolid(id, solid.0.clone()), entity, true));
        }
    }
    physics.keep_only(kept);

    wishes.sort_by(|a, b| a.0.order(&b.0));
    let outcomes = physics.grant_all(wishes.iter().map(|(wish, ..)| wish));
    for ((wish, entity, is_fresh), outcome) in wishes.into_iter().zip(outcomes) {
        let body = wish.body().or(outcome.ok());
        match body {
            Some(body) if physics.entities.insert(body, entity).is_some() => {}
            Some(body) => _ = commands.entity(entity).insert(BodyLink(body)),
            None => _ = commands.entity(entity).remove::<BodyLink>(),
        }
        if let Some(now) = body.and_then(|body| physics.solid(body.solid()?).ok())
            && let Ok((_, mut solid, _)) = solids.get_mut(entity)
        {
            solid.set_if_neq(SolidBody(now));
        }
        if let Err(error) = outcome {
            refusals.write(Refused { entity, error });
            if is_fresh {
                log::warn!("Carom refused the body of {entity}: {error}");
            }
        }
    }
}

pub fn write_components(
    physics: Res<Physics>,
    mut balls: Query<(&mut BallBody, &BodyLink)>,
    mut solids: Query<(&mut SolidBody, &BodyLink)>,
) {
    for (mut ball, link) in &mut balls {
        if let Some(now) = link.0.ball().and_then(|id| physics.ball(id).ok()) {
            ball.set_if_neq(BallBody(now));
        }
    }
    for (mut solid, link) in solids.iter_mut().filter(|(solid, _)| moves(solid)) {
        if let Some(now) = link.0.solid().and_then(|id| physics.solid(id).ok()) {
            solid.set_if_neq(SolidBody(now));
        }
    }
}

pub fn moves(solid: &Solid) -> bool {
    solid.velocity.is_some() || solid.pivot.is_some()
}

fn is_same_body(a: &Solid, b: &Solid) -> bool {
    a.tag == b.tag && moves(a) == moves(b)
}

impl Physics {
    /// Removes every body but these, and notes whose each is, which a rollback may have changed.
    fn keep_only(&mut self, kept: Vec<(Body, Entity)>) {
        if kept.len() < self.entities.len() {
            let claimed: HashSet<_> = kept.iter().map(|(body, _)| *body).collect();
            let mut gone: Vec<_> = mem::take(&mut self.entities).into_keys().collect();
            gone.retain(|body| !claimed.contains(body));
            gone.sort_unstable();
            gone.into_iter().for_each(|body| _ = self.world.remove(body));
        }
        self.entities.extend(kept);
    }

    /// One body may be moving into a place that another is about to leave, so those that overlap
    /// are tried again for as long as that helps.
    fn grant_all<'a>(
        &mut self,
        wishes: impl Iterator<Item = &'a Wish> + Clone,
    ) -> Vec<Result<Body, Error>> {
        let mut outcomes: Vec<_> = wishes.clone().map(|wish| self.grant(wish)).collect();
        let mut has_helped = true;
        while mem::take(&mut has_helped) {
            for (wish, outcome) in wishes.clone().zip(&mut outcomes) {
                if let Err(Error::Overlap(_)) = outcome {
                    *outcome = self.grant(wish);
                    has_helped |= outcome.is_ok();
                }
            }
        }
        outcomes
    }

    fn grant(&mut self, wish: &Wish) -> Result<Body, Error> {
        let world = &mut self.world;
        match *wish {
            Wish::SetSolid(id, ref solid) => set_solid(world, id, solid).map(|()| id.into()),
            Wish::SetBall(id, ball) => set_ball(world, id, ball).map(|()| id.into()),
            Wish::AddSolid(ref solid) => world.add_solid(solid.clone()).map(Body::from),
            Wish::AddBall(ball, None) => world.add_ball(ball).map(Body::from),
            Wish::AddBall(ball, Some(by)) => world.squeeze_in(ball, by).map(Body::from),
        }
    }
}

/// Steering is cheaper than placing anew.
fn set_ball(world: &mut World, id: BallId, ball: Ball) -> Result<(), Error> {
    match world.ball(id)?.velocity(ball.velocity) == ball {
        true => world.set_velocity(id, ball.velocity),
        false => world.set_ball(id, ball),
    }
}

fn set_solid(world: &mut World, id: SolidId, solid: &Solid) -> Result<(), Error> {
    let now = world.solid(id)?;
    if let Some(velocity) = solid.velocity
        && now.clone().moving(velocity) == *solid
    {
        return world.set_velocity(id, velocity);
    }
    if let Some((pivot, wanted)) = now.pivot.zip(solid.pivot)
        && now.pivot(pivot.turn(wanted.turn)) == *solid
    {
        return world.set_turn(id, wanted.turn);
    }
    world.set_solid(id, solid.clone())
}

impl Wish {
    fn body(&self) -> Option<Body> {
        match *self {
            Self::SetSolid(id, _) => Some(id.into()),
            Self::SetBall(id, _) => Some(id.into()),
            Self::AddSolid(_) | Self::AddBall(..) => None,
        }
    }

    /// It goes by values alone, so that handles, and which of two overlapping bodies is refused, do too.
    fn order(&self, other: &Self) -> Ordering {
        let key = |wish: &Self| match wish {
            Self::SetSolid(..) => (0, wish.body(), None),
            Self::SetBall(..) => (1, wish.body(), None),
            Self::AddSolid(solid) => (2, None, Some(solid.place().at).map(|at| (at.x, at.y))),
            // One that makes its own room must not take that of one that cannot.
            Self::AddBall(ball, by) => {
                (3 + u8::from(by.is_some()), None, Some((ball.at.x, ball.at.y)))
            }
        };
        // Ties are rare, and numbers print exactly.
        key(self).cmp(&key(other)).then_with(|| format!("{self:?}").cmp(&format!("{other:?}")))
    }
}
