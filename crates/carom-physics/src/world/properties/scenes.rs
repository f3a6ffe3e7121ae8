//! Random scenes that go looking for trouble.

use crate::{
    Ball, Body, Cloth, Event, Layers, Pivot, Rules, Scalar, Settings, Shape, Solid, Vec2, World,
    bodies::Digest, num,
};

pub struct Dice(Digest);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Digest::new().word(seed))
    }

    pub fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.word(1);
        self.0.finish() % count
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at as u64 + 1) as usize));
    }
}

/// The size, place and pace of a scene.
#[derive(Clone, Copy)]
pub struct Style {
    unit: Scalar,
    centre: Vec2,
    pace: Scalar,
    /// Whole numbers of units make touching starts, seams and ties.
    whole: bool,
    lossy: bool,
    /// Whether it uses what rules 2 added.
    novel: bool,
}

#[derive(Clone, Debug)]
pub enum Part {
    Ball(Ball),
    Solid(Solid),
}

pub struct Scene {
    pub settings: Settings,
    pub parts: Vec<Part>,
    pub style: Style,
    /// Whether a game changes things as it runs.
    pub meddled: bool,
    pub ticks: usize,
}

impl Style {
    fn new(dice: &mut Dice, novel: bool) -> Self {
        let tiny = Scalar::from_bits(1 << dice.below(24));
        let unit =
            dice.pick(&[tiny, num!(0.001), num!(0.1), num!(1), num!(1), num!(1), num!(4_000)]);
        let edge = num!(32_000) - unit * 8;
        let centre =
            dice.pick(&[Vec2::ZERO, Vec2::ZERO, Vec2::new(edge, -edge), Vec2::new(0, edge)]);
        let pace =
            unit * dice.pick(&[num!(0.01), num!(0.25), num!(1), num!(1), num!(8), num!(1e6)]);
        let pace = pace.clamp(num!(1e-8), num!(700));
        Self { unit, centre, pace, whole: dice.one_in(2), lossy: dice.one_in(2), novel }
    }

    fn number(&self, dice: &mut Dice, low: i32, high: i32) -> Scalar {
        let span = (high - low) as u64;
        match self.whole {
            true => Scalar::from(low + dice.below(span + 1) as i32),
            false => Scalar::from_bits(dice.below(span << 46).into()) + low,
        }
    }

    fn vector(&self, dice: &mut Dice, reach: i32) -> Vec2 {
        Vec2::new(self.number(dice, -reach, reach), self.number(dice, -reach, reach))
    }

    pub fn point(&self, dice: &mut Dice) -> Vec2 {
        self.centre + self.vector(dice, 8) * self.unit
    }

    pub fn radius(&self, dice: &mut Dice) -> Scalar {
        self.number(dice, 0, 3) * self.unit * dice.pick(&[0, 1, 1, 1])
    }

    fn velocity(&self, dice: &mut Dice) -> Vec2 {
        self.vector(dice, 4) * self.pace * dice.pick(&[0, 1, 1, 1, 1])
    }

    fn loss(&self, dice: &mut Dice, none: Scalar) -> Scalar {
        if self.lossy { dice.pick(&[none, none, num!(0), num!(0.5), num!(0.99)]) } else { none }
    }

    fn layers(dice: &mut Dice) -> Layers {
        let some = Layers { member: dice.below(4) as u32, mask: dice.below(4) as u32 };
        if dice.one_in(8) { some } else { Layers::ALL }
    }

    /// Something that only rules 2 has, now and then.
    fn sometimes<T: Default>(
        &self,
        dice: &mut Dice,
        count: u64,
        make: impl Fn(&mut Dice) -> T,
    ) -> T {
        if self.novel && dice.one_in(count) { make(dice) } else { T::default() }
    }

    fn turn(&self, dice: &mut Dice) -> Scalar {
        self.number(dice, -4, 4) * dice.pick(&[num!(0), num!(0.1), num!(2), num!(45)])
    }

    fn ball(&self, dice: &mut Dice) -> Ball {
        let mut ball = self.plain_ball(dice);
        let rim = self.sometimes(dice, 3, |dice| self.velocity(dice).x);
        ball.spin = rim / ball.radius.max(Scalar::from_bits(1));
        ball.roll = self.sometimes(dice, 4, |dice| self.velocity(dice));
        ball.inertia += self.sometimes(dice, 4, |dice| dice.pick(&[num!(-0.39), num!(999)]));
        let by = (self.unit * dice.pick(&[num!(0.01), num!(1)])).max(Scalar::from_bits(1));
        if self.novel && dice.one_in(10) { ball.grow(self.radius(dice), by) } else { ball }
    }

