//! Bricks: damage, healing, blasts and growth.

use std::sync::Arc;

use carom_physics::{Body, Scalar, Vec2, World};

use super::{
    BrickView, Event, State,
    air::Zone,
    bodies::{self, LIVE},
    cores::WORK_A_HIT,
    layer,
    turners::Turner,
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
    body: Body,
    points: u32,
    /// For a core, when it can next be hurt.
    heals_at: u32,
    /// The hits that a core has taken.
    damage: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blast {
    tick: u32,
    centre: Point,
    reach: Point,
}

fn work(brick: Brick, damage: u8) -> u32 {
    match brick {
        Brick::Seed => 9,
        Brick::Core => 1 + u32::from(Brick::CORE_HITS - damage) * WORK_A_HIT,
        _ => brick.is_needed().into(),
    }
}

impl Bricks {
    pub fn kind(&self, slot: usize) -> Option<Brick> {
        Some(self.slots.get(slot)?.standing?.brick)
    }

    pub fn slots(&self) -> std::ops::Range<usize> {
        0..self.slots.len()
    }

    /// Has a brick drop this item, unless it has one of its own.
    pub fn offer(&mut self, slot: usize, bonus: Bonus) {
        self.slots[slot].bonus.get_or_insert(bonus);
    }

    /// Counts a hit on a core, and guards it until a later tick. Says no if it is still guarded.
    pub fn wound(&mut self, slot: usize, tick: u32, until: u32) -> bool {
        let standing = self.slots[slot].standing.as_mut();
        let Some(core) = standing.filter(|it| it.damage == 0 || it.heals_at <= tick) else {
            return false;
        };
        core.damage += 1;
        self.work -= WORK_A_HIT;
        self.change(slot, Brick::Core, until);
        true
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
        let all = cells.map(|cell| (cell.brick, cell.bonus)).chain(pieces);
        self.bricks.slots = all.clone().map(|(_, bonus)| Slot { standing: None, bonus }).collect();
        // Loose balls go last, since no solid can be put over one.
        for loose in [false, true] {
            for (slot, (brick, _)) in all.clone().enumerate() {
                if let Some(brick) = brick.filter(|&it| self.piece(slot, it).loose == loose) {
                    self.raise(world, slot, brick);
                }
            }
        }
        self.bricks.work_at_start = self.bricks.work;
    }

    /// Stands a brick in an empty slot, unless it would lie over a ball.
    fn raise(&mut self, world: &mut World, slot: usize, brick: Brick) -> bool {
        let piece = self.piece(slot, brick);
        let body = match piece.loose {
            true => self.add_loose(world, &piece, slot),
            false => self.add_solid(world, &piece, slot),
        };
        let Some(body) = body else { return false };
        self.effort.add(&piece);
        let points = self.points(brick);
        self.bricks.slots[slot].standing =
            Some(Standing { brick, body, points, heals_at: 0, damage: 0 });
        self.bricks.change(slot, brick, HEAL_TICKS * self.tuning.stretch);
        self.bricks.needed += u32::from(brick.is_needed());
        self.bricks.work += work(brick, 0);
        if brick.is_air() {
            self.air.extend(self.brick(world, slot).map(Zone::new));
        }
        true
    }

    fn add_solid(&mut self, world: &mut World, piece: &Piece, slot: usize) -> Option<Body> {
        let solid = world.add_solid(bodies::solid_for(piece, slot)).ok()?;
        if let Some(motion) = piece.motion {
            self.add_mover(world, slot, solid, piece.shape.centre(), motion);
        }
        self.turners.extend(piece.turn.map(|turn| Turner { slot, solid, turn }));
        Some(solid.into())
    }

    fn points(&self, brick: Brick) -> u32 {
        self.scaled(match brick {
            Brick::Grown(_) => return 100,
            Brick::Steel | Brick::Bumper | Brick::Kicker | Brick::Well | Brick::Wind => 0,
            Brick::Core => 5000,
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
        let Standing { brick, body, damage, .. } = self.bricks.slots.get(slot)?.standing?;
        let piece = self.piece(slot, brick);
        let (offset, angle) = match body {
            Body::Ball(ball) => {
                let ball = world.ball(ball).expect(LIVE);
                (ball.at - piece.shape.centre().place(), ball.angle * 180 / Scalar::PI)
            }
            Body::Solid(_) => (
                piece.motion.map_or(Vec2::ZERO, |_| self.mover_offset(world, slot)),
                piece.turn.map_or(Scalar::ZERO, |_| self.turner_angle(world, slot)),
            ),
        };
        Some(BrickView { id: slot as u32, piece, offset, angle, damage })
    }

    pub(super) fn strike_with_ball(&mut self, world: &mut World, slot: usize, at: Vec2) {
        let Some(brick) = self.bricks.kind(slot) else { return };
        if brick.is_needed() && brick != Brick::Core && self.is_active(Bonus::ExplosiveBall) {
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
            Some(Brick::Core) => return self.strike_core(world, slot, at),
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
        let Slot { standing: Some(Standing { brick, body, points, damage, .. }), bonus } =
            std::mem::take(&mut self.bricks.slots[slot])
        else {
            return;
        };
        world.remove(body).expect(LIVE);
        self.effort.remove(&view.piece);
        self.movers.retain(|mover| mover.slot != slot);
        self.turners.retain(|turner| turner.slot != slot);
        self.loose.retain(|loose| loose.slot != slot);
        self.bricks.history.add(slot as u32);
        self.bricks.work -= work(brick, damage);
        if brick.is_needed() {
            self.bricks.needed -= 1;
            self.lull = 0;
        }
        self.pay(points);
        let centre = view.centre_in_field();
        self.events.push(Event::BrickBroken { brick: view, at: centre.place(), points });
        self.release_item(bonus, centre);
        if explode || brick == Brick::Bomb {
            let reach = view.reach();
            self.blasts.push_back(Blast { tick: self.tick + FUSE_TICKS, centre, reach });
        } else if brick == Brick::Seed {
            self.grow_around(world, centre);
        } else if brick == Brick::Core {
            self.lose_core(centre);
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
            self.events.push(Event::Explosion { at: blast.centre.place() });
            let caught: Vec<BrickView> = (self.bricks.slots())
                .filter_map(|slot| self.brick(world, slot))
                .filter(|brick| brick.piece.brick.is_needed() && blast.reaches(brick))
                .collect();
            for brick in caught {
                match brick.piece.brick {
                    Brick::Core => self.strike_core(world, brick.id as usize, blast.centre.place()),
                    _ => self.break_brick(world, brick.id as usize, false),
                }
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
        let (centre, reach) = (brick.centre(), brick.reach());
        (centre.x - self.centre.x).abs() <= reach.x + self.reach.x + BLAST_GAP
            && (centre.y - self.centre.y).abs() <= reach.y + self.reach.y + BLAST_GAP
    }
}
