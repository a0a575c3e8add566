//! An ossuary: chapels of several plans, and long galleries of niches. Its halves mirror each other.

use super::{links, oval, passage};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Direction, Mask, Point, Size};
use crate::game::generate::SIZE;

/// The plots of the left half. The last column is the middle of the level.
const PLOTS: Size = Size::new(3, 3);

fn chapel(middle: Point, dice: &mut Dice) -> Mask {
    let (across, down) = [(3, 2), (5, 3), (5, 4), (4, 3)][dice.below(4)];
    let bounds = Area::at(middle, Size::new(1, 1)).inset(-across, -down);
    let (round, plan) = (oval(bounds), dice.below(6));
    let is_floor = |&cell: &Point| {
        let (x, y) = ((cell.x - middle.x).abs(), (cell.y - middle.y).abs());
        match plan {
            // A cross; a lozenge; a nave with two rows of piers; and a cloister round four tombs.
            0 => x <= 1 || y <= 1,
            1 => x * down + y * across <= across * down + 1,
            2 => y != down - 1 || x % 2 == 0,
            3 => x == across || y == down || x <= 1 || y <= 1,
            // A rotunda, with four piers if it is wide.
            _ => round.contains(cell) && (across, x, y) != (5, 2, 1),
        }
    };
    bounds.points().filter(is_floor).collect()
}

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
        half |= &chapel(middle(plot), dice);
    }
    half.iter()
        .flat_map(|cell| [cell, Point::new(SIZE.width - 1 - cell.x, cell.y)])
        .collect()
}
