//! Falling items.

use std::ops::RangeInclusive;

use carom_physics::{Scalar, Vec2, World};

use super::State;
use crate::{
    Bonus, Difficulty, FIELD_HEIGHT, ITEM_HEIGHT, ITEM_WIDTH, Nature, PADDLE_HEIGHT, PADDLE_TOP,
    Point, TICKS_PER_SECOND,
};

/// Items and shots count in these parts of a pixel, so that pixels a second are parts a tick.
pub(super) const PARTS: i32 = TICKS_PER_SECOND as i32;
const FALL_SPEED: i32 = 50;
const DRIFT_SPEED: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub id: u32,
    pub bonus: Bonus,
    /// Its centre, in [`PARTS`].
    pub at: Point,
}

pub(super) fn in_pixels(parts: Point) -> Vec2 {
    Vec2::new(Scalar::from(parts.x) / PARTS, Scalar::from(parts.y) / PARTS)
}

impl Item {
    fn meets(&self, swept: &RangeInclusive<i32>) -> bool {
        let (x, y) = (self.at.x / PARTS, self.at.y / PARTS);
        (PADDLE_TOP - ITEM_HEIGHT / 2..PADDLE_TOP + PADDLE_HEIGHT + ITEM_HEIGHT / 2).contains(&y)
            && (swept.start() - ITEM_WIDTH / 2..=swept.end() + ITEM_WIDTH / 2).contains(&x)
    }
}

impl State {
    pub(super) fn allows(&self, bonus: Bonus) -> bool {
        self.start.difficulty != Difficulty::Kids
            || (bonus.nature() != Nature::Bad && bonus != Bonus::Cancel)
    }

    pub(super) fn release_item(&mut self, bonus: Option<Bonus>, from: Point) {
        let gold = self.is_active(Bonus::GoldShower).then_some(Bonus::Points1000);
        if let Some(bonus) = bonus.filter(|&bonus| self.allows(bonus)).or(gold) {
            let item =
                Item { id: self.next_id(), bonus, at: Point::new(from.x * PARTS, from.y * PARTS) };
            self.items.push(item);
        }
    }

    /// Moves the items, and applies those that the paddle swept up.
    pub(super) fn drop_items(&mut self, world: &mut World, swept: Option<RangeInclusive<i32>>) {
        if self.items.is_empty() {
            return;
        }
        let drawn = match (self.is_active(Bonus::GoodMagnet), self.is_active(Bonus::BadMagnet)) {
            (true, _) => Some(Nature::Good),
            (_, true) => Some(Nature::Bad),
            _ => None,
        };
        let paddle = self.paddle.pixel() * PARTS;
        self.items.retain_mut(|item| {
            item.at.y += FALL_SPEED;
            if drawn == Some(item.bonus.nature()) {
                item.at.x += (paddle - item.at.x).clamp(-DRIFT_SPEED, DRIFT_SPEED);
            }
            item.at.y < (FIELD_HEIGHT + ITEM_HEIGHT / 2) * PARTS
        });
        let Some(swept) = swept else { return };
        while let Some(index) = self.items.iter().position(|item| item.meets(&swept)) {
            let item = self.items.remove(index);
            self.apply(world, item.bonus, in_pixels(item.at));
        }
    }
}
