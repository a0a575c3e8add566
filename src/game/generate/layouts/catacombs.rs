//! An ossuary: round chapels and long galleries of niches. Its halves mirror each other.

use super::{links, oval, passage};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Direction, Mask, Point, Size};
use crate::game::generate::SIZE;

/// The plots of the left half. The last column is the middle of the level.
const PLOTS: Size = Size::new(3, 3);

pub fn dig(dice: &mut Dice) -> Mask {
    let columns = [dice.between(6, 8), dice.between(20, 23), SIZE.width / 2];
    let rows = [5, dice.between(15, 18), SIZE.height - 6];
    let plots: Vec<_> = PLOTS.area().points().collect();
    let middle = |plot: usize| {
        Point::new(
            columns[plots[plot].x as usize],
            rows[plots[plot].y as usize],
        )
    };
    let mut half = Mask::default();
    for (a, b) in links(&plots, 55, dice) {
        let gallery = passage(middle(a), middle(b));
        let side = if plots[a].y == plots[b].y {
            Direction::North
        } else {
            Direction::East
        };
        for cell in gallery.iter().filter(|cell| (cell.x + cell.y) % 2 == 0) {
            half |= &passage(cell + side, cell + side.turned(4));
        }
        half |= &gallery;
    }
    for plot in 0..plots.len() {
        let (across, down) = [(3, 2), (5, 3), (5, 4), (4, 3)][dice.below(4)];
        half |= &oval(Area::at(middle(plot), Size::new(1, 1)).inset(-across, -down));
        if across == 5 {
            [(-2, -1), (2, -1), (-2, 1), (2, 1)]
                .into_iter()
                .for_each(|(x, y)| half.remove(middle(plot) + Point::new(x, y)));
        }
    }
    half.iter()
        .flat_map(|cell| [cell, Point::new(SIZE.width - 1 - cell.x, cell.y)])
        .collect()
}