    fn plain_ball(&self, dice: &mut Dice) -> Ball {
        Ball::new(self.point(dice), self.radius(dice))
            .velocity(self.velocity(dice))
            .mass(dice.pick(&[num!(1), num!(1), num!(1), num!(3), num!(1e-9), num!(1e12)]))
            .bounce(self.loss(dice, num!(1)))
            .friction(self.loss(dice, num!(0)))
            .drag(self.loss(dice, num!(0)) / 8)
            .speed_limit(dice.pick(&[
                num!(4_000),
                num!(4_000),
                num!(4_000),
                self.pace * 2,
                self.pace / 4,
            ]))
            .layers(Self::layers(dice))
    }

    pub fn shape(&self, dice: &mut Dice) -> Shape {
        let (at, other) = (self.point(dice), self.point(dice));
        let near = |dice: &mut Dice| at + self.vector(dice, 3) * self.unit;
        let angle = |dice: &mut Dice| self.number(dice, -8, 8) * 45;
        match dice.below(if self.novel { 9 } else { 4 }) {
            4 => Shape::Capsule { from: at, to: other, radius: self.radius(dice) / 2 },
            5 | 6 => {
                let radius = self.number(dice, 1, 6) * self.unit;
                Shape::Arc { at, radius, from: angle(dice), to: angle(dice) }
            }
            7 => Shape::Group((0..2).map(|_| self.shape(dice)).collect()),
            8 => Solid::flipper(at, near(dice), self.radius(dice) / 2, self.radius(dice) / 4).shape,
            0 => Shape::Wall { from: at, to: other },
            1 => Shape::Peg { at, radius: self.radius(dice) },
            2 => Shape::Polygon((0..3 + dice.below(2)).map(|_| near(dice)).collect()),
            _ => {
                let size = Vec2::new(self.number(dice, 1, 5), self.number(dice, 1, 5));
                Shape::Rectangle { min: at, max: at + size * self.unit }
            }
        }
    }

    fn solid(&self, dice: &mut Dice) -> Solid {
        let solid = Solid::new(self.shape(dice)).layers(Self::layers(dice));
        let solid = solid.bounce(self.loss(dice, num!(1)));
        let solid = if dice.one_in(3) { solid.moving(self.velocity(dice)) } else { solid };
        let mut solid = solid.kick(self.sometimes(dice, 12, |_| self.pace));
        if matches!(solid.shape, Shape::Wall { .. }) {
            solid.belt = self.sometimes(dice, 6, |dice| self.velocity(dice).x);
        }
        if self.novel && dice.one_in(5) {
            let pivot = Pivot::new(self.point(dice)).turn(self.turn(dice));
            solid = solid.pivot(if dice.one_in(2) { pivot } else { pivot.stops(num!(-0.3), 50) });
        }
        match dice.below(6) {
            3 if self.novel && dice.one_in(3) => solid.field(self.velocity(dice) / 8),
            0 => solid.sensor(),
            1 | 2 if matches!(solid.shape, Shape::Wall { .. }) => solid.one_way(),
            _ => solid,
        }
    }

    /// The corners of a square room, a diamond, a needle or nothing.
    fn room(&self, dice: &mut Dice) -> Vec<Vec2> {
        let rooms: [&[(i32, i32)]; 5] = [
            &[(-8, -8), (8, -8), (8, 8), (-8, 8)],
            &[(-8, -1), (8, -1), (8, 1), (-8, 1)],
            &[(0, -8), (8, 0), (0, 8), (-8, 0)],
            &[(-2, 8), (0, -8), (2, 8)],
            &[],
        ];
        dice.pick(&rooms).iter().map(|&(x, y)| self.centre + Vec2::new(x, y) * self.unit).collect()
    }
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut style = Style::new(dice, seed % 2 == 1);
        // Slow, lossy and crowded, for long enough to come to rest.
        let pile = style.novel && dice.one_in(8);
        if pile {
            (style.pace, style.lossy) = ((style.unit / 8).max(num!(1e-8)), true);
        }
        let gravity = dice.pick(&[
            Vec2::ZERO,
            Vec2::ZERO,
            Vec2::new(0, -style.pace / 4),
            style.velocity(&mut Dice::new(seed)) / 4,
        ]);
        let settings = Settings::default().gravity(gravity).balls_collide(!dice.one_in(5));
        let cloth = style.sometimes(dice, 6, |_| Some(Cloth::new(style.pace / 8, style.pace / 64)));
        let settings = match style.novel {
            true => settings.rules(Rules::Two).sleep(!dice.one_in(8)).cloth(cloth),
            false => settings,
        };
        let limit = if dice.one_in(200) { 500 } else { dice.pick(&[1, 4, 12, 24]) };

