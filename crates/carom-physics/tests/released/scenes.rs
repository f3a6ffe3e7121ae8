//! Three families of scenes, each a function of its seed alone.

use carom_physics::{Ball, Layers, Scalar, Settings, Shape, Solid, Vec2, num, vec2};

use crate::dice::Dice;

/// What to put in a world. Some of it will not fit, and that is pinned too.
pub struct Scene {
    pub settings: Settings,
    pub solids: Vec<Solid>,
    pub balls: Vec<Ball>,
    pub style: Style,
    /// One event or tick in this many is answered with an edit, if any is.
    pub edit_odds: Option<u64>,
    /// The scene stops early once it has had this many events.
    pub most_events: u32,
    pub dice: Dice,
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
}

impl Style {
    fn any(dice: &mut Dice) -> Self {
        let tiny = Scalar::from_bits(1 << dice.below(24));
        let unit =
            dice.pick(&[tiny, num!(0.001), num!(0.1), num!(1), num!(1), num!(1), num!(4_000)]);
        let edge = num!(32_000) - unit * 8;
        let centre =
            dice.pick(&[Vec2::ZERO, Vec2::ZERO, Vec2::new(edge, -edge), Vec2::new(0, edge)]);
        let pace = dice.pick(&[num!(0.01), num!(0.05), num!(0.25), num!(1), num!(8), num!(1e6)]);
        let pace = (unit * pace).clamp(num!(1e-8), num!(700));
        Self { unit, centre, pace, whole: dice.one_in(2), lossy: dice.one_in(2) }
    }

    fn plain(pace: Scalar, whole: bool, lossy: bool) -> Self {
        Self { unit: num!(1), centre: Vec2::ZERO, pace, whole, lossy }
    }

