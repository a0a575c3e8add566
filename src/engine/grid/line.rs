//! Straight lines on the grid, as for a projectile. They agree with the field of view: what is seen
//! can be hit.

use super::{Mask, Point};

/// A half-line on the grid, which starts at one cell and passes through another.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// The starting cell, which is step 0.
    pub from: Point,
    /// A cell on the way. The ray goes on past it.
    pub through: Point,
}

impl Ray {
    /// The cell reached after `steps`. Where the line runs exactly between two cells, it takes
    /// the one that is `clear`.
    pub fn cell(self, steps: i32, clear: &Mask) -> Point {
        let length = self.from.steps_to(self.through).max(1);
        let heading = self.through - self.from;
        let rounded = |tie: i32| {
            let axis = |d: i32| d.signum() * ((2 * steps * d.abs() + length - tie) / (2 * length));
            self.from + Point::new(axis(heading.x), axis(heading.y))
        };
        if clear.contains(rounded(1)) {
            rounded(1)
        } else {
            rounded(0)
        }
    }

    /// The cells crossed after `from`, as far as `through` or the last clear one.
    pub fn path(self, clear: &Mask) -> impl Iterator<Item = Point> {
        (1..=self.from.steps_to(self.through))
            .map(move |steps| self.cell(steps, clear))
            .take_while(|&cell| clear.contains(cell))
    }
}