        let limit = if style.novel && dice.one_in(2) { 100 } else { limit };

        let room = style.room(dice);
        let walls = room.iter().zip(room.iter().cycle().skip(1));
        let mut parts: Vec<_> = walls.map(|(&a, &b)| Part::Solid(Solid::wall(a, b))).collect();
        if style.novel && dice.one_in(6) {
            let ring = Solid::ring(style.centre, style.unit * 8);
            let turning = ring.clone().pivot(Pivot::new(style.centre).turn(style.turn(dice)));
            parts = vec![Part::Solid(if dice.one_in(3) { turning } else { ring })];
        }
        let crowd = if dice.one_in(50) { 30 } else { 5 };
        let dead = |dice: &mut Dice| {
            let ball = style.plain_ball(dice).bounce(dice.pick(&[num!(0), num!(0.2)]));
            ball.radius(style.unit * dice.pick(&[num!(0.5), num!(1), num!(1)]))
        };
        parts.extend((0..if pile { 16 } else { 0 }).map(|_| Part::Ball(dead(dice))));
        parts.extend(
            (0..dice.below(if pile { 2 } else { crowd })).map(|_| Part::Solid(style.solid(dice))),
        );
        parts.extend((0..2 + dice.below(crowd)).map(|_| Part::Ball(style.ball(dice))));

        // Keep what fits, so that any order of adding succeeds.
        let settings = settings.hit_limit(limit);
        let mut world = World::with(settings).unwrap();
        let tagged = parts.into_iter().zip(0..).map(|(part, tag)| match part {
            Part::Ball(ball) => Part::Ball(ball.tag(tag)),
            Part::Solid(solid) => Part::Solid(solid.tag(tag)),
        });
        let parts = tagged.filter(|part| part.add_to(&mut world)).collect();
        Self { settings, parts, style, meddled: dice.one_in(2), ticks: if pile { 50 } else { 4 } }
    }

    pub fn build(&self) -> World {
        let mut world = World::with(self.settings).unwrap();
        self.parts.iter().for_each(|part| assert!(part.add_to(&mut world), "{part:?} did not fit"));
        world
    }

    /// Plays the part of a game, which may do anything at any time. What it does depends on the
    /// state alone. Returns whether it let a ball pass.
    pub fn meddle(&self, world: &mut World, event: Option<&Event>) -> bool {
        let (dice, style) = (&mut Dice::new(world.state_hash()), self.style);
        if !self.meddled || !dice.one_in(self.ticks as u64 / 2) {
            return false;
        }
        let balls = world.balls().map(|(id, _)| Body::from(id));
        let mut bodies: Vec<_> = balls.chain(world.solids().map(|(id, _)| id.into())).collect();
        bodies.sort_by_key(|body| body.tag());
        let body = match event {
            Some(Event::Hit(hit)) if dice.one_in(2) => dice.pick(&[hit.ball().into(), hit.other()]),
            _ if bodies.is_empty() => return false,
            _ => dice.pick(&bodies),
        };
        let passes = dice.one_in(4);
        if passes {
            world.let_pass();
        }
        let (tag, roomy) = (dice.below(u64::MAX), bodies.len() < self.parts.len() + 2);
        // A refusal is one more result that must agree.
        let _ = match (dice.below(7), body) {
            (0, _) if !roomy || dice.one_in(3) => world.remove(body),
            (1, _) => world.set_velocity(body, style.velocity(dice)),
            (2, _) if roomy => world.add_ball(style.ball(dice).tag(tag)).map(drop),
            (3, _) if roomy => world.add_solid(style.solid(dice).tag(tag)).map(drop),
            (4, Body::Ball(id)) => world.set_ball(id, style.ball(dice).tag(id.tag())),
            (5, Body::Solid(id)) => world.set_turn(id, style.turn(dice)),
            (5, Body::Ball(id)) if style.novel => world.wake(id),
            (6, _) if roomy && style.novel => {
                world.squeeze_in(style.ball(dice).tag(tag), style.pace.min(style.unit)).map(drop)
            }
            (4, Body::Solid(id)) => {
                world.set_solid(id, world.solid(id).unwrap().shape(style.shape(dice)))
            }
            _ => Ok(()),
        };
        passes
    }
}

impl Part {
    fn add_to(&self, world: &mut World) -> bool {
        match self {
            Self::Ball(ball) => world.add_ball(*ball).is_ok(),
            Self::Solid(solid) => world.add_solid(solid.clone()).is_ok(),
        }
    }
}
