//! Pong under GGRS's sync test, which rolls back and replays every frame and compares checksums.
//! A game that passes it is ready for rollback netcode.

use std::error::Error;

use carom_physics::{Ball, BallId, Event, Scalar, Shape, Solid, SolidId, Vec2, World, num, vec2};
use ggrs::{Config, GgrsRequest, PredictRepeatLast, SessionBuilder};

const FRAMES: u32 = 10_000;
const ROLLBACK: usize = 7;

/// The whole game. Saving it is a clone, and the handles stay good.
#[derive(Clone)]
struct Pong {
    world: World,
    ball: BallId,
    paddles: [SolidId; 2],
    score: [u32; 2],
}

impl Config for Pong {
    /// Up, down or neither.
    type Input = i8;
    type InputPredictor = PredictRepeatLast;
    type State = Self;
    type Address = ();
}

impl Pong {
    fn new() -> Result<Self, carom_physics::Error> {
        let mut world = World::new();
        for y in [-30, 30] {
            world.add_solid(Solid::wall(Vec2::new(-60, y), Vec2::new(60, y)))?;
        }
        let mut add_side = |x: i32, scorer| {
            let goal = x + 8 * x.signum();
            world.add_solid(
                Solid::wall(Vec2::new(goal, -30), Vec2::new(goal, 30)).sensor().tag(scorer),
            )?;
            world.add_solid(
                Solid::rectangle(Vec2::new(x - 1, -5), Vec2::new(x + 1, 5)).moving(Vec2::ZERO),
            )
        };
        let paddles = [add_side(-50, 1)?, add_side(50, 0)?];
        let ball = world.add_ball(serve(0))?;
        Ok(Self { world, ball, paddles, score: [0; 2] })
    }

    fn advance(&mut self, inputs: [i8; 2]) -> Result<(), carom_physics::Error> {
        for (paddle, input) in self.paddles.into_iter().zip(inputs) {
            let (y, speed) = (self.paddle_y(paddle), num!(0.75) * i32::from(input));
            self.world
                .set_velocity(paddle, Vec2::new(0, (y + speed).clamp(num!(-25), num!(25)) - y))?;
        }
        self.world.step_with(|world, event| {
            if let Event::Enter { ball, sensor, .. } = *event {
                self.score[sensor.tag() as usize] += 1;
                world.set_ball(ball, serve(world.tick())).expect("the centre is clear");
            }
        });
        Ok(())
    }

    fn paddle_y(&self, paddle: SolidId) -> Scalar {
        match self.world.solid(paddle).map(|paddle| paddle.shape) {
            Ok(Shape::Rectangle { min, max }) => (min.y + max.y) / 2,
            _ => unreachable!("a paddle is a rectangle"),
        }
    }

    /// Stands in for a player, who follows the ball only while it is near.
    fn input(&self, player: usize) -> Result<i8, carom_physics::Error> {
        let at = self.world.ball(self.ball)?.at;
        let near = at.x * [-1, 1][player] > num!(20);
        Ok(i8::from(near) * (at.y - self.paddle_y(self.paddles[player])).signum().round() as i8)
    }
}

fn serve(tick: u64) -> Ball {
    let angle = Scalar::ratio(tick as i64 % 13 - 6, 8) + Scalar::PI * (tick % 2) as i32;
    Ball::new(vec2!(0, 0), 1).velocity(Vec2::from_angle(angle) * num!(1.5)).speed_limit(3)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut session =
        SessionBuilder::<Pong>::new().with_check_distance(ROLLBACK).start_synctest_session()?;
    let mut pong = Pong::new()?;
    for _ in 0..FRAMES {
        for player in 0..2 {
            session.add_local_input(player, pong.input(player)?)?;
        }
        // This fails if any replayed frame has a different checksum.
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(pong.clone()), Some(pong.world.state_hash().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    pong = cell.load().ok_or("no saved state")?
                }
                GgrsRequest::AdvanceFrame { inputs } => pong.advance([inputs[0].0, inputs[1].0])?,
            }
        }
    }
    let [left, right] = pong.score;
    println!(
        "{FRAMES} frames, each replayed {ROLLBACK} times, with no desync. Score {left}:{right}."
    );
    Ok(())
}

#[test]
fn pong_passes_the_sync_test() {
    main().unwrap();
}
