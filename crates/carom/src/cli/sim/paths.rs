//! The paths that `--svg` draws.

use std::collections::BTreeMap;

use crate::scene::Point;

/// The most points in all the paths together.
const MAX_POINTS: usize = 1_000_000;

/// The turning points of each ball, by its place in the file.
#[derive(Default)]
pub struct Paths {
    pub by_slot: BTreeMap<usize, Vec<Point>>,
    points: usize,
}

impl Paths {
    /// Adds the next places of some bodies. A straight run keeps only its ends.
    pub fn extend(&mut self, places: impl Iterator<Item = (usize, Point)>) -> Result<(), String> {
        for (slot, next) in places {
            let path = self.by_slot.entry(slot).or_default();
            match path.as_mut_slice() {
                [.., last] if *last == next => {}
                [.., before, last] if runs_on(*before, *last, next) => *last = next,
                _ => {
                    path.push(next);
                    self.points += 1;
                }
            }
        }
        if self.points > MAX_POINTS {
            return Err(format!("--svg draws at most {MAX_POINTS} points; ask for fewer ticks"));
        }
        Ok(())
    }
}

fn runs_on(a: Point, b: Point, c: Point) -> bool {
    let ([ux, uy], [vx, vy]) = ([b[0] - a[0], b[1] - a[1]], [c[0] - b[0], c[1] - b[1]]);
    (ux * vy - uy * vx).abs() < 1e-9 * (ux * vx + uy * vy)
}
