//! Bricks: damage, healing, blasts and growth.

use std::sync::Arc;

use carom_physics::{SolidId, Vec2, World};

use super::{
    BrickView, Event, Part, State,
    bodies::{self, LIVE},
    layer,
};
use crate::{
    Bonus, Brick, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Colour, Hits, Piece, Point, ROWS, Shape,
    TICKS_PER_SECOND, random::Hash,
};

/// The grid's slots come first, with one more row for seeds to grow into. Free pieces follow.
const CELLS: usize = COLUMNS * (ROWS + 1);
const HEAL_TICKS: u32 = 4 * TICKS_PER_SECOND;
const FUSE_TICKS: u32 = 18;
/// A blast breaks the bricks whose bounding boxes come this near the bomb's: in a grid, eight.
const BLAST_GAP: i32 = 12;
const GROWN_COLOURS: [Colour; 6] =
    [Colour::Yellow, Colour::Green, Colour::Cyan, Colour::Blue, Colour::Violet, Colour::Pink];

#[derive(Clone, Debug, Default)]
pub(super) struct Bricks {
    slots: Vec<Slot>,
    pub needed: u32,
    /// Needed bricks, and those that seeds may yet grow. Unlike `needed`, it only ever falls.
    pub work: u32,
    pub work_at_start: u32,
    /// No brick heals before this tick.
    next_healing: u32,
    /// Every change so far, so that hashing the game need not visit every brick.
    pub history: Hash,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    standing: Option<Standing>,
    bonus: Option<Bonus>,
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    brick: Brick,
    solid: SolidId,
    points: u32,
    heals_at: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blast {
    tick: u32,
    centre: Point,
    reach: Point,
}

fn work(brick: Brick) -> u32 {
    if brick == Brick::Seed { 9 } else { brick.is_needed().into() }
}

impl Bricks {
    pub fn kind(&self, slot: usize) -> Option<Brick> {
        Some(self.slots.get(slot)?.standing?.brick)
    }

    pub fn slots(&self) -> std::ops::Range<usize> {
        0..self.slots.len()
    }

    fn change(&mut self, slot: usize, brick: Brick, heals_at: u32) {
        if let Some(standing) = &mut self.slots[slot].standing {
            (standing.brick, standing.heals_at) = (brick, heals_at);
        }
        if matches!(brick, Brick::Healing(Hits::One | Hits::Two)) {
            self.next_healing = self.next_healing.min(heals_at);
        }
        self.history.add(slot as u32);
        self.history.add(u32::from(brick.letter()));
    }
}

impl State {
    pub(super) fn lay_bricks(&mut self, world: &mut World) {
        let level = Arc::clone(&self.level);
        let cells = (0..CELLS).map(|slot| level.cell(slot % COLUMNS, slot / COLUMNS));
        let pieces = level.pieces().iter().map(|piece| (Some(piece.brick), piece.bonus));
        self.bricks.slots.reserve_exact(CELLS + level.pieces().len());
        for (slot, (brick, bonus)) in
            cells.map(|cell| (cell.brick, cell.bonus)).chain(pieces).enumerate()
        {
            self.bricks.slots.push(Slot { standing: None, bonus });
            if let Some(brick) = brick {
                self.raise(world, slot, brick);
            }
        }
        self.bricks.work_at_start = self.bricks.work;
    }

    /// Stands a brick in an empty slot, unless it would lie over a ball.
    fn raise(&mut self, world: &mut World, slot: usize, brick: Brick) -> bool {
        let piece = self.piece(slot, brick);
        let solid = Part::Brick(slot).mark(bodies::solid(piece.shape));
        let solid = if piece.motion.is_some() { solid.moving(Vec2::ZERO) } else { solid };
        let Ok(solid) = world.add_solid(solid) else { return false };
        if let Some(motion) = piece.motion {
            self.add_mover(world, slot, solid, piece.shape.centre(), motion);
        }
        let points = self.points(brick);
        self.bricks.slots[slot].standing = Some(Standing { brick, solid, points, heals_at: 0 });
        self.bricks.change(slot, brick, HEAL_TICKS * self.tuning.stretch);
        self.bricks.needed += u32::from(brick.is_needed());
        self.bricks.work += work(brick);
        true
    }

    fn points(&self, brick: Brick) -> u32 {
        self.scaled(match brick {
            Brick::Grown(_) => return 100,
            Brick::Steel | Brick::Bumper => 0,
            Brick::Plain(_) => 100,
            Brick::Strong(hits) => 100 * hits.count(),
            Brick::Healing(hits) => 200 * hits.count(),
            Brick::Bomb | Brick::Seed => 200,
            Brick::Hidden => 400,
            Brick::Stone | Brick::Chaos => 1000,
        })
    }

    fn piece(&self, slot: usize, brick: Brick) -> Piece {
        let piece = match slot.checked_sub(CELLS) {
            Some(index) => self.level.pieces()[index],
            None => Piece::new(brick, Shape::cell(slot % COLUMNS, slot / COLUMNS)),
        };
        Piece { brick, bonus: self.bricks.slots[slot].bonus, ..piece }
    }

    pub(super) fn brick(&self, world: &World, slot: usize) -> Option<BrickView> {
        let piece = self.piece(slot, self.bricks.kind(slot)?);
        let offset = piece.motion.map_or(Vec2::ZERO, |_| self.mover_offset(world, slot));
        Some(BrickView { id: slot as u32, piece, offset })
    }

