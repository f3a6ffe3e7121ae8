//! A bound on the work of replaying a game under rules 2.
//!
//! Curves, turning pieces and loose balls cost far more than a bounce does, and some of it while
//! nothing bounces. So a game counts about what it has cost the physics, and times out at a limit.

use crate::{Piece, Shape};

const LIMIT: u32 = 40_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    spent: u32,
    /// What it costs to try a ball against every piece that stands.
    load: u32,
}

impl Effort {
    pub fn add(&mut self, piece: &Piece) {
        self.load += weight(piece);
    }

    pub fn remove(&mut self, piece: &Piece) {
        self.load -= weight(piece);
    }

    pub fn count_tick(&mut self, flying: u32, rolling: u32) {
        self.spend(flying * (self.load / 16) + rolling * (8 + self.load / 16));
    }

    pub fn count_hit(&mut self) {
        self.spend(self.load);
    }

    /// Before a mover is held, the physics has tried hard to make room for it.
    pub fn count_hold(&mut self) {
        self.spend(16 * self.load);
    }

    /// Counts a loose ball that has lain by so many solids for so many ticks. Three are as many as
    /// can hold it, and more are pieces stacked on one another.
    pub fn count_crowd(&mut self, solids: u32, ticks: u32) {
        self.spend(solids.saturating_sub(3) * 64 * ticks);
    }

    fn spend(&mut self, units: u32) {
        self.spent = self.spent.saturating_add(units);
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= LIMIT
    }
}

fn weight(piece: &Piece) -> u32 {
    let shapes = match piece.shape {
        Shape::Arc { width: 0, .. } => 2,
        Shape::Arc { .. } => 4,
        shape => 1 + shape.teeth().map_or(0, |(_, teeth)| teeth.count() as u32 / 4),
    };
    shapes * if piece.turn.is_some() { 4 } else { 1 }
}