    fn number(&self, dice: &mut Dice, low: i32, high: i32) -> Scalar {
        match self.whole {
            true => dice.between(low, high).into(),
            false => Scalar::from_bits(dice.below(((high - low) as u64) << 46).into()) + low,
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

    pub fn velocity(&self, dice: &mut Dice) -> Vec2 {
        self.vector(dice, 4) * self.pace * dice.pick(&[0, 1, 1, 1, 1])
    }

    fn loss(&self, dice: &mut Dice, none: Scalar) -> Scalar {
        if self.lossy { dice.pick(&[none, none, num!(0), num!(0.5), num!(0.99)]) } else { none }
    }

    fn layers(dice: &mut Dice) -> Layers {
        let some = Layers { member: dice.below(4) as u32, mask: dice.below(4) as u32 };
        if dice.one_in(8) { some } else { Layers::ALL }
    }

    pub fn ball(&self, dice: &mut Dice) -> Ball {
        let limits = [num!(4_000), num!(4_000), num!(4_000), self.pace * 2, self.pace / 4];
        Ball::new(self.point(dice), self.radius(dice))
            .velocity(self.velocity(dice))
            .mass(dice.pick(&[num!(1), num!(1), num!(1), num!(3), num!(1e-9), num!(1e12)]))
            .bounce(self.loss(dice, num!(1)))
            .friction(self.loss(dice, num!(0)))
            .drag(self.loss(dice, num!(0)) / 8)
            .speed_limit(dice.pick(&limits))
            .layers(Self::layers(dice))
    }

    pub fn shape(&self, dice: &mut Dice) -> Shape {
        let (at, other) = (self.point(dice), self.point(dice));
        let near = |dice: &mut Dice| at + self.vector(dice, 3) * self.unit;
        match dice.below(4) {
            0 => Shape::Wall { from: at, to: other },
            1 => Shape::Peg { at, radius: self.radius(dice) },
            2 => Shape::Polygon((0..3 + dice.below(2)).map(|_| near(dice)).collect()),
            _ => {
                let size = Vec2::new(self.number(dice, 1, 5), self.number(dice, 1, 5));
                Shape::Rectangle { min: at, max: at + size * self.unit }
            }
        }
    }

    pub fn solid(&self, dice: &mut Dice) -> Solid {
        let solid = Solid::new(self.shape(dice)).layers(Self::layers(dice));
        let solid = solid.bounce(self.loss(dice, num!(1))).friction(self.loss(dice, num!(0)));
        let solid = if dice.one_in(3) { solid.moving(self.velocity(dice)) } else { solid };
        match dice.below(6) {
            0 => solid.sensor(),
            1 | 2 if matches!(solid.shape, Shape::Wall { .. }) => solid.one_way(),
            _ => solid,
        }
    }

    /// A closed ring of walls.
    fn room(&self, corners: &[(i32, i32)]) -> Vec<Solid> {
        let corners = corners.iter().map(|&(x, y)| self.centre + Vec2::new(x, y) * self.unit);
        corners.clone().zip(corners.cycle().skip(1)).map(|(a, b)| Solid::wall(a, b)).collect()
    }
}

const SQUARE: &[(i32, i32)] = &[(-8, -8), (8, -8), (8, 8), (-8, 8)];
const CORRIDOR: &[(i32, i32)] = &[(-8, -1), (8, -1), (8, 1), (-8, 1)];
const DIAMOND: &[(i32, i32)] = &[(0, -8), (8, 0), (0, 8), (-8, 0)];
const NEEDLE: &[(i32, i32)] = &[(-2, 8), (0, -8), (2, 8)];
const TUBE: &[(i32, i32)] = &[(-1, -8), (1, -8), (1, 8), (-1, 8)];
const JAR: &[(i32, i32)] = &[(-4, -8), (4, -8), (4, 8), (-4, 8)];
const VALLEY: &[(i32, i32)] = &[(-8, 8), (-8, -3), (1, -8), (8, -5), (8, 8)];

impl Scene {
    /// Any size, place, pace and material, up to the limits and a little past them.
    pub fn awkward(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let style = Style::any(&mut dice);
        let (down, askew) = (Vec2::new(0, -style.pace / 4), style.velocity(&mut dice) / 4);
        let limit = if dice.one_in(100) { 500 } else { dice.pick(&[1, 4, 12, 24]) };
        let settings = Settings::default()
            .gravity(dice.pick(&[Vec2::ZERO, Vec2::ZERO, down, askew]))
            .balls_collide(!dice.one_in(5))
            .hit_limit(limit);
        let mut solids = style.room(dice.pick(&[SQUARE, SQUARE, CORRIDOR, DIAMOND, NEEDLE, &[]]));
        let crowd = if dice.one_in(50) { 30 } else { 5 };
        solids.extend((0..dice.below(crowd)).map(|_| style.solid(&mut dice)));
        let balls = (0..2 + dice.below(crowd)).map(|_| style.ball(&mut dice)).collect();
        let edit_odds = dice.pick(&[None, Some(4), Some(32)]);
        Self { settings, solids, balls, style, edit_odds, most_events: 1_500, dice }
    }

    /// Balls that lose speed and heap up under gravity, some on a lift or under a press.
    pub fn pile(seed: u64) -> Self {
        let mut dice = Dice::new(seed | 1 << 32);
        let style = Style::plain(num!(0.05), dice.one_in(2), true);
        let settings = Settings::default().gravity(dice.pick(&[
            vec2!(0, -0.01),
            vec2!(0, -0.01),
            vec2!(0.003, -0.05),
        ]));
        let settings = settings.hit_limit(dice.pick(&[settings.hit_limit, 300, 40]));
        let mut solids = style.room(dice.pick(&[JAR, JAR, TUBE, CORRIDOR, VALLEY, NEEDLE]));
        solids.extend(match dice.below(6) {
            0 => Some(Solid::rectangle(vec2!(-9, -9), vec2!(9, -8)).moving(vec2!(0, 0.04))),
            1 => Some(Solid::rectangle(vec2!(-9, 8), vec2!(9, 9)).moving(vec2!(0, -0.1))),
            2 => Some(Solid::peg(vec2!(-10, -6), 1).moving(vec2!(0.08, 0))),
            _ => None,
        });
        let bounce = dice.pick(&[num!(0), num!(0.1), num!(0.5), num!(0.9)]);
        let friction = dice.pick(&[num!(0), num!(0), num!(0.3), num!(1)]);
        let ball = |dice: &mut Dice| {
            let at = Vec2::new(style.number(dice, -3, 3), style.number(dice, -7, 7));
            let at = if dice.one_in(3) { Vec2::new(0, at.y) } else { at };
            let ball = Ball::new(at, dice.pick(&[num!(1), num!(1), num!(0.5)]));
            let ball = ball.velocity(style.velocity(dice) * dice.pick(&[0, 1]));
            ball.bounce(bounce).friction(friction).mass(dice.pick(&[1, 1, 1, 1, 4, 1_000]))
        };
        let balls = (0..dice.between(4, 30)).map(|_| ball(&mut dice)).collect();
        let edit_odds = dice.pick(&[None, None, Some(200)]);
        Self { settings, solids, balls, style, edit_odds, most_events: 12_000, dice }
    }

    /// Equal balls and bricks on whole numbers, so that much happens at one instant.
    pub fn lattice(seed: u64) -> Self {
        let mut dice = Dice::new(seed | 2 << 32);
        let style = Style::plain(dice.pick(&[num!(0.125), num!(0.5)]), true, dice.one_in(4));
        let settings = Settings::default().balls_collide(!dice.one_in(6)).hit_limit(200);
        let cell = |dice: &mut Dice| Vec2::new(dice.between(-3, 3), dice.between(-3, 3)) * 2;
        let brick = |dice: &mut Dice| {
            let at = cell(dice);
            let (min, max) = (at - vec2!(1, 1), at + vec2!(1, 1));
            match dice.below(6) {
                0 => Solid::peg(at, 1),
                1 => Solid::wall(min, Vec2::new(max.x, min.y)).one_way(),
                2 => Solid::rectangle(min, max).sensor(),
                _ => Solid::rectangle(min, max).bounce(style.loss(dice, num!(1))),
            }
        };
        let mut solids = style.room(dice.pick(&[SQUARE, SQUARE, DIAMOND, CORRIDOR]));
        solids.extend((0..dice.below(16)).map(|_| brick(&mut dice)));
        let radius = dice.pick(&[num!(1), num!(1), num!(0.5), num!(0)]);
        let ball = |dice: &mut Dice| {
            let ball = Ball::new(cell(dice), radius).velocity(style.vector(dice, 1) * style.pace);
            ball.bounce(style.loss(dice, num!(1)))
        };
        let balls = (0..dice.between(2, 14)).map(|_| ball(&mut dice)).collect();
        let edit_odds = dice.pick(&[None, Some(16)]);
        Self { settings, solids, balls, style, edit_odds, most_events: 1_500, dice }
    }
}