    pub(super) fn strike_with_ball(&mut self, world: &mut World, slot: usize, at: Vec2) {
        let Some(brick) = self.bricks.kind(slot) else { return };
        if brick.is_needed() && self.is_active(Bonus::ExplosiveBall) {
            self.break_brick(world, slot, true);
        } else if self.is_active(Bonus::WeakBall) && self.random.below(10) < 4 {
            self.events.push(Event::BrickHit { id: slot as u32, brick, at });
        } else {
            self.strike(world, slot, at);
        }
    }

    /// Deals a brick one hit.
    pub(super) fn strike(&mut self, world: &mut World, slot: usize, at: Vec2) {
        let brick = match self.bricks.kind(slot) {
            Some(Brick::Hidden) => Brick::Strong(Hits::Three),
            Some(Brick::Strong(Hits::Three)) => Brick::Strong(Hits::Two),
            Some(Brick::Strong(Hits::Two)) => Brick::Strong(Hits::One),
            Some(Brick::Healing(Hits::Three)) => Brick::Healing(Hits::Two),
            Some(Brick::Healing(Hits::Two)) => Brick::Healing(Hits::One),
            Some(brick) if !brick.is_needed() => brick,
            _ => return self.break_brick(world, slot, false),
        };
        self.bricks.change(slot, brick, self.tick + HEAL_TICKS);
        self.events.push(Event::BrickHit { id: slot as u32, brick, at });
    }

    pub(super) fn break_brick(&mut self, world: &mut World, slot: usize, explode: bool) {
        let Some(view) = self.brick(world, slot) else { return };
        let Slot { standing: Some(Standing { brick, solid, points, .. }), bonus } =
            std::mem::take(&mut self.bricks.slots[slot])
        else {
            return;
        };
        world.remove(solid).expect(LIVE);
        self.movers.retain(|mover| mover.slot != slot);
        self.bricks.history.add(slot as u32);
        self.bricks.work -= work(brick);
        if brick.is_needed() {
            self.bricks.needed -= 1;
            self.lull = 0;
        }
        self.pay(points);
        let centre = view.centre();
        self.events.push(Event::BrickBroken { brick: view, at: bodies::place(centre), points });
        self.release_item(bonus, centre);
        if explode || brick == Brick::Bomb {
            let reach = view.piece.shape.reach();
            self.blasts.push_back(Blast { tick: self.tick + FUSE_TICKS, centre, reach });
        } else if brick == Brick::Seed {
            self.grow_around(world, centre);
        }
    }

    fn grow_around(&mut self, world: &mut World, seed: Point) {
        let (column, row) = ((seed.x / CELL_WIDTH) as usize, (seed.y / CELL_HEIGHT) as usize);
        for y in row.saturating_sub(1)..=(row + 1).min(ROWS) {
            for x in column.saturating_sub(1)..=(column + 1).min(COLUMNS - 1) {
                let slot = y * COLUMNS + x;
                let cell = bodies::solid(Shape::cell(x, y)).shape;
                let is_free =
                    world.overlapping(&cell, layer::BRICKS).is_ok_and(|found| found.is_empty());
                if (x, y) != (column, row) && is_free {
                    let brick = Brick::Grown(self.random.pick(&GROWN_COLOURS));
                    if self.raise(world, slot, brick) {
                        self.events.push(Event::BrickGrew { id: slot as u32 });
                    }
                }
            }
        }
    }

    pub(super) fn set_off_blasts(&mut self, world: &mut World) {
        while let Some(blast) = self.blasts.pop_front_if(|blast| blast.tick <= self.tick) {
            self.events.push(Event::Explosion { at: bodies::place(blast.centre) });
            let caught: Vec<BrickView> = (self.bricks.slots())
                .filter_map(|slot| self.brick(world, slot))
                .filter(|brick| brick.piece.brick.is_needed() && blast.reaches(brick))
                .collect();
            for brick in caught {
                self.break_brick(world, brick.id as usize, false);
            }
        }
    }

    pub(super) fn heal_bricks(&mut self) {
        if self.tick < self.bricks.next_healing {
            return;
        }
        self.bricks.next_healing = u32::MAX;
        for slot in self.bricks.slots() {
            let Some(Standing { brick, heals_at, .. }) = self.bricks.slots[slot].standing else {
                continue;
            };
            let healed = match brick {
                Brick::Healing(Hits::One) => Brick::Healing(Hits::Two),
                Brick::Healing(Hits::Two) => Brick::Healing(Hits::Three),
                _ => continue,
            };
            if heals_at <= self.tick {
                self.bricks.change(slot, healed, self.tick + HEAL_TICKS);
                self.events.push(Event::BrickHealed { id: slot as u32 });
            } else {
                self.bricks.next_healing = self.bricks.next_healing.min(heals_at);
            }
        }
    }
}

impl Blast {
    fn reaches(&self, brick: &BrickView) -> bool {
        let (centre, reach) = (brick.centre(), brick.piece.shape.reach());
        (centre.x - self.centre.x).abs() <= reach.x + self.reach.x + BLAST_GAP
            && (centre.y - self.centre.y).abs() <= reach.y + self.reach.y + BLAST_GAP
    }
}
