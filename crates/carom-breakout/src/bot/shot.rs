//! Chooses a shot, by tracing where each would go if the field stood still.

use carom_physics::{Scalar, Vec2};

use crate::{
    BALL_RADIUS, Bonus, Brick, BrickView, FIELD_WIDTH, Game, Hits, Nature, PADDLE_TOP,
    TICKS_PER_SECOND,
    game::{CHARGE, Part, Ride, aim, layer, steepened},
    random::Random,
};

/// Longer than any straight path across the field.
const REACH: i32 = 760;
/// A curved path is traced in steps of this many pixels, and in at most this many steps.
const STEP: i32 = 24;
const MAX_STEPS: usize = 64;

/// How hard to look.
struct Search {
    /// Pixels between the paddle positions tried.
    stride: i32,
    bounces: usize,
}

/// Where the paddle's centre should be for a ball that lands at `x`.
pub(super) fn choose(game: &Game, x: Scalar, casual: bool, random: &mut Random) -> i32 {
    let (width, half) = (game.paddle().width, game.paddle().width / 2);
    let search = match (game.lull() / TICKS_PER_SECOND, casual) {
        (6.., _) => Search { stride: width / 72 + 1, bounces: 14 },
        (_, false) => Search { stride: width / 16 + 1, bounces: 6 },
        (_, true) => Search { stride: width / 2, bounces: 1 },
    };
    let landing = x.round() as i32;
    let [first, last] =
        [landing - half + 1, landing + half - 1].map(|spot| spot.clamp(half, FIELD_WIDTH - half));
    let first = (first + random.below(search.stride as u32) as i32).min(last);
    let from = Vec2::new(x, PADDLE_TOP - BALL_RADIUS);
    (first..=last)
        .step_by(search.stride as usize)
        .max_by_key(|&spot| {
            // Chance breaks ties, and keeps it from trying one failing shot for ever.
            let worth = worth(game, from, aim(x - spot, width), search.bounces);
            (worth + 1) * (100 + random.below(30) as i32)
        })
        .unwrap_or(landing)
}

/// What a shot would break, for the distance that it would take.
fn worth(game: &Game, mut at: Vec2, mut direction: Vec2, bounces: usize) -> i32 {
    let (mut value, mut distance, mut struck) = (0, 0, Vec::new());
    let (mut bounced, mut charge, mut is_riding) = (0, 0, false);
    for _ in 0..MAX_STEPS {
        let calm = game.calm_for(at).map_or(REACH, |calm| (calm.round() as i32).max(STEP));
        let reach = if is_riding { calm.min(2 * STEP) } else { calm };
        let end = at + direction * reach;
        let cast = game.world().sweep_disc(at, end, BALL_RADIUS, layer::BRICKS | layer::WALLS);
        let Ok(cast) = cast else { break };
        let Some(cast) = cast else {
            direction = game.bent(end, direction, STEP.into()).normalized();
            (at, distance, is_riding) = (end, distance + reach, false);
            continue;
        };
        distance += (cast.fraction() * reach).round() as i32;

        at = cast.point();
        if at.y > Scalar::from(PADDLE_TOP) {
            break;
        }
        let normal = cast.normal();
        let mut mirrored = direction - normal * (direction.dot(normal) * 2);
        if let Some(Part::Brick(slot)) = Part::of(cast.body())
            && let Some(brick) = game.brick(slot as u32)
        {
            if !struck.contains(&slot) {
                value += brick_value(game, brick) * (1 + charge);
                struck.push(slot);
            }
            if let Some(ride) = Ride::of(&brick, at, normal, mirrored) {
                (direction, is_riding) = (ride.direction, true);
                continue;
            }
            charge = 0;
            if brick.piece.brick == Brick::Kicker {
                // The ball's usual speed is close to the kick's.
                (mirrored, charge) = ((mirrored + normal).normalized(), i32::from(CHARGE) - 1);
            }
        }
        bounced += 1;
        if bounced == bounces {
            break;
        }
        is_riding = false;
        direction = Some(steepened(mirrored))
            .filter(|steep| steep.dot(normal) > Scalar::ZERO)
            .unwrap_or(mirrored);
    }
    value * 1000 / (distance + 400)
}

fn brick_value(game: &Game, brick: BrickView) -> i32 {
    let value = match brick.piece.brick {
        Brick::Stone | Brick::Chaos if game.is_active(Bonus::EnergyBall) => 150,
        // A wild bounce may find a way that no aimed shot does.
        Brick::Chaos => 2,
        Brick::Core => return 350,
        // A boulder that is nudged may fall.
        _ if brick.piece.loose && !brick.piece.brick.is_needed() => 10,
        kind if !kind.is_needed() => return 0,
        Brick::Bomb => 300,
        Brick::Healing(Hits::One) => 400,
        Brick::Healing(Hits::Two) => 220,
        Brick::Healing(Hits::Three) => 60,
        _ => 100,
    };
    // It will have moved by the time that the ball comes.
    let value = if brick.piece.is_driven() { value / 2 } else { value };
    if brick.piece.bonus.is_some_and(|bonus| bonus.nature() == Nature::Good) {
        value + 40
    } else {
        value
    }
}
