//! Caves: random rock, worn smooth by having each cell go the way of its neighbours.

use crate::engine::dice::Dice;
use crate::engine::grid::Mask;
use crate::game::generate::SIZE;

/// The chance, in percent, that a cell starts as floor.
const OPENNESS: i32 = 53;
const SMOOTHINGS: usize = 3;

pub fn dig(dice: &mut Dice) -> Mask {
    let inside = SIZE.area().inset(1, 1);
    let noise: Mask = inside.points().filter(|_| dice.percent(OPENNESS)).collect();
    (0..SMOOTHINGS).fold(noise, |floor, _| {
        inside
            .points()
            .filter(|&cell| {
                cell.neighbours()
                    .chain([cell])
                    .filter(|&near| floor.contains(near))
                    .count()
                    >= 5
            })
            .collect()
    })
}
