//! The unlit: islands in a gulf, joined by causeways that stagger between them.

use super::{links, oval};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::game::generate::SIZE;

const PLOTS: Size = Size::new(4, 3);
const PLOT: Size = Size::new(18, 11);

pub fn dig(dice: &mut Dice) -> Mask {
    let plots: Vec<_> = PLOTS.area().points().collect();
    let middles: Vec<_> = plots
        .iter()
        .map(|plot| {
            Point::new(
                plot.x * PLOT.width + dice.between(7, 11),
                plot.y * PLOT.height + dice.between(5, 6),
            )
        })
        .collect();
    let mut floor = Mask::default();
    for &middle in &middles {
        for _ in 0..dice.between(2, 4) {
            let lobe = middle + Point::new(dice.between(-3, 3), dice.between(-1, 1));
            floor |= &oval(
                Area::at(lobe, Size::new(1, 1)).inset(-dice.between(2, 4), -dice.between(1, 2)),
            );
        }
    }
    for (a, b) in links(&plots, 30, dice) {
        let mut cell = middles[a];
        while cell != middles[b] {
            let mut step = |from: i32, to: i32| {
                if dice.percent(75) {
                    (to - from).signum()
                } else {
                    dice.between(-1, 1)
                }
            };
            let (x, y) = (step(cell.x, middles[b].x), step(cell.y, middles[b].y));
            floor.insert(cell + Point::new(x, 0));
            cell = SIZE.area().inset(1, 1).nearest(cell + Point::new(x, y));
            floor.insert(cell);
        }
    }
    floor
}
