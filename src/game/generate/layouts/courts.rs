//! A palace garden: wide courts with colonnades, arcades and walled beds, joined by broad arches.

use super::links;
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};

const PLOTS: Size = Size::new(3, 2);
const PLOT: Size = Size::new(24, 16);

pub fn dig(dice: &mut Dice) -> Mask {
    let plots: Vec<_> = PLOTS.area().points().collect();
    let place = |plot: &Point| {
        let whole = Area::new(
            plot.x * PLOT.width + 1,
            plot.y * PLOT.height + 1,
            PLOT.width - 1,
            PLOT.height - 1,
        );
        whole.inset(dice.between(1, 3), dice.between(1, 2))
    };
    let courts: Vec<_> = plots.iter().map(place).collect();
    let mut floor = Mask::default();
    for (a, b) in links(&plots, 60, dice) {
        let [from, to] = [a, b].map(|court| courts[court].centre());
        floor |= &Mask::covering(Area::spanning(from, to).inset(-1, -1));
    }
    for &court in &courts {
        floor |= &Mask::covering(court);
        let style = dice.below(4);
        floor -= &court
            .points()
            .filter(|&cell| is_stone(style, court, cell))
            .collect();
    }
    floor
}

fn is_stone(style: usize, court: Area, cell: Point) -> bool {
    let (middle, walk) = (court.centre(), court.inset(2, 2));
    let (x, y) = ((cell.x - middle.x).abs(), (cell.y - middle.y).abs());
    let is_on_walk = walk.contains(cell) && !walk.inset(1, 1).contains(cell);
    match style {
        // A colonnade; an arcade with a gap in each side; four beds; and a grove of pillars.
        0 => is_on_walk && x % 3 == 0 && y % 2 == 1,
        1 => is_on_walk && x > 2 && y > 1 && x % 4 != 0,
        2 => (3..=5).contains(&x) && y == 2 || x == 3 && y == 3,
        _ => walk.contains(cell) && (x + 2 * y) % 4 == 2 && y % 3 != 1 && x % 4 == 2,
    }
}
