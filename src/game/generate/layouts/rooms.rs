//! Cellars: a square-cut room in each plot of a lattice, joined by passages.

use super::{links, passage};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};

const PLOTS: Size = Size::new(4, 3);
const PLOT: Size = Size::new(18, 11);

pub fn dig(dice: &mut Dice) -> Mask {
    let mut floor = Mask::default();
    let plots: Vec<_> = PLOTS.area().points().collect();
    let rooms: Vec<_> = plots.iter().map(|&plot| place_room(plot, dice)).collect();
    for &room in &rooms {
        match dice.below(5) {
            0 | 1 => floor |= &Mask::covering(room),
            2 | 3 => {
                floor |= &room
                    .points()
                    .filter(|&cell| !is_pillar(room, cell))
                    .collect();
            }
            _ => [
                room.inset(room.width / 4, 0),
                room.inset(0, room.height / 4),
            ]
            .into_iter()
            .for_each(|arm| floor |= &Mask::covering(arm)),
        }
    }
    for (a, b) in links(&plots, 35, dice) {
        let (from, to) = (rooms[a].centre(), rooms[b].centre());
        // It bends on the line between the plots, which no room touches.
        let border = Point::new(plots[b].x * PLOT.width, plots[b].y * PLOT.height);
        let bend = |p: Point| {
            if plots[a].y == plots[b].y {
                Point::new(border.x, p.y)
            } else {
                Point::new(p.x, border.y)
            }
        };
        [from, bend(from), bend(to), to]
            .windows(2)
            .for_each(|leg| floor |= &passage(leg[0], leg[1]));
    }
    floor
}

fn place_room(plot: Point, dice: &mut Dice) -> Area {
    let space = Area::new(
        plot.x * PLOT.width + 2,
        plot.y * PLOT.height + 2,
        PLOT.width - 3,
        PLOT.height - 3,
    );
    let (width, height) = (dice.between(7, space.width), dice.between(4, space.height));
    Area::new(
        dice.between(space.x, space.right() - width),
        dice.between(space.y, space.bottom() - height),
        width,
        height,
    )
}

/// Two rows of pillars, spaced from the nearer end so that they are symmetric.
fn is_pillar(room: Area, cell: Point) -> bool {
    let from_end = (cell.x - room.x).min(room.right() - 1 - cell.x);
    let from_side = (cell.y - room.y).min(room.bottom() - 1 - cell.y);
    room.height > 4 && from_side == 1 && from_end % 3 == 1 && 2 * from_end + 2 < room.width
}
