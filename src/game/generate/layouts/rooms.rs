//! Cellars: a room in each plot of a lattice, joined by passages.

use super::{links, oval, passage};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};

const PLOTS: Size = Size::new(4, 3);
const PLOT: Size = Size::new(18, 11);

pub fn dig(dice: &mut Dice) -> Mask {
    let mut floor = Mask::default();
    let plots: Vec<_> = PLOTS.area().points().collect();
    let rooms: Vec<_> = plots.iter().map(|&plot| place_room(plot, dice)).collect();
    for &room in &rooms {
        floor |= &dig_room(room, dice);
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

/// Each shape has floor at its middle, where the passages meet.
fn dig_room(room: Area, dice: &mut Dice) -> Mask {
    let (middle, corner) = (room.centre(), room.corner());
    let (is_east, is_south) = (dice.percent(50), dice.percent(50));
    let is_stone: &dyn Fn(Point) -> bool = match dice.below(9) {
        // A round vault, and a plain store.
        0 => return oval(room),
        1 => &|_| false,
        2 | 3 => &|cell| is_pillar(room, cell),
        // A crossing.
        4 => &|cell| {
            !room.inset(room.width / 4, 0).contains(cell)
                && !room.inset(0, room.height / 4).contains(cell)
        },
        // An L.
        5 => &|cell| {
            let (x, y) = (cell.x - middle.x, cell.y - middle.y);
            (if is_east { x > 1 } else { x < -1 }) && (if is_south { y > 0 } else { y < 0 })
        },
        // Stalls down both sides.
        6 => &|cell| {
            (cell.x - corner.x) % 3 == 2 && !room.inset(0, (room.height - 1) / 3).contains(cell)
        },
        // Two tanks to walk round.
        7 => &|cell| room.inset(2, 2).contains(cell) && (cell.x - middle.x).abs() > 1,
        // Racks.
        _ => &|cell| {
            room.inset(2, 1).contains(cell)
                && (cell.y - middle.y).abs() % 3 == 1
                && (cell.x - middle.x).abs() % 4 > 1
        },
    };
    room.points().filter(|&cell| !is_stone(cell)).collect()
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
