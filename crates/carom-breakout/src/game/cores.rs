//! Cores: the hearts of bosses.

use carom_physics::{Vec2, World};

use super::{BrickView, Event, State};
use crate::{Brick, Point, TICKS_PER_SECOND};

/// A core shrugs off hits for this long after each, so that a ball that rattles beside it deals few.
const GUARD_TICKS: u32 = TICKS_PER_SECOND / 2;
/// What a hit on a core counts for in a game's progress, in bricks.
pub(super) const WORK_A_HIT: u32 = 6;
/// The last wave takes a step of so many pixels in so many ticks.
const WAVE_STEP: i32 = 24;
const WAVE_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Finale {
    tick: u32,
    from: Point,
}

impl State {
    pub(super) fn strike_core(&mut self, world: &mut World, slot: usize, at: Vec2) {
        let Some(core) = self.brick(world, slot) else { return };
        if self.bricks.wound(slot, self.tick, self.tick + GUARD_TICKS) {
            self.lull = 0;
            if core.damage + 1 == Brick::CORE_HITS {
                return self.break_brick(world, slot, false);
            }
            self.release_item(core.piece.bonus, core.centre_in_field());
        }
        self.events.push(Event::BrickHit { id: core.id, brick: Brick::Core, at });
    }

    pub(super) fn lose_core(&mut self, from: Point) {
        self.events.push(Event::Explosion { at: from.place() });
        if self.bricks.slots().all(|slot| self.bricks.kind(slot) != Some(Brick::Core)) {
            self.finale = Some(Finale { tick: self.tick, from });
        }
    }

    /// The wave breaks the needed bricks, and whatever solid thing travels or turns.
    pub(super) fn spread_finale(&mut self, world: &mut World) {
        let Some(Finale { tick, from }) = self.finale else { return };
        if !(self.tick - tick).is_multiple_of(WAVE_TICKS) {
            return;
        }
        let reach = ((self.tick - tick) / WAVE_TICKS + 3) as i32 * WAVE_STEP;
        let is_caught = |brick: &BrickView| {
            let piece = brick.piece;
            (piece.brick.is_needed() || piece.is_driven() && !piece.brick.is_air())
                && (brick.centre().place() - from.place()).length() < reach.into()
        };
        let caught: Vec<BrickView> = self
            .bricks
            .slots()
            .filter_map(|slot| self.brick(world, slot))
            .filter(is_caught)
            .collect();
        caught.iter().for_each(|brick| self.break_brick(world, brick.id as usize, false));
    }
}
