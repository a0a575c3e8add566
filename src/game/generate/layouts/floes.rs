//! A glacier: many-sided halls, parted by thin ridges that have a breach or two in each.

use super::links;
use crate::engine::dice::Dice;
use crate::engine::grid::{Grid, Mask, Point, Size};
use crate::game::generate::SIZE;

const PLOTS: Size = Size::new(5, 3);
const PLOT: Size = Size::new(14, 11);
/// A floe ends this far from its middle, where it meets no other.
const RADIUS: i32 = 8;

pub fn dig(dice: &mut Dice) -> Mask {
    let plots: Vec<_> = PLOTS.area().points().collect();
    let place = |plot: &Point| {
        Point::new(
            plot.x * PLOT.width + dice.between(3, 13),
            plot.y * PLOT.height + dice.between(3, 8),
        )
    };
    let middles: Vec<_> = plots.iter().map(place).collect();
    let owner =
        |cell: Point| (0..middles.len()).min_by_key(|&floe| middles[floe].distance_squared(cell));
    let owners = Grid::from_fn(SIZE, owner);
    let is_floor = |&cell: &Point| {
        let is_near = owners[cell].is_some_and(|floe| middles[floe].within(RADIUS, cell));
        // Only one side of each border is ridge, so that it is thin.
        is_near && cell.neighbours().all(|near| owners[near] <= owners[cell])
    };
    let mut floor: Mask = SIZE.area().inset(1, 1).points().filter(is_floor).collect();
    for (a, b) in links(&plots, 45, dice) {
        let between = Point::new(
            middles[a].x.midpoint(middles[b].x),
            middles[a].y.midpoint(middles[b].y),
        );
        floor |= &Mask::from_iter([between]).grown();
    }
    floor
}
