//! A player made of code. It only gives inputs, so it can be tuned without touching any ghost.

mod shot;

use carom_physics::Scalar;

use crate::{
    BALL_RADIUS, BallView, Bonus, Difficulty, FIELD_WIDTH, Game, Ghost, ITEM_HEIGHT, ITEM_WIDTH,
    Input, Level, Nature, PADDLE_HEIGHT, PADDLE_TOP, Recorder, Start, TICKS_PER_SECOND,
    random::Random,
};

/// The fastest that its hand moves, in pixels a tick.
const TOP_SPEED: i32 = 20;
/// With time to spare, it closes a gap in about this many ticks.
const EASE_TICKS: i32 = 14;
/// It chooses its shot when the ball is this many ticks away.
const PLAN_TICKS: i32 = 30;
/// After this long it hurries the ball whenever that is safe.
const PATIENCE: u32 = 150 * TICKS_PER_SECOND;
/// The longest that it plays for [`Ghost::by_bot`].
const GHOST_TICKS: u32 = 1200 * TICKS_PER_SECOND;

/// Plays through the same [`Input`] as a person, and knows nothing of chance to come.
///
/// It aims by tracing the shots that the paddle could make. The same seed plays the same game in
/// one release of this crate, but later releases may play better.
#[derive(Clone, Debug)]
pub struct Bot {
    random: Random,
    casual: bool,
    hand: i32,
    /// Where it has chosen to serve from.
    serve: Option<i32>,
    /// Where a ball is landing, and where the paddle should be to play it.
    plan: Option<(i32, i32)>,
}

/// When and where a ball will reach the paddle, if only the side walls are in its way.
#[derive(Clone, Copy)]
struct Landing {
    ticks: i32,
    x: Scalar,
}

impl Bot {
    /// A bot. Different seeds play differently.
    pub fn new(seed: u64) -> Self {
        Self { random: Random(seed), casual: false, hand: FIELD_WIDTH / 2, serve: None, plan: None }
    }

    /// A bot that a person can beat: it takes no care over its aim until a brick is hard to reach.
    pub fn casual(seed: u64) -> Self {
        Self { casual: true, ..Self::new(seed) }
    }

    /// Plays a level until it ends, or for `max_ticks`.
    pub fn play(&mut self, level: &Level, start: Start, max_ticks: u32) -> Ghost {
        let mut recorder = Recorder::new(level, start);
        while recorder.game().outcome().is_none() && recorder.game().tick() < max_ticks {
            recorder.step(self.input(recorder.game()));
        }
        recorder.ghost("Bot")
    }

    /// Its input for the game's next tick.
    pub fn input(&mut self, game: &Game) -> Input {
        if game.is_serving() {
            let spot = *self.serve.get_or_insert_with(|| FIELD_WIDTH / 2 + self.random.within(180));
            self.reach_for(game, spot, EASE_TICKS);
            return Input::at(self.hand).firing(self.hand == spot);
        }
        self.serve = None;
        let landing = game.balls().filter_map(landing).min_by_key(|landing| landing.ticks);
        let (spot, ticks) = match landing {
            Some(landing) if landing.ticks <= PLAN_TICKS => {
                (self.stance(game, landing), landing.ticks)
            }
            _ => (self.roam(game, landing), EASE_TICKS),
        };
        self.reach_for(game, spot, ticks);
        let fire = game.is_active(Bonus::Gun) || game.balls().any(|ball| ball.stuck);
        Input::at(self.hand).firing(fire).with_turbo(hurries(game))
    }

    fn reach_for(&mut self, game: &Game, spot: i32, ticks: i32) {
        let gap = spot - self.hand;
        let step = gap / (ticks / 3).clamp(1, EASE_TICKS) + gap.signum();
        self.hand += step.clamp(-TOP_SPEED, TOP_SPEED).clamp(-gap.abs(), gap.abs());
        if game.is_active(Bonus::Phantom) && game.tick().is_multiple_of(16) {
            let half = game.paddle().width / 2;
            self.hand = self.hand.clamp(half, FIELD_WIDTH - half)
                + if self.hand < FIELD_WIDTH / 2 { 1 } else { -1 };
        }
    }

    /// Where to stand for a ball that is about to land.
    fn stance(&mut self, game: &Game, landing: Landing) -> i32 {
        let x = landing.x.round() as i32;
        let kept = self.plan.filter(|(planned, _)| (planned - x).abs() <= 1);
        self.plan
            .insert(kept.unwrap_or_else(|| {
                (x, shot::choose(game, landing.x, self.casual, &mut self.random))
            }))
            .1
    }

    /// Where to be while no ball is near: under a good item, or else ready and clear of bad ones.
    fn roam(&mut self, game: &Game, landing: Option<Landing>) -> i32 {
        self.plan = None;
        let shadow = || game.balls().map(|ball| ball.at).max_by_key(|at| at.y).map(|at| at.x);
        let ready = landing
            .map(|landing| landing.x)
            .or_else(shadow)
            .map_or(self.hand, |x| x.round() as i32);
        let near = || {
            game.items().filter(|item| {
                (PADDLE_TOP - 2 * ITEM_HEIGHT..PADDLE_TOP + PADDLE_HEIGHT + ITEM_HEIGHT / 2)
                    .contains(&(item.at.y.round() as i32))
            })
        };
        let wanted = near().find(|item| item.bonus.nature() == Nature::Good);
        let spot = wanted.map_or(ready, |item| item.at.x.round() as i32);
        let berth = (game.paddle().width + ITEM_WIDTH) / 2 + 2;
        near().filter(|item| item.bonus.nature() == Nature::Bad).fold(spot, |spot, item| {
            let x = item.at.x.round() as i32;
            if self.hand < x { spot.min(x - berth) } else { spot.max(x + berth) }
        })
    }
}

fn landing(ball: BallView) -> Option<Landing> {
    let drop = Scalar::from(PADDLE_TOP - BALL_RADIUS) - ball.at.y;
    // A ball that hardly falls would land too far off for the arithmetic, and for planning.
    if ball.stuck || ball.velocity.y * 64 < Scalar::ONE || drop < Scalar::from(-PADDLE_HEIGHT) {
        return None;
    }
    let ticks = drop.max(Scalar::ZERO) / ball.velocity.y;
    let span = Scalar::from(FIELD_WIDTH - 2 * BALL_RADIUS).to_bits();
    let unfolded =
        (ball.at.x + ball.velocity.x * ticks - BALL_RADIUS).to_bits().rem_euclid(2 * span);
    let x = Scalar::from_bits(unfolded.min(2 * span - unfolded)) + BALL_RADIUS;
    Some(Landing { ticks: ticks.floor() as i32, x })
}

fn hurries(game: &Game) -> bool {
    let is_far = |ball: BallView| {
        ball.velocity.y < Scalar::ZERO || ball.at.y < Scalar::from(PADDLE_TOP - 140)
    };
    game.tick() > PATIENCE && game.balls().all(is_far)
}

impl Ghost {
    /// The [casual](Bot::casual) bot's ranked run at a level, to race on a first try.
    /// It takes a few milliseconds to make.
    pub fn by_bot(level: &Level, difficulty: Difficulty) -> Self {
        Bot::casual(0).play(level, Start::ranked(level, difficulty), GHOST_TICKS)
    }
}
