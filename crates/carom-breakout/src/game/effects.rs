//! What each bonus does when it is caught.

use carom_physics::{Solid, Vec2, World};

use super::{Event, Part, State, bodies::LIVE, items::in_pixels};
use crate::{Bonus, FIELD_WIDTH, FLOOR_Y, Nature, TICKS_PER_SECOND};

const WIDTH_STEP: i32 = 18;
const EXTRA_TICKS: u32 = 7 * TICKS_PER_SECOND;
/// The bonuses of these rules: the first so many of [`Bonus::ALL`].
pub(super) const BONUSES: usize = 29;

/// Catching one of a group ends the others.
const RIVALS: [&[Bonus]; 3] = [
    &[Bonus::Slow, Bonus::Fast],
    &[Bonus::GoodMagnet, Bonus::BadMagnet],
    &[Bonus::EnergyBall, Bonus::ExplosiveBall, Bonus::WeakBall],
];

/// For each bonus, the tick at which its effect ends.
pub(super) type Effects = [u32; BONUSES];

impl State {
    pub(super) fn ticks_left(&self, bonus: Bonus) -> u32 {
        self.effects[bonus as usize].saturating_sub(self.tick)
    }

    pub(super) fn is_active(&self, bonus: Bonus) -> bool {
        self.ticks_left(bonus) > 0
    }

    pub(super) fn apply(&mut self, world: &mut World, bonus: Bonus, at: Vec2) {
        self.events.push(Event::Caught { bonus, at });
        if let Some(seconds) = bonus.seconds() {
            self.start_effect(bonus, seconds * TICKS_PER_SECOND * self.tuning.stretch);
        }
        self.pay(self.scaled(bonus.points().unwrap_or(0)));
        match bonus {
            Bonus::Widen => self.resize_paddle(WIDTH_STEP),
            Bonus::Narrow => self.resize_paddle(-WIDTH_STEP),
            Bonus::ExtraLife => self.lives = (self.lives + 1).min(self.tuning.max_lives),
            Bonus::ExtraBall => self.add_extra_ball(world),
            Bonus::Joker => self.play_joker(world),
            Bonus::Mystery => self.draw_mystery(world, at),
            Bonus::Cancel => self.effects = Effects::default(),
            Bonus::ExtraTime => {
                let running = self.effects.iter_mut().filter(|end| **end > self.tick);
                running.for_each(|end| *end += EXTRA_TICKS);
            }
            _ => {}
        }
    }

    fn start_effect(&mut self, bonus: Bonus, ticks: u32) {
        let left = if bonus == Bonus::Freeze { 0 } else { self.ticks_left(bonus) };
        for &rival in RIVALS.into_iter().filter(|group| group.contains(&bonus)).flatten() {
            self.effects[rival as usize] = 0;
        }
        self.effects[bonus as usize] = self.tick + left + ticks;
    }

    fn resize_paddle(&mut self, by: i32) {
        let width = self.paddle.wanted_width + by;
        self.paddle.wanted_width = width.clamp(self.tuning.min_width, self.tuning.max_width);
    }

    fn play_joker(&mut self, world: &mut World) {
        for item in std::mem::take(&mut self.items) {
            if item.bonus.nature() == Nature::Good || item.bonus == Bonus::ExtraTime {
                self.apply(world, item.bonus, in_pixels(item.at));
                self.apply(world, item.bonus, in_pixels(item.at));
            }
        }
    }

    fn draw_mystery(&mut self, world: &mut World, at: Vec2) {
        let others = Bonus::ALL[..BONUSES].iter().copied();
        let others: Vec<Bonus> =
            others.filter(|&bonus| bonus != Bonus::Mystery && self.allows(bonus)).collect();
        match self.random.pick(&others) {
            Bonus::Joker => {}
            bonus => self.apply(world, bonus, at),
        }
    }

    /// Lays the floor as soon as no ball is in its way, and takes it up when its time ends.
    pub(super) fn keep_floor(&mut self, world: &mut World) {
        match (self.is_active(Bonus::Floor), self.floor) {
            (true, None) => {
                let floor = Solid::wall(Vec2::new(0, FLOOR_Y), Vec2::new(FIELD_WIDTH, FLOOR_Y));
                self.floor = world.add_solid(Part::Wall.mark(floor)).ok();
            }
            (false, Some(floor)) => {
                world.remove(floor).expect(LIVE);
                self.floor = None;
            }
            _ => {}
        }
    }
}
