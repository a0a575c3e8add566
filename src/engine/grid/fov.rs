//! Symmetric shadowcasting: one clear cell sees another exactly when that one sees it.
//!
//! Each quarter of the view is scanned row by row, outwards, between two slopes. An obstacle
//! is a diamond that fills its cell, and a clear cell is seen when its centre is in the light.

use super::{Mask, Point};

/// The cells in line of sight of `eye`, up to `reach` steps away, including the obstacles that
/// end the view. Light passes only through `clear` cells.
pub fn field_of_view(clear: &Mask, eye: Point, reach: i32) -> Mask {
    let mut seen = Mask::default();
    seen.insert(eye);
    let mut scan = Scan {
        clear,
        eye,
        reach,
        seen: &mut seen,
    };
    let (from, to) = (Slope { across: -1, out: 1 }, Slope { across: 1, out: 1 });
    scan.row::<0, -1>(1, from, to);
    scan.row::<0, 1>(1, from, to);
    scan.row::<-1, 0>(1, from, to);
    scan.row::<1, 0>(1, from, to);
    seen
}

/// A direction from the eye, as an exact fraction.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    out: i32,
}

impl Slope {
    /// Past the near corner of the cell at `column` in row `depth`.
    fn grazing(depth: i32, column: i32) -> Self {
        Self {
            across: 2 * column - 1,
            out: 2 * depth,
        }
    }
}

struct Scan<'a> {
    clear: &'a Mask,
    eye: Point,
    reach: i32,
    seen: &'a mut Mask,
}

impl Scan<'_> {
    /// Scans one row of the quarter that faces (`X`, `Y`), and then those behind it.
    fn row<const X: i32, const Y: i32>(&mut self, depth: i32, mut from: Slope, to: Slope) {
        if depth > self.reach {
            return;
        }
        let first = (2 * depth * from.across + from.out).div_euclid(2 * from.out);
        let last = -(to.out - 2 * depth * to.across).div_euclid(2 * to.out);
        let mut was_clear = None;
        for column in first..=last {
            let cell = self.eye + Point::new(X * depth + Y * column, Y * depth + X * column);
            let clear = self.clear.contains(cell);
            let centre_lit =
                column * from.out >= depth * from.across && column * to.out <= depth * to.across;
            if !clear || centre_lit {
                self.seen.insert(cell);
            }
            match (was_clear, clear) {
                (Some(false), true) => from = Slope::grazing(depth, column),
                (Some(true), false) => {
                    self.row::<X, Y>(depth + 1, from, Slope::grazing(depth, column));
                }
                _ => {}
            }
            was_clear = Some(clear);
        }
        if was_clear == Some(true) {
            self.row::<X, Y>(depth + 1, from, to);
        }
    }
}
