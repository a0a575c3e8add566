//! A works: one building, parted by thin walls into halls with rows of piers.

use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::game::generate::SIZE;

const SMALLEST: Size = Size::new(9, 5);
/// The chance, in percent, that a small hall is left solid.
const SOLID: i32 = 22;

pub fn dig(dice: &mut Dice) -> Mask {
    let mut floor = Mask::default();
    part(SIZE.area().inset(2, 2), &mut floor, dice);
    floor
}

fn part(hall: Area, floor: &mut Mask, dice: &mut Dice) {
    let is_wide = hall.width > 2 * SMALLEST.width + 2;
    let is_tall = hall.height > 2 * SMALLEST.height + 1;
    let (halves, way) = if is_wide && (!is_tall || hall.width > 2 * hall.height) {
        let width = dice.between(SMALLEST.width, hall.width - SMALLEST.width - 1);
        (
            [
                Area { width, ..hall },
                Area {
                    x: hall.x + width + 1,
                    width: hall.width - width - 1,
                    ..hall
                },
            ],
            Point::new(1, 0),
        )
    } else if is_tall {
        let height = dice.between(SMALLEST.height, hall.height - SMALLEST.height - 1);
        (
            [
                hall.rows(0, height),
                hall.rows(height + 1, hall.height - height - 1),
            ],
            Point::new(0, 1),
        )
    } else {
        return furnish(hall, floor, dice);
    };
    halves.into_iter().for_each(|half| part(half, floor, dice));
    let wall = hall
        .points()
        .filter(|&cell| halves.iter().all(|half| !half.contains(cell)));
    let gaps: Vec<_> = wall
        .filter(|&cell| floor.contains(cell + way) && floor.contains(cell - way))
        .collect();
    for _ in 0..=gaps.len() / 18 {
        dice.pick(&gaps)
            .into_iter()
            .for_each(|gap| floor.insert(gap));
    }
}

fn furnish(hall: Area, floor: &mut Mask, dice: &mut Dice) {
    if hall.size().cells() < 120 && dice.percent(SOLID) {
        return;
    }
    let has_piers = dice.percent(55);
    let is_pier = |cell: Point| {
        has_piers
            && hall.inset(2, 1).contains(cell)
            && (cell.x - hall.x) % 5 / 2 == 1
            && (cell.y - hall.y) % 3 == 2
    };
    *floor |= &hall.points().filter(|&cell| !is_pier(cell)).collect();
}
